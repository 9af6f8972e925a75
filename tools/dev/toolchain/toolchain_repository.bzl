"""Presents a library of the pinned toolchain as an external repository."""

load(":environment.bzl", "install")

_HEADERS = """
package(default_visibility = ["//visibility:public"])

exports_files({programs})

cc_library(
    name = "headers",
    hdrs = glob(["include/**"], allow_empty = True),
    defines = {defines},
    includes = {includes},
)
"""

_LIBRARY = """
cc_library(
    name = "{name}",
    linkopts = {linkopts},
    visibility = ["//visibility:public"],
    deps = {deps},
)
"""

def toolchain_folder(ctx):
    """Returns the folder of the toolchain, which tools/bazel has installed if it runs the build."""
    return ctx.getenv("NONET_TOOLCHAIN") or install(ctx, Label(":build.pins"))

def _link_flags(ctx, toolchain, module):
    if not module:
        return []
    if module.startswith("-l"):
        return module.split(" ")
    result = ctx.execute(
        [toolchain + "/bin/pkg-config.bin", "--libs-only-l", module],
        environment = {"PKG_CONFIG_LIBDIR": toolchain + "/lib/pkgconfig", "PKG_CONFIG_PATH": ""},
    )
    if result.return_code != 0:
        fail("pkg-config does not know {}: {}".format(module, result.stderr))
    return [flag for flag in result.stdout.strip().split(" ") if flag]

def _toolchain_repository(ctx):
    toolchain = toolchain_folder(ctx)

    # Bazel rejects absolute include paths, so the headers are linked in.
    for headers in ctx.attr.headers:
        ctx.symlink(toolchain + "/include/" + headers, "include/" + headers)
    roots = ["include/{}".format(i) for i in range(len(ctx.attr.header_roots))]
    for root, link in zip(ctx.attr.header_roots, roots):
        ctx.symlink(toolchain + "/" + root, link)
    for program in ctx.attr.programs:
        ctx.symlink(toolchain + "/bin/" + program, program)

    headers = _HEADERS.format(programs = ctx.attr.programs, defines = ctx.attr.defines, includes = ["include"] + roots)
    packages = {"": headers + ctx.attr.extra_targets}
    for label, module in ctx.attr.libraries.items():
        package, name = label.removeprefix("//").split(":")
        packages[package] = packages.get(package, "") + _LIBRARY.format(
            name = name,
            linkopts = _link_flags(ctx, toolchain, module),
            deps = ["//:headers"] + ctx.attr.deps,
        )
    for package, targets in packages.items():
        ctx.file("./{}/BUILD.bazel".format(package), targets)

toolchain_repository = repository_rule(
    implementation = _toolchain_repository,
    attrs = {
        "defines": attr.string_list(doc = "Macros for all that uses the headers."),
        "deps": attr.string_list(doc = "What every library depends on."),
        "extra_targets": attr.string(doc = "Text to add to the top BUILD file."),
        "header_roots": attr.string_list(doc = "Folders of the toolchain to search for headers."),
        "headers": attr.string_list(doc = "Files and folders under the toolchain's include/."),
        "libraries": attr.string_dict(doc = "Each library's label, and its pkg-config module or -l flags."),
        "programs": attr.string_list(doc = "Files under the toolchain's bin/."),
    },
)
