"""Runs the study models on simulated scores with known parameters.

Each simulated scorer is an independent replicate, so one build gives hundreds. `pytest -s` prints
the rates.
"""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy import stats
from warehouses import Warehouse

REVIEW_COUNT = 2000
REPLICATE_COUNT = 200
# Scores of the two classes are normal, with means this many standard deviations apart.
SEPARATION = 1.4
# Each review's probability that a word is positive is drawn from this beta distribution.
BETA_PARAMETERS = (1.5, 0.5)
ITEM_SIZES = [5] * 10 + [10] * 10 + [30] * 10 + [155] * 10
VALID_TERMS = ["length", "length_trend", "volume"]


def generate_reviews(rng):
    word_count = rng.integers(5, 305, REVIEW_COUNT)
    # As in real corpora, long reviews are more often negative.
    is_positive = rng.random(REVIEW_COUNT) < 0.75 - word_count / 600
    return pd.DataFrame(
        {
            "review_key": range(REVIEW_COUNT),
            "text_hash": rng.integers(0, 2**62, REVIEW_COUNT),
            "item_id": np.repeat(range(len(ITEM_SIZES)), ITEM_SIZES).astype(str),
            "stars": np.where(is_positive, 5, 1),
            "sentiment": np.where(is_positive, "positive", "negative"),
            "word_count": word_count.astype("int32"),
        }
    )


def generate_scores(reviews, rng):
    is_positive = reviews.stars == 5

    def generate_normal_scores(separation):
        return (2 * (rng.normal(size=REVIEW_COUNT) + separation * is_positive)).round()

    scorers = {
        "afinn": generate_normal_scores(np.where(reviews.word_count > 245, 0.4, SEPARATION)),
        "perfect": is_positive * 1.0,
        "constant": 0.0,
        **{
            f"informative {number}": generate_normal_scores(SEPARATION)
            for number in range(REPLICATE_COUNT)
        },
        **{
            f"noise {number}": rng.integers(-1, 2, REVIEW_COUNT)
            for number in range(REPLICATE_COUNT)
        },
    }
    table = pd.DataFrame({"review_key": reviews.review_key, **scorers}).melt(
        "review_key", var_name="scorer", value_name="score"
    )
    valued_words = rng.negative_binomial(3, 0.3, len(table))
    positive = rng.binomial(valued_words, rng.beta(*BETA_PARAMETERS, len(table)))
    return table.assign(positive_words=positive, negative_words=valued_words - positive)


@pytest.fixture(scope="module")
def simulated(tmp_path_factory):
    rng = np.random.default_rng(0)
    reviews = generate_reviews(rng)
    warehouse = Warehouse(tmp_path_factory.mktemp("simulated"))
    with duckdb.connect(warehouse.path) as connection:
        connection.register("reviews", reviews)
        connection.register("scores", generate_scores(reviews, rng))
        connection.execute("""
            create schema intermediate;
            create table intermediate.int_reviews as from reviews;
            create table intermediate.int_rated_texts as from reviews;
            create table intermediate.int_review_scores as from scores;
            create table intermediate.int_text_scores as
            select text_hash, scores.* from scores inner join reviews using (review_key);
            create table scorer_fit as
            select distinct scorer, true as fits_language, false as is_recommended from scores;
        """)
    study = "int_balanced_reviews+,+length_volume_metrics"
    return warehouse.build("--select", study, "item_sentiment")


def query_rates(warehouse, sql, *parameters):
    """Return the last column of `sql`, indexed by its first column."""
    table = warehouse.query(sql, *parameters)
    print(table.round(3).to_string(index=False))
    return table.set_index(table.columns[0]).iloc[:, -1]


def query_rejection_rates(warehouse, design, scorer_prefix):
    return query_rates(
        warehouse,
        """
        select term, design, $2 as scores, avg(cast(p_value < 0.05 as int)) as rejection_rate
        from length_volume_effects where design = $1 and starts_with(scorer, $2)
        group by all order by all
        """,
        design,
        scorer_prefix,
    )


# With 200 replicates, a true rate of 5% stays between 1% and 10% in all but 1 run in 600.
def test_false_positive_rate_is_near_the_nominal_level(simulated):
    assert (
        query_rejection_rates(simulated, "micro", "informative")[VALID_TERMS]
        .between(0.01, 0.1)
        .all()
    )


def test_random_scores_do_not_exceed_the_nominal_false_positive_rate(simulated):
    assert (query_rejection_rates(simulated, "micro", "noise")[VALID_TERMS] <= 0.05).all()


def test_the_global_design_confounds_class_share_with_length(simulated):
    assert query_rejection_rates(simulated, "global", "noise")["length"] > 0.9


def test_cell_intervals_cover_the_true_accuracy(simulated):
    coverage = query_rates(
        simulated,
        """
        select volume_step, avg(cast($1 between accuracy_low and accuracy_high as int)) as coverage
        from length_volume_accuracy where design = 'micro' and scorer like 'informative%'
        group by all order by all
        """,
        stats.norm.cdf(SEPARATION / 2),
    )
    assert len(coverage) == 5
    assert coverage.between(0.93, 0.98).all()


def test_a_simulated_length_effect_is_detected_and_reported(simulated):
    effects = simulated.query(
        "from length_volume_effects where design = 'micro' and scorer = 'afinn'"
    )
    effects = effects.set_index("term")
    assert effects.p_value["length"] < 0.001
    assert effects.estimate_high["length_trend"] < 0

    [variants] = simulated.query("from intermediate.length_volume_metrics").length_volume_variants
    [default_variant] = [variant for variant in variants if variant["is_default"]]
    assert default_variant["length_effect"]["is_significant"]
    assert default_variant["worst_group"]["max_words"] == 304


def test_perfect_and_constant_scores_have_accuracy_but_no_coefficients(simulated):
    cells = simulated.query("from length_volume_accuracy where design = 'micro'").set_index(
        "scorer"
    )
    assert set(cells.accuracy["perfect"]) == {1}
    assert set(cells.accuracy["constant"]) == {0.5}
    assert cells.accuracy_low["perfect"].between(0.9, 0.999).all()
    assert cells.slope[["perfect", "constant"]].isna().all()
    assert "Warning" not in simulated.log


def test_item_intervals_cover_the_true_mean(simulated):
    coverage = query_rates(
        simulated,
        """
        select review_count, avg(cast($1 between score_low and score_high as int)) as coverage
        from item_sentiment group by all order by all
        """,
        2 * stats.beta(*BETA_PARAMETERS).mean() - 1,
    )
    assert coverage[[10, 30, 155]].between(0.935, 0.965).all()
    assert 0.95 <= coverage[5] <= 0.99
