import duckdb
import numpy as np
import pandas as pd
import pytest
from starwords.studies.feature_trees import compare_feature_models, list_rules, rank_features

pytestmark = pytest.mark.filterwarnings("error")


@pytest.fixture(scope="module")
def reviews():
    """Two features determine the class, with 10% label noise. The other two are random."""
    rng = np.random.default_rng(0)
    table = pd.DataFrame(rng.random((1500, 4)), columns=["noise", "major", "noise_2", "minor"])
    is_positive = ((table.major > 0.4) & (table.minor > 0.2)) ^ (rng.random(1500) < 0.1)
    return table.assign(
        **{"class": np.where(is_positive, "positive", "negative")},
        is_held_out=table.index >= 1000,
        review_key=table.index,
        class_rank=table.index,
        fit_seed=1,
    )


@pytest.fixture(scope="module")
def ranking(reviews):
    return rank_features(reviews).to_pandas()


def test_informative_features_are_ranked_first_and_selected(ranking):
    ranked = ranking.sort_values("rank")
    assert ranked.feature.to_list()[:2] == ["major", "minor"]
    assert ranked.is_selected.to_list() == [True, True, False, False]


def test_the_ranking_ignores_row_order_and_held_out_reviews(reviews, ranking):
    leaked_labels = np.where(reviews.is_held_out, reviews["class"] == "positive", reviews.noise)
    shuffled_reviews = reviews.assign(noise=leaked_labels).sample(frac=1, random_state=0)
    pd.testing.assert_frame_equal(rank_features(shuffled_reviews).to_pandas(), ranking)


def test_the_forest_overfits_and_the_trees_do_not(reviews, ranking):
    task_reviews = reviews.assign(task="polarity", label=1 + (reviews["class"] == "positive"))
    trials = pd.DataFrame([{"trial_id": 1, "task": "polarity", "first_rank": 0, "last_rank": 999}])
    with_difference = reviews.assign(word_difference=0)

    fits = compare_feature_models(trials, task_reviews, with_difference, ranking).to_pandas()

    fits = fits.set_index("model").drop("count_rule")
    for fit in fits.itertuples():
        assert 0.86 < np.mean(fit.predicted_labels == task_reviews.label[fit.review_keys]) < 0.93
    assert fits.train_accuracy["decision_tree"] < 0.93
    assert fits.train_accuracy["random_forest"] > 0.99


def test_each_rule_as_sql_selects_the_reviews_it_counts(reviews, ranking):
    rules = list_rules(reviews, ranking).to_pandas()
    assert rules.groupby("model").test_reviews.sum().to_list() == [500, 500]
    for rule in rules.itertuples():
        covered_reviews = duckdb.from_df(reviews).filter(f"is_held_out and {rule.conditions}").df()
        assert len(covered_reviews) == rule.test_reviews
        assert sum(covered_reviews["class"] == rule.predicted) == rule.test_correct


def test_constant_features_give_one_rule(reviews):
    constant_reviews = reviews[reviews.class_rank % 20 == 0].assign(
        noise=0, major=0, noise_2=0, minor=0
    )
    rules = list_rules(constant_reviews, rank_features(constant_reviews).to_pandas())
    assert rules["conditions"].to_pylist() == ["true", "true"]


def test_all_four_models_are_tested_on_the_tasks_held_out_reviews(shared_warehouse):
    held_out = shared_warehouse.query("""
        select class, score from intermediate.int_task_reviews
        inner join intermediate.int_review_scores using (review_key)
        where task = 'polarity' and is_held_out and scorer = 'bing'
    """)
    models = shared_warehouse.query("from classifier_accuracy where family = 'features'").set_index(
        "model"
    )
    assert models.test_reviews.to_list() == [len(held_out)] * 4
    is_rule_correct = (held_out.score > 0) == (held_out["class"] == "positive")
    assert models.accuracy["count_rule"] == is_rule_correct.mean()
