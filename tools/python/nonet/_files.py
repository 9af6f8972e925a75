"""Reading, writing and drawing."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import IO, Any, Literal, TypedDict, Unpack, overload

from nonet import _native
from nonet._inputs import Array, FilePath, Many, One, listed_input, one_input, records_in, warn
from nonet._job_files import data_files
from nonet._parquet import is_parquet, parts_of_parquet
from nonet._solving import solve
from nonet._tokens import number_of
from nonet.proto.puzzle_pb2 import Puzzle


class ReadOptions(TypedDict, total=False):
    format: str | None
    alphabet: str | None
    boxes: str | None
    marks_as_clues: bool


def _tables_in(source: str | bytes) -> list[str | bytes]:
    if isinstance(source, bytes) or not os.path.isdir(source):
        return [source] if is_parquet(source) else []
    folder = Path(source)
    names = [p.relative_to(folder).as_posix() for p in sorted(folder.rglob("*")) if p.is_file()]
    data = [str(folder / n) for n in data_files(source, names, lambda n: (folder / n).read_bytes())]
    return list(data) if all(map(is_parquet, data)) else []


def sets_in(
    source: FilePath | bytes,
    format: str | None = None,
    alphabet: str | None = None,
    boxes: str | None = None,
    marks_as_clues: bool = False,
    refreshes: bool = True,
) -> Iterator[bytes]:
    """Streams the puzzles, a few thousand to each encoded `PuzzleSet`."""
    if isinstance(source, os.PathLike):
        os.stat(source)
        # So that its name is never taken for a puzzle, or for standard input.
        source = os.path.abspath(source)

    def stream(content: str | bytes) -> Iterator[bytes]:
        puzzles = _native.PuzzleStream(
            os.fsencode(content),
            isinstance(content, bytes),
            format,
            alphabet,
            boxes,
            marks_as_clues,
        )
        return iter(lambda: puzzles.next(refreshes), b"")

    tables = _tables_in(source)
    if not tables:
        yield from stream(source)
    for table in tables:
        for place, part in parts_of_parquet(table, table if isinstance(table, str) else "input"):
            try:
                yield from stream(part)
            except _native.InputError as error:
                raise _native.InputError(f"{place}: {error}") from None


def read(source: FilePath | bytes | IO[Any], /, **options: Unpack[ReadOptions]) -> list[Puzzle]:
    """Reads puzzles in any format, or Parquet. Raises InputError at the first that is damaged.

    As for a command, a string names a file or is the puzzles themselves. Bytes and open files are
    only ever content, so pass a stranger's text as bytes.
    """
    if not isinstance(source, str | bytes | os.PathLike):
        content = source.read()
        source = content.encode() if isinstance(content, str) else bytes(content)
    return [puzzle for part in sets_in(source, **options) for puzzle in records_in(part)]


def _save(path: FilePath, content: bytes, overwrite: bool) -> None:
    for notice in _native.save(os.fsencode(path), content, overwrite):
        warn(notice)


def _as_parquet(puzzles: list[Puzzle]) -> bytes:
    try:
        from nonet._record_table import as_parquet
    except ImportError:
        raise _native.InputError("format: install pyarrow to write Parquet") from None
    return as_parquet(puzzles)


@overload
def write(
    puzzles: One | Many | Array,
    path: FilePath,
    /,
    *,
    format: str | None = None,
    overwrite: bool = False,
    as_read: bool = False,
) -> None: ...
@overload
def write(puzzles: One | Many | Array, /, *, format: Literal["pb", "parquet"]) -> bytes: ...
@overload
def write(
    puzzles: One | Many | Array, /, *, format: str = "line", as_read: bool = False
) -> str | Any: ...
def write(
    puzzles: object,
    path: FilePath | None = None,
    /,
    *,
    format: str | None = None,
    overwrite: bool = False,
    as_read: bool = False,
) -> str | bytes | None:
    """Writes a file, in the format of its extension. Without a path, it returns the content.

    A former file that held more is kept beside it, unless `overwrite` is set.
    """
    if (format or Path(path or "").suffix[1:]).lower() == "parquet":
        table = _as_parquet(records_in(_native.format(listed_input(puzzles), "pb", b"", False)))
        if path is None:
            return table
        _save(path, table, overwrite)
        return None
    if path is None:
        content = _native.format(listed_input(puzzles), format or "line", b"", as_read)
        return content if format == "pb" else content.decode()
    _save(
        path, _native.format(listed_input(puzzles), format, os.fsencode(path), as_read), overwrite
    )
    return None


def render(
    puzzle: One | Array,
    path: FilePath | None = None,
    /,
    *,
    format: str | None = None,
    width: float = 600,
    solution: bool = False,
    marks: bool = False,
    theme: str | None = None,
    symbols: str = "",
    overwrite: bool = False,
    as_read: bool = False,
) -> bytes:
    """Draws a puzzle as svg, png or pdf, `width` pixels wide. With a path, it saves that too."""
    (record,) = records_in(_native.format([one_input(puzzle)], "pb", b"", False))
    record.as_read |= as_read
    if solution:
        record.solution = solve(record)
    format = (format or Path(path or "").suffix[1:] or "svg").lower()
    look = number_of("theme", "Theme", theme)
    picture = _native.render(
        record.SerializeToString(), format, float(width), solution, marks, look, symbols
    )
    if path is not None:
        _save(path, picture, overwrite)
    return picture
