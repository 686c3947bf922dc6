"""Reads input losslessly for `score --file`: all rows and columns, in order and unmodified."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, groupby
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

import pyarrow as pa
import pyarrow.parquet as pq
from duckdb.sqltypes import VARCHAR, DuckDBPyType

from starwords.errors import InputError
from starwords.reading import source
from starwords.reading.cells import build_cell_sql
from starwords.reading.files import LINE_LIMIT
from starwords.reading.json_files import nullify_nan
from starwords.reading.known_columns import KnownColumns
from starwords.reading.quoting import quote_identifier
from starwords.reading.roles import check_no_product_list, match_role
from starwords.reading.scratch import BATCH_CELL_COUNT, build_list_array
from starwords.reading.tables import (
    EMPTY_ROW,
    TEXT_TOO_LONG,
    Column,
    Row,
    Scan,
    ScannedTable,
    Table,
    TableGroup,
)
from starwords.warehouse.connection import Connection

_JSON = DuckDBPyType("json")
_BATCH_CHARACTERS = 2**23
_ENCODER = json.JSONEncoder(ensure_ascii=False, separators=(",", ":"), default=str)


class TypedColumn(NamedTuple):
    name: str
    sql: str
    type: DuckDBPyType

    @property
    def is_json(self) -> bool:
        return str(self.type) == "JSON"


class VerbatimInput(NamedTuple):
    """`sql` selects each row's `text_cell`, its parsing `problem` and `columns`."""

    sql: str
    columns: list[TypedColumn]
    notes: list[str]


class _PreparedTable(NamedTuple):
    """Adjacent tables with equal `scan` and `fields` are read in one call."""

    scan: Scan
    fields: tuple[Column, ...]
    table: Table
    paths: list[str]


def read_verbatim(
    connection: Connection,
    location: str,
    encoding: str | None,
    known_columns: KnownColumns,
    spill_directory: Path,
    supports_blobs: bool,
) -> VerbatimInput:
    """Read `location`. Rows that Python parses are written to `spill_directory` to bound memory."""
    tables, skipped_note = source.find_tables(connection, location, encoding, known_columns)
    prepared_tables = filter(None, (_prepare_table(table, spill_directory) for table in tables))
    groups: list[TableGroup] = []
    group_columns = []
    for (scan, fields), adjacent in groupby(prepared_tables, key=lambda prepared: prepared[:2]):
        _, _, members, paths = zip(*adjacent, strict=True)
        sql, note = scan.build_query(chain(*paths)), None if groups else skipped_note
        groups.append(source.create_group(members, sql, scan.columns, note))
        group_columns.append(_resolve_types(connection, groups[-1], fields, supports_blobs))
    if not groups:
        raise InputError(source.NO_REVIEWS_MESSAGE.format(location=location))
    texts = [match_role(connection, group, "text", known_columns) for group in groups]
    check_no_product_list(groups, texts)

    # A column whose type differs between files becomes JSON, which preserves each value's type.
    types: dict[tuple[str, int], DuckDBPyType] = {}
    for key, column in (item for columns in group_columns for item in columns.items()):
        is_same_type = str(types.get(key, column.type)) == str(column.type)
        types[key] = column.type if is_same_type else _JSON
    output_columns = {
        key: TypedColumn(key[0], f"field_{index}", types[key]) for index, key in enumerate(types)
    }

    queries, notes = [], []
    for group, text, columns in zip(groups, texts, group_columns, strict=True):
        values = ", ".join(
            f"{_cast_column(columns.get(key), output.type)} as {output.sql}"
            for key, output in output_columns.items()
        )
        queries.append(
            f"select if(_starwords_problem is null, {build_cell_sql(text)}, null) as text_cell, "
            f"nullif(_starwords_problem, '{EMPTY_ROW}') as problem, {values} from ({group.sql})"
        )
        names = " + ".join(match.column.name for match in text)
        notes.append(f"The text column of {group.name} is {names}. {group.note}".strip())
    return VerbatimInput(" union all ".join(queries), list(output_columns.values()), notes)


def _prepare_table(table: Table, spill_directory: Path) -> _PreparedTable | None:
    """Make `table` scannable, spilling it to Parquet if necessary. Return None if it is empty."""
    if isinstance(table, ScannedTable):
        prepared = _PreparedTable(table.verbatim_scan, table.fields, table, [table.source_file])
        return prepared if table.row_count else None
    with source.translate_io_errors(table.source_file):
        paths = [_spill_rows(batch, spill_directory) for batch in _batch_rows(table.rows)]
    columns = source.create_cell_columns(table.column_names)
    fields = source.create_cell_columns(table.raw_names) or columns
    if table.fields is not None:
        fields = tuple(
            Column(name, _cast_json(f"json_values[{index}]", sql_type))
            for index, (name, sql_type) in enumerate(table.fields, 1)
        )
    scan = Scan("read_parquet", "binary_as_string = false", columns, problem="row_problem")
    return _PreparedTable(scan, fields, table, paths) if paths else None


def _batch_rows(rows: Iterable[Row]) -> Iterator[list[Row]]:
    batch: list[Row] = []
    cell_count = character_count = 0
    for row in rows:
        if row.problem == TEXT_TOO_LONG:
            raise InputError(f"{row.source_file} has a line that exceeds {LINE_LIMIT}. Remove it.")
        batch.append(row)
        cell_count += len(row.cells) + 1
        character_count += sum(map(len, filter(None, row.cells)))
        if cell_count >= BATCH_CELL_COUNT or character_count >= _BATCH_CHARACTERS:
            yield batch
            batch, cell_count, character_count = [], 0, 0
    if batch:
        yield batch


def _spill_rows(rows: Sequence[Row], directory: Path) -> str:
    path = directory / f"{uuid4()}.parquet"
    columns = {
        "cells": build_list_array([row.cells for row in rows]),
        "json_values": build_list_array([_encode_json(row.values) for row in rows]),
        "row_problem": pa.array([row.problem for row in rows], pa.string()),
    }
    pq.write_table(pa.table(columns), path, use_dictionary=False)
    return str(path)


def _encode_json(values: Iterable[object]) -> list[str | None]:
    return [None if value is None else _ENCODER.encode(value) for value in values]


def _cast_json(sql: str, sql_type: str) -> str:
    if sql_type == "json":
        return f"cast({nullify_nan(sql)} as json)"
    return f"cast({sql} ->> '$' as {sql_type})"


def _resolve_types(
    connection: Connection, group: TableGroup, fields: Sequence[Column], supports_blobs: bool
) -> dict[tuple[str, int], TypedColumn]:
    """Return `fields` with types, keyed by (name, occurrence) as a header may repeat a name."""
    types = connection.sql(f"select {', '.join(sql for _, sql in fields)} from ({group.sql})").types
    occurrences: Counter[str] = Counter()
    columns = {}
    for (name, sql), sql_type in zip(fields, types, strict=True):
        occurrences[name] += 1
        column = TypedColumn(name, sql, sql_type)
        if sql_type.id == "blob" and not supports_blobs:
            text_sql = next(cell for key, cell in group.columns if quote_identifier(key) == sql)
            column = TypedColumn(name, text_sql, VARCHAR)
        columns[name, occurrences[name]] = column
    return columns


def _cast_column(column: TypedColumn | None, sql_type: DuckDBPyType) -> str:
    if column is None:
        return "null"
    return column.sql if str(column.type) == str(sql_type) else f"to_json({column.sql})"
