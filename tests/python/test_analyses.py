"""The example queries in analyses/, compiled by dbt and run on the synthetic corpus."""

import pytest
from warehouses import NEGATIVE_WORDS, NEUTRAL_WORDS, ROOT, Warehouse, generate_reviews

ANALYSES = sorted(file.stem for file in (ROOT / "analyses").glob("*.sql"))


@pytest.fixture(scope="module")
def run_analysis(shared_warehouse, tmp_path_factory):
    warehouse = Warehouse(tmp_path_factory.mktemp("analyses"))
    assert warehouse.invoke("compile", "--select", "resource_type:analysis").success, warehouse.log
    compiled_directory = warehouse.directory / "target/compiled/starwords/analyses"
    return lambda name: shared_warehouse.query((compiled_directory / f"{name}.sql").read_text())


@pytest.fixture(scope="module")
def scored_reviews(shared_warehouse):
    return shared_warehouse.query("""
        from reviews inner join review_scores using (review_id)
        where scorer = 'rules_tuned' order by review_id
    """)


@pytest.mark.parametrize("name", ANALYSES)
def test_each_analysis_returns_rows(run_analysis, name):
    assert not run_analysis(name).empty


def test_calibration_counts_held_out_reviews_by_probability_bin(run_analysis, shared_warehouse):
    rows = shared_warehouse.query("""
        from review_predictions inner join reviews using (review_id)
        where is_held_out and stars is not null
    """)
    bins = (rows.stars > 3).groupby((10 * rows.positive_probability).astype(int).clip(upper=9))

    table = run_analysis("prediction_calibration")
    assert list(table.review_count) == list(bins.size())
    assert list(table.actual_positive_share) == pytest.approx(list(bins.mean()), abs=0.001)


def test_complaints_are_the_positive_reviews_with_the_most_negative_words(
    run_analysis, scored_reviews
):
    positive_reviews = scored_reviews[scored_reviews.stars.fillna(0) > 3].set_index("review_id")
    negative_counts = positive_reviews.text.str.lower().str.count("|".join(NEGATIVE_WORDS))

    actual = run_analysis("complaints_in_positive_reviews")
    assert list(actual.review_id) == list(negative_counts.nlargest(25).index)
    assert list(actual.negative_words) == list(negative_counts.nlargest(25))


def test_each_items_three_lowest_scores_are_listed(run_analysis, scored_reviews):
    lowest = (
        scored_reviews.sort_values(["item_id", "score", "review_id"]).groupby("item_id").head(3)
    )
    assert list(run_analysis("lowest_scores_by_item").review_id) == list(lowest.review_id)


def test_score_change_of_an_outlier_month_equals_its_word_counts(run_analysis, scored_reviews):
    def compute_mean_score(rows):
        positives, negatives = rows.positive_words.sum(), rows.negative_words.sum()
        return (positives - negatives) / (positives + negatives)

    months = run_analysis("outlier_months")
    assert 0 < len(months) < 0.15 * 12 * 12
    for month in months.itertuples():
        item = scored_reviews[scored_reviews.item_id == month.item_id]
        change = compute_mean_score(item[item.review_date.dt.month == month.review_month.month])
        assert month.score_change == pytest.approx(change - compute_mean_score(item), abs=0.006)


def test_a_topic_has_the_stars_of_the_reviews_that_mention_it(run_analysis):
    rated = generate_reviews().dropna(subset="stars")
    mentions = rated[rated.text.str.lower().str.contains(r"\broom\b")]

    [topic] = run_analysis("mean_stars_by_topic").itertuples()
    assert (topic.topic, topic.review_count) == ("room", len(mentions))
    assert topic.mean_stars == pytest.approx(mentions.stars.mean(), abs=0.005)


def test_every_unrated_review_has_predicted_stars(run_analysis):
    unrated = generate_reviews().stars.isna().sum()
    assert run_analysis("predicted_stars_of_unrated_reviews").review_count.sum() == unrated


def test_lexicon_candidates_exclude_words_with_a_correct_afinn_sign(run_analysis, shared_warehouse):
    weighted = shared_warehouse.query("from term_weights where round(weight, 2) <> 0").term
    suggested = set(run_analysis("custom_lexicon_candidates").word)
    assert suggested == set(NEUTRAL_WORDS) & set(weighted)
