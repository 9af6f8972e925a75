"""What records can do beyond the schema: sum themselves up, print, and draw in a notebook."""

from typing import TYPE_CHECKING, cast

from nonet import _native
from nonet._tokens import LEVELS, OUTCOMES, VERDICTS
from nonet.proto import puzzle_pb2

_NOTEBOOK_PIXELS = 400


class PuzzleView:
    if TYPE_CHECKING:
        givens: str
        title: str
        grade: puzzle_pb2.Grade
        uniqueness: puzzle_pb2.Uniqueness
        verification: puzzle_pb2.Verification

    @property
    def verdict(self) -> str:
        """Such as "unique" or "multiple"."""
        return VERDICTS[self.uniqueness.verdict]

    @property
    def is_unique(self) -> bool:
        return self.verdict == "unique"

    @property
    def outcome(self) -> str:
        """What `verify` made of its entries: "solved", "sound", "mistaken" or "unjudged"."""
        return OUTCOMES[self.verification.outcome]

    @property
    def level(self) -> str | None:
        """Such as "very-hard", if it has been graded."""
        return LEVELS[self.grade.level] if self.grade.level else None

    def _summary(self) -> str:
        grade = self.grade
        parts = [
            self.title and repr(self.title),
            self.outcome if self.verification.outcome else self.verdict,
            self.level and self.level + "+" * grade.level_is_lower_bound,
            grade.rating and f"rated {grade.rating:.1f}" + "+" * grade.rating_is_lower_bound,
        ]
        return ", ".join(str(part) for part in parts if part)

    def _encoded(self) -> bytes:
        return cast(puzzle_pb2.Puzzle, self).SerializeToString()

    def __repr__(self) -> str:
        return f"<Puzzle {self.givens!r}: {self._summary()}>"

    def __str__(self) -> str:
        try:
            # As a comment, so that the whole reads back as the puzzle.
            return f"{_native.draw(self._encoded())}# {self._summary()}"
        except _native.InputError:
            return repr(self)

    def _repr_svg_(self) -> str | None:
        try:
            return _native.render(
                self._encoded(), "svg", _NOTEBOOK_PIXELS, False, False, 0, ""
            ).decode()
        except _native.InputError:
            return None


class StepView:
    def __str__(self) -> str:
        return " ".join(
            _native.describe_step(cast(puzzle_pb2.Step, self).SerializeToString()).split()
        )

    def __repr__(self) -> str:
        return f"<Step: {self}>"


def install_views() -> None:
    """Copies them in, since a message class takes no bases. Its stubs say that it has them."""
    for view, message in (PuzzleView, puzzle_pb2.Puzzle), (StepView, puzzle_pb2.Step):
        for name, member in vars(view).items():
            if callable(member) or isinstance(member, property):
                setattr(message, name, member)
