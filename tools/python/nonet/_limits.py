"""The limits that any search takes."""

from typing import TypedDict

from nonet import _native


class Limits(TypedDict, total=False):
    threads: int
    budget: int | None
    time_limit: float | None


_MOST_THREADS = 1024


def _checked(
    threads: int = 0, budget: int | None = None, time_limit: float | None = None
) -> _native.Limits:
    if not 0 <= threads <= _MOST_THREADS:
        raise _native.InputError(f"threads: it goes from 0, for all cores, to {_MOST_THREADS}")
    for name, limit in ("budget", budget), ("time_limit", time_limit):
        if limit is not None and not limit > 0:
            raise _native.InputError(f"{name}: it must be above 0")
    return _native.Limits(
        threads, None if budget is None else int(min(budget, 2**64 - 1)), time_limit
    )


_USUAL = _checked()


def native_limits(limits: Limits) -> _native.Limits:
    return _checked(**limits) if limits else _USUAL
