"""Hints, solving paths and descriptions."""

# A string is an iterable of strings too, and the first overload rightly takes it.
# mypy: disable-error-code="overload-overlap"

from typing import Any, Literal, Unpack, overload

from nonet import _native
from nonet._inputs import Array, Many, One, for_each, records_in, warn
from nonet._limits import SolveOptions, native_limits
from nonet._solving import require_unique, require_whole
from nonet._tokens import number_of
from nonet.proto.puzzle_pb2 import Step


class StepOptions(SolveOptions, total=False):
    language: str
    as_graded: bool  # Use the techniques that grades use.


def _steps_in(puzzle_set: bytes) -> list[list[Step]]:
    puzzles = records_in(puzzle_set)
    for index, puzzle in enumerate(puzzles):
        require_whole(puzzle, index)
        require_unique(puzzle.uniqueness.verdict, index)
        has_entries = puzzle.steps and puzzle.progress.entries
        if has_entries and _native.has_solution_as_entries(puzzle.SerializeToString()):
            warn("the entries are the whole solution, so the steps start from the givens")
    return [list(puzzle.steps) for puzzle in puzzles]


@overload
def hint(
    puzzles: One,
    /,
    *,
    all: Literal[True],
    technique: str | None = None,
    **options: Unpack[StepOptions],
) -> list[Step]: ...
@overload
def hint(
    puzzles: One, /, *, to_next_digit: Literal[True], **options: Unpack[StepOptions]
) -> list[Step]: ...
@overload
def hint(
    puzzles: One, /, *, technique: str | None = None, **options: Unpack[StepOptions]
) -> Step | None: ...
@overload
def hint(
    puzzles: Many | Array,
    /,
    *,
    all: bool = False,
    technique: str | None = None,
    to_next_digit: bool = False,
    **options: Unpack[StepOptions],
) -> Any: ...
def hint(
    puzzles: object,
    /,
    *,
    all: bool = False,
    technique: str | None = None,
    to_next_digit: bool = False,
    **options: Unpack[StepOptions],
) -> object:
    """Gives the easiest step from each puzzle's `progress`, or one of a technique, if any.

    With `all`, it gives a list of every step that is open. With `to_next_digit`, it gives a list
    of the steps that the next digit needs.
    """
    wanted = number_of("technique", "Technique", technique)
    manner = options.pop("as_graded", False), options.pop("language", "en")
    limits = native_limits(options)

    def hints(sources: list[Any]) -> list[Any]:
        found = _steps_in(_native.hint(sources, all, wanted, to_next_digit, *manner, limits))
        return found if all or to_next_digit else [next(iter(steps), None) for steps in found]

    return for_each(puzzles, hints)


@overload
def explain(
    puzzles: One, /, *, short: bool = False, **options: Unpack[StepOptions]
) -> list[Step]: ...
@overload
def explain(
    puzzles: Array, /, *, short: bool = False, **options: Unpack[StepOptions]
) -> list[Any]: ...
@overload
def explain(
    puzzles: Many, /, *, short: bool = False, **options: Unpack[StepOptions]
) -> list[list[Step]]: ...
def explain(puzzles: object, /, *, short: bool = False, **options: Unpack[StepOptions]) -> object:
    """Gives every step to each solution: from the puzzle's `progress`, unless that is complete."""
    manner = options.pop("as_graded", False), options.pop("language", "en")
    limits = native_limits(options)
    return for_each(
        puzzles, lambda sources: _steps_in(_native.explain(sources, short, *manner, limits))
    )


@overload
def describe(puzzles: One, /, *, language: str = "en", as_read: bool = False) -> str: ...
@overload
def describe(puzzles: Array, /, *, language: str = "en", as_read: bool = False) -> Any: ...
@overload
def describe(puzzles: Many, /, *, language: str = "en", as_read: bool = False) -> list[str]: ...
def describe(puzzles: object, /, *, language: str = "en", as_read: bool = False) -> object:
    """Puts each puzzle and all its rules in plain words, with nothing of the solution."""
    limits = native_limits(SolveOptions(as_read=as_read))
    return for_each(puzzles, lambda sources: _native.describe(sources, language, limits))
