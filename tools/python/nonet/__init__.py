"""Makes, checks, grades, teaches and draws Sudoku puzzles. The manual is docs/python.md."""

from nonet._arrays import Checks, Grades, Puzzles, Verifications
from nonet._files import read, render, write
from nonet._generating import generate, generate_arrays
from nonet._native import InputError, LimitError
from nonet._repeats import dedupe, id_of
from nonet._rulebook import Kind, cage, rules
from nonet._solving import candidates, check, grade, repair, solve
from nonet._teaching import describe, explain, hint
from nonet._verifying import verify
from nonet._version import __version__
from nonet._views import install_views
from nonet.proto.puzzle_pb2 import Puzzle, PuzzleSet, Step

install_views()

__all__ = [
    "Checks",
    "Grades",
    "InputError",
    "Kind",
    "LimitError",
    "Puzzle",
    "PuzzleSet",
    "Puzzles",
    "Step",
    "Verifications",
    "__version__",
    "cage",
    "candidates",
    "check",
    "dedupe",
    "describe",
    "explain",
    "generate",
    "generate_arrays",
    "grade",
    "hint",
    "id_of",
    "read",
    "render",
    "repair",
    "rules",
    "solve",
    "verify",
    "write",
]
