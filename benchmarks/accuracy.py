"""Held-out AUC of both models and rules_tuned, against BERT and the vaderSentiment package."""

from pathlib import Path

import duckdb
import numpy as np
import pandas as pd
from sklearn.metrics import roc_auc_score
from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

from benchmarks.corpus import Corpus
from benchmarks.measure import Usage, print_usage, run_build, time_peer

# BERT scores about ten reviews per second.
_REVIEWS_PER_CLASS = 500
_RESAMPLE_COUNT = 1000

_HELD_OUT_SQL = f"""
    select review_id, text, sentiment = 'positive' as is_positive,
        positive_probability as learned, score as rules_tuned
    from (
        select distinct on (text) * from reviews inner join review_predictions using (review_id)
        where is_held_out and sentiment <> 'neutral'
        order by text, review_id
    )
    inner join review_scores using (review_id)
    where scorer = 'rules_tuned'
    qualify row_number() over (partition by sentiment order by md5(text)) <= {_REVIEWS_PER_CLASS}
"""
_SELECTION = ["+reviews", "+review_scores", "+review_predictions"]


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    rated_build = run_build(directory / "rated", corpus.path, *_SELECTION)
    unrated_path = corpus.write_file(directory / "unrated.parquet", "review_id, text")
    unrated_build = run_build(directory / "unrated", unrated_path, *_SELECTION)
    pretrained_sql = "select review_id, positive_probability as pretrained from review_predictions"
    reviews = _read_query(rated_build.warehouse, _HELD_OUT_SQL)
    reviews = reviews.merge(_read_query(unrated_build.warehouse, pretrained_sql))

    analyzer = SentimentIntensityAnalyzer()
    reviews["vader"] = [analyzer.polarity_scores(text)["compound"] for text in reviews["text"]]
    reviews.to_parquet(texts := directory / "texts.parquet")
    bert = time_peer("bert_scores.py", texts, directory / "bert.parquet")
    _print_aucs(pd.read_parquet(directory / "bert.parquet"))

    print_usage("starwords: loading, scoring and predicting all reviews", unrated_build.usage)
    scaled = Usage(bert.seconds * corpus.review_count / len(reviews))
    print_usage(f"BERT, scaled up from {len(reviews):,} reviews", scaled, unrated_build.usage)


def _read_query(warehouse: Path, sql: str) -> pd.DataFrame:
    with duckdb.connect(warehouse, read_only=True) as connection:
        return connection.sql(sql).df()


def _print_aucs(reviews: pd.DataFrame) -> None:
    """Print each method's AUC, with a paired bootstrap interval of its difference from BERT."""
    methods = ["bert", "learned", "pretrained", "rules_tuned", "vader"]

    def compute_aucs(rows: pd.DataFrame) -> list[float]:
        return [roc_auc_score(rows["is_positive"], rows[method]) for method in methods]

    seeds = range(_RESAMPLE_COUNT)
    samples = (reviews.sample(frac=1, replace=True, random_state=seed) for seed in seeds)
    resampled = np.array([compute_aucs(sample) for sample in samples])
    lows, highs = np.quantile(resampled - resampled[:, :1], [0.025, 0.975], axis=0)
    print(f"  AUC on {len(reviews):,} texts, and the 95% interval of its difference from BERT")
    for method, auc, low, high in zip(methods, compute_aucs(reviews), lows, highs, strict=True):
        print(f"  {method:12} {auc:.3f}  {low:+.3f} to {high:+.3f}")
