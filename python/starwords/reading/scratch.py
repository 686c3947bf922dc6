"""Passes the rows that Python has parsed to SQL, through an in-memory database.

The rows include every input column, such as user names, so they must not be written to the
warehouse. base_input_rows detaches the database after it has loaded the selected columns.
"""

from collections.abc import Iterable, Sequence

import pyarrow as pa

from starwords.reading.tables import EMPTY_ROW, Row
from starwords.warehouse.connection import Connection

DATABASE = "starwords_scratch"
BATCH_CELL_COUNT = 200_000
_PROGRESS_INTERVAL_ROWS = 500_000
_TEXT_LIST = pa.list_(pa.large_string())
_SCHEMA = pa.schema(
    {
        "table_index": pa.int32(),
        "_starwords_file": pa.string(),
        "cells": _TEXT_LIST,
        "_starwords_problem": pa.string(),
    }
)


def attach_scratch(connection: Connection) -> None:
    """Attach an empty scratch database, replacing that of any previous input."""
    connection.execute(f"detach database if exists {DATABASE}; attach ':memory:' as {DATABASE}")


def select_parsed_rows(table_indexes: Iterable[int]) -> str:
    return f"from {DATABASE}.parsed_rows where list_contains({list(table_indexes)}, table_index)"


class ScratchWriter:
    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._batch: list[tuple[int, str, list[str | None], str | None]] = []
        self._row_count = self._batch_cell_count = 0
        attach_scratch(connection)
        connection.from_arrow(_SCHEMA.empty_table()).create(f"{DATABASE}.main.parsed_rows")
        connection.execute("set session preserve_insertion_order = true")

    def write_rows(self, table_index: int, rows: Iterable[Row]) -> int:
        """Buffer the nonempty `rows` for insertion, and return their count."""
        previous_count = self._row_count
        for row in rows:
            if row.problem == EMPTY_ROW:
                continue
            # A malformed row's cells may be misaligned, so any of them could be a user name.
            cells = [] if row.problem else row.cells
            self._batch.append((table_index, row.source_file, cells, row.problem))
            self._row_count += 1
            self._batch_cell_count += len(row.cells) + 1
            if self._batch_cell_count >= BATCH_CELL_COUNT:
                self.flush()
            if self._row_count % _PROGRESS_INTERVAL_ROWS == 0:
                print(f"Read {self._row_count:,} rows. Current file: {row.source_file}")
        return self._row_count - previous_count

    def flush(self) -> None:
        if not self._batch:
            return
        indexes, files, cells, problems = zip(*self._batch, strict=True)
        batch = pa.table([indexes, files, build_list_array(cells), problems], schema=_SCHEMA)
        self._connection.from_arrow(batch).insert_into(f"{DATABASE}.main.parsed_rows")
        self._batch, self._batch_cell_count = [], 0


def build_list_array(rows: Sequence[Sequence[str | None]]) -> pa.Array:
    try:
        return pa.array(rows, _TEXT_LIST)
    except UnicodeEncodeError:
        valid_rows = [[cell and _replace_lone_surrogates(cell) for cell in row] for row in rows]
        return pa.array(valid_rows, _TEXT_LIST)


def _replace_lone_surrogates(text: str) -> str:
    """A truncated JSON string can end in a lone surrogate, which UTF-8 can't encode."""
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
