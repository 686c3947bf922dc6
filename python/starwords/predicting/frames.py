"""Predicts from texts in Python, and returns a pandas DataFrame."""

import os
from collections.abc import Iterable, Mapping

import duckdb
import pandas as pd
import pyarrow as pa
import pyarrow.compute as pc

from starwords.predicting.model import INPUT_BATCH_ROWS, MAX_TEXT_BYTES, PREDICTION_SCHEMA, Model
from starwords.progress import Progress
from starwords.reading.scratch import build_list_array


def predict_texts(
    texts: Iterable[str | None], warehouse: str | os.PathLike[str] | None
) -> tuple[pd.DataFrame, list[str]]:
    """Return the predictions for `texts`, and warnings that explain any null results."""
    series = _validate_texts(texts)
    table = pa.table({"text_cell": _convert_to_arrow(series)})
    results = [PREDICTION_SCHEMA.empty_table()]
    with Model(warehouse) as model, duckdb.connect() as connection, Progress("texts") as progress:
        model.check_language(connection.register("texts", table), "from texts")
        progress.total_count = len(table)
        for _, predictions in model.predict(table.to_batches(INPUT_BATCH_ROWS)):
            results.append(predictions)
            progress.completed_count += len(predictions)
    frame = pa.concat_tables(results).to_pandas(types_mapper={pa.int32(): pd.Int64Dtype()}.get)
    frame.attrs["model"] = model.name
    warnings = [model.warning] if model.warning else []
    if oversized_count := pc.sum(pc.greater(pc.binary_length(table[0]), MAX_TEXT_BYTES)).as_py():
        warnings.append(f"Texts not scored (over {MAX_TEXT_BYTES:,} bytes): {oversized_count:,}.")
    return frame.set_axis(series.index), warnings


def _validate_texts(texts: Iterable[str | None]) -> pd.Series:
    if isinstance(texts, str | bytes | Mapping | pd.DataFrame) or getattr(texts, "ndim", 1) != 1:
        raise TypeError(
            f"texts must be a list or a Series, not {type(texts).__name__}. "
            "Call predict([text]) or predict(frame['text'])."
        )
    series = texts if isinstance(texts, pd.Series) else pd.Series(list(texts), dtype=object)
    for text in series if series.dtype == object else ():
        if not pd.api.types.is_scalar(text):
            raise TypeError(f"Each element of texts must be a string, not {type(text).__name__}.")
    return series


def _convert_to_arrow(texts: pd.Series) -> pa.Array:
    """Cast `texts` to Arrow strings. Its elements may be numbers or contain lone surrogates."""
    if isinstance(texts.dtype, pd.StringDtype) and texts.dtype.storage == "pyarrow":
        return pa.array(texts)
    strings = texts.astype(pd.StringDtype("python")).to_numpy(object, na_value=None)
    return build_list_array([strings.tolist()]).flatten()
