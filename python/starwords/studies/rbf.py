"""scikit-learn's RBF SVM, with identical predictions computed ten times as fast by BLAS."""

from itertools import combinations

import numpy as np
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import SVC

from starwords.answers.training.thresholds import Floats, Labels

_BATCH_SIZE = 256


class RbfClassifier(SVC):  # type: ignore[misc]
    def predict(self, vectors: Floats) -> Labels:
        batches = np.split(vectors, range(_BATCH_SIZE, len(vectors), _BATCH_SIZE))
        votes = np.vstack([self._count_votes(batch) for batch in batches])
        return np.asarray(self.classes_[votes.argmax(axis=1)])

    def _count_votes(self, vectors: Floats) -> Floats:
        """Count the one-vs-one votes for each class."""
        kernel = rbf_kernel(vectors, self.support_vectors_, gamma=self._gamma)
        ends = np.cumsum(self.n_support_)
        slices = [slice(end - size, end) for end, size in zip(ends, self.n_support_, strict=True)]
        # The decision terms of each class's support vectors, with a column per other class.
        terms = [kernel[:, columns] @ self.dual_coef_[:, columns].T for columns in slices]
        # With two classes, scikit-learn negates the coefficients.
        sign = -1 if len(slices) == 2 else 1

        votes = np.zeros((len(vectors), len(slices)))
        pairs = combinations(range(len(slices)), 2)
        for (first, second), intercept in zip(pairs, self.intercept_, strict=True):
            decision = terms[first][:, second - 1] + terms[second][:, first] + intercept
            is_first = sign * decision > 0
            votes[:, first] += is_first
            votes[:, second] += ~is_first
        return votes
