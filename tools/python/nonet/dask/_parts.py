"""A job's folder: its parts, and the files with "_" that let a rerun go on."""

import json
import os
import re
import uuid
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import pyarrow as pa
import pyarrow.parquet as pq

from nonet._files import FilePath
from nonet._native import InputError, has_lower_bound
from nonet.proto.puzzle_pb2 import Puzzle, PuzzleSet

type PartFormat = Literal["parquet", "pb"]


def local_path(path: FilePath) -> Path:
    # `Path` would take the address's scheme for the name of a folder.
    if re.match(r"[A-Za-z][\w+.-]*:[/:]", os.fspath(path)):
        raise InputError(f"{path} is an address; give a folder that the client and workers share")
    return Path(path)


def write_whole(path: Path, content: bytes) -> None:
    """A worker that is killed leaves no half of a file."""
    draft = path.with_name(f".{uuid.uuid4()}.tmp")
    with draft.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def _as_parquet(puzzles: Sequence[Puzzle]) -> bytes:
    def figure(name: Any, kind: Any) -> Any:
        return pa.array(
            [getattr(p.grade, name) if p.grade.HasField(name) else None for p in puzzles], kind
        )

    columns = {
        "id": pa.array([p.id or None for p in puzzles], pa.string()),
        "givens": pa.array([p.givens for p in puzzles], pa.string()),
        "solution": pa.array([p.solution if p.is_unique else None for p in puzzles], pa.string()),
        "verdict": pa.array([p.verdict for p in puzzles], pa.string()),
        "level": pa.array([p.level for p in puzzles], pa.string()),
        "rating": figure("rating", pa.float64()),
        "guess_depth": figure("guess_depth", pa.int32()),
        "guesses": figure("guesses", pa.int32()),
        "effort": figure("effort", pa.float64()),
        "is_lower_bound": pa.array(
            [has_lower_bound(p.grade.SerializeToString()) for p in puzzles], pa.bool_()
        ),
        "record": pa.array([p.SerializeToString() for p in puzzles], pa.binary()),
    }
    stream = pa.BufferOutputStream()
    pq.write_table(pa.table(columns), stream, compression="zstd")
    return bytes(stream.getvalue())


def puzzles_in_part(path: Path) -> list[Puzzle]:
    if path.suffix == ".pb":
        return list(PuzzleSet.FromString(path.read_bytes()).puzzles)
    with pq.ParquetFile(path) as file:
        return [Puzzle.FromString(record) for record in file.read(["record"])[0].to_pylist()]


@dataclass(frozen=True)
class Folder:
    path: Path
    format: PartFormat

    def __post_init__(self) -> None:
        if self.format not in ("parquet", "pb"):
            raise InputError(f"format: {self.format!r} is not parquet or pb")

    def former_job(self) -> dict[str, Any]:
        file = self.path / "_job.json"
        return dict(json.loads(file.read_bytes())) if file.exists() else {}

    def begin(self, job: dict[str, Any]) -> None:
        """Takes the folder for the job, unless it holds anything else."""
        job = {"version": 1, "format": self.format, **job}
        self.path.mkdir(parents=True, exist_ok=True)
        if self.former_job() != job:
            if any(not name.startswith(".") for name in os.listdir(self.path)):
                raise InputError(
                    f"{self.path} holds other files, or another job's; choose a new folder"
                )
            write_whole(self.path / "_job.json", json.dumps(job, indent=2).encode())
        (self.path / "_receipts").mkdir(exist_ok=True)

    def finish(self, parts: int) -> list[Path]:
        write_whole(self.path / "_SUCCESS", f"{parts}\n".encode())
        return [self.part(number) for number in range(parts)]

    def part(self, number: int) -> Path:
        return self.path / f"part-{number:06}.{self.format}"

    def _receipt_file(self, number: int) -> Path:
        return self.path / "_receipts" / f"{number:06}"

    def receipt(self, number: int) -> bytes | None:
        """What the task that finished the part noted of it, if one has."""
        file = self._receipt_file(number)
        return file.read_bytes() if file.exists() and self.part(number).exists() else None

    def write(self, number: int, puzzles: Sequence[Puzzle], receipt: bytes | None = None) -> None:
        is_table = self.format == "parquet"
        content = (
            _as_parquet(puzzles) if is_table else PuzzleSet(puzzles=puzzles).SerializeToString()
        )
        (self.path / "_SUCCESS").unlink(missing_ok=True)
        write_whole(self.part(number), content)
        if receipt is not None:
            write_whole(self._receipt_file(number), receipt)


def read(folder: FilePath, /) -> Iterator[Puzzle]:
    """Streams the records of a finished job, in order."""
    path = local_path(folder)
    if not (path / "_SUCCESS").exists():
        raise InputError(f"{path} holds no finished job; if one was begun, run it again")
    parts = sorted([*path.glob("part-*.pb"), *path.glob("part-*.parquet")])
    if len(parts) != (expected := int((path / "_SUCCESS").read_text())):
        raise InputError(f"{path} has {len(parts)} of its {expected} parts; run its job again")
    return (puzzle for part in parts for puzzle in puzzles_in_part(part))
