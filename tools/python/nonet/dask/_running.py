"""Keeps a cluster busy with a stream of tasks."""

import sys
from collections.abc import Callable, Iterable

from distributed import Client, as_completed

from nonet._native import InputError

_TASKS_IN_HAND_PER_THREAD = 2


def check_part_size(part_size: int) -> None:
    if part_size < 1:
        raise InputError("part_size: it must be at least 1")


def run_parts(
    client: Client, tasks: Iterable[Callable[[], None] | None], total: int | None, progress: bool
) -> int:
    """Returns how many there were. None stands for a part that is finished already."""
    running = as_completed(loop=client.loop)
    done = 0

    def note_done() -> None:
        nonlocal done
        done += 1
        if progress:
            of_all = "" if total is None else f" of {total:,}"
            print(f"\rnonet: parts done: {done:,}{of_all}", end="", file=sys.stderr, flush=True)

    try:
        for task in tasks:
            if task is None:
                note_done()
                continue
            running.add(client.submit(task, pure=False))
            # The input may be far larger than the client's memory.
            if running.count() > _TASKS_IN_HAND_PER_THREAD * sum(client.nthreads().values()):
                next(running).result()
                note_done()
        for future in running:
            future.result()
            note_done()
    finally:
        running.clear()
        if progress and done:
            print(file=sys.stderr)
    return done
