"""The kinds of clue that Nonet knows by name."""

from collections.abc import Iterable
from typing import NamedTuple

from nonet import _native


class Kind(NamedTuple):
    name: str
    form: str  # in the notation, such as "whisper [NUMBER] CELLS"
    rule: str


def rules() -> list[Kind]:
    """Lists the rulebook, in the order of the names."""
    return [Kind(*kind) for kind in _native.rules()]


def cage(
    sum: int,
    cells: int,
    excluded: Iterable[int] = (),
    *,
    included: Iterable[int] = (),
    size: int = 9,
) -> list[list[int]]:
    """Lists the sets of different digits that can fill a Killer cage."""
    return _native.cage(sum, cells, list(excluded), list(included), size)
