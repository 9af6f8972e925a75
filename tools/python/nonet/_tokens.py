"""The schema's enums, as the command line spells them."""

from collections.abc import Iterable
from enum import IntEnum

from nonet import _native
from nonet.proto import puzzle_pb2


class _Token(IntEnum):
    def __str__(self) -> str:
        return self.name.lower().replace("_", "-")


class Verdict(_Token):
    """The numbers in a record's `uniqueness.verdict`, and in arrays of verdicts."""

    UNCHECKED = puzzle_pb2.VERDICT_UNSPECIFIED
    UNIQUE = puzzle_pb2.VERDICT_UNIQUE
    MULTIPLE = puzzle_pb2.VERDICT_MULTIPLE
    UNSOLVABLE = puzzle_pb2.VERDICT_UNSOLVABLE
    INVALID = puzzle_pb2.VERDICT_INVALID
    UNDECIDED = puzzle_pb2.VERDICT_UNDECIDED


class Level(_Token):
    """The numbers in a record's `grade.level`, and in arrays of levels."""

    UNGRADED = puzzle_pb2.LEVEL_UNSPECIFIED
    EASY = puzzle_pb2.LEVEL_EASY
    MODERATE = puzzle_pb2.LEVEL_MODERATE
    HARD = puzzle_pb2.LEVEL_HARD
    VERY_HARD = puzzle_pb2.LEVEL_VERY_HARD
    EVIL = puzzle_pb2.LEVEL_EVIL


type Names = str | Level | Iterable[str | Level]


def number_of(argument: str, enum: str, token: str | Level | None) -> int:
    if token is None:
        return 0
    try:
        return _native.number_of_token(f"nonet.v1.{enum}", str(token).strip())
    except _native.InputError as error:
        raise _native.InputError(f"{argument}: {error}") from None


def numbers_of(argument: str, enum: str, names: Names | None) -> list[int]:
    if names is None:
        return []
    tokens = str(names).split(",") if isinstance(names, str | Level) else names
    return [number_of(argument, enum, token) for token in tokens]
