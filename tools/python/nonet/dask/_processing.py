"""Checking and grading on a cluster. The client reads the input, and deals it out."""

import hashlib
import itertools
import os
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from pathlib import Path

import pyarrow.parquet as pq
from distributed import Client

import nonet
from nonet._files import FilePath, sets_in
from nonet._inputs import Source, records_in
from nonet.dask._parts import Folder, PartFormat, read
from nonet.dask._running import check_part_size, run_parts
from nonet.proto.puzzle_pb2 import Puzzle

type Inputs = FilePath | Iterable[FilePath]


def _sources_in_parquet(path: Path) -> Iterator[Source]:
    with pq.ParquetFile(path) as file:
        names = [name for name in ("record", "givens") if name in file.schema_arrow.names]
        if not names:
            raise nonet.InputError(f"{path} has no column 'record' or 'givens'")
        for batch in file.iter_batches(columns=names[:1]):
            yield from (source or "" for source in batch[0].to_pylist())


def _sources_in(inputs: Inputs) -> Iterator[Source]:
    for path in map(Path, [inputs] if isinstance(inputs, str | os.PathLike) else inputs):
        if path.suffix == ".parquet":
            yield from _sources_in_parquet(path)
            continue
        puzzles = (
            read(path) if path.is_dir() else (p for part in sets_in(path) for p in records_in(part))
        )
        yield from (puzzle.SerializeToString() for puzzle in puzzles)


def _process(
    job: str,
    sources: tuple[Source, ...],
    first: int,
    budget: int | None,
    folder: Folder,
    number: int,
    digest: bytes,
) -> None:
    puzzles = [Puzzle.FromString(one) if isinstance(one, bytes) else one for one in sources]
    work = nonet.check if job == "check" else nonet.grade
    try:
        folder.write(number, work(puzzles, threads=1, budget=budget), digest)
    except nonet.InputError as error:
        raise nonet.InputError(f"counting from puzzle {first} of the input, {error}") from None


def _run(
    job: str,
    inputs: Inputs,
    folder: Folder,
    client: Client,
    part_size: int,
    budget: int | None,
    progress: bool,
) -> list[Path]:
    check_part_size(part_size)
    folder.begin({"job": job, "part_size": part_size, "budget": budget})
    mismatch = f"{folder.path} holds the results of other input; choose a new folder"

    def tasks() -> Iterator[Callable[[], None] | None]:
        for number, sources in enumerate(itertools.batched(_sources_in(inputs), part_size)):
            content = hashlib.sha256()
            for source in sources:
                content.update(os.fsencode(source) + b"\n")
            digest, receipt = content.digest(), folder.receipt(number)
            if receipt not in (None, digest):
                raise nonet.InputError(mismatch)
            yield (
                None
                if receipt
                else partial(
                    _process, job, sources, number * part_size, budget, folder, number, digest
                )
            )

    parts = run_parts(client, tasks(), None, progress)
    if len(list(folder.path.glob("part-*"))) > parts:
        raise nonet.InputError(mismatch)
    return folder.finish(parts)


def check(
    inputs: Inputs,
    folder: FilePath,
    /,
    *,
    client: Client | None = None,
    format: PartFormat = "parquet",
    part_size: int = 20_000,
    budget: int | None = None,
    progress: bool = True,
) -> list[Path]:
    """Checks the puzzles of files, or of other jobs' folders. Returns the parts, in order."""
    parts = Folder(Path(folder).absolute(), format)
    return _run("check", inputs, parts, client or Client.current(), part_size, budget, progress)


def grade(
    inputs: Inputs,
    folder: FilePath,
    /,
    *,
    client: Client | None = None,
    format: PartFormat = "parquet",
    part_size: int = 10_000,
    budget: int | None = None,
    progress: bool = True,
) -> list[Path]:
    """Grades the puzzles of files, or of other jobs' folders. Returns the parts, in order."""
    parts = Folder(Path(folder).absolute(), format)
    return _run("grade", inputs, parts, client or Client.current(), part_size, budget, progress)
