"""Reads Excel and OpenDocument workbooks."""

from collections.abc import Iterable, Iterator
from datetime import date, datetime, time

from python_calamine import CalamineError, CalamineWorkbook

from starwords.errors import InputError
from starwords.reading.files import InputFile
from starwords.reading.headers import find_header, is_blank
from starwords.reading.known_columns import KnownColumns
from starwords.reading.tables import EMPTY_ROW, SAMPLE_ROW_COUNT, Field, ParsedTable, Row


def read_workbook(file: InputFile, known_columns: KnownColumns) -> Iterator[ParsedTable]:
    """Yield each sheet with a text column, or else one sheet whose columns the error can list."""
    try:
        with CalamineWorkbook.from_path(file.path) as book:
            sheets = [_read_sheet(file, book, name, known_columns) for name in book.sheet_names]
    except CalamineError as error:
        raise InputError(
            f"{file.name} can't be opened as a workbook ({error}). It may be truncated or "
            "password-protected. Save it again as .xlsx or CSV."
        ) from error

    tables = list(filter(None, sheets))
    candidates = [table for table, has_known_columns in tables if has_known_columns]
    selected = [table for table in candidates if known_columns.has_role("text", table.column_names)]
    selected = selected or candidates[:1] or [table for table, _ in tables[:1]]
    skipped = [table.source_file for table, _ in tables if table not in selected]
    for table in selected:
        yield table._replace(note=f"Skipped: {', '.join(skipped)}.") if skipped else table


def _read_sheet(
    file: InputFile, book: CalamineWorkbook, sheet_name: str, known_columns: KnownColumns
) -> tuple[ParsedTable, bool] | None:
    raw_rows = book.get_sheet_by_name(sheet_name, load_merged_cells=False).to_python()
    values = [list(map(_normalize_value, row)) for row in raw_rows]
    sample = [[_format_cell(value) or "" for value in row] for row in values[:SAMPLE_ROW_COUNT]]
    if all(map(is_blank, sample)):
        return None
    header = find_header(sample, known_columns)
    del values[: header.first_data_row]
    name = f"{file.name} (sheet {sheet_name})" if len(book.sheet_names) > 1 else file.name
    fields = [
        Field(column, _infer_sql_type(row[index] for row in values))
        for index, column in enumerate(header.raw_names)
    ]
    rows = (_create_row(name, row) for row in values)
    return ParsedTable(name, header.names, rows, header.note, fields), header.known_count > 0


def _create_row(source_file: str, values: list[object]) -> Row:
    cells = list(map(_format_cell, values))
    return Row(source_file, cells, EMPTY_ROW if is_blank(filter(None, cells)) else None, values)


def _normalize_value(cell: object) -> object:
    """Workbooks store every number as a float, which would turn the id 17 into "17.0"."""
    if isinstance(cell, float) and cell.is_integer():
        return int(cell)
    return None if cell == "" else cell


def _format_cell(value: object) -> str | None:
    return None if value is None else str(value)


def _infer_sql_type(values: Iterable[object]) -> str:
    """Return a temporal type if all `values` have one. JSON preserves every other type."""
    types = {type(value) for value in values if value is not None}
    if types in ({date}, {time}):
        return "date" if date in types else "time"
    return "timestamp" if datetime in types and types <= {date, datetime} else "json"
