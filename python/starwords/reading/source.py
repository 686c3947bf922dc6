"""Reads a file, directory or glob into table groups that SQL can query."""

import gzip
import re
import zlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager

from starwords.errors import InputError
from starwords.reading import files, labelled
from starwords.reading.delimited import read_delimited
from starwords.reading.files import InputFile
from starwords.reading.json_files import read_json
from starwords.reading.known_columns import KnownColumns
from starwords.reading.parquet import read_parquet
from starwords.reading.scratch import ScratchWriter, select_parsed_rows
from starwords.reading.tables import Column, Scan, ScannedTable, Table, TableGroup
from starwords.reading.workbooks import read_workbook
from starwords.warehouse.connection import Connection

NO_REVIEWS_MESSAGE = "{location} contains no reviews. Check the path."
_ARCHIVE_FORMATS = {
    b"PK\x03\x04": "zip",
    b"BZh9": "bzip2",
    b"\xfd7zXZ": "xz",
    b"7z\xbc\xaf": "7z",
    b"\x28\xb5\x2f\xfd": "zstd",
}


def read_table_groups(
    connection: Connection, location: str, encoding: str | None, known_columns: KnownColumns
) -> list[TableGroup]:
    """Read `location`. `known_columns` identifies header rows and the reviews in nested JSON."""
    tables, skipped_note = find_tables(connection, location, encoding, known_columns)
    scratch = ScratchWriter(connection)
    layouts: dict[Scan | tuple[str, ...], dict[int, Table]] = defaultdict(dict)
    for index, table in enumerate(tables):
        with translate_io_errors(table.source_file):
            if isinstance(table, ScannedTable):
                if table.row_count:
                    layouts[table.scan][index] = table
            elif scratch.write_rows(index, table.rows):
                layouts[tuple(table.column_names)][index] = table
    scratch.flush()
    if not layouts:
        raise InputError(NO_REVIEWS_MESSAGE.format(location=location))

    groups: list[TableGroup] = []
    for layout, tables_by_index in layouts.items():
        members = list(tables_by_index.values())
        if isinstance(layout, Scan):
            sql, columns = (
                layout.build_query(table.source_file for table in members),
                layout.columns,
            )
        else:
            sql, columns = select_parsed_rows(tables_by_index), create_cell_columns(layout)
        groups.append(create_group(members, sql, columns, None if groups else skipped_note))
    return groups


def create_group(
    tables: Sequence[Table], sql: str, columns: Iterable[Column], note: str | None
) -> TableGroup:
    name = _summarize_paths([table.source_file for table in tables])
    columns = (
        Column(key or f"column_{index}", cell) for index, (key, cell) in enumerate(columns, 1)
    )
    return TableGroup(name, sql, tuple(columns), " ".join(filter(None, [tables[0].note, note])))


def create_cell_columns(names: Iterable[str]) -> tuple[Column, ...]:
    """Map `names` to the elements of `cells`, the list column of the rows that Python parsed."""
    return tuple(Column(name, f"cells[{index}]") for index, name in enumerate(names, 1))


def find_tables(
    connection: Connection, location: str, encoding: str | None, known_columns: KnownColumns
) -> tuple[Iterable[Table], str | None]:
    """Return the tables at `location`, which are read lazily, and a note about skipped files."""
    try:
        "a".encode(encoding or "utf-8")
    except LookupError as error:
        raise InputError(
            f"encoding {encoding} is unknown. Use a Python codec name, such as cp1251 or shift_jis."
        ) from error
    with translate_io_errors(location):
        paths, skipped_paths = files.find_files(location)

    tables: Iterable[Table]
    if texts := [InputFile(path, encoding) for path in paths if labelled.get_directory_label(path)]:
        # The other files of such a corpus are vocabularies and unlabelled texts.
        skipped_paths += [path for path in paths if not labelled.get_directory_label(path)]
        tables = [labelled.read_label_directories(location, texts)]
    else:
        inputs = (InputFile(path, encoding) for path in paths)
        tables = (table for file in inputs for table in _read_file(file, known_columns, connection))
    return tables, f"Skipped: {_summarize_paths(skipped_paths)}." if skipped_paths else None


def _read_file(
    file: InputFile, known_columns: KnownColumns, connection: Connection
) -> Iterator[Table]:
    """Detect the format mainly from the content, because file extensions are often wrong."""
    with translate_io_errors(file.name):
        signature = file.signature
        archives = [name for magic, name in _ARCHIVE_FORMATS.items() if signature.startswith(magic)]
        if signature.startswith(b"PAR1"):
            yield read_parquet(file, connection)
        elif file.suffix in files.WORKBOOK_SUFFIXES and signature[:2] in (b"PK", b"\xd0\xcf"):
            yield from read_workbook(file, known_columns)
        elif archives or file.suffix in (".tar", ".tgz"):
            raise InputError(
                f"{file.name} is a {archives[0] if archives else 'tar'} archive. Extract it, and "
                "pass the extracted path. If it is a workbook, change its extension to .xlsx."
            )
        elif re.match(r"(?is)%PDF|\s*<(!doctype|html|\?xml)|.{0,99}\0\0", _read_prefix(file)):
            raise InputError(
                f"{file.name} is a web page or another non-tabular format. "
                "Export the reviews as CSV, JSON, Parquet or .xlsx."
            )
        elif re.match(r"\s*(\[\s*)?\{\s*'[^']*':", _read_prefix(file)):
            raise InputError(
                f"{file.name} is a Python repr, not JSON: its keys are in single quotes. "
                "Write it with json.dump(reviews, file, default=str)."
            )
        elif _is_json(file):
            yield from read_json(file, known_columns, connection)
        elif labelled.is_fasttext(file):
            yield labelled.read_fasttext(file)
        else:
            yield from read_delimited(file, known_columns, connection)


def _read_prefix(file: InputFile) -> str:
    return "".join(line[:1000] for line in file.first_lines[:20])


def _is_json(file: InputFile) -> bool:
    if file.suffix in files.JSON_SUFFIXES | files.DELIMITED_SUFFIXES:
        return file.suffix in files.JSON_SUFFIXES
    return bool(re.match(r'\s*(\[\s*)?\{\s*"', _read_prefix(file)))


def _summarize_paths(paths: Sequence[object]) -> str:
    return f"{paths[0]}" if len(paths) == 1 else f"{paths[0]} and {len(paths) - 1:,} more"


@contextmanager
def translate_io_errors(path: str) -> Iterator[None]:
    try:
        yield
    except (EOFError, zlib.error, gzip.BadGzipFile) as error:
        raise InputError(f"{path} is truncated or corrupt. Download it again.") from error
    except UnicodeError as error:
        raise InputError(f"{path} can't be decoded ({error}). Change or unset encoding.") from error
    except OSError as error:
        raise InputError(
            f"{error.filename or path} can't be opened: {error.strerror}. Check its permissions."
        ) from error
