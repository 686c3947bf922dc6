"""Fitting LearnedClassifier, on synthetic term counts."""

import numpy as np
import pyarrow as pa
import pytest
from scipy.sparse import csr_array, hstack, vstack
from scipy.special import softmax
from sklearn.base import clone
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.linear_model import LogisticRegression
from sklearn.metrics import roc_auc_score
from sklearn.pipeline import make_pipeline
from starwords.answers.training.features import build_term_features, count_terms
from starwords.answers.training.learned import LearnedClassifier

POSITIVE_TERM, NEGATIVE_TERM, TERM_COUNT = 0, 1, 50
PRIOR = np.eye(TERM_COUNT)[POSITIVE_TERM] - np.eye(TERM_COUNT)[NEGATIVE_TERM]


def normalize_counts(counts):
    return csr_array((counts / np.sqrt(counts.sum(axis=1, keepdims=True))).astype(np.float32))


def generate_dataset(labels, seed=0):
    """Return (features, labels). POSITIVE_TERM rises with the label, and NEGATIVE_TERM falls."""
    random = np.random.default_rng(seed)
    counts = random.poisson(0.5, (len(labels), TERM_COUNT))
    counts[:, POSITIVE_TERM], counts[:, NEGATIVE_TERM] = (
        random.poisson(labels),
        random.poisson(6 - labels),
    )
    return normalize_counts(counts), labels


def append_prior(prior, features, labels):
    return hstack([features, csr_array((features @ prior)[:, None])], "csr", np.float32), labels


def compute_auc(model, features, labels):
    return roc_auc_score(labels > 3, model.predict_proba(features)[:, -1])


@pytest.mark.parametrize("scale", [[1, 5], [1, 3, 5], [1, 2, 3, 4, 5]])
def test_folded_weights_equal_the_two_stages(scale):
    terms, labels = generate_dataset(np.tile(scale, 200))
    features, _ = append_prior(PRIOR, terms, labels)
    model = LearnedClassifier(prior_count=1).fit(features, labels)
    margins = np.column_stack([model.thresholds_.transform(terms), terms @ PRIOR])
    expected = softmax(model.calibration_.transform(margins), axis=1)
    np.testing.assert_allclose(model.predict_proba(features), expected, atol=1e-5)


def test_the_informative_terms_get_the_extreme_weights():
    model = LearnedClassifier().fit(*generate_dataset(np.tile([1, 2, 3, 4, 5], 400)))
    weight_differences = model.coef_[-1] - model.coef_[0]
    assert (weight_differences.argmax(), weight_differences.argmin()) == (
        POSITIVE_TERM,
        NEGATIVE_TERM,
    )


@pytest.mark.parametrize("rare_label", [1, 5])
def test_the_fit_is_independent_of_the_position_of_a_rare_class(rare_label):
    features, labels = generate_dataset(np.repeat([rare_label, 6 - rare_label], [50, 4950]))
    rotated_order = np.roll(np.arange(len(labels)), -50)
    model = LearnedClassifier().fit(features, labels)

    np.testing.assert_array_equal(
        model.coef_, LearnedClassifier().fit(features[rotated_order], labels[rotated_order]).coef_
    )
    baseline = make_pipeline(TfidfTransformer(), LogisticRegression()).fit(features, labels)
    test_set = generate_dataset(np.tile([1, 5], 1000), seed=1)
    assert compute_auc(model, *test_set) > compute_auc(baseline, *test_set) - 0.005 > 0.9


def test_probabilities_are_calibrated_to_the_population_class_shares():
    model = LearnedClassifier().fit(*generate_dataset(np.tile([2, 4], 2000)), {2: 0.1, 4: 0.9})
    population_features, _ = generate_dataset(np.tile([2] + [4] * 9, 500), seed=1)
    assert model.predict_proba(population_features)[:, 1].mean() == pytest.approx(0.9, abs=0.02)


def test_a_text_with_no_known_term_is_predicted_near_the_base_rate():
    model = LearnedClassifier().fit(*generate_dataset(np.tile([1, 5, 5, 5], 1000)))
    assert softmax(model.intercept_)[1] == pytest.approx(0.75, abs=0.1)


