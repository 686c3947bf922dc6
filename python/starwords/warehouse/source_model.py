"""Finds the warehouse that the setting `model` names."""

from pathlib import Path

import pyarrow as pa

from starwords.errors import InUseError, StarwordsError
from starwords.warehouse.connection import Connection, connect

_SCHEMA = pa.schema(
    {
        "location": pa.string(),
        "path": pa.string(),
        "is_self": pa.bool_(),
        "error_message": pa.string(),
    }
)


def find_source_model(connection: Connection, location: str, target_database: str) -> pa.Table:
    """Return errors in the row, because dbt prints a traceback for any exception."""
    if not location:
        return _SCHEMA.empty_table()
    path = Path(location).expanduser().absolute()
    is_self = path.is_file() and _is_target_database(connection, path, target_database)
    error_message = None if is_self else _get_open_error(path)
    row = {
        "location": location,
        "path": str(path),
        "is_self": is_self,
        "error_message": error_message,
    }
    return pa.Table.from_pylist([row], _SCHEMA)


def _is_target_database(connection: Connection, path: Path, target_database: str) -> bool:
    query = "select path from duckdb_databases() where database_name = $1 and path is not null"
    files = connection.execute(query, [target_database]).fetchall()
    return any(path.samefile(file) for (file,) in files)


def _get_open_error(path: Path) -> str | None:
    if not path.is_file():
        return f"There is no warehouse at {path}. Set --model to a built warehouse."
    try:
        connect(path, read_only=True).close()
    except InUseError as error:
        return str(error)
    except StarwordsError:
        return f"{path} can't be opened as a warehouse. Set --model to a built warehouse."
    return None
