"""Tests whether the accuracy of the study's cells depends on their length or their volume."""

from typing import NamedTuple

import numpy as np
import pandas as pd
import pyarrow as pa
from scipy import stats
from statsmodels.regression.linear_model import OLS

EFFECTS_SCHEMA = pa.schema(
    dict.fromkeys(["design", "scorer", "term"], pa.string())
    | dict.fromkeys(["estimate", "estimate_low", "estimate_high", "p_value"], pa.float64())
)


class Effect(NamedTuple):
    """A difference in accuracy. A field is None if it can't be estimated."""

    estimate: float | None = None
    estimate_low: float | None = None
    estimate_high: float | None = None
    p_value: float | None = None


def estimate_effects(cells: pd.DataFrame, volume_gains: pd.DataFrame) -> pa.Table:
    """Run four tests for each design and scorer."""
    gains = volume_gains.sort_values("length_quantile").groupby(["design", "scorer"])
    ordered_cells = cells.sort_values(["length_quantile", "volume_step"])
    rows = []
    for (design, scorer), grid in ordered_cells.groupby(["design", "scorer"]):
        # Cells of one volume share no review, so they are independent.
        largest_cells = grid[grid["volume_step"] == grid["volume_step"].max()]
        effects = dict.fromkeys(["length", "length_trend", "volume", "volume_original"], Effect())
        if len(largest_cells) > 1:
            effects["length"] = estimate_length_range(largest_cells)
            effects["length_trend"] = estimate_length_trend(largest_cells)
        if len(largest_cells) < len(grid):
            effects["volume"] = estimate_volume_gain(gains.get_group((design, scorer)))
            effects["volume_original"] = estimate_volume_slope(grid)
        rows += [
            {"design": design, "scorer": scorer, "term": term, **effect._asdict()}
            for term, effect in effects.items()
        ]
    return pa.Table.from_pylist(rows, EFFECTS_SCHEMA)


def estimate_length_range(cells: pd.DataFrame) -> Effect:
    """Estimate the range of accuracy over length groups, with a chi-squared homogeneity test."""
    accuracy, sizes = cells["accuracy"].to_numpy(), cells["effective_reviews"].to_numpy()
    accuracy_range = float(np.ptp(accuracy))
    if accuracy_range == 0:
        return Effect(estimate=accuracy_range, p_value=1)
    mean = np.average(accuracy, weights=sizes)
    statistic = np.sum(sizes * (accuracy - mean) ** 2) / (mean * (1 - mean))
    return Effect(estimate=accuracy_range, p_value=stats.chi2.sf(statistic, len(cells) - 1))


def estimate_length_trend(cells: pd.DataFrame) -> Effect:
    """Estimate the least-squares slope of accuracy per length group."""
    accuracy, sizes = cells["accuracy"].to_numpy(), cells["effective_reviews"].to_numpy()
    position = cells["length_quantile"].to_numpy() - cells["length_quantile"].mean()
    contrast = position / np.sum(position**2)
    variance = np.sum(contrast**2 * accuracy * (1 - accuracy) / sizes)
    return run_t_test(round(contrast @ accuracy, 10), np.sqrt(variance), dof=np.inf)


def estimate_volume_gain(gains: pd.DataFrame) -> Effect:
    """Estimate the paired gain from the smallest to the largest volume, averaged over lengths."""
    variances = (gains["standard_error"].to_numpy() / len(gains)) ** 2
    repeat_count = gains["repeat_count"].max()
    dof = np.inf
    if repeat_count > 1 and variances.any():
        # Satterthwaite's approximation, since each group's variance is estimated from its repeats.
        dof = (repeat_count - 1) * variances.sum() ** 2 / np.sum(variances**2)
    return run_t_test(round(gains["gain"].mean(), 10), np.sqrt(variances.sum()), dof)


def estimate_volume_slope(cells: pd.DataFrame) -> Effect:
    """Run the published test, which treats the overlapping cells as independent."""
    if len(cells) < 3 or cells["accuracy"].nunique() == 1:
        return Effect()
    predictors = np.column_stack([np.ones(len(cells)), cells["volume_step"]])
    fit = OLS(cells["accuracy"].to_numpy(), predictors).fit()
    low, high = fit.conf_int()[1]
    return Effect(fit.params[1], low, high, fit.pvalues[1])


def run_t_test(estimate: float, standard_error: float, dof: float) -> Effect:
    if standard_error == 0:
        return Effect(estimate, p_value=1 if estimate == 0 else None)
    margin = stats.t.ppf(0.975, dof) * standard_error
    p_value = 2 * stats.t.sf(abs(estimate) / standard_error, dof)
    return Effect(estimate, estimate - margin, estimate + margin, p_value)
