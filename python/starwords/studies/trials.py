"""Fits models on the training samples of int_trials, and returns their test predictions."""

import time
from collections.abc import Callable, Mapping

import numpy as np
import pandas as pd
import pyarrow as pa
from threadpoolctl import threadpool_limits

from starwords.answers.training.features import Features, Matrix, sort_reviews
from starwords.answers.training.thresholds import Labels

PredictFunction = Callable[[Matrix], Labels]
FitFunction = Callable[[Matrix, pd.DataFrame], PredictFunction]  # Training features and reviews.

PREDICTIONS_SCHEMA = pa.schema(
    {
        "trial_id": pa.int64(),
        "model": pa.string(),
        "train_accuracy": pa.float64(),
        "fit_seconds": pa.float64(),
        "review_keys": pa.list_(pa.int64()),
        "predicted_labels": pa.list_(pa.int8()),
    }
)


def run_trials(
    trials: pd.DataFrame,
    task_reviews: pd.DataFrame,
    features: Features,
    models: Mapping[str, FitFunction],
) -> pa.Table:
    """Return one row per trial and model, with predictions for the task's held-out reviews."""
    threadpool_limits(1)  # The matrices are small, so more BLAS threads would only busy-wait.
    rows = []
    for task, task_trials in trials.groupby("task"):
        reviews = sort_reviews(task_reviews[task_reviews["task"] == task])
        test, candidates = reviews[reviews["is_held_out"]], reviews[~reviews["is_held_out"]]
        test_matrix = features.select_rows(test)
        for trial in task_trials.itertuples():
            train = candidates[candidates["class_rank"].between(trial.first_rank, trial.last_rank)]
            train_matrix = features.select_rows(train)
            for name, fit in models.items():
                start_time = time.perf_counter()
                predict = fit(train_matrix, train)
                row = {
                    "trial_id": trial.trial_id,
                    "model": name,
                    "fit_seconds": time.perf_counter() - start_time + features.fit_seconds,
                    "train_accuracy": np.mean(predict(train_matrix) == train["label"].to_numpy()),
                    "review_keys": test["review_key"].to_numpy(np.int64),
                    "predicted_labels": predict(test_matrix).astype(np.int8),
                }
                rows.append(row)
    return pa.Table.from_pylist(rows, PREDICTIONS_SCHEMA)
