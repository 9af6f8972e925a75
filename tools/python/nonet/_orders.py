"""An order, from the names of `nonet generate`'s flags."""

import os
from typing import Any, TypedDict

from nonet import _native
from nonet._native import InputError
from nonet._tokens import Names, number_of, numbers_of
from nonet.proto.puzzle_pb2 import GeneratorOptions, Order

# Such as 22, (20, 24) or "20-24".
type Range = float | tuple[float, float] | str


class OrderOptions(TypedDict, total=False):
    seed: int | None
    grade: Names | None
    variant: Names | None
    size: int
    rating: Range | None
    effort: Range | None
    clues: Range | None
    requires: Names | None
    symmetry: str | None
    shape_symmetry: str | None
    pattern: str | os.PathLike[str] | None
    shard: str | tuple[int, int] | None
    allow_repeats: bool
    generator_version: int


def _ends_of(name: str, span: Range) -> tuple[float, float]:
    ends = span.split("-") if isinstance(span, str) else span
    try:
        numbers = [float(end) for end in (ends if isinstance(ends, list | tuple) else [ends])]
        if len(numbers) in (1, 2) and numbers[0] <= numbers[-1]:
            return numbers[0], numbers[-1]
    except (TypeError, ValueError):
        pass
    raise InputError(f"{name}: {span!r} is not a number, or a range such as (4, 6) or '4-6'")


def _options_of(given: OrderOptions) -> GeneratorOptions:
    grade, pattern = given.get("grade"), given.get("pattern")
    fields: dict[str, Any] = {
        "size": given.get("size", 0),
        "levels": numbers_of("grade", "Level", None if grade == "any" else grade),
        "variants": numbers_of("variant", "Variant", given.get("variant")),
        "required_techniques": numbers_of("requires", "Technique", given.get("requires")),
        "symmetry": number_of("symmetry", "Symmetry", given.get("symmetry")),
        "shape_symmetry": number_of("shape_symmetry", "Symmetry", given.get("shape_symmetry")),
        "pattern": _native.read_pattern(os.fsencode(pattern)) if pattern is not None else "",
    }
    if (rating := given.get("rating")) is not None:
        fields["min_rating"], fields["max_rating"] = _ends_of("rating", rating)
    if (effort := given.get("effort")) is not None:
        fields["min_effort"], fields["max_effort"] = _ends_of("effort", effort)
    if (clues := given.get("clues")) is not None:
        ends = _ends_of("clues", clues)
        if not all(end.is_integer() and 0 <= end < 2**31 for end in ends):
            raise InputError("clues: give whole numbers, from 0")
        fields["min_clues"], fields["max_clues"] = map(int, ends)
        fields["no_givens"] = ends[1] == 0
    return GeneratorOptions(**fields)


def order_of(count: int, given: OrderOptions) -> Order:
    for name in given.keys() - OrderOptions.__annotations__.keys():
        raise TypeError(
            f"an order has no {name!r}; it has {', '.join(OrderOptions.__annotations__)}"
        )
    for name, number in ("count", count), ("seed", given.get("seed") or 0):
        if not hasattr(number, "__index__") or not 0 <= number < 2**64:
            raise InputError(f"{name}: {number!r} is not a whole number from 0 to 2**64 - 1")
    order = Order(
        count=count,
        seed=given.get("seed"),
        graded=given.get("grade") is not None,
        options=_options_of(given),
        allow_repeats=given.get("allow_repeats", False),
        generator_version=given.get("generator_version", 0),
    )
    if (shard := given.get("shard")) is not None:
        try:
            order.shard.number, order.shard.count = map(
                int, shard.split("/") if isinstance(shard, str) else shard
            )
        except ValueError:
            raise InputError(f"shard: {shard!r} is not such as (1, 8) or '1/8'") from None
    return order
