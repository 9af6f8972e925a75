workspace(name = "nonet")

load("//:deps.bzl", "nonet_dependencies")

nonet_dependencies()
