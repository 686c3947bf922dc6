"""Opens the warehouse whose model is used for prediction: the user's, or a cached pretrained one.

dbt builds the pretrained warehouse on first use. It contains no user data.
"""

import os
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import duckdb

from starwords.dbt_runner.process import run_dbt
from starwords.errors import StarwordsError
from starwords.warehouse.cache import add_to_cache, get_cache_path
from starwords.warehouse.connection import Connection, connect, open_warehouse
from starwords.warehouse.paths import get_warehouse_path

# A build selects the pretrained model if its reviews are in English and unrated.
_REVIEWS_CSV = "text\nThe room was clean and the staff were friendly.\nIt was slow and it broke.\n"


def open_model(warehouse: str | os.PathLike[str] | None) -> tuple[Connection, Path | None]:
    """Open `warehouse`. If it is None, open the default path, or else the pretrained model."""
    path = get_warehouse_path(warehouse)
    if warehouse is None and not os.path.lexists(path):
        return connect(_get_pretrained_path(), read_only=True), None
    connection = open_warehouse(path)
    try:
        # Format 2 added both this table and the functions that scoring calls.
        connection.sql("select model from intermediate.int_rating_weights")
    except (duckdb.CatalogException, duckdb.BinderException):
        connection.close()
        raise StarwordsError(
            f"{path} has warehouse format 1, which this release can't score with. Run "
            f"`starwords build --warehouse {path}` with no input path to upgrade it."
        ) from None
    return connection, path


def _get_pretrained_path() -> Path:
    path = get_cache_path("pretrained", ".duckdb")
    try:
        if not path.exists():
            _build_pretrained_warehouse(path)
    except OSError as error:
        raise StarwordsError(
            f"Can't cache the pretrained model in {path.parent}: {error.strerror}. "
            "Free some disk space, or set XDG_CACHE_HOME to a writable directory."
        ) from error
    return path


def _build_pretrained_warehouse(path: Path) -> None:
    """Build in a temporary directory and rename atomically, as builds may be concurrent."""
    print(f"Caching the pretrained model in {path.parent}.", file=sys.stderr)
    path.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(prefix="preparing-", dir=path.parent) as name:
        directory = Path(name)
        reviews, working_copy = directory / "reviews.csv", directory / "pretrained.duckdb"
        reviews.write_text(_REVIEWS_CSV)
        arguments = ["build", "--select", "+functions", "--exclude", "resource_type:test"]
        run_dbt(arguments, {"reviews": reviews}, working_copy, directory=directory, is_quiet=True)
        add_to_cache(working_copy, path)
