"""Parquet, which needs pyarrow. Its rows go to the reader of all tables."""

import io
import json
import os
from collections.abc import Iterator
from typing import Any

from google.protobuf.message import DecodeError

from nonet._native import InputError
from nonet.proto.puzzle_pb2 import PuzzleSet

_SIGNATURE = b"PAR1"
_ROWS_AT_ONCE = 50_000


def is_parquet(source: str | bytes) -> bool:
    """Takes a file's content, or its name. A pipe is left unread."""
    if isinstance(source, bytes):
        return source.startswith(_SIGNATURE)
    if source == "-" or not os.path.isfile(source) or not os.access(source, os.R_OK):
        return False
    with open(source, "rb") as file:
        return file.read(len(_SIGNATURE)) == _SIGNATURE


def parts_of_parquet(source: str | bytes, name: str) -> Iterator[tuple[str, bytes]]:
    """The rows as CSV, or a Dask job's as records, in parts. Each comes with its place."""
    try:
        import pyarrow as pa
        import pyarrow.csv
        import pyarrow.parquet as pq

        from nonet._record_table import has_records, records_in_rows, with_added_columns
    except ImportError:
        raise InputError(f"{name}: it is Parquet, so install pyarrow to read it") from None

    def as_text(column: Any) -> Any:
        if not pa.types.is_nested(column.type):
            return column
        return pa.array([json.dumps(value, default=str) for value in column.to_pylist()])

    try:
        with pq.ParquetFile(source if isinstance(source, str) else pa.BufferReader(source)) as file:
            if file.metadata.num_rows == 0:
                raise InputError(f"{name}: there is no puzzle in it")
            first = 1
            for rows in file.iter_batches(_ROWS_AT_ONCE):
                table, records = rows, []
                if has_records(file.schema_arrow):
                    place = f"{name}, from row {first}"
                    try:
                        records = records_in_rows(rows)
                    except InputError as error:
                        raise InputError(f"{place}: {error}") from None
                    table = with_added_columns(rows, records)
                if table is None:
                    yield place, PuzzleSet(puzzles=records).SerializeToString()
                else:
                    text = io.BytesIO()
                    columns = [as_text(column) for column in table.columns]
                    pyarrow.csv.write_csv(pa.table(columns, table.schema.names), text)
                    yield f"{name}, with row {first} as line 2", text.getvalue()
                first += rows.num_rows
    except (pa.ArrowException, OSError, DecodeError) as error:
        raise InputError(f"{name}: it cannot be read as a table of puzzles ({error})") from None
