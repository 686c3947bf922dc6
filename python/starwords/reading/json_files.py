"""Reads JSON Lines, JSON arrays and API response objects."""

import json
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import Any

import duckdb

from starwords.errors import InputError
from starwords.reading import tables
from starwords.reading.files import MAX_LINE_CHARACTERS, InputFile
from starwords.reading.json_records import KeyPath, find_records, walk_leaves
from starwords.reading.known_columns import KnownColumns
from starwords.reading.quoting import format_columns, quote_identifier, quote_literal, quote_paths
from starwords.reading.tables import Column, Field, ParsedTable, Row, Scan, ScannedTable, Table
from starwords.warehouse.connection import Connection

# int() raises ValueError for a string of thousands of digits.
_DECODER = json.JSONDecoder(
    parse_int=lambda digits: int(digits) if len(digits) < 1000 else digits, strict=False
)
_VALUE_SEPARATOR = re.compile(r"[\s,]*")
_SAMPLE_VALUE_COUNT = 20
_SAMPLE_CHARACTERS = 2**20


def read_json(
    file: InputFile, known_columns: KnownColumns, connection: Connection
) -> Iterator[Table]:
    lines = [line for line in file.first_lines if line.strip()]
    if not lines:
        return
    is_array = lines[0].lstrip().startswith("[")
    if is_array:
        sample = _parse_first_items("".join(lines)[:_SAMPLE_CHARACTERS])
    else:
        # An indented object is an element of a larger document, not a JSON Lines record.
        values = (_parse_line(line) for line in lines[:_SAMPLE_VALUE_COUNT] if line.startswith("{"))
        sample = [value for value in values if not isinstance(value, Row)]
    is_json_lines = len(lines) > 1 and bool(sample) and not is_array

    is_unwrapped = bool(sample) and list(find_records(sample, known_columns)) == sample
    if is_unwrapped and (is_array or is_json_lines) and file.encoding == "utf-8":
        layout = "array" if is_array else "newline_delimited"
        if table := _try_scan(file, layout, sample, connection):
            yield table
            return
    names: list[str] = []
    fields: list[Field] = []
    records = (_read_line_records if is_json_lines else _read_document_records)(file, known_columns)
    yield ParsedTable(file.name, names, _build_rows(file, records, names, fields), fields=fields)


def _try_scan(
    file: InputFile, layout: str, sample: list[Any], connection: Connection
) -> ScannedTable | None:
    """Scan all of `file`, since any record may add a key. Return None if Python must parse it."""
    options = f"format = '{layout}', {file.compression_option}"
    # json_keys is twice as fast as json_structure.
    is_nested = re.search(r'"\s*:\s*\{', "".join(file.first_lines))
    schema_sql = "json_structure(json)" if is_nested else "json_keys(json)"
    try:
        schema_counts = connection.execute(
            f"select {schema_sql}, count(*) "
            f"from read_json_objects({quote_paths([file.name])}, {options}) group by all"
        ).fetchall()
        schemas = [schema for schema, _ in schema_counts]
        records = [json.loads(schema) if is_nested else dict.fromkeys(schema) for schema in schemas]
    except (duckdb.Error, RecursionError):
        return None

    paths: set[KeyPath] = set()
    for record, schema in zip(records, schemas, strict=True):
        has_duplicate_keys = not is_nested and len(record) != len(schema)
        if not (record and isinstance(record, dict)) or has_duplicate_keys:
            return None
        paths.update(path for path, _ in walk_leaves(record))
    keys = sorted({key for record in records for key in record})
    # DuckDB's column names are case-insensitive and can't be empty.
    has_valid_keys = keys and "" not in keys and len({key.lower() for key in keys}) == len(keys)
    if not has_valid_keys or len(paths) > tables.MAX_SCANNED_COLUMNS:
        return None

    def create_scan(sql_type: str) -> Scan:
        columns = (Column(".".join(path), _extract_text(path, sql_type)) for path in sorted(paths))
        return Scan("read_json", f"{format_columns(keys, sql_type)}, {options}", tuple(columns))

    ordered_keys = dict.fromkeys(key for record in [*sample, keys] for key in record)
    fields = tuple(Column(key, nullify_nan(quote_identifier(key))) for key in ordered_keys)
    row_count = sum(count for _, count in schema_counts)
    return ScannedTable(file.name, create_scan("string"), row_count, create_scan("json"), fields)


