"""What a batch gives: an array for each column, with a row for each puzzle."""

from dataclasses import dataclass
from typing import Self

import numpy as np
from numpy.typing import NDArray

from nonet._tokens import Level, Verdict

FIGURES_IN_A_ROW = 7


def _tally(numbers: NDArray[np.uint8], kind: type[Verdict | Level]) -> str:
    counts = enumerate(np.bincount(numbers))
    return ", ".join(f"{count:,} {kind(number)}" for number, count in counts if count)


@dataclass(frozen=True, repr=False, eq=False)
class _Verdicts:
    verdicts: NDArray[np.uint8]

    @property
    def is_unique(self) -> NDArray[np.bool_]:
        return np.equal(self.verdicts, Verdict.UNIQUE.value)

    def __len__(self) -> int:
        return len(self.verdicts)


@dataclass(frozen=True, repr=False, eq=False)
class Checks(_Verdicts):
    """`solutions` has the shape of the input, and zeros for a puzzle that is not unique."""

    solutions: NDArray[np.uint8]

    def __repr__(self) -> str:
        return f"<Checks: {_tally(self.verdicts, Verdict)}>"


@dataclass(frozen=True, repr=False, eq=False)
class Grades(_Verdicts):
    """A figure that a puzzle lacks is NaN."""

    levels: NDArray[np.uint8]
    ratings: NDArray[np.float64]
    guess_depths: NDArray[np.float64]
    guesses: NDArray[np.float64]
    efforts: NDArray[np.float64]
    is_lower_bound: NDArray[np.bool_]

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
        return f"<Grades: {_tally(self.levels, Level)}>"


@dataclass(frozen=True, repr=False, eq=False)
class Puzzles:
    """Classic puzzles, each as 9x9 digits."""

    givens: NDArray[np.uint8]
    solutions: NDArray[np.uint8]
    grades: Grades

    def __len__(self) -> int:
        return len(self.givens)

    def __repr__(self) -> str:
        return f"<Puzzles: {_tally(self.grades.levels, Level)}>"
