"""Nonet's external repositories, all drawn from the pinned toolchain."""

load(":compiler_repository.bzl", "compiler_repository")
load(":program_repositories.bzl", "node_repository", "program_repository")
load(":python_repository.bzl", "python_repository")
load(":toolchain_repository.bzl", "toolchain_repository")

_ABSEIL_LIBRARIES = [
    "base:no_destructor",
    "cleanup:cleanup",
    "container:flat_hash_map",
    "container:flat_hash_set",
    "container:inlined_vector",
    "functional:function_ref",
    "log:globals",
    "numeric:int128",
    "strings:cord",
    "status:status",
    "status:statusor",
    "strings:str_format",
    "strings:strings",
    "synchronization:synchronization",
    "time:time",
    "types:span",
]

# CLI11 is slow to compile, so its implementation is built once.
_CLI11 = """
genrule(
    name = "implementation",
    srcs = glob(["include/CLI/impl/*.hpp"]),
    outs = ["cli11.cc"],
    cmd = "for part in $(SRCS); do echo \\"#include <CLI/impl/$${part##*/}>\\"; done > $@",
)

cc_library(
    name = "cli11",
    srcs = ["cli11.cc"],
    copts = ["-Oz"],
    defines = ["CLI11_COMPILE"],
    deps = [":headers"],
)
"""

def _abseil_module(library):
    package, name = library.split(":")
    return "absl_log_" + name if package == "log" else "absl_" + name

def _stand_in(ctx):
    ctx.file("BUILD.bazel")
    ctx.file(ctx.path(ctx.attr.file).dirname.get_child("BUILD.bazel"))
    ctx.file(ctx.attr.file, "".join(
        ["def {0}(**kwargs):\n    native.{0}(**kwargs)\n".format(rule) for rule in ctx.attr.native] +
        ["def {}(**_):\n    pass\n".format(rule) for rule in ctx.attr.ignored],
    ))

# Bazel's own packages load three repositories, which it would otherwise download.
_stand_in_repository = repository_rule(
    implementation = _stand_in,
    attrs = {
        "file": attr.string(),
        "ignored": attr.string_list(),
        "native": attr.string_list(),
    },
)

