"""The trial runner and the baseline classifiers, without dbt."""

import os
import subprocess
import sys

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from scipy.sparse import csr_array
from sklearn.svm import SVC
from starwords.answers.training.features import Features
from starwords.studies.doc2vec import embed_texts
from starwords.studies.lexicon_models import fit_score
from starwords.studies.rbf import RbfClassifier
from starwords.studies.term_models import fit_naive_bayes
from starwords.studies.trials import run_trials
from warehouses import generate_reviews


def test_a_trial_trains_on_its_rank_range_and_predicts_every_held_out_review():
    reviews = pd.DataFrame(
        {
            "task": "polarity",
            "review_key": range(8),
            "label": [1, 2] * 4,
            "class_rank": [1, 1, 2, 2, 3, 3, 1, 1],
            "is_held_out": [False] * 6 + [True] * 2,
        }
    )
    trials = pd.DataFrame([{"trial_id": 7, "task": "polarity", "first_rank": 2, "last_rank": 3}])
    keys = np.arange(8)[::-1]
    training_rows = []

    def fit_spy(matrix, _reviews):
        training_rows.extend(matrix)
        return lambda rows: np.where(rows < 5, 1, 2)

    results = run_trials(trials, reviews[::-1], Features(pd.Index(keys), keys), {"spy": fit_spy})
    (row,) = results.to_pylist()
    assert training_rows == [2, 3, 4, 5]
    assert (row["review_keys"], row["predicted_labels"]) == ([6, 7], [2, 2])
    assert row["train_accuracy"] == 0.75


def test_a_review_with_no_features_is_an_error():
    features = Features(pd.Index([1, 2]), np.array([10, 20]))
    with pytest.raises(KeyError, match="have no features"):
        features.select_rows(pd.DataFrame({"review_key": [1, 3]}))


def test_naive_bayes_ignores_singleton_and_most_frequent_words():
    def pad_columns(rows, count):
        return csr_array(np.hstack([rows, np.full((len(rows), 1000), count)]))

    # The columns are the most frequent, a singleton, a negative and a positive word.
    counts = pad_columns([[1, 0, 1, 0], [1, 0, 1, 0], [9, 1, 0, 1], [9, 0, 0, 1]], 1)
    predict = fit_naive_bayes(counts, pd.DataFrame({"label": [1, 1, 2, 2]}))
    assert predict(pad_columns([[50, 50, 1, 0], [0, 0, 0, 1]], 0)).tolist() == [1, 2]


def test_a_score_threshold_is_learned_from_separable_or_constant_scores():
    reviews = pd.DataFrame({"label": [1, 1, 2, 2]})
    predict = fit_score(np.array([[1.0], [3], [7], [9]]), reviews)
    assert predict(np.array([[4.9], [5.1]])).tolist() == [1, 2]
    assert len(set(fit_score(np.zeros((4, 1)), reviews)(np.array([[-1.0], [1]])))) == 1


def create_texts(lines, train_count):
    keys = np.arange(len(lines))
    columns = {"review_key": keys, "sample_order": keys, "is_held_out": keys >= train_count}
    return pa.table(columns | {"spaced_words": lines})


def generate_lines(count):
    return generate_reviews(count)["text"].str.lower().str.rstrip(".").tolist()


def test_doc2vec_does_not_train_on_held_out_words_and_returns_every_row():
    lines = [*generate_lines(100), "", "unseen unseen unseen", generate_lines(1)[0] * 20]
    norms = np.linalg.norm(embed_texts(create_texts(lines, 100)).matrix, axis=1)
    np.testing.assert_allclose(norms[-3:], [0, 0, 1], atol=1e-6)


def test_doc2vec_returns_zeros_for_an_empty_vocabulary():
    assert not embed_texts(create_texts(["one", "two", "", "three"], 3)).matrix.any()


def test_doc2vec_is_deterministic_across_processes(tmp_path):
    texts = create_texts(generate_lines(200), 150)
    pq.write_table(texts[::-1], tmp_path / "texts.parquet")
    script = (
        "import numpy, pyarrow.parquet; from starwords.studies.doc2vec import embed_texts;"
        "numpy.save('vectors', embed_texts(pyarrow.parquet.read_table('texts.parquet')).matrix)"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    subprocess.run([sys.executable, "-c", script], cwd=tmp_path, env=environment, check=True)
    vectors = embed_texts(texts).matrix
    assert vectors.any()
    np.testing.assert_array_equal(np.load(tmp_path / "vectors.npy"), vectors)


@pytest.mark.parametrize("class_count", [2, 3, 5])
def test_rbf_classifier_predictions_equal_scikit_learns(class_count):
    rng = np.random.default_rng(class_count)
    labels = rng.integers(1, class_count + 1, 900)
    vectors = rng.normal(labels[:, None] / 2, size=(900, 4))

    actual, expected = (
        model_class().fit(vectors[:300], labels[:300]) for model_class in (RbfClassifier, SVC)
    )

    assert len(set(expected.predict(vectors))) == class_count
    np.testing.assert_array_equal(actual.predict(vectors), expected.predict(vectors))
