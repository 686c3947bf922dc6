"""Trials of the models that use term counts: naive Bayes, `pretrained` and `learned`."""

from functools import partial

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_array
from sklearn.naive_bayes import MultinomialNB

from starwords.answers.training.features import (
    Features,
    build_term_features,
    count_terms,
    get_term_ids,
)
from starwords.answers.training.learned import LearnedClassifier
from starwords.answers.training.pretrained import STARS, PretrainedModel
from starwords.answers.training.thresholds import Floats
from starwords.answers.training.weights import build_learned_features
from starwords.studies.trials import FitFunction, PredictFunction, run_trials

CLASS_STARS = {"negative": [1, 2], "positive": [4, 5]} | {str(stars): [stars] for stars in STARS}


def compare_term_models(
    trials: pd.DataFrame,
    task_reviews: pd.DataFrame,
    review_terms: pa.Table,
    vocabulary: pd.DataFrame,
    ratings: pd.DataFrame,
) -> pa.Table:
    pretrained = PretrainedModel(vocabulary, ratings)

    def run_model(name: str, fit: FitFunction, matrix: csr_array) -> pa.Table:
        features = Features(pd.Index(review_terms["review_key"]), matrix)
        return run_trials(trials, task_reviews, features, {name: fit})

    def fit_learned(matrix: csr_array, reviews: pd.DataFrame) -> PredictFunction:
        model = LearnedClassifier(prior_count=pretrained.priors.shape[1])
        return model.fit(matrix, reviews["label"], is_known=reviews["is_known"]).predict

    counts = count_terms(review_terms, len(vocabulary))
    word_ids = get_term_ids(vocabulary, "use_count > 0 and not is_pair and not has_stop_word")
    features = build_term_features(counts, review_terms)
    fit_pretrained = partial(map_ratings_to_classes, pretrained)
    results = [
        run_model("naive_bayes", fit_naive_bayes, counts[:, word_ids]),
        run_model("pretrained", fit_pretrained, pretrained.predict_proba(features)),
        run_model("learned", fit_learned, build_learned_features(features, vocabulary, pretrained)),
    ]
    return pa.concat_tables(results)


def map_ratings_to_classes(
    pretrained: PretrainedModel, _probabilities: Floats, reviews: pd.DataFrame
) -> PredictFunction:
    """Predict the classes of `reviews` from rating probabilities, with a uniform class prior."""
    classes = reviews.groupby("label")["class"].first()
    is_in_class = np.array([np.isin(STARS, CLASS_STARS[name]) for name in classes]).T
    shares = pretrained.ratings["class_share"].to_numpy() @ is_in_class
    return lambda rows: np.asarray(classes.index[np.argmax(rows @ is_in_class / shares, axis=1)])


def fit_naive_bayes(word_counts: csr_array, reviews: pd.DataFrame) -> PredictFunction:
    """Fit on the words that occur more than once, excluding the most frequent 0.1% of them."""
    labels = reviews["label"].to_numpy()
    frequencies = word_counts.sum(axis=0)
    is_included = frequencies > 1
    is_included[np.argsort(-frequencies, kind="stable")[: is_included.sum() // 1000]] = False
    if not is_included.any():
        return lambda counts: np.full(counts.shape[0], labels.min())
    model = MultinomialNB().fit(word_counts[:, is_included], labels)
    return lambda counts: model.predict(counts[:, is_included])
