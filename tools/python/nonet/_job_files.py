"""Which files of a folder hold puzzles, where the folder may be or contain a Dask job's."""

import posixpath
from collections.abc import Callable, Sequence
from fnmatch import fnmatch

from nonet._native import InputError


def finished_parts(folder: str, names: Sequence[str], success: bytes) -> list[str]:
    """Takes the files of a job's folder, and what its `_SUCCESS` holds."""
    if not success.strip().isdigit():
        raise InputError(f"{folder} holds no finished job; if one was begun, run it again")
    parts = part_names(names)
    if len(parts) != int(success):
        raise InputError(
            f"{folder} has {len(parts)} of its {int(success)} parts; run its job again"
        )
    return parts


def part_names(names: Sequence[str]) -> list[str]:
    return [n for n in names if fnmatch(n, "part-*.pb") or fnmatch(n, "part-*.parquet")]


def data_files(folder: str, names: Sequence[str], read: Callable[[str], bytes]) -> list[str]:
    """Takes the paths of all files within a folder. Tools keep their own under "_" or "."."""
    for job in (posixpath.dirname(n) for n in names if posixpath.basename(n) == "_job.json"):
        prefix = posixpath.join(job, "")
        within = [name.removeprefix(prefix) for name in names if name.startswith(prefix)]
        success = read(prefix + "_SUCCESS") if "_SUCCESS" in within else b""
        finished_parts(posixpath.join(folder, job).rstrip("/"), within, success)
    return [n for n in names if not any(part.startswith(("_", ".")) for part in n.split("/"))]
