"""Decision trees, a random forest and feature selection on the twelve counted features.

Each function takes the rows of int_feature_reviews, and fits only to those that aren't held out.
"""

import math
from collections.abc import Iterator
from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from sklearn.base import BaseEstimator
from sklearn.ensemble import RandomForestClassifier
from sklearn.feature_selection import RFE, RFECV
from sklearn.model_selection import RepeatedStratifiedKFold
from sklearn.tree import DecisionTreeClassifier

from starwords.answers.training.features import Features, Matrix
from starwords.answers.training.thresholds import Labels
from starwords.studies.trials import PREDICTIONS_SCHEMA, FitFunction, PredictFunction, run_trials

METADATA_COLUMNS = ["review_key", "class", "is_held_out", "class_rank", "fit_seed"]
FOLD_COUNT = 5
REPEAT_COUNT = 3

RANKING_SCHEMA = pa.schema(
    {
        "feature": pa.string(),
        "rank": pa.int32(),
        "is_selected": pa.bool_(),
        "cv_accuracy": pa.float64(),
    }
)
RULES_SCHEMA = pa.schema(
    dict.fromkeys(["model", "conditions", "predicted"], pa.string())
    | {"rule_number": pa.int32()}
    | dict.fromkeys(["train_reviews", "train_correct", "test_reviews", "test_correct"], pa.int64())
)

# The lower (exclusive) and upper (inclusive) bound of each feature on the path to a node.
Bounds = dict[str, tuple[float, float]]


class TrainingSet:
    def __init__(self, reviews: pd.DataFrame) -> None:
        # Folds and bootstrap samples are drawn by position, so the order must be deterministic.
        rows = reviews[~reviews["is_held_out"]].sort_values(["class_rank", "class"])
        self.features = rows.drop(columns=METADATA_COLUMNS)
        self.classes = rows["class"]
        self.seed = int(rows["fit_seed"].iloc[0])


def create_tree(seed: int) -> DecisionTreeClassifier:
    """Return a pruned tree of limited depth, which is readable and doesn't overfit."""
    return DecisionTreeClassifier(
        max_depth=4, min_samples_leaf=0.02, ccp_alpha=0.002, random_state=seed
    )


def rank_features(reviews: pd.DataFrame) -> pa.Table:
    """Rank features by recursive elimination, and select them by the one-standard-error rule."""
    if reviews.empty:
        return RANKING_SCHEMA.empty_table()
    training = TrainingSet(reviews)
    tree = create_tree(training.seed)
    features = training.features.to_numpy(np.float32)
    classes, _ = pd.factorize(training.classes)

    # Elimination runs within each fold, so that test rows don't leak into the ranking.
    folds = RepeatedStratifiedKFold(
        n_splits=FOLD_COUNT, n_repeats=REPEAT_COUNT, random_state=training.seed
    )
    results = RFECV(tree, cv=folds).fit(features, classes).cv_results_
    accuracy = results["mean_test_score"]
    best_index = accuracy.argmax()
    # Repeats reuse the same reviews, so only FOLD_COUNT reduces the standard error.
    standard_error = results["std_test_score"][best_index] / math.sqrt(FOLD_COUNT)
    selected_count = 1 + np.argmax(accuracy >= accuracy[best_index] - standard_error)

    rank = RFE(tree, n_features_to_select=1).fit(features, classes).ranking_
    columns = [list(training.features), rank, rank <= selected_count, accuracy[rank - 1]]
    return pa.table(columns, schema=RANKING_SCHEMA)


def get_tree_features(ranking: pd.DataFrame) -> dict[str, list[str]]:
    """Return the features of each tree, by model name."""
    ranked = ranking.sort_values("rank")
    return {
        "decision_tree": ranked["feature"].to_list(),
        "decision_tree_selected": ranked["feature"][ranked["is_selected"]].to_list(),
    }


def compare_feature_models(
    trials: pd.DataFrame, task_reviews: pd.DataFrame, reviews: pd.DataFrame, ranking: pd.DataFrame
) -> pa.Table:
    """Run trials of `count_rule` (word_difference > 0), both trees and the random forest."""
    if reviews.empty:
        return PREDICTIONS_SCHEMA.empty_table()
    training = TrainingSet(reviews)
    names = list(training.features)

    def fit_model(
        model: BaseEstimator, subset: list[str], matrix: Matrix, train: pd.DataFrame
    ) -> PredictFunction:
        columns = [names.index(name) for name in subset]
        model.fit(matrix[:, columns], train["label"].to_numpy())
        return lambda rows: model.predict(rows[:, columns])

    def apply_count_rule(rows: Matrix) -> Labels:
        return np.where(rows[:, names.index("word_difference")] > 0, 2, 1)

    models: dict[str, FitFunction] = {
        "count_rule": lambda *_: apply_count_rule,
        "random_forest": partial(
            fit_model, RandomForestClassifier(random_state=training.seed), names
        ),
    }
    for name, subset in get_tree_features(ranking).items():
        models[name] = partial(fit_model, create_tree(training.seed), subset)
    features = Features(pd.Index(reviews["review_key"]), reviews[names].to_numpy(np.float32))
    return run_trials(trials, task_reviews, features, models)


def list_rules(reviews: pd.DataFrame, ranking: pd.DataFrame) -> pa.Table:
    """Return each leaf of both trees as a rule, with its training and test counts."""
    if reviews.empty:
        return RULES_SCHEMA.empty_table()
    training = TrainingSet(reviews)
    is_held_out = reviews["is_held_out"].to_numpy()
    rules = []
    for name, features in get_tree_features(ranking).items():
        tree = create_tree(training.seed).fit(training.features[features], training.classes)
        leaves = tree.apply(reviews[features])
        for number, (leaf, bounds) in enumerate(iter_leaves(tree, 0, {}), start=1):
            predicted = tree.classes_[tree.tree_.value[leaf].argmax()]
            is_covered = leaves == leaf
            is_correct = is_covered & (reviews["class"] == predicted).to_numpy()
            rules.append(
                {
                    "model": name,
                    "rule_number": number,
                    "conditions": format_condition(bounds),
                    "predicted": predicted,
                    "train_reviews": np.sum(is_covered & ~is_held_out),
                    "train_correct": np.sum(is_correct & ~is_held_out),
                    "test_reviews": np.sum(is_covered & is_held_out),
                    "test_correct": np.sum(is_correct & is_held_out),
                }
            )
    return pa.Table.from_pylist(rules, RULES_SCHEMA)


def iter_leaves(
    tree: DecisionTreeClassifier, node: int, bounds: Bounds
) -> Iterator[tuple[int, Bounds]]:
    """Yield each leaf under `node` with its bounds, from left to right."""
    nodes = tree.tree_
    if nodes.children_left[node] < 0:
        yield node, bounds
        return
    feature, threshold = tree.feature_names_in_[nodes.feature[node]], nodes.threshold[node]
    low, high = bounds.get(feature, (-math.inf, math.inf))
    yield from iter_leaves(tree, nodes.children_left[node], bounds | {feature: (low, threshold)})
    yield from iter_leaves(tree, nodes.children_right[node], bounds | {feature: (threshold, high)})


def format_condition(bounds: Bounds) -> str:
    """Format `bounds` as a SQL condition on review_features."""
    conditions = [
        f"{feature} {operator} {limit:.6g}"
        for feature, limits in bounds.items()
        for operator, limit in zip([">", "<="], limits, strict=True)
        if math.isfinite(limit)
    ]
    return " and ".join(conditions) or "true"