# buildifier: disable=unnamed-macro
def nonet_dependencies():
    """Declares every external repository."""
    compiler_repository(name = "compiler")
    native.register_toolchains("@compiler//:toolchain")
    _stand_in_repository(
        name = "rules_cc",
        file = "cc/defs.bzl",
        native = ["cc_binary", "cc_library", "cc_test", "cc_toolchain", "cc_toolchain_suite"],
    )
    _stand_in_repository(
        name = "rules_python",
        file = "python/defs.bzl",
        native = ["py_binary", "py_library", "py_test"],
    )
    _stand_in_repository(
        name = "bazel_skylib",
        file = "bzl_library.bzl",
        ignored = ["bzl_library"],
    )
    toolchain_repository(
        name = "com_google_absl",
        headers = ["absl"],
        libraries = {
            "//absl/" + library: _abseil_module(library)
            for library in _ABSEIL_LIBRARIES
        },
    )
    toolchain_repository(
        name = "com_google_protobuf",
        deps = ["@com_google_absl//:headers"],
        headers = ["google/protobuf", "utf8_range.h", "utf8_validity.h"],
        libraries = {"//:protobuf": "protobuf"},
        programs = ["protoc"],
    )
    toolchain_repository(
        name = "com_google_googletest",
        headers = ["gmock", "gtest"],
        libraries = {"//:gtest": "gmock", "//:gtest_main": "gmock_main"},
    )
    toolchain_repository(
        name = "com_google_benchmark",
        headers = ["benchmark"],
        libraries = {"//:benchmark_main": "benchmark_main"},
    )
    toolchain_repository(
        name = "highway",
        headers = ["hwy"],
        libraries = {"//:hwy": "libhwy"},
    )
    toolchain_repository(
        name = "cadical",
        headers = ["cadical.hpp"],
        libraries = {"//:cadical": "-lcadical"},
    )
    toolchain_repository(
        name = "nlohmann_json",
        defines = ["JSON_DIAGNOSTIC_POSITIONS=1"],  # so that an error can name its line
        headers = ["nlohmann"],
        libraries = {"//:json": ""},
    )
    toolchain_repository(
        name = "uriparser",
        headers = ["uriparser"],
        libraries = {"//:uriparser": "-luriparser"},
    )
    toolchain_repository(
        name = "libarchive",
        headers = ["archive.h", "archive_entry.h"],
        libraries = {"//:archive": "-larchive"},
    )
    toolchain_repository(
        name = "zlib",
        headers = ["zconf.h", "zlib.h"],
        libraries = {"//:zlib": "-lz"},
    )
    toolchain_repository(
        name = "libxml2",
        header_roots = ["include/libxml2"],
        libraries = {"//:xml": "-lxml2"},
    )
    toolchain_repository(
        name = "simdutf",
        headers = ["simdutf", "simdutf.h"],
        libraries = {"//:simdutf": "-lsimdutf"},
    )
    toolchain_repository(
        name = "sqlite",
        headers = ["sqlite3.h"],
        libraries = {"//:sqlite": "sqlite3"},
    )
    toolchain_repository(
        name = "pango",
        header_roots = [
            "include/cairo",
            "include/freetype2",
            "include/glib-2.0",
            "include/harfbuzz",
            "include/pango-1.0",
            "lib/glib-2.0/include",
        ],
        headers = ["fontconfig"],
        libraries = {
            "//:pangocairo": "-lpangocairo-1.0 -lpangoft2-1.0 -lpango-1.0 -lcairo -lfontconfig -lgobject-2.0 -lglib-2.0 -ldl",
        },
    )
    toolchain_repository(
        name = "gdk_pixbuf",
        header_roots = ["include/gdk-pixbuf-2.0"],
        deps = ["@pango//:pangocairo"],
        libraries = {"//:pixbuf": "-lgdk_pixbuf-2.0"},
    )
    toolchain_repository(
        name = "libpng",
        headers = ["png.h", "pngconf.h", "pnglibconf.h"],
        libraries = {"//:png": "-lpng16"},
    )
    toolchain_repository(
        name = "qpdf",
        headers = ["qpdf"],
        libraries = {"//:qpdf": "-lqpdf"},
    )
    toolchain_repository(
        name = "cmark",
        headers = ["cmark-gfm.h", "cmark-gfm_export.h", "cmark-gfm_version.h"],
        libraries = {"//:cmark": "-lcmark-gfm"},
    )
    toolchain_repository(
        name = "ftxui",
        headers = ["ftxui"],
        libraries = {"//:component": "-lftxui-component -lftxui-dom -lftxui-screen"},
    )
    toolchain_repository(
        name = "cpp_httplib",
        headers = ["httplib.h"],
        libraries = {"//:httplib": ""},
    )
    toolchain_repository(
        name = "com_github_grpc_grpc",
        deps = [
            "@com_google_absl//absl/strings:cord",
            "@com_google_absl//absl/synchronization",
            "@com_google_protobuf//:protobuf",
        ],
        headers = ["grpc", "grpcpp"],
        libraries = {
            "//:grpc++": "-lgrpc++ -lgrpc -lgpr",
            "//:grpc++_reflection": "-lgrpc++_reflection",
        },
        programs = ["grpc_cpp_plugin", "grpc_python_plugin"],
    )
    toolchain_repository(
        name = "patchelf",
        programs = ["patchelf"],
    )
    toolchain_repository(
        name = "test_programs",
        programs = ["parallel", "pdffonts", "pdfimages", "pdfinfo", "pdftohtml", "pdftoppm", "pdftotext", "python", "qpdf", "tmux", "curl", "grpcurl", "openssl"],
    )
    toolchain_repository(
        name = "cli11",
        extra_targets = _CLI11,
        headers = ["CLI"],
    )
    python_repository(name = "python")
    node_repository(
        name = "node",
        manifests = [Label("//tools/web:package.json"), Label("//tools/web:package-lock.json")],
        pins = Label("//tools/dev/toolchain:web.pins"),
    )
    program_repository(
        name = "browser",
        pins = Label("//tools/dev/toolchain:browser.pins"),
        programs = ["bin/FirefoxApp/firefox"],
    )
    program_repository(
        name = "containers",
        pins = Label("//tools/dev/toolchain:containers.pins"),
        programs = ["bin/bwrap", "bin/skopeo"],
    )
    program_repository(
        name = "press",
        pins = Label("//tools/dev/toolchain:press.pins"),
        programs = ["bin/gs"],
    )