def nullify_nan(sql: str) -> str:
    """Map NaN to null in `sql`. json.dump writes NaN for pandas' missing values."""
    return f"if(cast({sql} as string) = 'NaN', null, {sql})"


def _extract_text(path: KeyPath, sql_type: str) -> str:
    column = quote_identifier(path[0])
    if len(path) == 1:
        return nullify_nan(column if sql_type == "string" else f"({column} ->> '$')")
    pointer = "".join("/" + key.replace("~", "~0").replace("/", "~1") for key in path[1:])
    return nullify_nan(f"try(json_extract_string({column}, {quote_literal(pointer)}))")


def _parse_line(line: str) -> Any:
    """Return the JSON value of `line`, or a Row with its `problem` set if parsing fails."""
    try:
        return _DECODER.decode(line.strip().removesuffix(","))
    except json.JSONDecodeError:
        problem = tables.TEXT_TOO_LONG if len(line) == MAX_LINE_CHARACTERS else "not a JSON object"
    except RecursionError:
        problem = "nested too deeply"
    return Row("", [], problem, [line.strip()])


def _parse_values(text: str, position: int = 0) -> Iterator[Any]:
    while (separator := _VALUE_SEPARATOR.match(text, position)) and separator.end() < len(text):
        value, position = _DECODER.raw_decode(text, separator.end())
        yield value


def _parse_first_items(prefix: str) -> list[Any]:
    items: list[Any] = []
    with suppress(json.JSONDecodeError, RecursionError):
        items.extend(islice(_parse_values(prefix, prefix.index("[") + 1), _SAMPLE_VALUE_COUNT))
    return items


def _read_document_records(file: InputFile, known_columns: KnownColumns) -> Iterator[Any]:
    with file.open_text() as stream:
        text = stream.read()
    try:
        values = list(_parse_values(text))
        root = values[0] if len(values) == 1 else values
        yield from find_records(root, known_columns, is_root=True)
    except json.JSONDecodeError as error:
        raise InputError(
            f"{file.name} isn't valid JSON at line {error.lineno}, column {error.colno} "
            f"({error.msg}). If it is truncated, download or export it again."
        ) from error
    except RecursionError as error:
        raise InputError(
            f"{file.name} has a value that is nested too deeply: the limit is about 900 levels. "
            "Convert it to JSON Lines, so that only that row is rejected."
        ) from error


def _read_line_records(file: InputFile, known_columns: KnownColumns) -> Iterator[Any]:
    for line in filter(str.strip, file.read_lines()):
        yield from find_records(_parse_line(line), known_columns)


def _build_rows(
    file: InputFile, records: Iterator[Any], names: list[str], fields: list[Field]
) -> Iterator[Row]:
    """Yield a Row per record. Append new leaf names to `names` and new keys to `fields`."""
    seen_names: set[str] = set()
    seen_keys: set[str] = set()

    def align_values(record: dict[str, Any]) -> list[object]:
        fields.extend(Field(key) for key in record if key not in seen_keys)
        seen_keys.update(record)
        tables.check_column_count(file.name, len(fields))
        return [record.get(field.name) for field in fields]

    for record in records:
        if not isinstance(record, dict):
            row = record if isinstance(record, Row) else Row("", [], "not a JSON object", [record])
            unparsed = {} if record is None else {"unread": row.values[0]}
            yield Row(file.name, [], row.problem, align_values(unparsed))
            continue
        cells = {".".join(path): _format_cell(leaf) for path, leaf in walk_leaves(record)}
        if new_names := [name for name in cells if name not in seen_names]:
            names += new_names
            seen_names.update(new_names)
            tables.check_column_count(file.name, len(names))
        yield Row(file.name, [cells.get(name) for name in names], values=align_values(record))


def _format_cell(value: Any) -> str | None:
    text = value if value is None or isinstance(value, str) else json.dumps(value)
    return None if text == "NaN" else text
