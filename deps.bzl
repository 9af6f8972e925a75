"""What a workspace that depends on Nonet calls. See docs/library.md."""

load("//tools/dev/toolchain:dependencies.bzl", _nonet_dependencies = "nonet_dependencies")

nonet_dependencies = _nonet_dependencies
