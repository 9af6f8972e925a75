"""The build backend (PEP 517) with which pip installs from a checkout. Bazel does the work."""

import shutil
import subprocess
import tempfile
from pathlib import Path


def build_wheel(
    wheel_directory: str, config_settings: object = None, metadata_directory: str | None = None
) -> str:
    # pip's checkout is temporary, so nothing of Bazel's may outlive the build but its cache.
    with tempfile.TemporaryDirectory() as scratch:
        startup = ["--batch", f"--output_base={scratch}/base"]
        build = ["build", f"--symlink_prefix={scratch}/", "//tools/python:wheel"]
        build.append("--noincompatible_sandbox_hermetic_tmp")  # The toolchain may be under /tmp.
        subprocess.run(["tools/bazel", *startup, *build], check=True)
        (wheel,) = Path(scratch, "bin/tools/python").glob("*.whl")
        shutil.copyfile(wheel, Path(wheel_directory, wheel.name))
        return wheel.name


def build_sdist(sdist_directory: str, config_settings: object = None) -> str:
    raise UnsupportedOperation("Nonet is built from its git repository")


class UnsupportedOperation(Exception):
    """PEP 517's name for a refusal to build a source archive."""
