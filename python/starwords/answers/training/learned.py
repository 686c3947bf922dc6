"""The `learned` model: an ordinal linear classifier on words and word pairs.

A binary classifier is fitted for each threshold of the scale (more than 1 star, more than 2, ...).
A logistic regression maps their out-of-fold margins and the priors' margins to the probability of
each rating. Both stages are linear, so they compose into one weight per term and rating.
"""

import math
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from itertools import islice
from typing import Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike, NDArray
from scipy.linalg import block_diag
from scipy.sparse import csr_array
from scipy.special import softmax
from sklearn.base import BaseEstimator, ClassifierMixin

from starwords.answers.training.calibration import fit_calibration
from starwords.answers.training.thresholds import Floats, Labels, LinearModel, train_thresholds

TrainFunction = Callable[[csr_array, Labels], Iterator[LinearModel]]

# With fewer eligible reviews than this, calibration also uses those in a prior's training set.
MIN_CALIBRATION_REVIEWS = 20


@dataclass(eq=False, repr=False)
class LearnedClassifier(ClassifierMixin, BaseEstimator):  # type: ignore[misc]
    """Predict a rating from term counts divided by the square root of the word count.

    Parameters
    ----------
    prior_count : The number of trailing feature columns that are other models' margins, above 0
        for positive reviews. Calibration sets their weights, and penalises the first one least.
    learning_rate : The SGD step size. With early stopping, it controls regularisation.
    max_epochs : The maximum number of epochs.
    min_gain : The minimum increase per epoch in the validation correlation of margins and ratings.
    fold_count : The number of cross-validation folds.
    validation_per_class : Only enough folds are used to validate this many reviews per rating.
    reviews_per_empty_row : One row without terms is added per this many reviews, so that a text
        without known terms is predicted at the base rate and not as negative. It must be coprime
        with `fold_count`, so that these rows are distributed over all folds.

    Attributes
    ----------
    classes_ : The ratings, in ascending order.
    coef_, intercept_ : The feature weights and the intercept of each rating.
    thresholds_, calibration_ : The two stages that `coef_` and `intercept_` are composed from.
    """

    prior_count: int = 0
    learning_rate: float = 0.1
    max_epochs: int = 12
    min_gain: float = 0.0005
    fold_count: int = 5
    validation_per_class: int = 500
    reviews_per_empty_row: int = 11

    def fit(
        self,
        features: csr_array,
        labels: ArrayLike,
        class_shares: Mapping[int, float] | None = None,
        is_known: ArrayLike = False,
    ) -> Self:
        """Fit both stages. Rows must be in random order within each label.

        If the rows are a stratified sample, `class_shares` gives the population share of each
        label. `is_known` marks rows in a prior's training set, which would bias the calibration.
        """
        reviews = pd.DataFrame({"label": np.asarray(labels), "is_known": np.asarray(is_known)})
        shares = pd.Series(class_shares or reviews["label"].value_counts(True)).sort_index()
        self.classes_: Labels = shares.index.to_numpy()

        features, reviews = self._prepare_rows(features, reviews)
        row_labels = reviews["label"].to_numpy()
        term_count = features.shape[1] - self.prior_count
        # Each epoch iterates over every column, and in a small sample most columns are zero.
        used_columns = np.flatnonzero(features.sum(axis=0)[:term_count])
        terms, priors = features[:, used_columns], features[:, term_count:].toarray()
        terms.resize(len(reviews), max(len(used_columns), 1))  # scikit-learn requires a column.
        # scikit-learn releases the GIL while it fits, so the threads run in parallel.
        with ThreadPoolExecutor() as pool:
            train = partial(train_thresholds, learning_rate=self.learning_rate, pool=pool)
            epoch_count, margins, validation_rows = self._cross_validate(train, terms, reviews)
            *_, model = islice(train(terms, row_labels), epoch_count)
        self.thresholds_ = LinearModel(np.zeros((len(model.coef), term_count)), model.intercept)
        self.thresholds_.coef[:, used_columns] = model.coef[:, : len(used_columns)]

        margins = _clip_outliers(np.column_stack([margins, priors[validation_rows]]))
        self.calibration_ = fit_calibration(margins, row_labels[validation_rows], shares)
        coef = block_diag(self.thresholds_.coef, np.eye(self.prior_count))
        self.coef_: Floats = self.calibration_.coef @ coef
        intercept = np.pad(self.thresholds_.intercept, (0, self.prior_count))
        self.intercept_: Floats = self.calibration_.transform(intercept)
        return self

    def predict_proba(self, features: csr_array) -> Floats:
        return np.asarray(softmax(features @ self.coef_.T + self.intercept_, axis=1))

    def predict(self, features: csr_array) -> Labels:
        return np.asarray(self.classes_[self.predict_proba(features).argmax(axis=1)])

    def _prepare_rows(
        self, features: csr_array, reviews: pd.DataFrame
    ) -> tuple[csr_array, pd.DataFrame]:
        """Assign folds, add the empty rows, and interleave the labels evenly.

        SGD is biased towards recent rows, so a rare label must not occur only at the start.
        """
        by_label = reviews.groupby("label")["label"]
        rank = by_label.cumcount()
        # The first row of each label is in no fold, so that every training set has every label.
        is_eligible = (rank > 0) & ~reviews["is_known"]
        if is_eligible.sum() < MIN_CALIBRATION_REVIEWS:
            is_eligible = rank > 0
        reviews = reviews.assign(
            fold=(rank % self.fold_count).where(is_eligible),
            position=(rank + 0.5) / by_label.transform("size"),
            row=reviews.index,
        )
        with_empty_row = csr_array(
            (features.data, features.indices, np.append(features.indptr, features.indptr[-1])),
            shape=(len(reviews) + 1, features.shape[1]),
        )
        empty_rows = reviews[(rank + 1) % self.reviews_per_empty_row == 0].assign(row=len(reviews))
        reviews = pd.concat([reviews, empty_rows]).sort_values(["position", "label", "row"])
        return with_empty_row[reviews["row"].to_numpy()], reviews

    def _cross_validate(
        self, train: TrainFunction, features: csr_array, reviews: pd.DataFrame
    ) -> tuple[int, Floats, Labels]:
        """Return the best epoch count, its out-of-fold margins, and their row indices."""
        labels = reviews["label"].to_numpy()
        min_class_size = max(reviews.groupby("label")["fold"].count().min(), 1)
        fold_count = math.ceil(self.fold_count * min(self.validation_per_class / min_class_size, 1))
        masks = [(reviews["fold"] == fold).to_numpy() for fold in range(fold_count)]
        folds = [(train(features[~mask], labels[~mask]), features[mask]) for mask in masks]
        validation_rows = np.concatenate([np.flatnonzero(mask) for mask in masks])
        targets = labels[validation_rows, None] >= self.classes_[1:]

        best_correlation = -np.inf
        for epoch in range(1, self.max_epochs + 1):
            margins = np.vstack([next(models).transform(held_out) for models, held_out in folds])
            correlation = _compute_correlation(_clip_outliers(margins), targets)
            if correlation < best_correlation + self.min_gain:
                break
            best_correlation, best_result = correlation, (epoch, margins, validation_rows)
        return best_result


def _clip_outliers(margins: Floats) -> Floats:
    """Limit the influence of extreme margins, such as that of one word repeated 1,000 times."""
    low, high = np.quantile(margins, [0.005, 0.995], axis=0)
    return margins.clip(2 * low - high, 2 * high - low)


def _compute_correlation(margins: Floats, targets: NDArray[np.bool_]) -> float:
    """Return the mean correlation over thresholds. Like calibration, it is scale-invariant."""
    std_products = np.maximum(margins.std(axis=0) * targets.std(axis=0), 1e-9)
    return float(np.mean((margins - margins.mean(axis=0)) * targets / std_products))
