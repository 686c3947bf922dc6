"""Copies a database to a new file, since dropped data stays in the old file's free blocks."""

from pathlib import Path

import duckdb

from starwords.errors import StarwordsError
from starwords.warehouse.connection import Connection, quote_path
from starwords.warehouse.snapshot import set_dirty_flag

# As in profiles.yml.
_ROW_GROUP_SIZE = 16384
_ZSTD_MIN_STRING_LENGTH = 256
_RESERVED_NAMES = {"", "main", "memory", "system", "temp"}

# Each table's qualified name and stored columns. A foreign key's target precedes its source.
_TABLES_QUERY = """
    with recursive schemas as (
        select oid, quoted(schema_name) as name from duckdb_schemas()
        where database_name = 'starwords_old' and parent_schema_oid is null
        union all
        select nested.oid, schemas.name || '.' || quoted(nested.schema_name)
        from duckdb_schemas() as nested
        inner join schemas on nested.parent_schema_oid = schemas.oid
    )
    select schemas.name || '.' || quoted(table_name), string_agg(quoted(column_name), ', ')
    from duckdb_columns()
    semi join duckdb_tables() using (table_oid)
    inner join schemas on schema_oid = schemas.oid
    where not is_generated
    group by table_oid, schemas.name, table_name
    order by table_oid
"""
_TRIGGERS_QUERY = """
    select quoted(schema_name), sql from duckdb_triggers() where database_name = 'starwords_old'
"""


def compact_database(connection: Connection, directory: Path, name: str) -> Path:
    """Copy the database `warehouse` to a file in `directory`, and return its path.

    The copy is attached under the `name` that clients know it by, since a column default may
    use it, as in nextval('name.main.ids'). Afterwards `connection` can only be closed.
    """
    path = directory / "compact.duckdb"
    target = '"' + ("compact" if name.lower() in _RESERVED_NAMES else name).replace('"', '""') + '"'
    [(version,)] = connection.execute(
        "select rtrim(tags['storage_version'], '+') from duckdb_databases() "
        "where database_name = 'warehouse'"
    ).fetchall()
    try:
        connection.execute(f"""
            set preserve_insertion_order = true;
            set max_vacuum_tasks = 0;
            set zstd_min_string_length = {_ZSTD_MIN_STRING_LENGTH};
            set temp_directory = {quote_path(directory / "spill")};
            create temp macro quoted(name) as '"' || replace(name, '"', '""') || '"';
            use memory;
            alter database warehouse set alias to starwords_old;
            attach {quote_path(path)} as {target}
                (row_group_size {_ROW_GROUP_SIZE}, storage_version '{version}');
            use starwords_old;
            copy from database starwords_old to {target} (schema);
        """)
        # DuckDB's own copy of the data fails on a table that refers to itself, and loses triggers.
        for table, columns in connection.execute(_TABLES_QUERY).fetchall():
            _copy_rows(connection, f"starwords_old.{table}", f"{target}.{table}", columns)
        for schema, sql in connection.execute(_TRIGGERS_QUERY).fetchall():
            connection.execute(f"use {target}.{schema}; {sql}")
        set_dirty_flag(connection, False, database=target)
        connection.execute(f"checkpoint {target}; use memory; detach {target}")
    except duckdb.Error as error:
        raise StarwordsError(f"Can't copy the warehouse to {path}: {error}") from error
    return path


def _copy_rows(connection: Connection, source: str, target: str, columns: str) -> None:
    insert = f"insert into {target} ({columns}) select {columns} from {source}"
    try:
        connection.execute(insert)
    except duckdb.ConstraintException:
        # A row may refer only to those that a previous statement inserted.
        for (row,) in connection.execute(f"select rowid from {source}").fetchall():
            connection.execute(f"{insert} where rowid = {row}")
