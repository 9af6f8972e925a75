"""Precompiles a header with the options that Bazel gives to every C++ file."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain", "use_cpp_toolchain")

def _precompiled_header(ctx):
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    includes = cc_common.merge_compilation_contexts(
        compilation_contexts = [dep[CcInfo].compilation_context for dep in ctx.attr.deps],
    )
    output = ctx.actions.declare_file(ctx.label.name + ".pch")
    variables = cc_common.create_compile_variables(
        cc_toolchain = toolchain,
        feature_configuration = features,
        source_file = ctx.file.src.path,
        output_file = output.path,
        quote_include_directories = includes.quote_includes,
        system_include_directories = includes.system_includes,
        use_pic = True,
        user_compile_flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + [
            "-xc++-header",
            "-fpch-instantiate-templates",
            "-Xclang=-fno-pch-timestamp",
        ],
    )
    action = {"action_name": "c++-compile", "feature_configuration": features}
    ctx.actions.run(
        executable = cc_common.get_tool_for_action(**action),
        arguments = cc_common.get_memory_inefficient_command_line(variables = variables, **action),
        # The result names its inputs by absolute paths, which must hold in any sandbox.
        env = {"PWD": "/proc/self/cwd"},
        inputs = depset([ctx.file.src], transitive = [includes.headers, toolchain.all_files]),
        outputs = [output],
        mnemonic = "CppPrecompile",
        progress_message = "Precompiling " + ctx.file.src.short_path,
    )
    headers = depset([output, ctx.file.src], transitive = [includes.headers])
    return [
        DefaultInfo(files = depset([output])),
        CcInfo(compilation_context = cc_common.create_compilation_context(headers = headers)),
    ]

precompiled_header = rule(
    implementation = _precompiled_header,
    attrs = {
        "deps": attr.label_list(providers = [CcInfo]),
        "src": attr.label(allow_single_file = [".h"]),
    },
    fragments = ["cpp"],
    toolchains = use_cpp_toolchain(),
)
