"""Runs clang-tidy as build actions, so that only what changed is checked again."""

load(":cc.bzl", "JoinedInfo")

_SCRIPT = 'report=$1; shift; "$@" >"$report" 2>&1 || { cat "$report"; exit 1; }'

def _clang_tidy(target, ctx):
    joined = [src for src in getattr(ctx.rule.attr, "srcs", []) if JoinedInfo in src]
    if not joined:
        return []
    compilation = cc_common.merge_compilation_contexts(
        compilation_contexts = [dep[CcInfo].compilation_context for dep in ctx.rule.attr.deps if JoinedInfo not in dep],
    )
    headers = getattr(ctx.rule.files, "hdrs", []) + joined[0][JoinedInfo].headers
    toolchain = ctx.var["toolchain"]
    flags = ctx.actions.args()
    flags.add_all(["--", "-std=c++20", "-mpopcnt", "-DNDEBUG", "-Wall", "-Wextra", "-I."])
    flags.add(toolchain, format = "--gcc-toolchain=%s")
    flags.add(toolchain, format = "--sysroot=%s/x86_64-conda-linux-gnu/sysroot")

    # One copy of the kernel is enough to read, if it is one that has both searches.
    flags.add_all(["-DHWY_COMPILE_ONLY_STATIC", "-march=skylake"])
    flags.add_all(compilation.defines, format_each = "-D%s")
    flags.add("-isystem", ctx.bin_dir.path)
    flags.add_all(compilation.system_includes, before_each = "-isystem")

    reports = []
    for source in joined[0][JoinedInfo].sources:
        report = ctx.actions.declare_file("{}.{}.tidy".format(target.label.name, source.basename))
        ctx.actions.run_shell(
            command = _SCRIPT,
            arguments = [report.path, ctx.var["clang_tidy"], "--quiet", source.path, flags],
            inputs = depset([source, ctx.file._config] + headers, transitive = [compilation.headers]),
            outputs = [report],
            mnemonic = "ClangTidy",
            progress_message = "Running clang-tidy on %s" % source.short_path,
        )
        reports.append(report)
    return [OutputGroupInfo(clang_tidy = reports)]

# Needs --define=clang_tidy=PROGRAM and --define=toolchain=FOLDER, as tools/lint gives.
clang_tidy = aspect(
    implementation = _clang_tidy,
    attrs = {"_config": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
)
