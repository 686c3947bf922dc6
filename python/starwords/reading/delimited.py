"""Reads CSV, TSV and other delimited text files."""

import csv
import re
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import islice

import duckdb

from starwords.errors import InputError
from starwords.reading import tables
from starwords.reading.files import LINE_LIMIT, MAX_LINE_CHARACTERS, InputFile
from starwords.reading.headers import Header, find_header, is_blank
from starwords.reading.known_columns import KnownColumns
from starwords.reading.quoting import format_columns, quote_literal
from starwords.reading.tables import Column, ParsedTable, Row, Scan, ScannedTable, Table
from starwords.warehouse.connection import Connection

_NO_DELIMITER = "\x1f"
_DELIMITERS = ",\t;|"
_QUOTED_CELL = '"([^"]|"")*"'


@dataclass(frozen=True)
class _Dialect:
    delimiter: str
    quote: str = '"'
    escape: str = '"'
    is_padded: bool = False

    def parse_lines(self, lines: Iterable[str], strict: bool = False) -> Iterator[list[str]]:
        if self.escape == "\\":
            # A backslash is literal unless it precedes a quote or another backslash.
            lines = (
                re.sub(r'(\\[\\"])|\\', lambda match: match[1] or r"\\", line) for line in lines
            )
        return csv.reader(
            lines,
            delimiter=self.delimiter,
            quoting=csv.QUOTE_MINIMAL if self.quote else csv.QUOTE_NONE,
            escapechar="\\" if self.escape == "\\" else None,
            skipinitialspace=self.is_padded,
            strict=strict,
        )

    def disable_quoting(self) -> "_Dialect":
        return replace(self, quote="", escape="")


def read_delimited(
    file: InputFile, known_columns: KnownColumns, connection: Connection
) -> Iterator[Table]:
    csv.field_size_limit(MAX_LINE_CHARACTERS)
    lines = [line for line in file.first_lines if len(line) < MAX_LINE_CHARACTERS]
    if lines[:1] != file.first_lines[:1]:
        raise InputError(
            f"The first line of {file.name} exceeds {LINE_LIMIT}. Export one review per row."
        )
    layout = _detect_layout(lines, known_columns)
    if layout is None:
        return
    dialect, header = layout
    tables.check_column_count(file.name, len(header.names))
    is_scannable = file.encoding.startswith("utf-8") and header.first_data_row <= 1
    table: Table | None = None
    if is_scannable and not dialect.is_padded and len(header.names) <= tables.MAX_SCANNED_COLUMNS:
        table = _try_scan(file, dialect, header, connection)
    rows = _parse_rows(file, dialect, header)
    table = table or ParsedTable(file.name, header.names, rows, raw_names=header.raw_names)
    yield table._replace(note=header.note)


def _detect_layout(lines: list[str], known_columns: KnownColumns) -> tuple[_Dialect, Header] | None:
    """Choose the delimiter that yields the most known column names, then the most uniform rows."""
    sample = "".join(lines)
    candidates = []
    for delimiter in [_NO_DELIMITER, *(char for char in _DELIMITERS if char in sample)]:
        is_padded = all(delimiter + " " in line for line in lines[:2])
        dialect = _Dialect(delimiter, is_padded=is_padded)
        rows = list(islice(dialect.parse_lines(lines), tables.SAMPLE_ROW_COUNT))
        widths = [len(row) for row in rows if not is_blank(row)]
        if not widths:
            return None
        header = find_header(rows, known_columns)
        uniformity = widths.count(len(header.names)) / len(widths)
        # In a file without a header, a comma followed by a space is punctuation.
        is_prose = is_padded and header.known_count == 0 and delimiter != "\t"
        is_table = len(header.names) > 1 and uniformity >= 0.75 and not is_prose
        rank = (max(header.known_count, 1), is_table, header.known_count, is_table * uniformity)
        candidates.append((rank, dialect, header))
    _, dialect, header = max(candidates, key=lambda candidate: candidate[0])
    return _detect_quoting(dialect, lines), header


def _detect_quoting(dialect: _Dialect, lines: list[str]) -> _Dialect:
    sample = "".join(lines)
    # R and Spark escape a quote as \", whereas RFC 4180 doubles it.
    if len(re.findall(r'\\"\w', sample)) > len(re.findall(r'(?<!\\)""\w', sample)):
        return replace(dialect, escape="\\")
    if dialect.delimiter == "\t":
        unquoted = dialect.disable_quoting()
        cells = [cell for row in unquoted.parse_lines(lines) for cell in row if '"' in cell]
        unescaped_count = sum(bool(re.search(r'[^"]"[^"]', cell.strip())) for cell in cells)
        if unescaped_count > sum(bool(re.fullmatch(_QUOTED_CELL, cell)) for cell in cells):
            return unquoted
    return dialect


