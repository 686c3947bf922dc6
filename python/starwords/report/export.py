"""Exports the site's source queries to the Parquet files and the manifest that its pages read.

This replaces `evidence sources`, which fails on an empty table.
"""

import hashlib
import json
from pathlib import Path

import duckdb
from duckdb import DuckDBPyConnection, DuckDBPyRelation

from starwords.errors import StarwordsError

ROWS_PER_PARTITION = 4000


def read_has_studies(connection: DuckDBPyConnection) -> bool:
    """Read build_status.has_studies. Format 2 lacks the column, and always has the studies."""
    status = connection.table("build_status")
    return "has_studies" not in status.columns or status.select("has_studies").fetchall() == [
        (True,)
    ]


def export_sources(
    connection: DuckDBPyConnection,
    sources_directory: Path,
    site_directory: Path,
    has_quotes: bool = True,
    has_studies: bool = True,
) -> dict[str, list[Path]]:
    """Export each query in `sources_directory`, and return the Parquet files by table name.

    Queries run in name order. One whose name starts with `_` only creates a temporary table.
    Without `has_quotes`, every `quote` column is null. Without `has_studies`, studies/ is skipped.
    """
    data_directory = site_directory / "data"
    data_directory.mkdir(parents=True)
    connection.execute(f"set variable has_quotes = {has_quotes}")
    tables = {}
    for source in sorted(sources_directory.rglob("*.sql"), key=lambda path: path.name):
        if source.parent.name == "studies" and not has_studies:
            continue
        try:
            rows = connection.sql(source.read_text(encoding="utf-8"))
            if source.stem.startswith("_"):
                connection.execute(f"create temp table {source.stem} as {rows.sql_query()}")
                continue
            if "quote" in rows.columns and not has_quotes:
                rows = rows.select("* replace (cast(null as string) as quote)")
            path = data_directory / f"{source.stem}.parquet"
            if source.parent.name == "by_item":
                tables[source.stem] = _write_partitions(connection, rows, path)
            else:
                tables[source.stem] = [_write_parquet(rows, path)]
        except duckdb.Error as error:
            raise StarwordsError(
                f"The report's query {source} failed: {str(error).splitlines()[0]} "
                "If the warehouse is from a previous release, run `starwords build` to upgrade it."
            ) from error
    return tables


def write_manifest(
    site_directory: Path, tables: dict[str, list[Path]], excluded_pages: list[str]
) -> None:
    """Write data/manifest.json, which reports/pages/+layout.js reads."""
    urls = {
        name: [path.relative_to(site_directory).as_posix() for path in paths]
        for name, paths in tables.items()
    }
    manifest = {"tables": urls, "excluded_pages": excluded_pages}
    (site_directory / "data" / "manifest.json").write_text(json.dumps(manifest))


def _write_partitions(
    connection: DuckDBPyConnection, rows: DuckDBPyRelation, path: Path
) -> list[Path]:
    """Hash-partition `rows` by `item_id`. selectPartition in +layout.js uses the same hash."""
    partition_count = 1 + len(rows) // ROWS_PER_PARTITION
    item_hash = "cast('0x' || left(md5(hex(item_id)), 8) as bigint)"
    rows = rows.select(f"*, {item_hash} % {partition_count} as partition_index")
    query = rows.order("partition_index, item_id").sql_query()
    connection.execute(f"create or replace temp table partitioned_rows as {query}")
    select = "select * exclude (partition_index) from partitioned_rows where partition_index = {}"
    return [
        _write_parquet(connection.sql(select.format(index)), path.with_stem(f"{path.stem}_{index}"))
        for index in range(partition_count)
    ]


def _write_parquet(rows: DuckDBPyRelation, path: Path) -> Path:
    """Write `rows` to a subdirectory named by content hash, which invalidates browser caches."""
    rows.write_parquet(str(path), compression="zstd")
    hash_directory = path.parent / hashlib.sha256(path.read_bytes()).hexdigest()[:16]
    hash_directory.mkdir(exist_ok=True)
    return path.rename(hash_directory / path.name)
