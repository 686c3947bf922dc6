"""The result types of the file readers: tables that DuckDB scans, or that Python parses."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from starwords.errors import InputError
from starwords.reading.quoting import quote_paths

MAX_COLUMNS = 10_000
# DuckDB's text readers allocate a buffer per column, so Python parses wider files in less memory.
MAX_SCANNED_COLUMNS = 200
# The number of rows from which a file's layout and column types are inferred.
SAMPLE_ROW_COUNT = 200
# Values of `Row.problem`. A build skips empty rows, and stores others in rejected_reviews.reason.
EMPTY_ROW = "empty"
TEXT_TOO_LONG = "text over 1 MB"


class Column(NamedTuple):
    name: str
    sql: str


@dataclass(frozen=True)
class Scan:
    """A call of a DuckDB table function. Files with equal scans are read in one call."""

    function: str
    options: str
    columns: tuple[Column, ...]
    condition: str = "true"
    problem: str = "cast(null as string)"
    # Compared only for equality: one call would cast every file to the first file's types.
    types: tuple[str, ...] = ()

    def build_query(self, paths: Iterable[str]) -> str:
        return (
            f"select *, {self.problem} as _starwords_problem "
            f"from {self.function}({quote_paths(paths)}, filename = '_starwords_file', "
            f"{self.options}, hive_partitioning = false) where {self.condition}"
        )


class ScannedTable(NamedTuple):
    """A file that DuckDB has scanned completely without an error.

    `verbatim_scan` includes empty rows. `fields` are the top-level columns with their source types.
    """

    source_file: str
    scan: Scan
    row_count: int
    verbatim_scan: Scan
    fields: tuple[Column, ...]
    note: str | None = None


class Row(NamedTuple):
    source_file: str
    cells: list[str | None]
    problem: str | None = None
    values: Sequence[object] = ()


class Field(NamedTuple):
    name: str
    sql_type: str = "json"


class ParsedTable(NamedTuple):
    """Rows that Python parses lazily. For JSON, `column_names` and `fields` grow during iteration.

    In typed formats, `fields` describes `Row.values`. In untyped formats, `raw_names` is the header
    with its whitespace.
    """

    source_file: str
    column_names: list[str]
    rows: Iterable[Row]
    note: str | None = None
    fields: Sequence[Field] | None = None
    raw_names: Sequence[str] = ()


Table = ScannedTable | ParsedTable


class TableGroup(NamedTuple):
    """Tables with the same format and columns.

    `sql` selects their rows in order, with the inputs of the `columns` expressions. It adds
    `_starwords_file` and `_starwords_problem`, which are prefixed to avoid name collisions.
    """

    name: str
    sql: str
    columns: tuple[Column, ...]
    note: str | None = None


def check_column_count(source_file: str, column_count: int) -> None:
    if column_count > MAX_COLUMNS:
        raise InputError(
            f"{source_file} exceeds the limit of {MAX_COLUMNS:,} columns. "
            "Export it with one review per row and fewer columns."
        )
