"""The first stage of `learned`: a binary classifier for each threshold of the rating scale."""

from collections.abc import Iterator
from concurrent.futures import Executor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_array
from sklearn.linear_model import SGDClassifier
from sklearn.utils.extmath import row_norms

Floats = NDArray[np.floating]
Labels = NDArray[np.integer]

# Gives a nonzero scale to terms that are equally frequent in every rating.
MIN_DIVERGENCE = 0.05


class LinearModel(NamedTuple):
    """A row of weights and an intercept for each output."""

    coef: Floats
    intercept: Floats

    def transform(self, inputs: csr_array | Floats) -> Floats:
        return np.asarray(inputs @ self.coef.T + self.intercept)


def train_thresholds(
    features: csr_array, labels: Labels, learning_rate: float, pool: Executor
) -> Iterator[LinearModel]:
    """Yield the threshold classifiers after each epoch of averaged SGD, indefinitely."""
    rows, scales = scale_terms(features, labels)
    trainers = [_train_sgd(rows, labels >= label, learning_rate) for label in np.unique(labels)[1:]]
    while True:
        models = list(pool.map(next, trainers))
        yield LinearModel(
            np.vstack([model.coef_ for model in models]) * scales,
            np.concatenate([model.intercept_ for model in models]),
        )


def _train_sgd(
    rows: csr_array, targets: NDArray[np.bool_], learning_rate: float
) -> Iterator[SGDClassifier]:
    model = SGDClassifier(
        loss="modified_huber",
        penalty=None,  # Early stopping regularises the weights.
        learning_rate="constant",
        eta0=learning_rate,
        average=True,
        shuffle=False,
        max_iter=1,
        tol=None,
    )
    # scikit-learn damps intercept updates on sparse input, so initialise it to the base rate.
    yield model.fit(rows, targets, intercept_init=2 * targets.mean() - 1)
    while True:
        yield model.partial_fit(rows, targets)


def scale_terms(
    features: csr_array, labels: Labels, weights: Floats | float = 1
) -> tuple[csr_array, Floats]:
    """Return the scaled training rows and the scale factor of each term.

    SGD converges faster on larger features. The scale increases with a term's IDF and with its
    divergence between labels, and decreases with its mean nonzero value.
    """
    indicators = csr_array(
        (np.ones_like(features.data), features.indices, features.indptr), features.shape
    )
    observed = ((np.unique(labels)[:, None] == labels) * weights) @ indicators
    review_counts = observed.sum(axis=0)
    expected = np.outer(observed.sum(axis=1), review_counts) / max(observed.sum(), 1)
    divergence = np.sqrt(np.mean(np.log((observed + 1) / (expected + 1)) ** 2, axis=0))
    idf = 1 + np.log((1 + len(labels)) / (1 + review_counts))
    global_mean = features.data.mean() if features.nnz else 1
    term_means = (features.sum(axis=0) + global_mean) / (review_counts + 1)
    scales = (idf * np.sqrt((divergence + MIN_DIVERGENCE) / term_means)).astype(np.float32)

    values = features.data * scales[features.indices]
    rows = csr_array((values, features.indices, features.indptr), shape=features.shape)
    # Clip each row to the mean norm, so that one repetitive review can't dominate a weight.
    norms = row_norms(rows)
    mean_norm = norms.mean() or np.float32(1)
    rows.data /= np.repeat(np.maximum(norms, mean_norm), np.diff(rows.indptr))
    return rows, scales / mean_norm
