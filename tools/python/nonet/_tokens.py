"""The schema's enums, as the command line spells them."""

from collections.abc import Iterable

from nonet import _native
from nonet.proto import puzzle_pb2


def token_of(name: str) -> str:
    """Such as "very-hard", for "LEVEL_VERY_HARD"."""
    return name.split("_", 1)[1].lower().replace("_", "-")


def _tokens_by_number(names: Iterable[str], unspecified: str) -> tuple[str, ...]:
    return (unspecified, *[token_of(name) for name in names][1:])


VERDICTS = _tokens_by_number(puzzle_pb2.Verdict.keys(), "unchecked")
LEVELS = _tokens_by_number(puzzle_pb2.Level.keys(), "ungraded")
OUTCOMES = _tokens_by_number(puzzle_pb2.Outcome.keys(), "unjudged")

type Names = str | Iterable[str]


def number_of(argument: str, enum: str, token: str | None) -> int:
    if token is None:
        return 0
    try:
        return _native.number_of_token(f"nonet.v1.{enum}", str(token).strip())
    except _native.InputError as error:
        raise _native.InputError(f"{argument}: {error}") from None


def numbers_of(argument: str, enum: str, names: Names | None) -> list[int]:
    if names is None:
        return []
    tokens = names.split(",") if isinstance(names, str) else names
    return [number_of(argument, enum, token) for token in tokens]
