"""The bundled `pretrained` model, which is also the prior of `learned`."""

from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import csr_array
from scipy.special import softmax

from starwords.answers.training.thresholds import Floats

STARS = np.arange(1, 6)


class PretrainedModel:
    """A margin is the term features times `weights`. `ratings` maps it to probabilities."""

    def __init__(self, vocabulary: pd.DataFrame, ratings: pd.DataFrame) -> None:
        weights = vocabulary.sort_values("term_id")["pretrained_weight"].fillna(0)
        self.weights = np.append(weights, ratings["rules_score_weight"].iloc[0]).astype(np.float32)
        self.ratings = ratings.sort_values("label")

    @cached_property
    def priors(self) -> Floats:
        """The feature weights of the two priors of `learned`: the margin and `rules_score`."""
        is_rules_score = np.arange(len(self.weights)) == len(self.weights) - 1
        return np.column_stack([self.weights, is_rules_score])

    def predict_proba(self, features: csr_array) -> Floats:
        logits = np.outer(features @ self.weights, self.ratings["slope"])
        return np.asarray(softmax(logits + self.ratings["intercept"].to_numpy(), axis=1))
