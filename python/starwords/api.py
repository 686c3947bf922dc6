"""The Python API. Functions import their dependencies lazily, so `import starwords` is fast."""

from __future__ import annotations

import warnings
from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from starwords.warehouse.paths import get_warehouse_path

if TYPE_CHECKING:
    import duckdb
    import pandas as pd

StrPath = str | PathLike[str]


def predict(texts: Iterable[str | None], warehouse: StrPath | None = None) -> pd.DataFrame:
    """Predict each text's sentiment and stars.

    Args:
        texts: A list or a pandas Series. A null or blank text gets null results.
        warehouse: The path of the warehouse whose model is used. Defaults to `warehouse.duckdb`
            if that file exists, and otherwise to the pretrained model.

    Returns:
        One row per text, indexed like `texts`, with the columns `predicted_sentiment`,
        `predicted_stars`, `positive_probability` and `sentiment_score`. `attrs["model"]` is
        "learned" or "pretrained", or None if nothing was predicted.

    Raises:
        StarwordsError: `warehouse` is missing, is incomplete or has warehouse format 1.
        TypeError: `texts` is a string or a DataFrame, or has a non-scalar element.
    """
    from starwords.predicting.frames import predict_texts

    predictions, messages = predict_texts(texts, warehouse)
    for message in messages:
        warnings.warn(message, stacklevel=2)
    return predictions


def build(
    reviews: StrPath | pd.DataFrame | None = None,
    warehouse: StrPath | None = None,
    *,
    full_refresh: bool = False,
    studies: bool = True,
    **settings: object,
) -> Path:
    """Build a warehouse, as `starwords build` does, and return its path.

    Args:
        reviews: A file, directory, glob or pandas DataFrame. Defaults to the reviews stored in
            `warehouse`, or to the bundled sample for a new warehouse.
        warehouse: The path of the database file. Defaults to `warehouse.duckdb`.
        full_refresh: If True, reuse no result of a previous build.
        studies: If False, skip the studies, as `--no-studies` does.
        **settings: Any of the settings, such as `text_column="body"` or `rating_scale=[1, 10]`.

    Raises:
        StarwordsError: `reviews` or a setting is invalid. The warehouse is unchanged.
    """
    from starwords.commands import build as command
    from starwords.reading.frames import provide_input_path

    path = get_warehouse_path(warehouse)
    with provide_input_path(reviews) as location:
        if location is not None:
            settings["reviews"] = location
        command.build(path, settings, ["--full-refresh"] if full_refresh else [], studies=studies)
    return path


def connect(warehouse: StrPath | None = None) -> duckdb.DuckDBPyConnection:
    """Open a read-only DuckDB connection to `warehouse`, which defaults to `warehouse.duckdb`.

    The connection doesn't see the results of later builds, so reconnect after a build.

    Raises:
        StarwordsError: `warehouse` is missing, is incomplete or is locked by a writer.
    """
    from starwords.warehouse.connection import open_warehouse, share_with_cursors

    return share_with_cursors(open_warehouse(get_warehouse_path(warehouse)))
