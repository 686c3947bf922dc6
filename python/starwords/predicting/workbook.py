"""Writes scored rows as an Excel workbook. Strings are never stored as formulas or hyperlinks."""

import json
import math
from collections.abc import Sequence
from datetime import date, datetime, time
from decimal import Decimal
from pathlib import Path

import pyarrow as pa
import xlsxwriter

from starwords.errors import StarwordsError
from starwords.predicting.writers import Writer, cast_to_text
from starwords.reading.verbatim import TypedColumn, VerbatimInput
from starwords.warehouse.connection import Connection

_MAX_ROWS = 1_048_575
_MAX_CHARACTERS = 32_767
_FORMAT_HINT = "Use .csv, .parquet or .jsonl for --out."
_TIME_FORMATS = {date: "yyyy-mm-dd", datetime: "yyyy-mm-dd hh:mm:ss", time: "hh:mm:ss"}
_NATIVE_TYPES = {"boolean", "float", "double", "decimal", "time"}


class WorkbookWriter(Writer):
    def __init__(self, path: Path, column_names: Sequence[str]) -> None:
        options = {"constant_memory": True, "tmpdir": path.parent, "use_zip64": True}
        self._workbook = xlsxwriter.Workbook(path, options)
        self._sheet = self._workbook.add_worksheet()
        self._sheet.freeze_panes(1, 0)
        self._formats = {
            value_type: self._workbook.add_format({"num_format": pattern})
            for value_type, pattern in _TIME_FORMATS.items()
        }
        # Excel displays #### for a date that is wider than its column.
        self._sheet.set_column(0, len(column_names) - 1, 20)
        self._row_index = 0
        self._write_row(column_names)

    @classmethod
    def build_select_list(cls, connection: Connection, source: VerbatimInput) -> list[str]:
        max_lengths = ", ".join(f"max(length({cast_to_text(column)}))" for column in source.columns)
        query = f"select count(*), {max_lengths} from ({source.sql})"
        [(row_count, *lengths)] = connection.sql(query).fetchall()
        if row_count > _MAX_ROWS:
            raise StarwordsError(
                f"The input has {row_count:,} rows, but the .xlsx limit is {_MAX_ROWS:,}. "
                + _FORMAT_HINT
            )
        for column, length in zip(source.columns, lengths, strict=True):
            if (length or 0) > _MAX_CHARACTERS:
                raise StarwordsError(
                    f"The column {column.name} has a cell of {length:,} characters, but the "
                    f".xlsx limit is {_MAX_CHARACTERS:,}. {_FORMAT_HINT}"
                )
        return [_build_column_sql(column, connection, source.sql) for column in source.columns]

    def write_batch(self, rows: pa.Table, predictions: pa.Table) -> None:
        columns = (column.to_pylist() for column in rows.columns + predictions.columns)
        for values in zip(*columns, strict=True):
            self._write_row(values)

    def close(self) -> None:
        try:
            self._workbook.close()
        except xlsxwriter.exceptions.FileCreateError as error:
            raise error.args[0] from None

    def _write_row(self, values: Sequence[object]) -> None:
        for column_index, value in enumerate(values):
            if isinstance(value, bytes):
                value = value.decode() if value.startswith((b"[", b"{")) else json.loads(value)
            if value is not None:
                self._write_cell((self._row_index, column_index), value)
        self._row_index += 1

    def _write_cell(self, position: tuple[int, int], value: object) -> None:
        if isinstance(value, bool):
            self._sheet.write_boolean(*position, value)
        elif isinstance(value, int | float | Decimal) and _is_representable(value):
            self._sheet.write_number(*position, value)
        elif isinstance(value, time) or (isinstance(value, date) and value.year > 1900):
            self._sheet.write_datetime(*position, value, self._formats[type(value)])
        elif (text := str(value)).startswith("<r>") and text.endswith("</r>"):
            # write_string would emit this text unescaped, as rich-text XML.
            self._sheet.write_rich_string(*position, text[0], text[1], text[2:])
        else:
            self._sheet.write_string(*position, text)


def _build_column_sql(column: TypedColumn, connection: Connection, query: str) -> str:
    """JSON values are selected as bytes, so that _write_row can distinguish them from strings."""
    if column.is_json:
        return f"encode({column.sql})"
    if column.type.id.startswith(("date", "timestamp")):
        # Python's date type can't represent `infinity`.
        is_out_of_range = f"cast({column.sql} as date) not between '0001-01-01' and '9999-12-31'"
        if connection.sql(f"select 1 from ({query}) where {is_out_of_range} limit 1").fetchall():
            return cast_to_text(column)
        return column.sql if column.type.id == "date" else f"cast({column.sql} as timestamp)"
    is_native = column.type.id in _NATIVE_TYPES or column.type.id.endswith(("int", "integer"))
    return column.sql if is_native else cast_to_text(column)


def _is_representable(number: float | Decimal) -> bool:
    """Excel stores 15 significant digits, so it would round a longer id."""
    if isinstance(number, float):
        return math.isfinite(number)
    return len(Decimal(number).as_tuple().digits) <= 15
