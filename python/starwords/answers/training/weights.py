"""Fits `learned` on the training reviews, and returns its weights as a table."""

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy.sparse import csr_array, hstack

from starwords.answers.training.features import (
    Features,
    build_term_features,
    count_terms,
    get_term_ids,
    sort_reviews,
)
from starwords.answers.training.learned import LearnedClassifier
from starwords.answers.training.pretrained import STARS, PretrainedModel

WEIGHTS_SCHEMA = pa.schema(
    {"part": pa.string(), "term_id": pa.int32(), "weights": pa.list_(pa.float64())}
)


def fit_weights(
    reviews: pd.DataFrame, review_terms: pa.Table, vocabulary: pd.DataFrame, ratings: pd.DataFrame
) -> pa.Table:
    """Return the weights of labels 1 to 5 for each term, for `rules_score` and the intercept."""
    if reviews.empty:
        return WEIGHTS_SCHEMA.empty_table()
    pretrained = PretrainedModel(vocabulary, ratings)
    reviews = sort_reviews(reviews)
    features = build_term_features(count_terms(review_terms, len(vocabulary)), review_terms)
    features = build_learned_features(features, vocabulary, pretrained)
    rows = Features(pd.Index(review_terms["review_key"]), features).select_rows(reviews)
    shares = dict(zip(reviews["label"], reviews["class_share"], strict=True))
    model = LearnedClassifier(prior_count=pretrained.priors.shape[1])
    model.fit(rows, reviews["label"], shares, reviews["is_known"])

    common_ids = get_term_ids(vocabulary, "is_common")
    term_weights, prior_weights = np.split(model.coef_.T, [len(common_ids)])
    weights = pretrained.priors @ prior_weights
    weights[common_ids] += term_weights
    by_label = pd.DataFrame(np.vstack([weights, model.intercept_]), columns=model.classes_)
    columns = [
        ["term"] * len(vocabulary) + ["rules_score", "intercept"],
        [*range(len(vocabulary)), None, None],
        by_label.reindex(columns=STARS, fill_value=0).to_numpy().tolist(),
    ]
    return pa.table(columns, schema=WEIGHTS_SCHEMA)


def build_learned_features(
    features: csr_array, vocabulary: pd.DataFrame, pretrained: PretrainedModel
) -> csr_array:
    """Select the `is_common` terms and append the priors. Rare terms could leak review content."""
    common_terms = features[:, get_term_ids(vocabulary, "is_common")]
    return hstack([common_terms, csr_array(features @ pretrained.priors)], "csr")