def _try_scan(
    file: InputFile, dialect: _Dialect, header: Header, connection: Connection
) -> ScannedTable | None:
    """Scan all of `file`, since any row may be quoted or malformed. Return None on failure."""
    cells = [f"cell_{index}" for index in range(len(header.names))]

    def try_dialect(dialect: _Dialect, requirement: str = "true") -> ScannedTable | None:
        scan = Scan(
            "read_csv",
            f"{format_columns(cells)}, header = {header.first_data_row == 1}, "
            f"delim = {quote_literal(dialect.delimiter)}, quote = {quote_literal(dialect.quote)}, "
            f"escape = {quote_literal(dialect.escape)}, {file.compression_option}, "
            "auto_detect = false, strict_mode = true",
            tuple(map(Column, header.names, cells)),
            f"coalesce({', '.join(cells)}) is not null",
        )
        try:
            query = f"select count(*), {requirement} from ({scan.build_query([file.name])})"
            [(row_count, is_valid)] = connection.execute(query).fetchall()
        except duckdb.Error:
            return None
        verbatim_scan = replace(scan, condition="true")
        fields = tuple(map(Column, header.raw_names, cells))
        return ScannedTable(file.name, scan, row_count, verbatim_scan, fields) if is_valid else None

    if dialect.delimiter == "\t" and dialect.escape != "\\":
        # Many TSV files use no quoting, so a quote that doesn't enclose its cell is literal.
        balance = " + ".join(
            f"case when regexp_full_match({cell}, '{_QUOTED_CELL}') then -1 "
            f"""when contains({cell}, '"') then 1 else 0 end"""
            for cell in cells
        )
        table = try_dialect(dialect.disable_quoting(), f"sum({balance}) > 0 or min({balance}) = 0")
        if table or not dialect.quote:
            return table
    return try_dialect(replace(dialect, escape='"')) or try_dialect(replace(dialect, escape="\\"))


def _parse_rows(file: InputFile, dialect: _Dialect, header: Header) -> Iterator[Row]:
    """Yield every row of `file`. A malformed row has its `problem` set."""
    width = len(header.names)
    named_width = max(number for number, name in enumerate(header.names, 1) if name)

    def has_valid_width(cells: list[str]) -> bool:
        return len(cells) == width or (len(cells) >= named_width and is_blank(cells[width:]))

    def is_complete_row(line: str) -> bool:
        return has_valid_width(next(dialect.parse_lines([line])))

    def create_row(cells: list[str], problem: str | None = None) -> Row:
        if problem and len(cells) > width:
            cells = [*cells[: width - 1], dialect.delimiter.join(cells[width - 1 :])]
        return Row(file.name, [cell or None for cell in cells], problem)

    stream = file.read_lines()
    deque(islice(dialect.parse_lines(stream), header.first_data_row), maxlen=0)
    lines = _BacktrackingLines(stream)
    while not lines.is_exhausted:
        try:
            for cells in dialect.parse_lines(lines, strict=True):
                is_valid = has_valid_width(cells)
                if not is_valid and any(map(is_complete_row, lines.buffer[1:])):
                    raise csv.Error("an unclosed quote spans several rows")
                lines.buffer.clear()
                if not is_blank(cells):
                    yield create_row(cells, None if is_valid else "wrong number of cells")
                elif len(cells) > 1 or width == 1:  # A multi-column file's blank lines are skipped.
                    yield create_row(cells[:width], tables.EMPTY_ROW)
        except csv.Error as error:
            if "field limit" in str(error) and not any(map(is_complete_row, lines.buffer[1:100])):
                raise InputError(
                    f"{file.name} has a quoted cell that exceeds {LINE_LIMIT}. "
                    f"Remove the row that starts with {lines.buffer[0][:40]!r}."
                ) from error
            line = lines.pop_first_line()
            if len(line) == MAX_LINE_CHARACTERS:
                yield create_row([], tables.TEXT_TOO_LONG)
                continue
            cells = next(dialect.disable_quoting().parse_lines([line]))
            # Balanced quotes at the start of a cell are part of the text.
            has_literal_quotes = dialect.delimiter == "\t" or line.count('"') % 2 == 0
            is_valid = has_valid_width(cells) and has_literal_quotes
            yield create_row(cells, None if is_valid else "unclosed quote")


class _BacktrackingLines:
    """Buffers the current row's lines, so that parsing can resume after an unclosed quote."""

    def __init__(self, stream: Iterator[str]) -> None:
        self._stream = stream
        self._pushback: deque[str] = deque()
        self.buffer: list[str] = []
        self.is_exhausted = False

    def __iter__(self) -> Iterator[str]:
        while line := self._pushback.popleft() if self._pushback else next(self._stream, ""):
            self.buffer.append(line)
            if len(line) == MAX_LINE_CHARACTERS:
                raise csv.Error("the line was truncated at MAX_LINE_CHARACTERS")
            yield line
        self.is_exhausted = not self.buffer

    def pop_first_line(self) -> str:
        """Return the first buffered line, and push the others back to be parsed again."""
        self._pushback.extendleft(reversed(self.buffer[1:]))
        first_line, self.buffer = self.buffer[0], []
        return first_line
