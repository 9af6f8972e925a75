"""Judging a player's or a model's digits."""

# A string is an iterable of strings too, and the first overload rightly takes it.
# mypy: disable-error-code="overload-overlap"

from collections.abc import Iterable
from typing import Any, Unpack, overload

import numpy as np

from nonet import _native
from nonet._arrays import Verifications
from nonet._inputs import (
    Array,
    Batch,
    Digits,
    Many,
    One,
    Source,
    any_input,
    as_list,
    for_each,
    listed_input,
    records_in,
)
from nonet._limits import SolveOptions, native_limits
from nonet._native import InputError
from nonet._solving import check_batch
from nonet._tokens import OUTCOMES
from nonet.proto.puzzle_pb2 import Puzzle


def _input_of_entries(entries: object) -> Source | list[Source] | Batch:
    try:
        return any_input(entries)
    except InputError as error:
        raise InputError(f"entries: {error}".replace(" puzzles[", " [", 1)) from None


def _texts_of(entries: object, count: int) -> list[str | None]:
    if entries is None:
        return [None] * count
    sources = as_list(_input_of_entries(entries))
    if len(sources) != count:
        raise InputError(f"entries: there are {len(sources)} for {count} puzzles")
    # Numbers have been made into a record's givens.
    return [s if isinstance(s, str) else Puzzle.FromString(s).givens for s in sources]


def _verify_records(sources: list[Source], entries: object, limits: SolveOptions) -> list[Puzzle]:
    texts = _texts_of(entries, len(sources))
    return records_in(_native.verify(sources, texts, native_limits(limits)))


def _verify_batch(puzzles: Batch, entries: Batch, limits: SolveOptions) -> Verifications:
    if len(entries.rows) != len(puzzles.rows):
        raise InputError(f"entries: there are {len(entries.rows)} for {len(puzzles.rows)} puzzles")
    checks = check_batch(puzzles, limits)
    is_filled = entries.rows != 0
    is_wrong = is_filled & (entries.rows != checks.solutions.reshape(-1, 81))
    is_full = (is_filled | (puzzles.rows != 0)).all(axis=1)
    outcomes = np.where(is_full, OUTCOMES.index("solved"), OUTCOMES.index("sound")).astype(np.uint8)
    outcomes[is_wrong.any(axis=1)] = OUTCOMES.index("mistaken")
    # The others have no one solution to compare with.
    others = np.flatnonzero(~checks.is_unique)
    records = _verify_records(listed_input(puzzles.rows[others]), entries.rows[others], limits)
    is_wrong[others] = False
    for row, record in zip(others, records, strict=True):
        outcomes[row] = record.verification.outcome
        is_wrong[row, list(record.verification.wrong_cells)] = True
    return Verifications(checks.verdict_numbers, outcomes, is_wrong.reshape(puzzles.shape))


@overload
def verify(
    puzzles: One, /, entries: str | Digits | Array | None = None, **limits: Unpack[SolveOptions]
) -> Puzzle: ...
@overload
def verify(
    puzzles: Array, /, entries: Array, **limits: Unpack[SolveOptions]
) -> Verifications | Any: ...
@overload
def verify(
    puzzles: Many, /, entries: Iterable[str] | Array | None = None, **limits: Unpack[SolveOptions]
) -> list[Puzzle]: ...
def verify(puzzles: object, /, entries: object = None, **limits: Unpack[SolveOptions]) -> object:
    """Tells whether each puzzle's entries are `solved`, `sound` so far, or `mistaken`.

    Without `entries`, it judges a record's `progress`, or if it has none its `solution`.
    """
    if hasattr(puzzles, "__array__") and hasattr(entries, "__array__"):
        givens, digits = any_input(puzzles), _input_of_entries(entries)
        if isinstance(givens, Batch) and isinstance(digits, Batch):
            return _verify_batch(givens, digits, limits)
    return for_each(puzzles, lambda sources: _verify_records(sources, entries, limits))
