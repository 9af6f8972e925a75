"""Python and nanobind, which are installed only when a target needs them."""

load(":environment.bzl", "install")

_BUILD = """
package(default_visibility = ["//visibility:public"])

exports_files(["python"])

cc_library(
    name = "nanobind",
    srcs = ["nanobind/src/nb_combined.cpp"],
    hdrs = glob(["include/**/*.h", "nanobind/**/*.h", "nanobind/src/*.cpp"]),
    copts = ["-w", "-fno-strict-aliasing", "-DNB_COMPACT_ASSERTIONS"],
    # The stable ABI of Python 3.12. The domain keeps these types from other modules' nanobind.
    defines = ["Py_LIMITED_API=0x030C0000", "NB_DOMAIN=nonet"],
    includes = ["include", "nanobind/include", "nanobind/ext/robin_map/include"],
    linkstatic = True,
)
"""

def _python_repository(ctx):
    root = install(ctx, Label(":python.pins"))
    ctx.symlink(root + "/bin/python3.12", "python")
    ctx.symlink(root + "/include/python3.12", "include")
    ctx.symlink(root + "/lib/python3.12/site-packages/nanobind", "nanobind")
    ctx.file("BUILD.bazel", _BUILD)

python_repository = repository_rule(implementation = _python_repository)
