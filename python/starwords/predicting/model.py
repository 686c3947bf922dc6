"""Runs batches of texts through a warehouse's `predict_table` function."""

import os
from collections import deque
from collections.abc import Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Self

import pyarrow as pa
from jinja2 import Template

from starwords.predicting.model_warehouse import open_model
from starwords.warehouse.connection import Connection, share_with_cursors
from starwords.warehouse.paths import PROJECT_DIR

_MACRO_PATH = PROJECT_DIR / "macros/input/shared_with_python.sql"
_MACROS: Any = Template(_MACRO_PATH.read_text(encoding="utf-8")).module

PREDICTION_SCHEMA = pa.schema(
    {
        "predicted_sentiment": pa.string(),
        "predicted_stars": pa.int32(),
        "positive_probability": pa.float64(),
        "sentiment_score": pa.float64(),
    }
)
# predict_table returns nulls for a longer text.
MAX_TEXT_BYTES = int(_MACROS.get_max_text_bytes())
INPUT_BATCH_ROWS = 512
# Each call of predict_table reloads the weights, but its memory grows with the batch size.
_BATCH_BYTES = 2**24
_BATCH_ROWS = 2**16
_MAX_WORKERS = 4

# In a short input, a few unknown words may be proper nouns or typos, hence the tolerance.
_IS_NON_ENGLISH_QUERY = f"""
    with words as (
        from (select unnest(tokenize(text_cell)) as term from sample)
        where regexp_matches(term, '\\pL')  -- Excludes emoji and numbers.
    )
    select english_word_share < min_value
    from ({_MACROS.select_english_word_share("words", "staging.stg_pretrained_terms", tolerance=4)})
    inner join seeds.corpus_expectations on measure = 'english_word_share'
"""


class Model:
    """If only `sentiment_score` is available, `name` is None and `warning` states the reason."""

    def __init__(self, warehouse: str | os.PathLike[str] | None) -> None:
        connection, self.path = open_model(warehouse)
        self._connection = share_with_cursors(connection)
        # One batch per core is faster than parallelizing each batch across the cores.
        [(core_count,)] = connection.sql("select current_setting('threads')").fetchall()
        self._worker_count = min(core_count, _MAX_WORKERS)
        connection.execute(f"set threads = {core_count - self._worker_count + 1}")
        connection.execute("set global preserve_insertion_order = false")
        query = "select any_value(model) from intermediate.int_rating_weights"
        self.name: str | None = connection.sql(query).fetchall()[0][0]
        self.warning = None
        if self.name is None:
            self.warning = (
                f"Nothing was predicted: {self.path} has no model, because its reviews aren't "
                "in English and have too few ratings for training."
            )

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def check_language(self, connection: Connection, query: str) -> None:
        """Disable the pretrained model if the `text_cell` values of `query` aren't in English."""
        if self.name != "pretrained":
            return
        sample = connection.sql(f"""
            select {_MACROS.truncate_language_sample("text_cell")} as text_cell from ({query})
            where text_cell is not null
            order by hash(text_cell) limit {_MACROS.get_language_sample_size()}
        """).to_arrow_table()
        with self._connection.cursor() as cursor:
            if cursor.register("sample", sample).sql(_IS_NON_ENGLISH_QUERY).fetchall() == [(True,)]:
                self.name = None
                self.warning = (
                    "Nothing was predicted: the pretrained model is English, and the texts were "
                    "detected as another language. Build a warehouse from rated reviews in it."
                )

    def predict(self, batches: Iterable[pa.RecordBatch]) -> Iterator[tuple[pa.Table, pa.Table]]:
        """Merge `batches`, which have a `text_cell` column, and yield (rows, predictions) pairs."""
        pending: deque[tuple[pa.Table, Future[pa.Table]]] = deque()
        with ThreadPoolExecutor(self._worker_count) as pool:
            for rows in _merge_batches(batches):
                pending.append((rows, pool.submit(self._predict_batch, rows["text_cell"])))
                if len(pending) > self._worker_count:
                    rows, future = pending.popleft()
                    yield rows, future.result()
            for rows, future in pending:
                yield rows, future.result()

    def _predict_batch(self, texts: pa.ChunkedArray) -> pa.Table:
        batch = pa.table({"row_index": pa.arange(0, len(texts)), "text": texts})
        columns = PREDICTION_SCHEMA.names if self.name else ["null"] * 3 + ["sentiment_score"]
        query = f"select {', '.join(columns)} from predict_table('batch') order by row_index"
        with self._connection.cursor() as cursor:
            predictions = cursor.register("batch", batch).sql(query).to_arrow_table()
        return predictions.rename_columns(PREDICTION_SCHEMA.names).cast(PREDICTION_SCHEMA)


def _merge_batches(batches: Iterable[pa.RecordBatch]) -> Iterator[pa.Table]:
    buffer: list[pa.RecordBatch] = []
    byte_count = row_count = 0
    for batch in batches:
        buffer.append(batch)
        byte_count += batch.nbytes
        row_count += len(batch)
        if byte_count >= _BATCH_BYTES or row_count >= _BATCH_ROWS:
            yield pa.Table.from_batches(buffer)
            buffer, byte_count, row_count = [], 0, 0
    if buffer:
        yield pa.Table.from_batches(buffer)
