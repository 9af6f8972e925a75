"""Checking, grading and explaining on a cluster. The client reads the input, and deals it out."""

import hashlib
import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import TypedDict, Unpack

from distributed import Client

import nonet
from nonet._files import sets_in
from nonet._inputs import FilePath, records_in
from nonet._job_files import data_files
from nonet._limits import SolveOptions
from nonet.dask._locations import Location, StorageOptions
from nonet.dask._parts import Folder, PartFormat, Parts
from nonet.dask._running import check_part_size, run_parts
from nonet.proto.puzzle_pb2 import Puzzle

type Inputs = FilePath | Iterable[FilePath]


class JobOptions(TypedDict, total=False):
    client: Client | None
    format: PartFormat
    part_size: int
    budget: int | None
    as_read: bool
    progress: bool
    storage_options: StorageOptions


def _puzzles_in(source: Location) -> Iterator[Puzzle]:
    if not source.is_folder():
        with source.as_local_file() as path:
            yield from (p for part in sets_in(path, refreshes=False) for p in records_in(part))
    elif names := data_files(str(source), source.files(), lambda name: (source / name).read()):
        for name in names:
            yield from _puzzles_in(source / name)
    elif not (source / "_job.json").exists():
        raise nonet.InputError(f"{source}: there is no puzzle in it")


def _explained(puzzles: list[Puzzle], **limits: Unpack[SolveOptions]) -> list[Puzzle]:
    graded = nonet.grade(puzzles, **limits)
    sound = [puzzle for puzzle in graded if puzzle.is_unique]
    for puzzle, steps in zip(sound, nonet.explain(sound, **limits), strict=True):
        puzzle.ClearField("steps")
        puzzle.steps.extend(steps)
    return graded


def _process(
    job: str,
    records: tuple[bytes, ...],
    first: int,
    limits: SolveOptions,
    folder: Folder,
    number: int,
    digest: bytes,
) -> None:
    puzzles = [Puzzle.FromString(record) for record in records]
    works: dict[str, Callable[..., list[Puzzle]]] = {
        "check": nonet.check,
        "grade": nonet.grade,
        "explain": _explained,
    }
    try:
        folder.write(number, works[job](puzzles, **limits), digest)
    except nonet.InputError as error:
        raise nonet.InputError(f"counting from puzzle {first} of the input, {error}") from None


def _run(job: str, inputs: Inputs, target: FilePath, usual_size: int, options: JobOptions) -> Parts:
    for name in options.keys() - JobOptions.__annotations__.keys():
        raise TypeError(f"a job has no {name!r}; it has {', '.join(JobOptions.__annotations__)}")
    part_size, budget = options.get("part_size", usual_size), options.get("budget")
    as_read, storage = options.get("as_read", False), options.get("storage_options")
    check_part_size(part_size)
    client = options.get("client") or Client.current()
    names = [inputs] if isinstance(inputs, str | os.PathLike) else inputs
    sources = [Location.of(name, storage) for name in names]
    folder = Folder(Location.of(target, storage), options.get("format", "parquet"))
    choices = {"as_read": True} if as_read else {}
    folder.begin({"job": job, "part_size": part_size, "budget": budget, **choices})
    limits = SolveOptions(threads=1, budget=budget, as_read=as_read)
    mismatch = f"{folder.location} holds the results of other input; choose a new folder"
    encoded = (p.SerializeToString() for source in sources for p in _puzzles_in(source))

    def tasks() -> Iterator[Callable[[], None] | None]:
        for number, records in enumerate(itertools.batched(encoded, part_size)):
            content = hashlib.sha256()
            for record in records:
                content.update(record + b"\n")
            digest, receipt = content.digest(), folder.receipt(number)
            if receipt not in (None, digest):
                raise nonet.InputError(mismatch)
            yield (
                None
                if receipt
                else partial(
                    _process, job, records, number * part_size, limits, folder, number, digest
                )
            )

    parts = run_parts(client, tasks(), None, options.get("progress", True))
    if folder.count_parts() > parts:
        raise nonet.InputError(mismatch)
    return folder.finish(parts)


def check(inputs: Inputs, folder: FilePath, /, **options: Unpack[JobOptions]) -> Parts:
    """Checks the puzzles of files and folders. Returns the parts, in order."""
    return _run("check", inputs, folder, 20_000, options)


def grade(inputs: Inputs, folder: FilePath, /, **options: Unpack[JobOptions]) -> Parts:
    """Grades the puzzles of files and folders. Returns the parts, in order."""
    return _run("grade", inputs, folder, 10_000, options)


def explain(inputs: Inputs, folder: FilePath, /, **options: Unpack[JobOptions]) -> Parts:
    """Grades the puzzles, and gives each sound one its solving path. Returns the parts."""
    return _run("explain", inputs, folder, 1000, options)
