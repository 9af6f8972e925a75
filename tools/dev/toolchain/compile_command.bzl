"""The command that Bazel compiles with, for the actions that must agree with it."""

load("@bazel_tools//tools/cpp:toolchain_utils.bzl", "find_cpp_toolchain")

# A precompiled header names its inputs by absolute paths, which must hold in any sandbox.
COMPILE_ENVIRONMENT = {"PWD": "/proc/self/cwd"}

def compile_command(ctx, deps, options):
    """Describes the compilation of a file that includes the headers of `deps`.

    Args:
      ctx: The context of a rule or aspect that uses the C++ toolchain and fragment.
      deps: C++ targets.
      options: Further options for the compiler.

    Returns:
      A struct of the `compiler`, its `arguments` but for the files, and the `headers`.
    """
    toolchain = find_cpp_toolchain(ctx)
    features = cc_common.configure_features(ctx = ctx, cc_toolchain = toolchain)
    includes = cc_common.merge_compilation_contexts(
        compilation_contexts = [dep[CcInfo].compilation_context for dep in deps],
    )
    variables = cc_common.create_compile_variables(
        cc_toolchain = toolchain,
        feature_configuration = features,
        preprocessor_defines = includes.defines,
        quote_include_directories = depset([".", ctx.bin_dir.path]),
        system_include_directories = includes.system_includes,
        use_pic = True,
        user_compile_flags = ctx.fragments.cpp.copts + ctx.fragments.cpp.cxxopts + options,
    )
    action = {"action_name": "c++-compile", "feature_configuration": features}
    return struct(
        compiler = cc_common.get_tool_for_action(**action),
        arguments = cc_common.get_memory_inefficient_command_line(variables = variables, **action),
        headers = includes.headers,
    )
