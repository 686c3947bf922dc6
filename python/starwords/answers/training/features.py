"""Builds the feature matrices that the models are fitted on."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_array

Matrix = Any  # A NumPy array or a SciPy sparse array, with one row per review.


@dataclass(frozen=True)
class Features:
    review_keys: pd.Index
    matrix: Matrix
    fit_seconds: float = 0  # The time to learn the features, added to each model's fit time.

    def select_rows(self, reviews: pd.DataFrame) -> Matrix:
        rows = self.review_keys.get_indexer_for(reviews["review_key"])
        if (rows < 0).any():
            raise KeyError(f"{(rows < 0).sum()} values of review_key have no features")
        return self.matrix[rows]


def sort_reviews(reviews: pd.DataFrame) -> pd.DataFrame:
    """Sort in an order that depends only on the texts, since some fits depend on row order."""
    return reviews.sort_values(["class_rank", "label"])


def get_term_ids(vocabulary: pd.DataFrame, condition: str) -> np.ndarray:
    return np.sort(vocabulary.query(condition)["term_id"])


def count_terms(review_terms: pa.Table, term_count: int) -> csr_array:
    term_ids = review_terms["term_ids"].combine_chunks()
    columns, offsets = term_ids.values.to_numpy().copy(), term_ids.offsets.to_numpy().copy()
    for row in np.split(columns, offsets[1:-1]):
        row.sort()  # NumPy sorts eight times as fast as SciPy's sum_duplicates.
    counts = csr_array(
        (np.ones(len(columns), np.float32), columns, offsets), shape=(len(term_ids), term_count)
    )
    counts.sum_duplicates()
    return counts


def build_term_features(counts: csr_array, review_terms: pa.Table) -> csr_array:
    """Append `rules_score` to `counts` and divide by sqrt(`word_count`), as the SQL does."""
    review_count, term_count = counts.shape
    # Inserting at the end of each row is several times as fast as hstack.
    values = np.insert(counts.data, counts.indptr[1:], review_terms["rules_score"].to_numpy())
    columns = np.insert(counts.indices, counts.indptr[1:], term_count)
    offsets = counts.indptr + np.arange(review_count + 1, dtype=counts.indptr.dtype)
    sqrt_lengths = np.sqrt(review_terms["word_count"].to_numpy().clip(1), dtype=np.float32)
    values /= np.repeat(sqrt_lengths, np.diff(offsets))
    return csr_array((values, columns, offsets), shape=(review_count, term_count + 1))
