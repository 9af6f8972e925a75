"""Turns whatever a caller has into what the native module takes."""

import json
import math
import os
import warnings
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from google.protobuf.message import Message
from numpy.typing import NDArray

from nonet import _native
from nonet._native import InputError, LimitError
from nonet.proto.puzzle_pb2 import Puzzle, PuzzleSet

type Digits = Sequence[int] | Sequence[Sequence[int]]
type One = str | Puzzle | Digits | Mapping[str, Any]
type Many = Iterable[str | Puzzle | Mapping[str, Any]] | PuzzleSet
type Array = NDArray[Any]
# A text, or the bytes of a record.
type Source = str | bytes

type FilePath = str | os.PathLike[str]

SYMBOLS = ".123456789ABCDEFGHIJKLMNOP"


@dataclass(frozen=True)
class Batch:
    """Classic puzzles in rows of 81, and the shape in which they came."""

    rows: NDArray[np.uint8]
    shape: tuple[int, ...]


def _digits_of(cells: Array, size: int, is_batch: bool) -> NDArray[np.uint8]:
    if cells.dtype.kind not in "iuf":
        raise InputError("every cell must be a number, with 0 for an empty one")
    if cells.size and (cells.dtype.kind == "f" or cells.min() < 0 or cells.max() > size):
        is_digit = np.isin(cells, range(size + 1)).reshape(-1)
        if not is_digit.all():
            place = int(is_digit.argmin())
            puzzle, cell = divmod(place, size * size)
            raise InputError(
                (f"puzzles[{puzzle}]: " if is_batch else "")
                + f"r{cell // size + 1}c{cell % size + 1} holds {cells.flat[place]}, "
                + f"which is not from 0 to {size}"
            )
    return np.ascontiguousarray(cells, np.uint8)


def _from_numbers(numbers: object) -> bytes | Batch:
    try:
        cells = np.asarray(numbers)
    except ValueError:
        raise InputError("the rows differ in length") from None
    if cells.shape[1:] in ((81,), (9, 9)):
        return Batch(_digits_of(cells, 9, is_batch=True).reshape(-1, 81), cells.shape)
    size = math.isqrt(cells.size)
    if cells.shape not in ((size * size,), (size, size)) or not 4 <= size < len(SYMBOLS):
        raise InputError(f"the shape {cells.shape} is no grid from 4x4 to 25x25, nor Nx81 or Nx9x9")
    givens = "".join(SYMBOLS[digit] for digit in _digits_of(cells, size, is_batch=False).flat)
    return Puzzle(givens=givens).SerializeToString()


def _source_of(puzzle: object) -> Source:
    if isinstance(puzzle, str):
        return puzzle
    if isinstance(puzzle, Mapping):
        return json.dumps(puzzle)
    # By name, so that a caller's own generated classes serve as well.
    if isinstance(puzzle, Message) and puzzle.DESCRIPTOR.full_name == "nonet.v1.Puzzle":
        return puzzle.SerializeToString()
    raise TypeError(f"a puzzle is a string, numbers or a record, and not {type(puzzle).__name__}")


def any_input(puzzles: Any) -> Source | list[Source] | Batch:
    if isinstance(puzzles, str):
        return puzzles
    if isinstance(puzzles, Message) and puzzles.DESCRIPTOR.full_name == "nonet.v1.PuzzleSet":
        puzzles = PuzzleSet.FromString(puzzles.SerializeToString()).puzzles
    elif hasattr(puzzles, "__array__"):
        puzzles = np.asarray(puzzles)
        if puzzles.dtype.kind not in "UTO" or puzzles.ndim != 1:
            return _from_numbers(puzzles)
    elif isinstance(puzzles, bytes | Mapping) or not isinstance(puzzles, Iterable):
        return _source_of(puzzles)
    items = list(puzzles)
    if items and not isinstance(items[0], str | bytes | Mapping | Message):
        return _from_numbers(items)
    sources = []
    for index, item in enumerate(items):
        try:
            sources.append(_source_of(item))
        except TypeError as error:
            raise TypeError(f"puzzles[{index}]: {error}") from None
    return sources


def one_input(puzzle: object) -> Source:
    source = any_input(puzzle)
    if isinstance(source, list | Batch):
        raise InputError("this takes one puzzle at a time")
    return source


def as_list(sources: Source | list[Source] | Batch) -> list[Source]:
    if isinstance(sources, Batch):
        text = (sources.rows + ord("0")).tobytes().decode()
        return [text[start : start + 81] for start in range(0, len(text), 81)]
    return sources if isinstance(sources, list) else [sources]


def listed_input(puzzles: object) -> list[Source]:
    return as_list(any_input(puzzles))


def for_each[Result](
    puzzles: object, work: Callable[[list[Source]], list[Result]]
) -> Result | list[Result]:
    """Gives a list for a list or a batch, and for one puzzle its one result."""
    sources = any_input(puzzles)
    if isinstance(sources, list | Batch):
        return work(as_list(sources))
    try:
        return work([sources])[0]
    except (InputError, LimitError) as error:
        raise type(error)(str(error).removeprefix("puzzles[0]: ")) from None


def warn(notice: str) -> None:
    warnings.warn(notice, skip_file_prefixes=(os.path.dirname(__file__),), stacklevel=2)


def noting_unread(puzzle: Puzzle) -> Puzzle:
    if (puzzle.unread or puzzle.ruleset) and (
        notice := _native.unread_notice(puzzle.SerializeToString())
    ):
        warn(notice)
    return puzzle


def records_in(puzzle_set: bytes) -> list[Puzzle]:
    return [noting_unread(puzzle) for puzzle in PuzzleSet.FromString(puzzle_set).puzzles]
