workspace(name = "nonet")

load("//tools/dev/toolchain:dependencies.bzl", "nonet_dependencies")

nonet_dependencies()
