"""Writes scored rows as CSV, JSON Lines or Parquet."""

import json
from collections.abc import Iterable, Sequence
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.csv
import pyarrow.parquet as pq

from starwords.reading.quoting import quote_literal
from starwords.reading.verbatim import TypedColumn, VerbatimInput
from starwords.warehouse.connection import Connection

# Spreadsheets evaluate a cell that starts with =, +, @ or - as a formula, unless it is a number or
# only hyphens. East Asian locales also accept the full-width forms of these characters.
_FORMULA_PREFIX = r"^\s*[=+@\x{ff1d}\x{ff0b}\x{ff20}\x{ff0d}-]"
_NUMBER_OR_HYPHENS = r"^\s*(-+|[+-]?[\d.,]+([eE][+-]?\d+)?%?)\s*$"
# The Parquet type of a JSON column whose values all match the pattern. A double has 15 digits.
_JSON_TYPE_PATTERNS = {
    "boolean": "true|false",
    "bigint": r"-?\d{1,18}",
    "double": r"-?(\d{1,15}|\d+\.\d+|[\d.]+e[+-]?\d+|Infinity)|NaN",
}


class Writer:
    """Writes batches of the columns that `build_select_list` selects."""

    supports_blobs = False

    def __init__(self, path: Path, column_names: Sequence[str]) -> None:
        self._path = path
        self._column_names = column_names

    @classmethod
    def build_select_list(cls, connection: Connection, source: VerbatimInput) -> list[str]:
        """Return each column's SQL. Raise StarwordsError if `source` exceeds a format's limit."""
        raise NotImplementedError

    def write_batch(self, rows: pa.Table, predictions: pa.Table) -> None:
        raise NotImplementedError

    def close(self) -> None:
        """Flush and close the file."""


class CsvWriter(Writer):
    @classmethod
    def build_select_list(cls, connection: Connection, source: VerbatimInput) -> list[str]:
        return list(map(cast_to_text, source.columns))

    def write_batch(self, rows: pa.Table, predictions: pa.Table) -> None:
        names = _escape_formulas(pa.array(self._column_names)).to_pylist()
        table = pa.table([*map(_escape_formulas, rows.columns), *predictions.columns], names)
        with self._path.open("ab") as file:
            options = pyarrow.csv.WriteOptions(include_header=file.tell() == 0)
            pyarrow.csv.write_csv(table, file, options)


class JsonLinesWriter(Writer):
    @classmethod
    def build_select_list(cls, connection: Connection, source: VerbatimInput) -> list[str]:
        # JSON can't represent NaN or infinity.
        return [
            f"to_json(if(isfinite({sql}), {sql}, null))"
            if sql_type.id in ("float", "double")
            else f"to_json({sql})"
            for _, sql, sql_type in source.columns
        ]

    def write_batch(self, rows: pa.Table, predictions: pa.Table) -> None:
        label, *numbers = predictions.columns
        columns = [*rows.columns, pc.binary_join_element_wise('"', label, '"', "")]
        columns += [column.cast(pa.string()) for column in numbers]
        tokens: list[object] = []
        for name, values in zip(deduplicate_names(self._column_names), columns, strict=True):
            tokens += ["," if tokens else "{", json.dumps(name, ensure_ascii=False) + ":", values]
        lines = pc.binary_join_element_wise(
            *tokens, "}\n", "", null_handling="replace", null_replacement="null"
        )
        with self._path.open("ab") as file:
            file.writelines(lines.cast(pa.binary()).to_pylist())


class ParquetWriter(Writer):
    supports_blobs = True
    _file: pq.ParquetWriter | None = None

    @classmethod
    def build_select_list(cls, connection: Connection, source: VerbatimInput) -> list[str]:
        """Cast each JSON column to the common type of its values, or else to string."""
        # Arrow can't write an interval to Parquet.
        expressions = {
            column.sql: cast_to_text(column) if "INTERVAL" in str(column.type) else column.sql
            for column in source.columns
        }
        if json_columns := [column.sql for column in source.columns if column.is_json]:
            query = f"select {', '.join(map(_infer_common_type, json_columns))} from ({source.sql})"
            [types] = connection.sql(query).fetchall()
            for sql, sql_type in zip(json_columns, types, strict=True):
                expressions[sql] = f"cast({sql} ->> '$' as {sql_type})"
        return list(expressions.values())

    def write_batch(self, rows: pa.Table, predictions: pa.Table) -> None:
        table = pa.table(rows.columns + predictions.columns, deduplicate_names(self._column_names))
        self._file = self._file or pq.ParquetWriter(self._path, table.schema)
        self._file.write_table(table)

    def close(self) -> None:
        if self._file:
            self._file.close()


def cast_to_text(column: TypedColumn) -> str:
    if column.is_json:
        return f"({column.sql} ->> '$')"
    is_nested = column.type.id in ("list", "array", "struct", "map", "union")
    return f"cast({f'to_json({column.sql})' if is_nested else column.sql} as string)"


def deduplicate_names(names: Sequence[str], reserved_names: Iterable[str] = ()) -> list[str]:
    """Append a numeric suffix to each of `names` that is repeated or in `reserved_names`."""
    used_names = set(reserved_names)
    unique_names = []
    for name in names:
        candidate, suffix = name, 1
        while candidate in used_names or (suffix > 1 and candidate in names):
            suffix += 1
            candidate = f"{name}_{suffix}"
        used_names.add(candidate)
        unique_names.append(candidate)
    return unique_names


def _escape_formulas(texts: pa.Array) -> pa.Array:
    has_prefix = pc.match_substring_regex(texts, _FORMULA_PREFIX)
    if not pc.any(has_prefix).as_py():
        return texts
    is_formula = pc.and_not(has_prefix, pc.match_substring_regex(texts, _NUMBER_OR_HYPHENS))
    return pc.if_else(is_formula, pc.binary_join_element_wise("'", texts, ""), texts)


def _infer_common_type(sql: str) -> str:
    branches = " ".join(
        f"when bool_and(regexp_full_match({sql}, {quote_literal(pattern)})) then '{sql_type}'"
        for sql_type, pattern in _JSON_TYPE_PATTERNS.items()
    )
    return f"case {branches} else 'string' end"
