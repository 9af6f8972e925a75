"""The limits that any search takes."""

from numbers import Real
from typing import TypedDict

from nonet import _native


class Limits(TypedDict, total=False):
    threads: int
    budget: int | None
    time_limit: float | None


class SolveOptions(Limits, total=False):
    as_read: bool  # Go by the rules that were read, whatever else the setter drew or wrote.


_MOST_THREADS = 1024


def _checked(limits: Limits) -> _native.Limits:
    for name in limits.keys() - SolveOptions.__annotations__.keys():
        raise TypeError(
            f"there is no option {name!r}; there are threads, budget, time_limit and as_read"
        )
    threads, budget = limits.get("threads") or 0, limits.get("budget")
    if threads not in range(_MOST_THREADS + 1):
        raise _native.InputError(f"threads: it goes from 0, for all cores, to {_MOST_THREADS}")
    for name in "budget", "time_limit":
        limit = limits.get(name)
        if limit is not None and not (isinstance(limit, Real) and float(limit) > 0):
            raise _native.InputError(f"{name}: give a number above 0, or math.inf")
    work = None if budget is None else int(min(budget, 2**64 - 1))
    return _native.Limits(int(threads), work, limits.get("time_limit"), bool(limits.get("as_read")))


_USUAL = _checked({})


def native_limits(limits: Limits) -> _native.Limits:
    return _checked(limits) if limits else _USUAL
