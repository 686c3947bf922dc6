import re
from collections import Counter

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from starwords.studies.word_draws import draw_words
from statsmodels.regression.linear_model import WLS
from statsmodels.stats.proportion import proportion_confint
from warehouses import NEGATIVE_WORDS, POSITIVE_WORDS


def test_a_lexicons_draws_depend_only_on_its_seed():
    pool = pd.DataFrame(
        {"scorer": ["a", "b"], "valued_share": 0.2, "positive_share": 0.7, "draw_seed": [1, 2]}
    )
    all_draws, second_draws = draw_words(pool), draw_words(pool[1:])
    assert len(second_draws) == 200 * 250
    assert all_draws[len(second_draws) :] == second_draws
    assert all_draws[: len(second_draws)]["positive_words"] != second_draws["positive_words"]


def test_the_word_pool_excludes_stop_words(shared_warehouse):
    stop_words = set(shared_warehouse.query("from seeds.stop_words").word)
    words = re.findall("[a-z]+", " ".join(shared_warehouse.query("from reviews").text).lower())
    frequencies = Counter(word for word in words if word not in stop_words)
    positive_count, negative_count = (
        sum(frequencies[word] for word in word_list)
        for word_list in (POSITIVE_WORDS, NEGATIVE_WORDS)
    )

    pool = shared_warehouse.query("from intermediate.int_word_pool where scorer = 'bing'").iloc[0]
    assert pool.valued_share == pytest.approx(
        (positive_count + negative_count) / frequencies.total()
    )
    assert pool.positive_share == pytest.approx(positive_count / (positive_count + negative_count))


def test_expected_sd_is_the_binomial_mixture_and_tends_to_the_limit(shared_warehouse):
    sizes = shared_warehouse.query("""
        from sample_precision inner join intermediate.int_word_pool using (scorer)
        where scorer = 'bing' order by sample_words
    """)
    first, last = sizes.iloc[0], sizes.iloc[-1]
    valued_counts = np.arange(1, 26)
    probabilities = stats.binom.pmf(valued_counts, 25, first.valued_share)
    variance = np.average(first.value_sd**2 / valued_counts, weights=probabilities)
    assert first.expected_sd == pytest.approx(np.sqrt(variance))
    assert last.expected_sd == pytest.approx(last.limit_sd, rel=0.001)


def test_sd_of_mean_equals_expected_sd_within_sampling_error(shared_warehouse):
    sizes = shared_warehouse.query("from sample_precision")
    assert sizes.groupby("scorer").size().to_list() == [200] * 4
    errors = (sizes.sd_of_mean / sizes.expected_sd - 1) * np.sqrt(2 * (sizes.draw_count - 1))
    assert abs(errors.mean()) < 0.15
    assert errors.std() == pytest.approx(1, abs=0.1)


def test_the_required_sample_size_achieves_the_margin(shared_warehouse):
    required = shared_warehouse.query("from enough_text where scorer = 'bing'").iloc[0]
    sizes = shared_warehouse.query(
        "from sample_precision where scorer = 'bing' order by sample_words"
    )
    sd = np.interp(required.words_needed, sizes.sample_words, sizes.expected_sd)
    assert 1.96 * sd == pytest.approx(required.margin, rel=0.01)

    words = shared_warehouse.query("from review_scores where scorer = 'bing' order by review_id")
    positive, negative = words.positive_words.to_numpy(), words.negative_words.to_numpy()
    samples = np.random.default_rng(0).integers(len(words), size=(4000, required.reviews_needed))
    means = (positive - negative)[samples].sum(axis=1) / (positive + negative)[samples].sum(axis=1)
    assert 1.96 * means.std() == pytest.approx(required.margin, rel=0.05)


@pytest.mark.parametrize(
    ("table", "filters"),
    [
        ("item_sentiment", "item_id = 'item 3'"),
        ("item_sentiment_by_month", "item_id = 'item 3' and review_month = '2024-02-01'"),
        ("sentiment_by_month", "review_month = '2024-02-01'"),
    ],
)
def test_pooled_intervals_equal_a_robust_fit_with_the_review_as_unit(
    shared_warehouse, table, filters
):
    reviews = shared_warehouse.query(f"""
        select
            positive_words, positive_words + negative_words as valued,
            date_trunc('month', review_date) as review_month
        from reviews inner join review_scores using (review_id)
        where scorer = 'bing' and {filters}
    """)
    matched_reviews = reviews.query("valued > 0")
    fit = WLS(
        matched_reviews.positive_words / matched_reviews.valued,
        np.ones(len(matched_reviews)),
        matched_reviews.valued,
    ).fit("pinv", "HC0")
    share, words = fit.params.iloc[0], matched_reviews.valued.sum()
    effective_reviews = words**2 / (matched_reviews.valued**2).sum()
    variance = fit.bse.iloc[0] ** 2 * effective_reviews / (effective_reviews - 1)
    t_correction = stats.t.ppf(0.975, effective_reviews - 1) / stats.norm.ppf(0.975)
    size = min(words, share * (1 - share) / variance) / t_correction**2
    low, high = proportion_confint(share * size, size, method="wilson")

    row = shared_warehouse.query(f"from {table} where scorer = 'bing' and {filters}").iloc[0]
    assert row.review_count == len(reviews)
    assert [row.mean_score, row.score_low, row.score_high] == pytest.approx(
        [2 * share - 1, 2 * low - 1, 2 * high - 1], abs=1e-5
    )
    assert row.has_enough_text == (high - low <= 0.1)
