"""A job's folder: its parts, and the files with "_" that let a rerun go on."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import pyarrow as pa
import pyarrow.parquet as pq
from google.protobuf.message import DecodeError

from nonet._inputs import FilePath
from nonet._job_files import finished_parts, part_names
from nonet._native import InputError
from nonet._record_table import as_parquet, records_in_rows
from nonet.dask._locations import Location, StorageOptions
from nonet.proto.puzzle_pb2 import Puzzle, PuzzleSet

type PartFormat = Literal["parquet", "pb"]
# Paths of local files, or else addresses.
type Parts = list[Any]


def puzzles_in_part(part: Location) -> list[Puzzle]:
    try:
        if part.path.endswith(".pb"):
            return list(PuzzleSet.FromString(part.read()).puzzles)
        with pq.ParquetFile(pa.BufferReader(part.read())) as file:
            return records_in_rows(file.read())
    except (pa.ArrowException, OSError, DecodeError, KeyError, InputError) as error:
        raise InputError(f"{part}: it cannot be read as a job's part ({error})") from None


def _parts_in(folder: Location) -> list[Location]:
    return [folder / name for name in part_names(folder.files())]


@dataclass(frozen=True)
class Folder:
    location: Location
    format: PartFormat

    def __post_init__(self) -> None:
        if self.format not in ("parquet", "pb"):
            raise InputError(f"format: {self.format!r} is not parquet or pb")

    def former_job(self) -> dict[str, Any]:
        file = self.location / "_job.json"
        return dict(json.loads(file.read())) if file.exists() else {}

    def begin(self, job: dict[str, Any]) -> None:
        """Takes the folder for the job, unless it holds anything else."""
        job = {"version": 1, "format": self.format, **job}
        if self.former_job() == job:
            return
        if any(not name.startswith(".") for name in self.location.files()):
            raise InputError(
                f"{self.location} holds other files, or another job's; choose a new folder"
            )
        (self.location / "_job.json").write(json.dumps(job, indent=2).encode())

    def count_parts(self) -> int:
        return len(_parts_in(self.location))

    def not_shared(self) -> InputError:
        return InputError(
            f"the client and the workers must all reach {self.location}; "
            "on several machines, give an address such as s3://bucket/folder"
        )

    def finish(self, count: int) -> Parts:
        if self.count_parts() < count:
            raise self.not_shared()
        (self.location / "_SUCCESS").write(f"{count}\n".encode())
        parts = map(self.part, range(count))
        return [Path(part.path) if part.is_local else str(part) for part in parts]

    def part(self, number: int) -> Location:
        return self.location / f"part-{number:06}.{self.format}"

    def _receipt_file(self, number: int) -> Location:
        return self.location / "_receipts" / f"{number:06}"

    def receipt(self, number: int) -> bytes | None:
        """What the task that finished the part noted of it, if one has."""
        file = self._receipt_file(number)
        return file.read() if file.exists() and self.part(number).exists() else None

    def write(self, number: int, puzzles: Sequence[Puzzle], receipt: bytes | None = None) -> None:
        is_table = self.format == "parquet"
        content = (
            as_parquet(puzzles) if is_table else PuzzleSet(puzzles=puzzles).SerializeToString()
        )
        (self.location / "_SUCCESS").remove()
        self.part(number).write(content)
        if receipt is not None:
            self._receipt_file(number).write(receipt)


def read_job(folder: Location) -> Iterator[Puzzle]:
    success = folder / "_SUCCESS"
    parts = finished_parts(str(folder), folder.files(), success.read() if success.exists() else b"")
    return (puzzle for name in parts for puzzle in puzzles_in_part(folder / name))


def read(folder: FilePath, /, *, storage_options: StorageOptions = None) -> Iterator[Puzzle]:
    """Streams the records of a finished job, in order."""
    return read_job(Location.of(folder, storage_options))
