"""The effect of a complaint on stars, on simulated data with known effects."""

import numpy as np
import pandas as pd
import pytest
from starwords.answers.star_effects import estimate_star_effects

EFFECTS = np.array([-1.0, -0.5, 0.0])


def simulate_reviews(rng, review_count=400):
    """Length confounds complaints and stars, and topic 2 (no effect) correlates with topic 0."""
    word_counts = rng.integers(5, 200, review_count)
    has_complaint = rng.random((review_count, 3)) < word_counts[:, None] / [400, 1500, 1000]
    has_complaint[:, 2] |= has_complaint[:, 0] & (rng.random(review_count) < 0.5)
    noise = (1 - rng.exponential(size=review_count)) * (0.4 + 0.6 * has_complaint[:, 1])
    stars = 5 + has_complaint @ EFFECTS - 0.3 * np.log1p(word_counts) + noise
    reviews = pd.DataFrame(
        {"text_key": range(review_count), "stars": stars, "word_count": word_counts}
    )
    return reviews, pd.DataFrame(np.argwhere(has_complaint), columns=["text_key", "topic_key"])


def test_intervals_have_95_percent_coverage():
    rng = np.random.default_rng(0)
    fits = pd.concat(estimate_star_effects(*simulate_reviews(rng)) for _ in range(500))
    true_effects = EFFECTS[fits.topic_key]
    is_covered = (fits.star_effect_low <= true_effects) & (true_effects <= fits.star_effect_high)
    assert list(is_covered.groupby(fits.topic_key).mean()) == pytest.approx([0.95] * 3, abs=0.025)


def test_collinear_and_rare_topics_have_no_estimate():
    reviews, complaints = simulate_reviews(np.random.default_rng(0))
    collinear = complaints.query("topic_key == 1").assign(topic_key=3)
    rare_complaints = pd.DataFrame({"text_key": range(9), "topic_key": 4})
    effects = estimate_star_effects(reviews, pd.concat([complaints, collinear, rare_complaints]))
    assert set(effects.topic_key) == {0, 2}
