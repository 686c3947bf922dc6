"""Serializes a pandas DataFrame to a temporary file for the dbt subprocess."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq

from starwords.errors import StarwordsError


@contextmanager
def provide_input_path(reviews: object) -> Iterator[str | None]:
    """Yield `reviews` if it is a path or None, or the path of a Parquet copy of a DataFrame."""
    if reviews is None or isinstance(reviews, str | os.PathLike):
        yield None if reviews is None else os.fspath(reviews)
        return
    if not isinstance(reviews, pd.DataFrame):
        raise TypeError(f"reviews must be a path or a DataFrame, not {type(reviews).__name__}")
    with TemporaryDirectory(prefix="starwords-") as directory:
        path = Path(directory, "DataFrame")
        pq.write_table(_convert_frame(reviews), path)
        try:
            yield str(path)
        except StarwordsError as error:
            raise type(error)(str(error).replace(str(path), "The DataFrame")) from None


def _convert_frame(frame: pd.DataFrame) -> pa.Table:
    """Convert `frame` to Arrow. Named index levels, such as `review_id`, become columns."""
    levels = [name for name in frame.index.names if name is not None and name not in frame]
    frame = frame.reset_index(levels) if levels else frame
    return pa.table([_convert_column(values) for _, values in frame.items()], list(map(str, frame)))


def _convert_column(values: pd.Series) -> pa.Array:
    """Convert `values` to Arrow. Mixed types, such as 5 and "n/a", are cast to strings."""
    if isinstance(values.dtype, pd.PeriodDtype):
        values = values.dt.start_time
    try:
        return pa.array(values)
    except (pa.ArrowException, OverflowError):
        return pa.array(values.astype("string"))
