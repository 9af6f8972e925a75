"""What a batch gives: an array for each column, with a row for each puzzle."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from nonet._tokens import LEVELS, OUTCOMES, VERDICTS

FIGURES_IN_A_ROW = 7


def _tally(numbers: NDArray[np.uint8], tokens: tuple[str, ...]) -> str:
    counts = zip(np.bincount(numbers), tokens, strict=False)
    return ", ".join(f"{count:,} {token}" for count, token in counts if count)


@dataclass(frozen=True, repr=False, eq=False)
class _Verdicts:
    verdict_numbers: NDArray[np.uint8]  # as in the schema

    @cached_property
    def verdicts(self) -> NDArray[np.str_]:
        return np.array(VERDICTS)[self.verdict_numbers]

    @property
    def is_unique(self) -> NDArray[np.bool_]:
        return np.equal(self.verdict_numbers, VERDICTS.index("unique"))

    def __len__(self) -> int:
        return len(self.verdict_numbers)


@dataclass(frozen=True, repr=False, eq=False)
class Checks(_Verdicts):
    """`solutions` has the shape of the input, and zeros for a puzzle that is not unique."""

    solutions: NDArray[np.uint8]

    def __repr__(self) -> str:
        return f"<Checks: {_tally(self.verdict_numbers, VERDICTS)}>"


@dataclass(frozen=True, repr=False, eq=False)
class Verifications(_Verdicts):
    """`is_wrong` has the shape of the input. The verdicts are those of the puzzles themselves."""

    outcome_numbers: NDArray[np.uint8]
    is_wrong: NDArray[np.bool_]

    @cached_property
    def outcomes(self) -> NDArray[np.str_]:
        return np.array(OUTCOMES)[self.outcome_numbers]

    def __repr__(self) -> str:
        return f"<Verifications: {_tally(self.outcome_numbers, OUTCOMES)}>"


@dataclass(frozen=True, repr=False, eq=False)
class Grades(_Verdicts):
    """A figure that a puzzle lacks is NaN."""

    level_numbers: NDArray[np.uint8]
    ratings: NDArray[np.float64]
    guess_depths: NDArray[np.float64]
    guesses: NDArray[np.float64]
    efforts: NDArray[np.float64]
    is_lower_bound: NDArray[np.bool_]

    @cached_property
    def levels(self) -> NDArray[np.str_]:
        return np.array(LEVELS)[self.level_numbers]

    @classmethod
    def from_figures(cls, figures: NDArray[np.float64]) -> Self:
        verdicts, levels, ratings, depths, guesses, efforts, is_bound = figures.T
        return cls(
            verdicts.astype(np.uint8),
            levels.astype(np.uint8),
            ratings,
            depths,
            guesses,
            efforts,
            is_bound != 0,
        )

    def __repr__(self) -> str:
        return f"<Grades: {_tally(self.level_numbers, LEVELS)}>"


@dataclass(frozen=True, repr=False, eq=False)
class Puzzles:
    """Classic puzzles, each as 9x9 digits."""

    givens: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    grades: Grades

    def __len__(self) -> int:
        return len(self.givens)

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> NDArray[Any]:
        return self.givens.astype(dtype or np.uint8, copy=bool(copy))

    def __repr__(self) -> str:
        return f"<Puzzles: {_tally(self.grades.level_numbers, LEVELS)}>"
