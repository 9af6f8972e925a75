"""The calls that work on puzzles."""

# A string is an iterable of strings too, and the first overload rightly takes it.
# mypy: disable-error-code="overload-overlap"

from collections.abc import Mapping, Sequence
from typing import Any, Literal, Unpack, overload

import numpy as np

from nonet import _native
from nonet._arrays import FIGURES_IN_A_ROW, Checks, Grades
from nonet._inputs import (
    SYMBOLS,
    Array,
    Batch,
    Digits,
    Many,
    One,
    Source,
    any_input,
    noting_unread,
    one_input,
    records_in,
    warn,
)
from nonet._limits import Limits, SolveOptions, native_limits
from nonet._native import InputError, LimitError
from nonet._tokens import VERDICTS
from nonet.proto.puzzle_pb2 import Puzzle


def records_for(sources: Source | list[Source], result: bytes) -> Puzzle | list[Puzzle]:
    return (
        records_in(result)
        if isinstance(sources, list)
        else noting_unread(Puzzle.FromString(result))
    )


def require_unique(verdict: int, index: int | None = None) -> None:
    if VERDICTS[verdict] != "unique":
        place = "" if index is None else f"puzzles[{index}]: "
        error = LimitError if VERDICTS[verdict] == "undecided" else InputError
        raise error(f"{place}the puzzle's verdict is {VERDICTS[verdict]}; `check` shows why")


def require_whole(puzzle: Puzzle, index: int | None = None) -> None:
    if puzzle.verdict == "partly-read":
        place = "" if index is None else f"puzzles[{index}]: "
        unread = _native.unread_notice(puzzle.SerializeToString())
        raise InputError(
            f"{place}the puzzle's verdict is partly-read ({unread}); "
            "as_read=True judges what was read"
        )


def check_batch(batch: Batch, limits: Limits) -> Checks:
    verdicts = np.empty((len(batch.rows), 1), np.uint8)
    solutions = np.empty_like(batch.rows)
    _native.check_array(batch.rows, verdicts, solutions, native_limits(limits))
    return Checks(verdicts.reshape(-1), solutions.reshape(batch.shape))


@overload
def check(
    puzzles: One,
    /,
    *,
    count: int | None = None,
    minimal: bool = False,
    why: bool = False,
    estimate: bool = False,
    **limits: Unpack[SolveOptions],
) -> Puzzle: ...
@overload
def check(puzzles: Array, /, **limits: Unpack[SolveOptions]) -> Checks | Any: ...
@overload
def check(
    puzzles: Many,
    /,
    *,
    count: int | None = None,
    minimal: bool = False,
    why: bool = False,
    estimate: bool = False,
    **limits: Unpack[SolveOptions],
) -> list[Puzzle]: ...
def check(
    puzzles: object,
    /,
    *,
    count: int | None = None,
    minimal: bool = False,
    why: bool = False,
    estimate: bool = False,
    **limits: Unpack[SolveOptions],
) -> object:
    """Tells whether each puzzle has exactly one solution. A faulty puzzle is no error.

    `count` also counts the solutions, up to so many. `minimal` also finds the redundant clues.
    `why` also finds the `conflict` of a puzzle with no solution. `estimate` also fills
    `solution_estimate`.
    """
    sources = any_input(puzzles)
    if count is not None and not 0 < count < 2**64:
        raise InputError("count: it must be from 1 to 2**64 - 1")
    if not isinstance(sources, Batch):
        checked = records_for(
            sources,
            _native.check(sources, count, minimal, False, why, estimate, native_limits(limits)),
        )
        each = checked if isinstance(checked, list) else [checked]
        if any(puzzle.uniqueness.wrong_solution for puzzle in each):
            warn("a stored solution is wrong, whatever the verdict; `verify` judges answers")
        return checked
    if count or minimal or why or estimate:
        raise InputError(
            "`count`, `minimal`, `why` and `estimate` need strings or records, "
            "not a batch of arrays"
        )
    return check_batch(sources, limits)


