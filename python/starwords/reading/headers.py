"""Finds the header among the first rows of a worksheet or a delimited file."""

import re
from collections.abc import Iterable, Sequence
from statistics import mode
from typing import NamedTuple

from starwords.reading.known_columns import KnownColumns

_MAX_TITLE_ROWS = 30
_MAX_LABELS = 10
# Matches a number or a sentence. Questions are excluded, because surveys use them as headers.
_DATA_CELL = re.compile(r"[\d.,/:-]+|.*[.!]|(\S+\s+){4,}\S*[^?]", re.DOTALL)


class Header(NamedTuple):
    raw_names: list[str]
    first_data_row: int
    known_count: int

    @property
    def names(self) -> list[str]:
        return [name.strip() for name in self.raw_names]

    @property
    def note(self) -> str | None:
        if self.first_data_row == 0:
            return "It has no header."
        return f"Its header is on row {self.first_data_row}." if self.first_data_row > 1 else None


def find_header(rows: Sequence[list[str]], known_columns: KnownColumns) -> Header:
    """Return the header of `rows`, or generated names if there is none. A row must be nonblank."""
    nonblank_rows = [row for row in rows if not is_blank(row)]
    width = mode(map(len, nonblank_rows))
    known_counts = [len(known_columns.find_entries(row)) for row in rows[:_MAX_TITLE_ROWS]]
    if max(known_counts) > 1:
        index = known_counts.index(max(known_counts))
    else:
        candidates = (
            index
            for index, row in enumerate(rows)
            if sum(map(bool, row)) >= min(width, 2) or _has_index_column(rows[index : index + 4])
        )
        index = next(candidates, rows.index(nonblank_rows[0]))

    known_count = len(known_columns.find_entries(map(str.strip, rows[index])))
    is_header = known_count > 0 or _has_index_column(rows[index : index + 4])
    if not is_header and _is_data_row(rows[index], rows[index + 1 :]):
        return Header(_generate_names([row for row in nonblank_rows if len(row) == width]), 0, 0)
    return Header(rows[index], index + 1, known_count)


def is_counter(cells: Sequence[str]) -> bool:
    """Return whether `cells` are consecutive integers that start at 0 or 1."""
    return len(cells) > 2 and any(
        list(cells) == [str(start + step) for step in range(len(cells))] for start in (0, 1)
    )


def is_blank(row: Iterable[str]) -> bool:
    return not any(map(str.strip, row))


def _has_index_column(rows: Sequence[list[str]]) -> bool:
    """Detect the unnamed first column of distinct row numbers that pandas and R write."""
    header, *data_rows = rows
    numbers = {row[0] for row in data_rows if len(row) == len(header) > 1 and row[0].isdigit()}
    is_numbered = len(numbers) == len(data_rows) > 0
    return is_numbered and not header[0] and all(header[1:]) and len(header[-1].split()) <= 3


def _is_data_row(row: list[str], next_rows: Sequence[list[str]]) -> bool:
    next_cells = {cell for next_row in next_rows for cell in next_row if cell}
    return any(_DATA_CELL.fullmatch(cell.strip()) or cell in next_cells for cell in row)


def _generate_names(rows: list[list[str]]) -> list[str]:
    """Name the columns `column_N`. With at most two columns, detect `text` and `label`."""
    columns = list(zip(*rows, strict=True))
    names = [f"column_{index + 1}" for index in range(len(columns))]
    if len(columns) <= 2:
        text_cells = max(columns, key=lambda cells: sum(map(len, cells)))
        for index, cells in enumerate(columns):
            if cells is text_cells:
                names[index] = "text"
            elif len(set(cells)) <= _MAX_LABELS and not is_counter(cells):
                names[index] = "label"
    return names
