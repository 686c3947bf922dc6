"""Compare the public tables and views of two warehouses, to check that a refactor changes nothing.

    python scripts/compare_warehouses.py EXPECTED.duckdb ACTUAL.duckdb

Rows are compared as multisets, with exact values. Prints one line for each table that differs,
and exits with status 1 if there is any.
"""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

# Timings and code hashes differ between equivalent builds.
IGNORED_COLUMNS = ["fit_seconds", "rules_hash"]
IGNORED_TABLES = ["build_status"]
MAX_EXAMPLE_LENGTH = 300

Columns = list[tuple[str, str]]  # Names and types, in table order.


def copy_public_tables(
    connection: duckdb.DuckDBPyConnection, warehouse: Path, schema: str
) -> dict[str, Columns]:
    """Copy the tables and views of `warehouse` into `schema`, and return their columns.

    A view may name its catalog, so each warehouse is attached alone, under its default name.
    """
    connection.execute("attach '{}' (read_only)".format(str(warehouse).replace("'", "''")))
    [(catalog,)] = connection.execute(
        "select database_name from duckdb_databases() where readonly and not internal"
    ).fetchall()
    connection.execute(f'create schema {schema}; use "{catalog}"')
    table_names = connection.execute(
        "select table_name from information_schema.tables"
        " where table_catalog = $1 and table_schema = 'main' and table_name not in $2",
        [catalog, IGNORED_TABLES],
    ).fetchall()
    tables = {}
    for (table,) in table_names:
        copy = f'memory.{schema}."{table}"'
        columns = f"columns(lambda name: name not in {IGNORED_COLUMNS})"
        connection.execute(f'create table {copy} as select {columns} from main."{table}"')
        tables[table] = [row[:2] for row in connection.execute(f"describe {copy}").fetchall()]
    connection.execute(f'use memory; detach "{catalog}"')
    return tables


def describe_extra_rows(
    connection: duckdb.DuckDBPyConnection, table: str, schema: str, other_schema: str
) -> str | None:
    """Count the rows of `table` in `schema` but not in `other_schema`, and show the first."""
    [(row_count, example)] = connection.execute(
        f"select count(*), min(extra_row::varchar) from"
        f' (from {schema}."{table}" except all from {other_schema}."{table}") as extra_row'
    ).fetchall()
    if row_count == 0:
        return None
    return f"{row_count} rows only in {schema}, e.g. {example[:MAX_EXAMPLE_LENGTH]!r}"


def find_differences(expected_path: Path, actual_path: Path) -> Iterator[str]:
    """Yield one line for each public table whose columns or rows differ."""
    with (
        TemporaryDirectory() as directory,
        duckdb.connect(config={"temp_directory": directory}) as connection,
    ):
        connection.execute("set preserve_insertion_order = false")
        expected = copy_public_tables(connection, expected_path, "expected")
        actual = copy_public_tables(connection, actual_path, "actual")
        for table in sorted(expected | actual):
            if table not in expected or table not in actual:
                yield f"{table}: only in {'expected' if table in expected else 'actual'}"
            elif expected[table] != actual[table]:
                changed_columns = sorted(set(expected[table]) ^ set(actual[table]))
                yield f"{table}: columns differ in {changed_columns or 'order'}"
            else:
                extra_rows = [
                    describe_extra_rows(connection, table, "expected", "actual"),
                    describe_extra_rows(connection, table, "actual", "expected"),
                ]
                if any(extra_rows):
                    yield f"{table}: {'; '.join(filter(None, extra_rows))}"


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Compare the public tables of two warehouses.")
    parser.add_argument("expected", type=Path, help="the warehouse built before the change")
    parser.add_argument("actual", type=Path, help="the warehouse built after the change")
    options = parser.parse_args(arguments)
    differences = list(find_differences(options.expected, options.actual))
    print("\n".join(differences) or "All public tables are equal.")
    return 1 if differences else 0


if __name__ == "__main__":
    sys.exit(main())