@overload
def solve(
    puzzles: One, /, *, all: Literal[True], limit: int = 1000, **limits: Unpack[SolveOptions]
) -> list[str]: ...
@overload
def solve(puzzles: str | Puzzle, /, **limits: Unpack[SolveOptions]) -> str: ...
@overload
def solve(puzzles: Digits, /, **limits: Unpack[SolveOptions]) -> list[Any]: ...
@overload
def solve(puzzles: Array, /, **limits: Unpack[SolveOptions]) -> Array: ...
@overload
def solve(puzzles: Many, /, **limits: Unpack[SolveOptions]) -> list[str]: ...
def solve(
    puzzles: Any, /, *, all: bool = False, limit: int = 1000, **limits: Unpack[SolveOptions]
) -> object:
    """Gives each solution: as numbers for numbers, or else as a string.

    Raises InputError for a puzzle without exactly one. With `all`, it takes one puzzle, and lists
    as many as `limit` of its solutions.
    """
    if all:
        if not 0 < limit < 2**64:
            raise InputError("limit: it must be from 1 to 2**64 - 1")
        return _native.solutions(one_input(puzzles), limit, native_limits(limits))
    sources = any_input(puzzles)
    if isinstance(sources, Batch):
        checks = check_batch(sources, limits)
        for faulty in np.flatnonzero(~checks.is_unique)[:1]:
            require_unique(checks.verdict_numbers[faulty], int(faulty))
        solutions = checks.solutions
    else:
        checked = records_for(
            sources, _native.check(sources, None, False, False, False, False, native_limits(limits))
        )
        if isinstance(checked, list):
            for index, puzzle in enumerate(checked):
                require_whole(puzzle, index)
                require_unique(puzzle.uniqueness.verdict, index)
            return [puzzle.solution for puzzle in checked]
        require_whole(checked)
        require_unique(checked.uniqueness.verdict)
        if isinstance(puzzles, Mapping) or not np.shape(puzzles):
            return checked.solution
        digits = [SYMBOLS.index(symbol) for symbol in checked.solution]
        solutions = np.array(digits, np.uint8).reshape(np.shape(puzzles))
    return solutions if hasattr(puzzles, "__array__") else solutions.tolist()


def _cells_of(puzzle: Puzzle, index: int | None = None) -> list[str]:
    require_whole(puzzle, index)
    if puzzle.candidates.is_incomplete:
        raise LimitError("a limit came before all the candidates")
    return list(puzzle.candidates.cells)


@overload
def candidates(puzzles: One, /, **limits: Unpack[SolveOptions]) -> list[str]: ...
@overload
def candidates(puzzles: Array, /, **limits: Unpack[SolveOptions]) -> Array | Any: ...
@overload
def candidates(puzzles: Many, /, **limits: Unpack[SolveOptions]) -> list[list[str]]: ...
def candidates(puzzles: object, /, **limits: Unpack[SolveOptions]) -> object:
    """Gives the digits that each cell holds in some solution, such as "19".

    Without a solution, the list is empty. A batch gets a further axis, of nine booleans.
    """
    sources = any_input(puzzles)
    if isinstance(sources, Batch):
        is_possible = np.zeros((len(sources.rows), 81 * 9), np.uint8)
        _native.candidates_array(sources.rows, is_possible, native_limits(limits))
        return is_possible.view(np.bool_).reshape(*sources.shape, 9)
    found = records_for(
        sources, _native.check(sources, None, False, True, False, False, native_limits(limits))
    )
    if isinstance(found, list):
        return [_cells_of(puzzle, index) for index, puzzle in enumerate(found)]
    return _cells_of(found)


@overload
def grade(puzzles: One, /, **limits: Unpack[SolveOptions]) -> Puzzle: ...
@overload
def grade(puzzles: Array, /, **limits: Unpack[SolveOptions]) -> Grades | Any: ...
@overload
def grade(puzzles: Many, /, **limits: Unpack[SolveOptions]) -> list[Puzzle]: ...
def grade(puzzles: object, /, **limits: Unpack[SolveOptions]) -> object:
    """Checks each puzzle, and rates it if it has exactly one solution."""
    sources = any_input(puzzles)
    if not isinstance(sources, Batch):
        return records_for(sources, _native.grade(sources, native_limits(limits)))
    figures = np.empty((len(sources.rows), FIGURES_IN_A_ROW))
    _native.grade_array(sources.rows, figures, native_limits(limits))
    return Grades.from_figures(figures)


@overload
def repair(
    puzzles: One,
    /,
    *,
    add: str | Sequence[str] = (),
    minimal: bool = False,
    **limits: Unpack[SolveOptions],
) -> Puzzle: ...
@overload
def repair(puzzles: Array, /, **limits: Unpack[SolveOptions]) -> Array | Any: ...
@overload
def repair(
    puzzles: Many,
    /,
    *,
    add: str | Sequence[str] = (),
    minimal: bool = False,
    **limits: Unpack[SolveOptions],
) -> list[Puzzle]: ...
def repair(
    puzzles: object,
    /,
    *,
    add: str | Sequence[str] = (),
    minimal: bool = False,
    **limits: Unpack[SolveOptions],
) -> object:
    """Changes each faulty puzzle's givens as little as it can. A record's `repair` says how.

    `add` names kinds of clue to add in place of givens, such as "kropki" or ["thermo", "cage"].
    `minimal` also removes the givens and clues that a puzzle does not need.
    """
    sources = any_input(puzzles)
    if not isinstance(sources, Batch):
        kinds = add.split(",") if isinstance(add, str) else list(add)
        return records_for(sources, _native.repair(sources, kinds, minimal, native_limits(limits)))
    if add or minimal:
        raise InputError("`add` and `minimal` need strings or records, not a batch of arrays")
    repaired = np.empty_like(sources.rows)
    _native.repair_array(sources.rows, repaired, native_limits(limits))
    return repaired.reshape(sources.shape)
