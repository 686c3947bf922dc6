"""Opens the warehouse, and translates DuckDB's errors."""

from contextlib import suppress
from pathlib import Path

import duckdb

from starwords.errors import InUseError, StarwordsError
from starwords.warehouse.paths import get_warehouse_path

Connection = duckdb.DuckDBPyConnection

_SCHEMAS = {"seeds", "staging", "intermediate"}


def open_warehouse(path: Path | None = None) -> Connection:
    """Open `path` read-only. Raise if it is missing or its last build is incomplete."""
    path = path or get_warehouse_path()
    if not path.is_file():
        raise StarwordsError(f"There is no warehouse at {path}. Run `starwords build` first.")
    connection = connect(path, read_only=True)
    if not is_complete(connection):
        connection.close()
        raise StarwordsError(f"The last build of {path} didn't finish. Run `starwords build`.")
    return connection


def connect(path: Path, *, read_only: bool) -> Connection:
    """Attach `path` as `warehouse`, as profiles.yml does, without checking its state."""
    connection = duckdb.connect(config={"autoinstall_known_extensions": False})
    options = f"type duckdb, read_only {read_only}"
    try:
        connection.execute(f"attach {quote_path(path)} as warehouse ({options}); use warehouse")
    except duckdb.Error as error:
        raise translate_open_error(path, error) from error
    return connection


def share_with_cursors(connection: Connection) -> Connection:
    """Make `warehouse` the only database, since a new cursor doesn't inherit `use`."""
    return connection.execute("detach memory")


def quote_path(path: Path) -> str:
    return str(duckdb.ConstantExpression(str(path)))


def translate_open_error(path: Path, error: duckdb.Error) -> StarwordsError:
    lock_messages = ["Could not set lock", "used by another process", "file handle conflict"]
    if any(message in str(error) for message in lock_messages):
        return InUseError(f"{path} is open in another program. Close it there and try again.")
    if "not a valid DuckDB database" in str(error):
        return StarwordsError(f"{path} is not a DuckDB file. Choose another --warehouse path.")
    return StarwordsError(f"{path} can't be opened as a warehouse: {error}")


def check_database_name(path: Path) -> None:
    """Raise if the database name, which clients take from `path`, equals a schema name."""
    name = path.name.partition(".")[0]
    if name.lower() in _SCHEMAS:
        raise StarwordsError(
            f"A warehouse can't be named {path.name}, since it contains a schema named {name}. "
            "Choose another --warehouse path."
        )


def is_complete(connection: Connection) -> bool:
    return bool(fetch_value(connection, "select is_complete from warehouse.main.build_status"))


def fetch_value(connection: Connection, query: str, *parameters: object) -> object:
    """Return the first value of `query`, or None if a table or column that it reads is missing."""
    with suppress(duckdb.CatalogException, duckdb.BinderException):
        for row in connection.execute(query, parameters).fetchall():
            return row[0]
    return None
