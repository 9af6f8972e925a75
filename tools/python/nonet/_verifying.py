"""Judging a player's or a model's digits."""

# A string is an iterable of strings too, and the first overload rightly takes it.
# mypy: disable-error-code="overload-overlap"

from collections.abc import Iterable, Mapping
from typing import Any, Unpack, overload

import numpy as np
from google.protobuf.message import Message

from nonet import _native
from nonet._arrays import Verifications
from nonet._inputs import (
    SYMBOLS,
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
    warn,
)
from nonet._limits import SolveOptions, native_limits
from nonet._native import InputError
from nonet._solving import check_batch
from nonet._tokens import OUTCOMES
from nonet.proto.puzzle_pb2 import Puzzle


def _text_of(entries: object) -> str:
    """Numbers that are no digits are spelled out, so that the reader reports them."""
    if entries is None or isinstance(entries, str):
        return entries or ""
    if isinstance(entries, Message | Mapping | bytes):
        raise InputError(f"entries: they are a string or numbers, not {type(entries).__name__}")
    try:
        cells = np.asarray(entries, float).ravel().tolist()
    except (TypeError, ValueError):
        return str(entries)
    return "".join(SYMBOLS[int(cell)] if cell in range(len(SYMBOLS)) else "?" for cell in cells)


def _verified(sources: list[Source], texts: list[str | None], limits: SolveOptions) -> list[Puzzle]:
    return records_in(_native.verify(sources, texts, native_limits(limits)))


def _fault_in(record: Puzzle) -> str:
    is_suspect = record.outcome == "mistaken" and not record.verification.wrong_cells
    return _native.fault_in_entries(record.SerializeToString()) if is_suspect else ""


def _verify_one(sources: list[Source], entries: object, limits: SolveOptions) -> list[Puzzle]:
    records = _verified(sources, [None if entries is None else _text_of(entries)], limits)
    if fault := _fault_in(records[0]):
        raise InputError(fault)
    return records


def _verify_many(sources: list[Source], entries: Any, limits: SolveOptions) -> list[Puzzle]:
    if isinstance(entries, str):
        entries = [entries]
    texts: list[str | None] = (
        [None] * len(sources) if entries is None else list(map(_text_of, entries))
    )
    if len(texts) != len(sources):
        raise InputError(f"entries: there are {len(texts)} for {len(sources)} puzzles")
    records = _verified(sources, texts, limits)
    if faults := [f"puzzles[{i}]: {f}" for i, f in enumerate(map(_fault_in, records)) if f]:
        warn(f"{len(faults)} of the answers cannot be read, and count as mistaken: {faults[0]}")
    return records


def _verify_batch(puzzles: Batch, entries: Array, limits: SolveOptions) -> Verifications:
    if len(entries) != len(puzzles.rows):
        raise InputError(f"entries: there are {len(entries)} for {len(puzzles.rows)} puzzles")
    if entries.shape[1:] not in ((81,), (9, 9)):
        raise InputError(f"entries: the shape {entries.shape} is not Nx81 or Nx9x9")
    rows = entries.reshape(-1, 81)
    checks = check_batch(puzzles, limits)
    is_filled = rows != 0
    is_wrong = is_filled & (rows != checks.solutions.reshape(-1, 81))
    is_full = (is_filled | (puzzles.rows != 0)).all(axis=1)
    outcomes = np.where(is_full, OUTCOMES.index("solved"), OUTCOMES.index("sound")).astype(np.uint8)
    outcomes[is_wrong.any(axis=1)] = OUTCOMES.index("mistaken")
    # The others have no one solution to compare with.
    others = np.flatnonzero(~checks.is_unique)
    records = _verify_many(listed_input(puzzles.rows[others]), rows[others], limits)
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
    puzzles: Many,
    /,
    entries: Iterable[str | Digits | None] | Array | None = None,
    **limits: Unpack[SolveOptions],
) -> list[Puzzle]: ...
def verify(puzzles: object, /, entries: object = None, **limits: Unpack[SolveOptions]) -> object:
    """Tells whether each puzzle's entries are `solved`, `sound` so far, or `mistaken`.

    Without `entries`, it judges a record's `progress`, or else a `solution` that no check has
    confirmed. In a list or a batch, an answer that cannot be read is `mistaken`.
    """
    sources = any_input(puzzles)
    if not isinstance(sources, list | Batch):
        return for_each(puzzles, lambda one: _verify_one(one, entries, limits))
    if isinstance(sources, Batch) and hasattr(entries, "__array__"):
        numbers = np.asarray(entries)
        if numbers.dtype.kind in "iuf":
            return _verify_batch(sources, numbers, limits)
    return _verify_many(as_list(sources), entries, limits)
