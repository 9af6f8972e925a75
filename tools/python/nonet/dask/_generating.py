"""Filling an order on a cluster, with the very puzzles of a single run.

Each part is a stretch of the seed's sequence. Once all are made, the client finds the repeats from
their ids. Those are taken out, and later indexes make up for them.
"""

import itertools
import secrets
from functools import partial
from typing import Unpack

import numpy as np
from distributed import Client
from google.protobuf.json_format import MessageToDict

from nonet import _native
from nonet._generating import fill
from nonet._inputs import FilePath
from nonet._orders import OrderOptions, order_of
from nonet.dask._locations import Location, StorageOptions
from nonet.dask._parts import Folder, PartFormat, Parts, puzzles_in_part
from nonet.dask._running import check_part_size, run_parts
from nonet.proto.puzzle_pb2 import Order, Puzzle, PuzzleSet

_KEY = np.dtype("<u8")


def _key_of(puzzle: Puzzle) -> int:
    return int(puzzle.id[16:], 16)


def _make(order: Order, first: int, count: int) -> list[Puzzle]:
    stretch = Order(first_index=first, allow_repeats=True)
    stretch.MergeFrom(order)
    stretch.count = count
    return fill(stretch, {"threads": 1})


def _make_part(order: Order, part_size: int, folder: Folder, number: int) -> None:
    first = number * part_size
    puzzles = _make(order, first, min(part_size, order.count - first))
    folder.write(number, puzzles, np.array([_key_of(puzzle) for puzzle in puzzles], _KEY).tobytes())


def _take_out(indexes: frozenset[int], folder: Folder, number: int) -> None:
    puzzles = puzzles_in_part(folder.part(number))
    folder.write(number, [puzzle for puzzle in puzzles if puzzle.origin.index not in indexes])


def _replace_repeats(
    client: Client, order: Order, folder: Folder, part_size: int, parts: int
) -> int:
    """Returns how many parts there are afterwards."""
    receipts = [folder.receipt(number) for number in range(parts)]
    if None in receipts:
        raise folder.not_shared()
    keys = np.frombuffer(b"".join(receipt or b"" for receipt in receipts), _KEY)
    known, firsts = np.unique(keys, return_index=True)
    is_repeat = np.ones(len(keys), np.bool_)
    is_repeat[firsts] = False
    repeats = np.flatnonzero(is_repeat)

    by_part = itertools.groupby(map(int, repeats), lambda index: index // part_size)
    tasks = (partial(_take_out, frozenset(indexes), folder, number) for number, indexes in by_part)
    run_parts(client, tasks, None, progress=False)
    replacements = _native.replacements(order.SerializeToString(), repeats.astype(_KEY), known)
    for puzzles in itertools.batched(PuzzleSet.FromString(replacements).puzzles, part_size):
        folder.write(parts, puzzles)
        parts += 1
    return parts


def generate(
    count: int,
    folder: FilePath,
    /,
    *,
    client: Client | None = None,
    format: PartFormat = "parquet",
    part_size: int = 10_000,
    progress: bool = True,
    storage_options: StorageOptions = None,
    **order: Unpack[OrderOptions],
) -> Parts:
    """Writes the puzzles that `nonet.generate` would give. Returns the parts, in order.

    Without a seed, it draws one, which a rerun finds in the folder.
    """
    check_part_size(part_size)
    client = client or Client.current()
    out = Folder(Location.of(folder, storage_options), format)
    wanted = order_of(count, order)
    if wanted.HasField("shard"):
        raise _native.InputError("shard: the cluster shares out the order by itself")
    former = out.former_job().get("order", {})
    if not wanted.HasField("seed"):
        wanted.seed = int(former.get("seed", secrets.randbits(64)))
    if not wanted.generator_version:
        wanted.generator_version = former.get("generatorVersion", _native.GENERATOR_VERSION)
    # This refuses an impossible order before the folder is taken.
    _native.validate_order(wanted.SerializeToString())
    out.begin({"job": "generate", "part_size": part_size, "order": MessageToDict(wanted)})

    parts = -(-count // part_size)
    tasks = (
        None if out.receipt(number) else partial(_make_part, wanted, part_size, out, number)
        for number in range(parts)
    )
    run_parts(client, tasks, parts, progress)
    if not wanted.allow_repeats:
        parts = _replace_repeats(client, wanted, out, part_size, parts)
    return out.finish(parts)
