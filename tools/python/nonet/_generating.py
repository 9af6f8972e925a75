"""Making puzzles to order."""

import os
from typing import Unpack

import numpy as np

from nonet import _native
from nonet._arrays import FIGURES_IN_A_ROW, Grades, Puzzles
from nonet._inputs import FilePath
from nonet._limits import Limits, native_limits
from nonet._orders import OrderOptions, order_of
from nonet.proto.puzzle_pb2 import Order, Puzzle, PuzzleSet


def fill(order: Order, limits: Limits, ledger: FilePath | None = None) -> list[Puzzle]:
    made, ending = _native.generate(
        order.SerializeToString(), os.fsencode(ledger or ""), native_limits(limits)
    )
    puzzles = list(PuzzleSet.FromString(made).puzzles)
    if ending:
        error = _native.LimitError(
            f"{ending}; this error's `puzzles` has the {len(puzzles)} so far"
        )
        error.puzzles = puzzles
        raise error
    return puzzles


def generate(
    count: int = 1,
    *,
    ledger: FilePath | None = None,
    threads: int = 0,
    budget: int | None = None,
    time_limit: float | None = None,
    **order: Unpack[OrderOptions],
) -> list[Puzzle]:
    """Gives the puzzles that `nonet generate` would, with flags of the same names."""
    return fill(
        order_of(count, order),
        Limits(threads=threads, budget=budget, time_limit=time_limit),
        ledger,
    )


def generate_arrays(
    count: int,
    *,
    threads: int = 0,
    budget: int | None = None,
    time_limit: float | None = None,
    **order: Unpack[OrderOptions],
) -> Puzzles:
    """Gives the same classic 9x9 puzzles as `generate`, in arrays."""
    wanted = order_of(count, order)
    if wanted.options.variants or wanted.options.size not in (0, 9):
        raise _native.InputError("arrays hold only classic 9x9 puzzles; use `generate`")
    givens, solutions = np.empty((count, 81), np.uint8), np.empty((count, 81), np.uint8)
    figures = np.empty((count, FIGURES_IN_A_ROW))
    limits = native_limits(Limits(threads=threads, budget=budget, time_limit=time_limit))
    made = _native.generate_array(wanted.SerializeToString(), givens, solutions, figures, limits)
    return Puzzles(
        givens[:made].reshape(-1, 9, 9),
        solutions[:made].reshape(-1, 9, 9),
        Grades.from_figures(figures[:made]),
    )
