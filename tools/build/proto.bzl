"""Compiles a .proto file to C++ with the toolchain's protoc."""

load("@rules_cc//cc:defs.bzl", "cc_library")

def nonet_proto_library(name, src, **kwargs):
    """Defines a cc_library `name` from the schema file `src`."""
    stem = src.removesuffix(".proto")
    native.genrule(
        name = name + "_sources",
        srcs = [src],
        outs = [stem + ".pb.cc", stem + ".pb.h"],
        cmd = "$(execpath @com_google_protobuf//:protoc) --cpp_out=$(BINDIR) $<",
        tools = ["@com_google_protobuf//:protoc"],
    )
    cc_library(
        name = name,
        srcs = [stem + ".pb.cc"],
        hdrs = [stem + ".pb.h"],
        copts = ["-w"],
        tags = ["generated"],
        deps = ["@com_google_protobuf//:protobuf"],
        **kwargs
    )
