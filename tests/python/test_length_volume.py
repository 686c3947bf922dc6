import numpy as np
import pandas as pd
import pytest
from scipy import stats
from starwords.studies.length_volume_effects import estimate_effects
from statsmodels.discrete.discrete_model import Logit


def estimate_grid_effects(accuracy_by_length_and_volume):
    cells = pd.DataFrame(
        {"length_quantile": length, "volume_step": volume, "accuracy": accuracy}
        for length, row in enumerate(accuracy_by_length_and_volume, start=1)
        for volume, accuracy in enumerate(row, start=1)
    ).assign(design="micro", scorer="afinn", effective_reviews=100.0)
    gains = cells.query("volume_step == 1").assign(gain=0.02, standard_error=0.02, repeat_count=10)
    return estimate_effects(cells, gains).to_pandas().set_index("term")


def test_effects_equal_the_scipy_tests():
    grid = [[0.71, 0.80], [0.69, 0.75], [0.62, 0.70], [0.66, 0.60]]
    effects = estimate_grid_effects(grid)

    correct_counts = np.array([80, 75, 70, 60])
    contingency = stats.chi2_contingency([correct_counts, 100 - correct_counts])
    assert effects.p_value["length"] == pytest.approx(contingency.pvalue)
    assert effects.estimate["length"] == pytest.approx(0.2)
    assert effects.estimate["length_trend"] == pytest.approx(-0.065)
    # Four independent gains of 0.02 ± 0.02 average to 0.02 ± 0.01.
    assert effects.p_value["volume"] == pytest.approx(2 * stats.t.sf(2, 4 * 9))
    regression = stats.linregress([1, 2] * 4, np.ravel(grid))
    assert effects.estimate["volume_original"] == pytest.approx(regression.slope)
    assert effects.p_value["volume_original"] == pytest.approx(regression.pvalue)


@pytest.mark.filterwarnings("error")
def test_degenerate_grids_give_no_effect_and_no_warning():
    assert estimate_grid_effects([[0.7]]).p_value.isna().all()
    perfect_effects = estimate_grid_effects([[1.0, 1.0], [1.0, 1.0]])
    assert perfect_effects.p_value[["length", "length_trend"]].to_list() == [1, 1]


def test_length_groups_are_cut_at_type_7_quantiles(shared_warehouse):
    reviews = shared_warehouse.query("from intermediate.int_balanced_reviews")
    assert reviews.is_positive.mean() == 0.5
    expected = pd.qcut(reviews.word_count, 5, labels=False) + 1
    assert reviews.length_quantile.to_list() == expected.to_list()


def test_cells_have_the_published_sizes(shared_warehouse):
    reviews = shared_warehouse.query("from intermediate.int_balanced_reviews")
    counts = pd.crosstab(reviews.length_quantile, reviews.is_positive).to_numpy()
    cells = shared_warehouse.query("from length_volume_accuracy where scorer = 'afinn'").set_index(
        "design"
    )
    global_cells, micro_cells = cells.loc["global"], cells.loc["micro"]

    assert len(global_cells) == len(micro_cells) == 25
    assert (
        global_cells.review_count == global_cells.volume_step * counts.sum(axis=1).min() // 5
    ).all()
    assert (micro_cells.review_count == 2 * (micro_cells.volume_step * counts.min() // 5)).all()
    assert (global_cells.test_reviews == global_cells.review_count // 4).all()
    assert (micro_cells.positive_share == 0.5).all()


@pytest.mark.parametrize(("design", "scorer"), [("global", "afinn"), ("micro", "vader_lexicon")])
def test_a_cell_equals_statsmodels_on_the_same_rows(shared_warehouse, design, scorer):
    cell = "design = $1 and repeat_number = 2 and length_quantile = 1"
    reviews = shared_warehouse.query(
        f"""
        select score, 1 as intercept, reviews.is_positive, is_held_out
        from intermediate.int_balanced_reviews as reviews
        inner join intermediate.int_review_scores using (review_key)
        left join (from intermediate.int_cell_draws where {cell} and first_step <= 4)
            using (review_key)
        where scorer = $2
        """,
        design,
        scorer,
    )
    is_train = ~reviews.is_held_out.fillna(True)
    is_test = reviews.is_held_out.fillna(False)
    predictors = reviews[["intercept", "score"]]
    expected = Logit(reviews.is_positive[is_train], predictors[is_train]).fit(disp=False)
    is_correct = (expected.predict(predictors) > 0.5) == reviews.is_positive

    actual = shared_warehouse.query(
        f"from length_volume_repeats where {cell} and volume_step = 4 and scorer = $2",
        design,
        scorer,
    ).iloc[0]
    assert [actual.intercept, actual.slope] == pytest.approx(expected.params.to_list())
    assert actual.accuracy == pytest.approx(is_correct[is_test].mean())
    assert actual.corpus_accuracy == pytest.approx(is_correct[~is_train].mean())
