"""Trials of each lexicon scorer, as a logistic regression on its score."""

import pandas as pd
import pyarrow as pa
from sklearn.linear_model import LogisticRegression

from starwords.answers.training.features import Features, Matrix
from starwords.studies.trials import PREDICTIONS_SCHEMA, PredictFunction, run_trials


def compare_lexicons(
    trials: pd.DataFrame, task_reviews: pd.DataFrame, scores: pd.DataFrame
) -> pa.Table:
    results = [PREDICTIONS_SCHEMA.empty_table()]
    for scorer, rows in scores.groupby("scorer"):
        features = Features(pd.Index(rows["review_key"]), rows[["score"]].to_numpy())
        results.append(run_trials(trials, task_reviews, features, {str(scorer): fit_score}))
    return pa.concat_tables(results)


def fit_score(scores: Matrix, reviews: pd.DataFrame) -> PredictFunction:
    """Fit with a weak L2 penalty, which keeps the coefficients finite on separable samples."""
    mean, std = scores.mean(), scores.std() or 1
    model = LogisticRegression(C=100).fit((scores - mean) / std, reviews["label"].to_numpy())
    return lambda new_scores: model.predict((new_scores - mean) / std)
