"""Compiles a .proto file to C++ with the toolchain's protoc."""

load(":cc.bzl", "nonet_library")

_ROOT = Label("//proto").workspace_root or "."

def nonet_proto_library(name, src, imports = [], **kwargs):
    """Defines a cc_library `name` from the schema file `src`, which may import its neighbours `imports`."""
    stem = src.removesuffix(".proto")
    native.genrule(
        name = name + "_sources",
        srcs = [src] + [other + ".proto" for other in imports],
        outs = [stem + ".pb.cc", stem + ".pb.h"],
        cmd = "$(execpath @com_google_protobuf//:protoc) -I{0} --cpp_out=$(BINDIR)/{0} $(execpath {1})".format(_ROOT, src),
        tools = ["@com_google_protobuf//:protoc"],
        visibility = ["//tools/dev/toolchain:__pkg__"],
    )
    nonet_library(
        name = name,
        srcs = [stem + ".pb.cc"],
        hdrs = [stem + ".pb.h"],
        copts = ["-w"],
        tags = ["generated"],
        deps = imports + ["@com_google_protobuf//:protobuf"],
        **kwargs
    )

def nonet_grpc_library(name, proto, imports, **kwargs):
    """Defines a cc_library `name` of stubs for the services in the library `proto`.

    Args:
      name: The library to define.
      proto: A `nonet_proto_library` that is named for its schema file.
      imports: The stems of the files that the schema imports.
      **kwargs: Passed on to the library.
    """
    protoc = "@com_google_protobuf//:protoc"
    plugin = "@com_github_grpc_grpc//:grpc_cpp_plugin"
    native.genrule(
        name = name + "_sources",
        srcs = [stem + ".proto" for stem in [proto] + imports],
        outs = [proto + ".grpc.pb.cc", proto + ".grpc.pb.h"],
        cmd = ("$(execpath {}) --plugin=protoc-gen-grpc=$(execpath {}) ".format(protoc, plugin) +
               "-I{0} --grpc_out=$(BINDIR)/{0} $(execpath {1}.proto)".format(_ROOT, proto)),
        tools = [protoc, plugin],
    )
    nonet_library(
        name = name,
        srcs = [proto + ".grpc.pb.cc"],
        hdrs = [proto + ".grpc.pb.h"],
        copts = ["-w"],
        tags = ["generated"],
        deps = [proto, "@com_github_grpc_grpc//:grpc++"],
        **kwargs
    )
