"""The second stage of `learned`, which maps margins to a logit for each rating."""

import numpy as np
import pandas as pd
from sklearn.linear_model import LogisticRegression

from starwords.answers.training.thresholds import Floats, Labels, LinearModel

# Scaling an input down increases its effective L2 penalty. The primary inputs aren't scaled: the
# first prior, or the threshold margins if there is no prior.
SECONDARY_INPUT_SCALE = 0.1
# Each rating gets pseudo-observations, up to one standard deviation out on the primary inputs.
# They prevent a small sample from reversing the rating order or omitting a rating.
PSEUDO_COUNT = 2


def fit_calibration(margins: Floats, labels: Labels, class_shares: pd.Series) -> LinearModel:
    """Fit a logistic regression of `labels` on `margins`, with classes weighted to `class_shares`.

    `margins` has a column for each threshold, followed by one for each prior.
    """
    classes = class_shares.index.to_numpy()
    threshold_count = len(classes) - 1
    columns = np.arange(margins.shape[1])
    has_prior = len(columns) > threshold_count
    is_primary = columns == threshold_count if has_prior else columns < threshold_count

    mean, std = margins.mean(axis=0), margins.std(axis=0)
    scales = np.where(is_primary, 1, SECONDARY_INPUT_SCALE) / np.maximum(std, 0.01)

    pseudo_labels = np.repeat(classes, PSEUDO_COUNT)
    directions = np.where(pseudo_labels[:, None] >= classes[1:], 1, -1).mean(axis=1)
    pseudo_margins = np.outer(directions, is_primary * std)

    labels = np.concatenate([labels, pseudo_labels])
    label_weights = class_shares / pd.Series(labels).value_counts(normalize=True)
    model = LogisticRegression(C=10, solver="newton-cholesky").fit(
        np.vstack([margins - mean, pseudo_margins]) * scales, labels, label_weights[labels]
    )

    # For two classes, scikit-learn stores only the difference between their logits.
    to_logits = np.array([[-0.5], [0.5]]) if threshold_count == 1 else np.eye(len(classes))
    coef = to_logits @ model.coef_ * scales
    return LinearModel(coef, to_logits @ model.intercept_ - coef @ mean)
