"""Vectorised logistic regressions of class on one score, fitted to grouped counts."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import expit, log_expit

Floats = NDArray[np.float64]

MAX_ITERATIONS = 100
# A fit has converged when a step would add less than this to its log-likelihood.
TOLERANCE = 1e-12
# A smaller decrease in the log-likelihood is treated as rounding error.
ROUNDING_TOLERANCE = 1e-6
# Keeps a step finite where the likelihood is flat. It doesn't change the maximum.
DAMPING = 1e-9


@dataclass(frozen=True)
class LogisticFits:
    """One entry for each group.

    `has_estimate` is false if the classes are separable: the likelihood has no unique maximum,
    so the coefficients classify correctly but their magnitude is arbitrary.
    """

    intercept: Floats
    slope: Floats
    has_estimate: NDArray[np.bool_]


def fit_logistic(
    offsets: NDArray[np.intp], score: Floats, positives: Floats, negatives: Floats
) -> LogisticFits:
    """Fit each group by unpenalised Newton's method. `offsets` has each group's first row.

    A row gives the number of positive and of negative reviews that have its score.
    """
    sizes = np.diff(offsets, append=len(score))

    def get_score_range(counts: Floats) -> tuple[Floats, Floats]:
        min_score = np.minimum.reduceat(np.where(counts > 0, score, np.inf), offsets)
        return min_score, np.maximum.reduceat(np.where(counts > 0, score, -np.inf), offsets)

    # Min-max scale each group's scores, so that DAMPING is independent of the lexicon's scale.
    min_score, max_score = get_score_range(positives + negatives)
    scale = np.where(max_score > min_score, max_score - min_score, 1)
    x = (score - np.repeat(min_score, sizes)) / np.repeat(scale, sizes)
    intercept, slope = maximise_likelihood(sizes, x, positives, positives + negatives)

    min_positive, max_positive = get_score_range(positives)
    min_negative, max_negative = get_score_range(negatives)
    return LogisticFits(
        intercept=intercept - slope * min_score / scale,
        slope=slope / scale,
        has_estimate=(max_positive > min_negative) & (max_negative > min_positive),
    )


def maximise_likelihood(
    sizes: NDArray[np.intp], x: Floats, positives: Floats, counts: Floats
) -> Floats:
    """Return the intercepts and slopes. Converged groups are excluded from later iterations."""
    coefficients, steps = np.zeros((2, 2, len(sizes)))
    best_likelihood = np.full(len(sizes), -np.inf)
    active = np.arange(len(sizes))
    for _ in range(MAX_ITERATIONS):
        if len(active) == 0:
            break
        intercept, slope = np.repeat(coefficients[:, active], sizes, axis=1)
        log_odds = intercept + slope * x
        likelihood = sum_groups(
            counts * log_expit(log_odds) - (counts - positives) * log_odds, sizes
        )
        step, gain = compute_newton_step(sizes, x, positives, counts, expit(log_odds))

        # With very imbalanced classes a step can overshoot. Backtrack by halving it.
        has_overshot = likelihood < best_likelihood[active] - ROUNDING_TOLERANCE
        steps[:, active] = np.where(has_overshot, steps[:, active] / 2, step)
        coefficients[:, active] += np.where(has_overshot, -steps[:, active], step)
        best_likelihood[active] = np.maximum(best_likelihood[active], likelihood)

        is_active = has_overshot | (gain > TOLERANCE)
        rows = np.repeat(is_active, sizes)
        x, positives, counts = x[rows], positives[rows], counts[rows]
        active, sizes = active[is_active], sizes[is_active]
    return coefficients


def compute_newton_step(
    sizes: NDArray[np.intp], x: Floats, positives: Floats, counts: Floats, probability: Floats
) -> tuple[Floats, Floats]:
    """Return each group's step in intercept and slope, and its expected log-likelihood gain."""
    residual = positives - counts * probability
    weight = counts * probability * (1 - probability)

    # Centring on the weighted mean score makes the Hessian diagonal.
    intercept_curvature = sum_groups(weight, sizes) + DAMPING
    mean_x = sum_groups(weight * x, sizes) / intercept_curvature
    centred_x = x - np.repeat(mean_x, sizes)
    slope_curvature = sum_groups(weight * centred_x * centred_x, sizes) + DAMPING
    intercept_step = sum_groups(residual, sizes) / intercept_curvature
    slope_step = sum_groups(residual * centred_x, sizes) / slope_curvature

    gain = (intercept_curvature * intercept_step**2 + slope_curvature * slope_step**2) / 2
    return np.array([intercept_step - slope_step * mean_x, slope_step]), gain


def sum_groups(values: Floats, sizes: NDArray[np.intp]) -> Floats:
    return np.add.reduceat(values, np.cumsum(sizes) - sizes)
