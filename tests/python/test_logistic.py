import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy.special import expit
from starwords.studies.cell_fits import fit_cells
from starwords.studies.logistic import fit_logistic
from statsmodels.discrete.discrete_model import Logit

pytestmark = pytest.mark.filterwarnings("error")


def fit_groups(*groups):
    """Fit each group of (score, positives, negatives) rows."""
    offsets = np.cumsum([0] + [len(group) for group in groups[:-1]])
    return fit_logistic(offsets, *np.concatenate(groups).astype(float).T)


def predict_classes(fits, scores):
    return list(fits.intercept[0] + fits.slope[0] * np.array(scores) > 1e-9)


def test_fits_from_counts_equal_statsmodels_on_the_rows():
    rng = np.random.default_rng(0)
    samples = []
    for _ in range(60):
        # Heavy tails simulate occasional very long reviews.
        latent = rng.standard_t(2, rng.integers(60, 600)).round(rng.integers(0, 3))
        is_positive = rng.random(len(latent)) < expit(rng.normal() + rng.normal() * latent)
        score = latent * 10 ** rng.uniform(-2, 2) + rng.normal()
        samples.append(
            pd.DataFrame({"score": score, "positives": is_positive, "negatives": ~is_positive})
        )

    fits = fit_groups(*(rows.groupby("score").sum().reset_index().to_numpy() for rows in samples))

    assert fits.has_estimate.all()
    for rows, intercept, slope in zip(samples, fits.intercept, fits.slope, strict=True):
        with np.errstate(over="ignore"):
            expected = Logit(rows["positives"], rows[["score"]].assign(intercept=1)).fit(disp=False)
        assert [slope, intercept] == pytest.approx(expected.params.to_list(), rel=1e-6, abs=1e-9)


def test_two_scores_give_their_empirical_log_odds():
    fits = fit_groups([(0, 1, 3), (1, 6, 2)])
    assert fits.intercept[0] == pytest.approx(np.log(1 / 3))
    assert fits.slope[0] == pytest.approx(np.log(9))


def test_an_outlier_score_does_not_change_the_slope():
    rows = [(-1, 20, 80), (0, 50, 50), (1, 80, 20)]
    fits = fit_groups(rows, [*rows, (100_000, 1, 0)])
    assert fits.slope == pytest.approx([np.log(4)] * 2)


def test_backtracking_converges_after_an_overshoot():
    rows = [(-1002, 1, 0), (-2, 0, 2), (0, 2, 200), (2, 0, 20_000)]
    fits = fit_groups(rows)
    score, positives, negatives = np.array(rows).T
    probability = expit(fits.intercept[0] + fits.slope[0] * score)
    residual = positives - (positives + negatives) * probability
    assert [residual.sum(), residual @ score] == pytest.approx([0, 0], abs=1e-6)


@pytest.mark.parametrize(
    ("rows", "expected"),
    [
        pytest.param([(-2, 0, 9), (-1, 0, 5), (1, 7, 0)], [False, False, True], id="separated"),
        pytest.param([(-2, 9, 0), (5, 0, 5)], [True, False], id="separated with a negative slope"),
        pytest.param([(-1, 0, 4), (0, 3, 1), (1, 4, 0)], [False, True, True], id="quasi-separated"),
        pytest.param(
            [(-1, 0, 4), (0, 2, 2), (1, 9, 0)],
            [False, False, True],
            id="quasi-separated with a tie",
        ),
        pytest.param([(-1, 3, 0), (4, 2, 0)], [True, True], id="one class"),
        pytest.param([(0.3, 5, 2)], [True], id="constant score"),
        pytest.param([(0.3, 4, 4)], [False], id="constant score and a tie"),
    ],
)
def test_separable_classes_are_classified_without_an_estimate(rows, expected):
    fits = fit_groups(rows)
    assert not fits.has_estimate[0]
    assert predict_classes(fits, [score for score, _, _ in rows]) == expected


def test_a_fit_is_independent_of_other_groups():
    rows = [(-1, 2, 5), (0.5, 4, 4), (3, 6, 1)]
    assert fit_groups(rows, [(0, 0, 3), (1, 3, 0)]).slope[0] == fit_groups(rows).slope[0]


@pytest.mark.parametrize("batch_size", [1, 5, 1000])
def test_cell_fits_are_independent_of_batch_size(batch_size):
    counts = duckdb.sql("""
        select
            'micro' as design, 'afinn' as scorer, 1 as repeat_number, 1 as length_quantile,
            volume_step, score, volume_step ** score as positives, 1 as negatives
        from range(2, 6) as steps (volume_step), range(3) as scores (score)
        order by score desc
    """)
    fits = fit_cells(counts, batch_size)
    assert fits.volume_step.to_list() == [2, 3, 4, 5]
    assert fits.slope.to_list() == pytest.approx(np.log([2, 3, 4, 5]))
