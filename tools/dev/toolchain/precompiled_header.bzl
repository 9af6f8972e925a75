"""Precompiles a header with the options that Bazel gives to every C++ file."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "use_cpp_toolchain")
load(":compile_command.bzl", "COMPILE_ENVIRONMENT", "compile_command")

PrecompiledInfo = provider("What a precompiled header was compiled with.", fields = ["deps"])

def _precompiled_header(ctx):
    output = ctx.actions.declare_file(ctx.label.name + ".pch")
    options = ["-fpch-instantiate-templates", "-Xclang=-fno-pch-timestamp"]
    deps = ctx.attr.deps
    if ctx.attr.base:
        options += ["-include-pch", ctx.file.base.path]
        deps = deps + [ctx.attr.base] + ctx.attr.base[PrecompiledInfo].deps
    command = compile_command(ctx, deps, options)
    inputs = depset([ctx.file.src] + ctx.files.hdrs, transitive = [command.headers])
    ctx.actions.run(
        executable = command.compiler,
        arguments = command.arguments + ["-xc++-header", ctx.file.src.path, "-o", output.path],
        env = COMPILE_ENVIRONMENT,
        inputs = inputs,
        outputs = [output],
        mnemonic = "CppPrecompile",
        progress_message = "Precompiling " + ctx.file.src.short_path,
    )
    headers = depset([output], transitive = [inputs])
    return [
        DefaultInfo(files = depset([output])),
        PrecompiledInfo(deps = deps),
        CcInfo(compilation_context = cc_common.create_compilation_context(headers = headers)),
    ]

precompiled_header = rule(
    implementation = _precompiled_header,
    attrs = {
        "base": attr.label(allow_single_file = [".pch"], doc = "Another, which this one extends."),
        "deps": attr.label_list(providers = [CcInfo]),
        "hdrs": attr.label_list(allow_files = [".h"]),
        "src": attr.label(allow_single_file = [".h"]),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
