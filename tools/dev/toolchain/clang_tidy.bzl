"""Runs clang-tidy as build actions, so that only what changed is checked again."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "use_cpp_toolchain")
load(":cc.bzl", "JoinedInfo")
load(":compile_command.bzl", "COMPILE_ENVIRONMENT", "compile_command")

_SCRIPT = 'report=$1; shift; "$@" >"$report" 2>&1 || { cat "$report"; exit 1; }'

def _clang_tidy(target, ctx):
    joined = [src[JoinedInfo] for src in getattr(ctx.rule.attr, "srcs", []) if JoinedInfo in src]
    if not joined or "generated" in ctx.rule.attr.tags:
        return []
    parts = joined[0]
    deps = [dep for dep in ctx.rule.attr.deps if JoinedInfo not in dep] + [parts.precompiled]
    defines = ["-D" + define for define in target[CcInfo].compilation_context.local_defines.to_list()]
    command = compile_command(ctx, deps, defines + ["-include-pch", parts.precompiled.files.to_list()[0].path])
    own_files = parts.files + getattr(ctx.rule.files, "hdrs", [])

    # Most of a run is spent on the precompiled header, so one run reads all of a target's sources.
    report = ctx.actions.declare_file(target.label.name + ".tidy")
    ctx.actions.run_shell(
        command = _SCRIPT,
        arguments = [
            report.path,
            ctx.var["clang_tidy"],
            "--quiet",
            "--config-file=" + ctx.file._config.path,
            parts.joined.path,
            "--",
        ] + command.arguments,
        env = COMPILE_ENVIRONMENT,
        inputs = depset([parts.joined, ctx.file._config] + own_files, transitive = [command.headers]),
        outputs = [report],
        mnemonic = "ClangTidy",
        progress_message = "Running clang-tidy on %{label}",
    )
    return [OutputGroupInfo(clang_tidy = [report])]

# Needs --define=clang_tidy=PROGRAM, as tools/lint gives.
clang_tidy = aspect(
    implementation = _clang_tidy,
    attrs = {"_config": attr.label(default = "//:.clang-tidy", allow_single_file = True)},
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
