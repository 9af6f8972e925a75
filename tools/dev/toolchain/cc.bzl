"""Nonet's C++ rules: Bazel's own, with two ways to parse each header less often.

A target's sources are compiled as one file, so the names in their unnamed namespaces must
differ. And each compilation starts from a precompiled header.
"""

load("@rules_cc//cc:defs.bzl", "cc_binary", "cc_library", "cc_test")

JoinedInfo = provider("The files that are compiled as one.", fields = ["joined", "files", "precompiled"])

def _join(ctx):
    joined = ctx.actions.declare_file(ctx.label.name + ".cc")
    sources = [file for file in ctx.files.srcs if file.extension == "cc"]
    ctx.actions.write(joined, "".join(['#include "{}"\n'.format(file.path) for file in sources]))
    precompiled = [ctx.attr.precompiled[CcInfo].compilation_context.headers] if ctx.attr.precompiled else []
    inputs = depset(ctx.files.srcs, transitive = precompiled)
    return [
        DefaultInfo(files = depset([joined])),
        CcInfo(compilation_context = cc_common.create_compilation_context(headers = inputs, quote_includes = depset(["."]))),
        JoinedInfo(joined = joined, files = ctx.files.srcs, precompiled = ctx.attr.precompiled),
    ]

_joined_source = rule(
    implementation = _join,
    attrs = {
        "precompiled": attr.label(providers = [CcInfo]),
        "srcs": attr.label_list(allow_files = [".cc", ".h"]),
    },
)

# Visibility cannot keep a lower layer from a public library.
def _check_layers(deps):
    layers = ["proto", "solver", "grader", "generator", "tools"]
    own = native.package_name().split("/")[0]
    above = layers[layers.index(own) + 1:] if own in layers else []
    for dep in deps:
        if dep.startswith("//") and Label(dep).package.split("/")[0] in above:
            fail("{} may not depend on {}, which is in a higher layer".format(own, dep))

def _precompiled_header_for(package):
    if package.startswith(("grader", "generator")):
        return "grader"
    return "formats" if package.startswith("tools/formats") else "common"

def _define(kind, name, srcs, copts = [], testonly = False, **kwargs):
    _check_layers(kwargs.get("deps", []))
    joined = name + ".joined"
    precompiled = "tests" if testonly else _precompiled_header_for(native.package_name())

    # A precompiled header suits only the options that it was made with, which are this workspace's.
    is_own_workspace = not native.repo_name()
    from_header = [
        "-include-pch",
        "$(BINDIR)/tools/dev/toolchain/{}.pch".format(precompiled),
        "-fmodule-file-deps",  # Otherwise Bazel would take it for an unused input.
    ]
    _joined_source(
        name = joined,
        srcs = srcs,
        precompiled = "//tools/dev/toolchain:" + precompiled if is_own_workspace else None,
        testonly = testonly,
        visibility = ["//visibility:private"],
    )
    inputs = "implementation_deps" if kind == cc_library else "deps"
    kwargs[inputs] = [joined] + kwargs.get(inputs, [])
    kind(
        name = name,
        srcs = [joined],
        copts = copts + (from_header if is_own_workspace else []),
        linkstatic = True,
        testonly = testonly,
        **kwargs
    )

def nonet_library(name, **kwargs):
    """A cc_library, and its headers alone as NAME.headers, to be precompiled."""
    native.filegroup(
        name = name + ".headers",
        srcs = kwargs.get("hdrs", []),
        testonly = kwargs.get("testonly", False),
        visibility = ["//tools/dev/toolchain:__pkg__"],
    )
    _define(cc_library, name, **kwargs)

def nonet_binary(name, **kwargs):
    """A cc_binary."""
    _define(cc_binary, name, **kwargs)

def nonet_test(name, deps, **kwargs):
    """A cc_test that runs its GoogleTest cases."""
    _define(cc_test, name, deps = deps + ["@com_google_googletest//:gtest_main"], testonly = True, **kwargs)
