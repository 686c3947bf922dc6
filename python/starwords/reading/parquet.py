"""Reads Parquet files."""

import re
from collections.abc import Iterator
from urllib.parse import unquote

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq
from duckdb.sqltypes import DuckDBPyType

from starwords.errors import InputError
from starwords.reading.files import InputFile
from starwords.reading.known_columns import normalize_name
from starwords.reading.quoting import quote_identifier, quote_literal, quote_paths
from starwords.reading.tables import SAMPLE_ROW_COUNT, Column, Scan, ScannedTable
from starwords.warehouse.connection import Connection

_TO_MICROSECONDS = {"s": "* 1000000", "ms": "* 1000", "us": "", "ns": "// 1000"}


def read_parquet(file: InputFile, connection: Connection) -> ScannedTable:
    try:
        paths = quote_paths([file.name])
        relation = connection.sql(f"from read_parquet({paths}, hive_partitioning = false)")
        [(row_count,)] = relation.count("*").fetchall()
        columns = flatten_columns(relation)
    except duckdb.Error as error:
        raise InputError(
            f"{file.name} is a corrupt or truncated Parquet file. Download or export it again."
        ) from error
    partitions = tuple(_parse_partitions(file, {normalize_name(name) for name, _ in columns}))
    types = tuple(map(str, relation.types))
    scan = Scan("read_parquet", "binary_as_string = false", columns + partitions, types=types)
    return ScannedTable(file.name, scan, row_count, scan, _read_fields(file, relation) + partitions)


def _read_fields(file: InputFile, relation: duckdb.DuckDBPyRelation) -> tuple[Column, ...]:
    """Use the Arrow schema: DuckDB renames `ID` if `id` exists, and drops a duration's unit."""
    cells = list(map(quote_identifier, relation.columns))
    try:
        schema = pq.read_schema(file.path)
    except (pa.ArrowException, OSError):  # DuckDB supports some types that Arrow doesn't.
        return tuple(map(Column, relation.columns, cells))
    return tuple(
        Column(field.name, f"to_microseconds({sql} {_TO_MICROSECONDS[field.type.unit]})")
        if pa.types.is_duration(field.type)
        else Column(field.name, sql)
        for field, sql in zip(schema, cells, strict=True)
    )


def flatten_columns(relation: duckdb.DuckDBPyRelation) -> tuple[Column, ...]:
    """Return the columns of `relation`, with each struct field as a column with a dotted name."""

    def walk_leaves(path: list[str], sql_type: DuckDBPyType) -> Iterator[Column]:
        name, sql = ".".join(path), ".".join(map(quote_identifier, path))
        if sql_type.id == "struct":
            for field, field_type in sql_type.children:
                yield from walk_leaves([*path, field], DuckDBPyType(str(field_type)))
        elif re.match("timestamp.*(zone|tz)", sql_type.id):
            # Convert to UTC, so that the date doesn't depend on the local time zone.
            yield Column(name, f"make_timestamp(epoch_us(cast({sql} as timestamptz)))")
        elif sql_type.id == "blob":
            is_text = _is_utf8_blob(relation, sql)
            yield Column(name, f"decode({sql}, 'replace')" if is_text else f"lower(hex({sql}))")
        else:
            yield Column(name, sql)

    fields = zip(relation.columns, relation.types, strict=True)
    return tuple(column for name, sql_type in fields for column in walk_leaves([name], sql_type))


def _is_utf8_blob(relation: duckdb.DuckDBPyRelation, sql: str) -> bool:
    """Distinguish strings, which older Parquet writers store as blobs, from binary ids."""
    is_text = rf"coalesce(not regexp_matches(try(decode({sql})), '[\x00-\x08]'), false)"
    sample = relation.filter(f"{sql} is not null").limit(SAMPLE_ROW_COUNT)
    return sample.aggregate(f"avg(cast({is_text} as integer)) < 0.9").fetchall() != [(True,)]


def _parse_partitions(file: InputFile, excluded_names: set[str]) -> Iterator[Column]:
    """Yield a column for each Hive partition directory in the path, such as stars=5."""
    for key in re.findall(r"([^/\\=]+)=[^/\\]*(?=[/\\])", file.name):
        pattern = quote_literal(rf".*(?:^|[/\\]){re.escape(key)}=([^/\\]*)[/\\]")
        value = f"url_decode(regexp_extract(_starwords_file, {pattern}, 1))"
        if normalize_name(unquote(key)) not in excluded_names:
            yield Column(unquote(key), f"nullif({value}, '__HIVE_DEFAULT_PARTITION__')")
