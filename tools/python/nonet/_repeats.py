"""Telling puzzles apart, however they are disguised."""

# A string is an iterable of strings too, and the first overload rightly takes it.
# mypy: disable-error-code="overload-overlap"

import os
from typing import Any, Unpack, overload

from nonet import _native
from nonet._inputs import Array, FilePath, Many, One, for_each, listed_input, records_in
from nonet._limits import Limits, SolveOptions, native_limits
from nonet.proto.puzzle_pb2 import Puzzle


@overload
def id_of(puzzles: One, /, **limits: Unpack[Limits]) -> str: ...
@overload
def id_of(puzzles: Array, /, **limits: Unpack[Limits]) -> Any: ...
@overload
def id_of(puzzles: Many, /, **limits: Unpack[Limits]) -> list[str]: ...
def id_of(puzzles: object, /, **limits: Unpack[Limits]) -> object:
    """Gives each puzzle's 32 hexadecimal digits, which its disguises share."""
    return for_each(puzzles, lambda sources: _native.ids(sources, native_limits(limits)))


def dedupe(
    puzzles: One | Many | Array,
    /,
    *,
    ledger: FilePath | None = None,
    **limits: Unpack[SolveOptions],
) -> list[Puzzle]:
    """Keeps the first of each puzzle, and gives it its id unless it has one of your own.

    It also drops the puzzles that the `ledger` file records, and records the others there.
    """
    sources = listed_input(puzzles)
    return records_in(_native.dedupe(sources, os.fsencode(ledger or ""), native_limits(limits)))
