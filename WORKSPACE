workspace(name = "nonet")

load("//tools/build:dependencies.bzl", "nonet_dependencies")

nonet_dependencies()
