"""Records as a table of Arrow's, with columns to query beside each whole record."""

from collections.abc import Sequence
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq

from nonet import _native
from nonet._inputs import Source
from nonet._tokens import token_of
from nonet.proto.puzzle_pb2 import Puzzle, PuzzleSet, Step, Technique

_STEP = pa.struct([(name, pa.string()) for name in ("technique", "move", "reason")])


def _technique(number: int) -> str | None:
    return token_of(Technique.Name(number)) if number else None


def _step(step: Step) -> dict[str, str | None]:
    return {"technique": _technique(step.technique), "move": step.move, "reason": step.reason}


def _columns_of(puzzles: Sequence[Puzzle]) -> dict[str, Any]:
    def figure(name: Any, kind: Any) -> Any:
        return pa.array(
            [getattr(p.grade, name) if p.grade.HasField(name) else None for p in puzzles], kind
        )

    def text(values: list[str | None]) -> Any:
        return pa.array(values, pa.string())

    records: list[Source] = [p.SerializeToString() for p in puzzles]
    return {
        "id": text([p.id or None for p in puzzles]),
        "givens": text([p.givens for p in puzzles]),
        "solution": text([p.solution if p.is_unique else None for p in puzzles]),
        "verdict": text([p.verdict for p in puzzles]),
        "level": text([p.level for p in puzzles]),
        "rating": figure("rating", pa.float64()),
        "guess_depth": figure("guess_depth", pa.int32()),
        "guesses": figure("guesses", pa.int32()),
        "effort": figure("effort", pa.float64()),
        "is_lower_bound": pa.array(
            [_native.has_lower_bound(p.grade.SerializeToString()) for p in puzzles], pa.bool_()
        ),
        "kind": text([kind or "Classic" for kind in _native.kinds(records)]),
        "hardest_technique": text(
            [
                _technique(p.grade.techniques[-1].technique) if p.grade.techniques else None
                for p in puzzles
            ]
        ),
        "steps": pa.array([list(map(_step, p.steps)) or None for p in puzzles], pa.list_(_STEP)),
        "record": pa.array(records, pa.binary()),
    }


def as_parquet(puzzles: Sequence[Puzzle]) -> bytes:
    stream = pa.BufferOutputStream()
    pq.write_table(pa.table(_columns_of(puzzles)), stream, compression="zstd")
    return bytes(stream.getvalue())


def has_records(schema: Any) -> bool:
    binary = (pa.binary(), pa.large_binary())
    return any(field.name == "record" and field.type in binary for field in schema)


def with_added_columns(rows: Any, records: Sequence[Puzzle]) -> Any | None:
    """The records as a plain table, if someone has added columns, which may be rules or entries."""
    known = _columns_of([])
    added = [name for name in rows.schema.names if name not in known]
    if not added:
        return None
    lines = _native.format([p.SerializeToString() for p in records], "jsonl", b"", False)
    own = [lines.decode().split("\n")[:-1], [p.solution for p in records]]
    return pa.table([*own, *rows.select(added).columns], ["puzzle", "solution", *added])


def records_in_rows(rows: Any) -> list[Puzzle]:
    """Where someone has edited a row's givens, id or solution, that counts, and not its record."""
    if "puzzle" in rows.schema.names:
        raise _native.InputError("beside a record, the puzzle's column must be called givens")
    editable = [name for name in ("givens", "id", "solution") if name in rows.schema.names]
    puzzles: list[Puzzle] = []
    edited = []
    for row in rows.select(["record", *editable]).to_pylist():
        puzzle = Puzzle.FromString(row["record"] or b"")
        changes = {
            name: row[name] for name in editable if row[name] not in (None, getattr(puzzle, name))
        }
        if not all(isinstance(value, str) for value in [row.get("givens", ""), *changes.values()]):
            raise _native.InputError("beside a record, givens, id and solution must be text")
        if "givens" in changes and "solution" not in changes:
            puzzle.ClearField("solution")
        if changes:
            for name, value in changes.items():
                setattr(puzzle, name, value)
            if "id" in changes:
                puzzle.id_is_generated = False
            edited.append(len(puzzles))
        puzzles.append(puzzle)
    # Writing verifies whatever a record says of its puzzle.
    refreshed = _native.format([puzzles[i].SerializeToString() for i in edited], "pb", b"", False)
    for index, puzzle in zip(edited, PuzzleSet.FromString(refreshed).puzzles, strict=True):
        puzzles[index] = puzzle
    return puzzles
