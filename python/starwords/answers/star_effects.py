"""Estimates the effect on stars of a complaint per topic, controlling for others and length."""

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy import sparse, stats

MIN_COMPLAINTS = 10
MAX_TOPICS = 500


def estimate_star_effects(reviews: pd.DataFrame, complaints: pd.DataFrame) -> pd.DataFrame:
    """Regress stars on a complaint indicator for each topic and a quadratic in log length.

    `reviews` has text_key, stars and word_count, and `complaints` has text_key and topic_key.
    The 95% intervals use sandwich standard errors, since the residuals are heteroscedastic.
    A topic has no row if it has fewer than MIN_COMPLAINTS complaints or is collinear with others.
    """
    complaints = complaints[complaints["text_key"].isin(reviews["text_key"])]
    counts = complaints.groupby("topic_key").size()
    counts = counts[counts >= MIN_COMPLAINTS].nlargest(min(MAX_TOPICS, len(reviews) // 10))
    effects = pd.DataFrame({"topic_key": counts.index.astype("int64")})
    if counts.empty:
        return effects.assign(star_effect=0.0, star_effect_low=0.0, star_effect_high=0.0)

    design = _build_design_matrix(reviews, complaints, counts.index)
    stars = reviews["stars"].to_numpy(float)
    gram = (design.T @ design).toarray()
    inverse = np.linalg.pinv(gram, rcond=1e-10, hermitian=True)
    coefficients = inverse @ (design.T @ stars)
    residuals = stars - design @ coefficients
    weighted_design = sparse.diags(residuals) @ design
    variances = np.diag(inverse @ (weighted_design.T @ weighted_design).toarray() @ inverse)

    topic_columns = slice(len(counts))
    dof = _estimate_dof(design[:, topic_columns], residuals)
    correction = (dof + 1) / dof * len(reviews) / (len(reviews) - design.shape[1])
    margins = stats.t.ppf(0.975, dof) * np.sqrt(np.abs(variances[topic_columns]) * correction)
    effects = effects.assign(
        star_effect=coefficients[topic_columns],
        star_effect_low=coefficients[topic_columns] - margins,
        star_effect_high=coefficients[topic_columns] + margins,
    )
    is_identified = np.diag(inverse @ gram)[topic_columns] > 0.999
    return effects[is_identified].round(4).reset_index(drop=True)


def _build_design_matrix(
    reviews: pd.DataFrame, complaints: pd.DataFrame, topics: pd.Index
) -> sparse.csr_matrix:
    """Return a row per review, with a column per topic and the powers 0 to 2 of log length."""
    complaints = complaints[complaints["topic_key"].isin(topics)]
    rows = pd.Index(reviews["text_key"]).get_indexer(pd.Index(complaints["text_key"]))
    columns = topics.get_indexer(pd.Index(complaints["topic_key"]))
    indicators = sparse.csr_matrix(
        (np.ones(len(rows)), (rows, columns)), shape=(len(reviews), len(topics))
    )
    log_length = np.log1p(reviews["word_count"].to_numpy(float))
    return sparse.hstack([indicators, np.vander(log_length - log_length.mean(), 3)], format="csr")


def _estimate_dof(
    indicators: sparse.csr_matrix, residuals: NDArray[np.float64]
) -> NDArray[np.float64]:
    """Return the Satterthwaite approximation of the degrees of freedom for each topic."""
    counts, squares, fourth_powers = (indicators.T @ residuals**power for power in (0, 2, 4))
    dof = 2 * squares**2 / np.maximum(fourth_powers - squares**2 / counts, 1e-12)
    minority_counts = np.minimum(counts, len(residuals) - counts)
    return np.asarray(np.maximum(np.minimum(dof, minority_counts - 1), 1))
