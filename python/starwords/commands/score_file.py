"""`starwords score --file`: copies a file's rows and columns, and appends prediction columns."""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from starwords.errors import StarwordsError
from starwords.predicting import writers
from starwords.predicting.model import INPUT_BATCH_ROWS, MAX_TEXT_BYTES, PREDICTION_SCHEMA, Model
from starwords.predicting.workbook import WorkbookWriter
from starwords.progress import Progress, print_messages
from starwords.reading.files import find_files
from starwords.reading.known_columns import KnownColumns
from starwords.reading.source import translate_io_errors
from starwords.reading.tables import TEXT_TOO_LONG
from starwords.reading.verbatim import read_verbatim
from starwords.warehouse.connection import Connection

_WRITERS: dict[str, type[writers.Writer]] = {
    ".csv": writers.CsvWriter,
    ".xlsx": WorkbookWriter,
    ".parquet": writers.ParquetWriter,
    ".jsonl": writers.JsonLinesWriter,
}


def score_file(
    location: str,
    output_path: Path,
    warehouse: str | None,
    text_columns: Sequence[str],
    encoding: str | None,
) -> None:
    _check_output_path(location, output_path)
    writer_type = _WRITERS[output_path.suffix.lower()]
    known_columns = KnownColumns.from_seed({"text": text_columns})
    with (
        _write_atomically(output_path) as temporary_path,
        Model(warehouse) as model,
        _open_input_connection(location, spill_directory := temporary_path.parent) as connection,
    ):
        with Progress("reading"):
            supports_blobs = writer_type.supports_blobs
            source = read_verbatim(
                connection, location, encoding, known_columns, spill_directory, supports_blobs
            )
            select_list = ", ".join(writer_type.build_select_list(connection, source))
            row_count, notes = _count_rows(connection, source.sql)
        input_names = [column.name for column in source.columns]
        new_names = writers.deduplicate_names(
            PREDICTION_SCHEMA.names, map(str.casefold, input_names)
        )
        print_messages(*source.notes)

        with (
            Progress("rows", row_count) as progress,
            closing(writer_type(temporary_path, input_names + new_names)) as writer,
        ):
            model.check_language(connection, source.sql)
            rows = connection.sql(f"select text_cell, {select_list} from ({source.sql})")
            scored_count = row_count
            for batch, predictions in model.predict(rows.to_arrow_reader(INPUT_BATCH_ROWS)):
                writer.write_batch(batch.remove_column(0), predictions)
                scored_count -= predictions["sentiment_score"].null_count
                progress.completed_count += len(batch)

    for default_name, name in zip(PREDICTION_SCHEMA.names, new_names, strict=True):
        if name != default_name:
            print_messages(f"The input has a column {default_name}, so the new column is {name}.")
    print_messages(*notes, *filter(None, [model.warning]))
    model_note = f" with the {model.name} model" if model.name else ""
    model_note += f" of {model.path}" if model.name and model.path else ""
    print(f"Scored {scored_count:,} of {row_count:,} rows{model_note}, and wrote {output_path}.")


def _check_output_path(location: str, path: Path) -> None:
    if path.suffix.lower() not in _WRITERS:
        raise StarwordsError(f"--out {path} must end in one of {', '.join(_WRITERS)}.")
    with translate_io_errors(location):
        input_paths, _ = find_files(location)
        if path.exists() and any(map(path.samefile, input_paths)):
            raise StarwordsError(f"--out {path} is also an input file. Choose another path.")
        if path.exists() and not path.is_file():
            raise StarwordsError(f"--out {path} isn't a regular file. Choose another path.")


@contextmanager
def _write_atomically(output_path: Path) -> Iterator[Path]:
    """Yield a path in a temporary directory, and rename it to `output_path` on success."""
    path = output_path.resolve()
    try:
        with TemporaryDirectory(prefix=".starwords-", dir=path.parent) as directory:
            temporary_path = Path(directory, "output")
            yield temporary_path
            if path.exists():
                shutil.copymode(path, temporary_path)
            temporary_path.replace(path)
    except OSError as error:
        raise StarwordsError(f"Can't write {output_path}: {error.strerror or error}.") from error


@contextmanager
def _open_input_connection(location: str, spill_directory: Path) -> Iterator[Connection]:
    config = {
        "autoinstall_known_extensions": False,
        "enable_external_file_cache": False,
        "temp_directory": str(spill_directory),
    }
    with duckdb.connect(config=config) as connection:  # type: ignore[arg-type]
        connection.execute("set timezone = 'UTC'; set enable_progress_bar = false")
        try:
            yield connection
        except duckdb.Error as error:
            raise StarwordsError(f"{location} couldn't be scored: {error}") from error


def _count_rows(connection: Connection, query: str) -> tuple[int, list[str]]:
    """Return the row count of `query`, and a note for each problem that prevents scoring a row."""
    counts = connection.sql(f"""
        select if(byte_count > {MAX_TEXT_BYTES}, '{TEXT_TOO_LONG}', problem), count(*), min(number)
        from (
            select problem, strlen(text_cell) as byte_count, row_number() over () as number
            from ({query})
        )
        group by 1 order by 1
    """).fetchall()
    notes = [
        f"Rows kept but not scored ({problem}): {count:,}. The first is row {first_row:,}."
        for problem, count, first_row in counts
        if problem
    ]
    return sum(count for _, count, _ in counts), notes
