"""Times Python beside the command and C++. With `dask`, it times two workers instead."""

import hashlib
import os
import resource
import signal
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path

from distributed import Client

import nonet
import nonet.dask

MILLION = 1_000_000


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def best_in_turn(*works):
    return [
        min(times)
        for times in zip(*([seconds(work) for work in works] for _ in range(5)), strict=True)
    ]


def run(arguments, file):
    with file.open() as lines:
        subprocess.run(arguments, stdin=lines, stdout=subprocess.DEVNULL, check=True)


def repeated_to_a_million(distinct):
    return distinct[list(range(len(distinct))) * (MILLION // len(distinct))]


def time_batch(name, distinct, file):
    file.write_text(nonet.write(distinct) * (MILLION // len(distinct)))
    batch = repeated_to_a_million(distinct)
    ours, theirs = best_in_turn(
        lambda: nonet.check(batch), lambda: run(["nonet", "check", "-q"], file)
    )
    print(f"A batch of {name} puzzles: {theirs / ours:.0%} of the command's speed")


def time_verifying(distinct):
    batch = repeated_to_a_million(distinct)
    answers = nonet.check(batch).solutions
    verifying, checking = best_in_turn(
        lambda: nonet.verify(batch, answers), lambda: nonet.check(batch)
    )
    print(f"Verifying a batch of answers: {checking / verifying:.0%} of the speed of checking it")


def time_calls(file):
    time_batch("easy", nonet.generate_arrays(10_000, grade="easy", seed=1).givens, file)
    minimal = nonet.generate_arrays(50_000, symmetry="none", seed=1).givens
    time_batch("minimal", minimal, file)
    time_verifying(minimal)
    file.write_text(nonet.write(minimal))
    lines = file.read_text().split()
    ours, theirs = best_in_turn(
        lambda: all(nonet.check(line).solution for line in lines),
        lambda: run(["tools/bench/one_at_a_time"], file),
    )
    print(
        f"One call: {1e6 * ours / len(lines):.1f} µs, and {1e6 * theirs / len(lines):.1f} µs in C++"
    )


def digest_of(puzzles):
    digest = hashlib.sha256()
    for puzzle in puzzles:
        digest.update(puzzle.SerializeToString())
    return digest.digest()


def time_cluster(folder):
    order = {"grade": "any", "seed": 1}
    with Client(n_workers=2, threads_per_worker=1, dashboard_address=None) as client:
        shared = seconds(
            lambda: nonet.dask.generate(MILLION, folder / "whole", progress=False, **order)
        )
        megabytes = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024
        victim = next(iter(client.run(os.getpid).values()))
        threading.Timer(shared / 2, os.kill, (victim, signal.SIGKILL)).start()
        hurt = seconds(
            lambda: nonet.dask.generate(MILLION, folder / "hurt", progress=False, **order)
        )
    puzzles = []
    alone = seconds(lambda: puzzles.extend(nonet.generate(MILLION, threads=1, **order)))
    for name in "whole", "hurt":
        assert digest_of(nonet.dask.read(folder / name)) == digest_of(puzzles)
    print(f"The same puzzles: {alone:.0f} s on one thread, {shared:.0f} s on two workers")
    print(f"({alone / shared:.2f} times as fast), and {hurt:.0f} s with one killed halfway")
    print(f"The client, with its scheduler, peaked at {megabytes} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        if sys.argv[1:] == ["dask"]:
            time_cluster(Path(scratch))
        else:
            time_calls(Path(scratch, "puzzles.txt"))