def test_an_informative_prior_raises_the_auc_and_a_random_prior_does_not_lower_it():
    small_set, large_set = (
        generate_dataset(np.tile([2, 4], 10)),
        generate_dataset(np.tile([2, 4], 1000)),
    )
    test_set = generate_dataset(np.tile([2, 4], 1000), seed=1)
    random_prior = np.random.default_rng(2).normal(size=TERM_COUNT)

    def compute_auc_with_prior(prior, training_set):
        if prior is None:
            return compute_auc(LearnedClassifier().fit(*training_set), *test_set)
        model = LearnedClassifier(prior_count=1).fit(*append_prior(prior, *training_set))
        return compute_auc(model, *append_prior(prior, *test_set))

    assert compute_auc_with_prior(PRIOR, small_set) > compute_auc_with_prior(None, small_set) + 0.03
    assert compute_auc_with_prior(random_prior, large_set) == pytest.approx(
        compute_auc_with_prior(None, large_set), abs=0.005
    )


@pytest.mark.parametrize("review_count", [10, 20, 50, 200])
def test_the_auc_with_few_ratings_is_at_most_slightly_below_the_priors(review_count):
    test_set = append_prior(PRIOR, *generate_dataset(np.tile([2, 4], 1000), seed=99))
    prior_auc = roc_auc_score(test_set[1] > 3, test_set[0][:, [-1]].toarray())
    for seed in range(10):
        training_set = append_prior(
            PRIOR, *generate_dataset(np.tile([2, 4], review_count // 2), seed)
        )
        assert (
            compute_auc(LearnedClassifier(prior_count=1).fit(*training_set), *test_set)
            > prior_auc - 0.02
        )


def test_a_prior_with_label_leakage_gets_no_weight_from_known_reviews():
    features, labels = generate_dataset(np.tile([2, 4], 1000))
    is_known = np.arange(len(labels)) % 6 >= 2
    leaked_prior = np.where(is_known, labels - 3, np.random.default_rng(0).normal(size=len(labels)))
    features = hstack([features, csr_array(leaked_prior[:, None])], "csr", np.float32)

    model = LearnedClassifier(prior_count=1).fit(features, labels, is_known=is_known)

    assert abs(model.coef_[1, -1]) < 0.15


def test_accuracy_is_robust_to_one_review_with_an_extreme_term_count():
    features, labels = generate_dataset(np.tile([1, 5], 500))
    outlier = csr_array(np.eye(1, TERM_COUNT, POSITIVE_TERM, np.float32) * np.float32(50_000**0.5))
    clean_model, outlier_model = (
        LearnedClassifier(prior_count=1).fit(*append_prior(PRIOR, *training_set))
        for training_set in [(features, labels), (vstack([outlier, features], "csr"), [1, *labels])]
    )
    test_set = append_prior(PRIOR, *generate_dataset(np.tile([1, 5], 2000), seed=1))
    assert outlier_model.score(*test_set) > clean_model.score(*test_set) - 0.005 > 0.94


@pytest.mark.parametrize("seed", range(10))
def test_ten_reviews_never_invert_the_ranking(seed):
    model = LearnedClassifier().fit(*generate_dataset(np.tile([1, 5], 5), seed))
    assert compute_auc(model, *generate_dataset(np.tile([1, 5], 200), seed=99)) > 0.5


def test_a_class_with_one_review_is_retained():
    model = LearnedClassifier().fit(*generate_dataset(np.array([1] + [4] * 15 + [5] * 15)))
    assert model.classes_.tolist() == [1, 4, 5]
    assert np.isfinite(model.coef_).all()


def test_reviews_with_no_known_term_fit_only_the_intercepts():
    model = LearnedClassifier().fit(csr_array((40, 3), dtype=np.float32), np.tile([1, 5, 5, 5], 10))
    assert softmax(model.intercept_)[1] == pytest.approx(0.75, abs=0.1)


def test_clone_preserves_the_parameters():
    assert clone(LearnedClassifier(fold_count=3)).get_params()["fold_count"] == 3


def test_features_are_counts_divided_by_the_square_root_of_word_count():
    term_ids = pa.array([[2, 0, 2, 2], [], [1]], pa.list_(pa.int32()))
    terms = pa.table({"word_count": [4, 0, 1], "term_ids": term_ids, "rules_score": [-3.0, 0, 2]})
    features = build_term_features(count_terms(terms, 3), terms)
    assert features.toarray().tolist() == [[0.5, 0, 1.5, -1.5], [0, 0, 0, 0], [0, 1, 0, 2]]
