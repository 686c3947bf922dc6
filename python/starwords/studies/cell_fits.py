"""Fits each cell of the length and volume study from its counts by score and class."""

import numpy as np
import pandas as pd
from duckdb import DuckDBPyRelation
from numpy.typing import NDArray

from starwords.studies.logistic import fit_logistic

CELL_COLUMNS = ["design", "scorer", "repeat_number", "length_quantile", "volume_step"]


def fit_cells(train_counts: DuckDBPyRelation, batch_size: int = 200_000) -> pd.DataFrame:
    """Fit a logistic regression per cell to rows of `score`, `positives` and `negatives`.

    Rows are streamed, since a lexicon with real values produces nearly one row per review.
    """
    # Sorting makes the floating-point sums independent of the storage order.
    batches = train_counts.order(", ".join([*CELL_COLUMNS, "score"])).to_arrow_reader(batch_size)
    last_cell = batches.schema.empty_table().to_pandas()
    fits = []
    for batch in batches:
        # The last cell of a batch may continue in the next batch.
        counts = pd.concat([last_cell, batch.to_pandas()])
        last_offset = find_cell_offsets(counts)[-1]
        fits.append(fit_complete_cells(counts.iloc[:last_offset]))
        last_cell = counts.iloc[last_offset:]
    return pd.concat([*fits, fit_complete_cells(last_cell)], ignore_index=True)


def fit_complete_cells(counts: pd.DataFrame) -> pd.DataFrame:
    offsets = find_cell_offsets(counts)
    score, positives, negatives = counts[["score", "positives", "negatives"]].to_numpy(float).T
    fits = fit_logistic(offsets, score, positives, negatives)
    return counts[CELL_COLUMNS].iloc[offsets].assign(**vars(fits))


def find_cell_offsets(counts: pd.DataFrame) -> NDArray[np.intp]:
    return np.flatnonzero(
        (counts[CELL_COLUMNS] != counts[CELL_COLUMNS].shift()).any(axis="columns")
    )
