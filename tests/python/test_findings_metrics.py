"""The SQL of the findings' metrics, against values computed from the public tables."""

from pathlib import Path

import pytest
import yaml


@pytest.fixture(scope="module")
def metrics(shared_warehouse):
    with shared_warehouse.connect() as connection:
        [row] = connection.sql("from intermediate.finding_metrics").to_arrow_table().to_pylist()
    return row


def test_fixture_metrics_match_the_schema_of_finding_metrics(metrics):
    def assert_same_types(example, actual, path):
        if example is None or actual is None:
            return
        if isinstance(example, dict):
            for key, value in example.items():
                assert_same_types(value, actual[key], f"{path}.{key}")
        elif isinstance(example, list):
            for example_element, actual_element in zip(example, actual, strict=False):
                assert_same_types(example_element, actual_element, path)
        else:
            assert type(actual) is type(example), path

    example_path = Path(__file__).with_name("findings") / "metrics.yml"

    assert_same_types(yaml.safe_load(example_path.read_text(encoding="utf-8")), metrics, "metrics")


def test_corpus_metrics_equal_the_counts_of_the_reviews(shared_warehouse, metrics):
    reviews = shared_warehouse.query("from reviews")
    expected = {
        "review_count": len(reviews),
        "rated_count": reviews.stars.count(),
        "negative_count": (reviews.stars < 3).sum(),
        "duplicate_count": reviews.text.duplicated().sum(),
        "item_count": reviews.item_id.nunique(),
        "first_date": reviews.review_date.min().date(),
        "is_english": True,
        "is_imbalanced": False,
    }

    assert {name: metrics["corpus"][name] for name in expected} == expected
    assert metrics["updates"]["added_count"] == len(reviews)


def test_curve_metrics_are_the_sizes_from_which_their_conditions_hold(shared_warehouse, metrics):
    scorer = metrics["scorer"]["name"]
    curve = shared_warehouse.query(
        "from learning_curves where model = $1 order by train_reviews", scorer
    )
    accuracies = curve.set_index("train_reviews").accuracy
    pairs = shared_warehouse.query(
        "from classifier_pairs where (task, model, rival) = ('polarity', 'learned', $1)", scorer
    )
    is_significant = pairs.set_index("train_reviews").is_clearly_ahead.sort_index()
    has_converged = accuracies >= accuracies.iloc[-1] - 0.01

    def find_first_size(condition, sizes):
        return next((size for size in sizes if condition.loc[size:].all()), None)

    assert metrics["curve"]["train_reviews"] == accuracies.index[-1]
    assert metrics["curve"]["plateau_size"] == find_first_size(has_converged, accuracies.index[:-1])
    assert metrics["curve"]["significant_gain_size"] == find_first_size(
        is_significant, accuracies.index
    )
