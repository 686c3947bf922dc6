"""Time from text to a fitted model, as the minimum of two fits."""

import os
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import duckdb
import fasttext
import numpy as np
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC
from starwords.answers.training.weights import fit_weights

from benchmarks.corpus import Corpus
from benchmarks.measure import Usage, print_usage, run_build, time_query

TERM_MODELS = ("int_vocabulary", "int_review_terms")
MAX_TEST_REVIEWS = 20_000
FIT_COUNT = 2

# The time to fit, and the label predicted for each test review.
FitResult = tuple[Usage, Any]


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    """Train each tool on the same reviews. Times exclude start-up, imports and file reading."""
    selection = ["+review_predictions", "+tokenize", "+rating_intercepts"]
    build = run_build(directory / "starwords", corpus.path, *selection)
    with duckdb.connect(build.warehouse) as warehouse:
        warehouse.sql("set preserve_insertion_order = false")
        train, test = _read_split(warehouse)
        baseline = _time_starwords(warehouse, directory / "starwords")

    print(f"  {len(train):,} training reviews")
    for tool, (usage, labels) in {
        "starwords": (baseline, test["predicted_label"]),
        "TfidfVectorizer and LinearSVC": _time_scikit_learn(train, test),
        "fastText, on starwords tokens": _time_fasttext(directory, train, test),
    }.items():
        accuracy = np.mean(labels == test["label"])
        print_usage(f"{tool} (accuracy {accuracy:.3f})", usage, baseline)


def _read_split(warehouse: duckdb.DuckDBPyConnection) -> tuple[pd.DataFrame, pd.DataFrame]:
    texts = "select review_key, text, array_to_string(tokenize(text), ' ') as words"
    train = warehouse.sql(f"""
        {texts}, label
        from intermediate.int_training_reviews inner join staging.stg_reviews using (review_key)
        order by md5(text)
    """).df()
    test = warehouse.sql(f"""
        with sampled as (
            select review_key, stars, sentiment from intermediate.int_split_reviews
            where is_held_out order by sample_order limit {MAX_TEST_REVIEWS}
        )
        {texts}, label,
            coalesce(predicted_stars, if(positive_probability > 0.5, 5, 1)) as predicted_label
        from sampled
        inner join rating_intercepts
            on sampled.sentiment = rating_intercepts.sentiment
            and sampled.stars is not distinct from rating_intercepts.stars
        inner join staging.stg_reviews using (review_key)
        inner join review_predictions using (review_id)
    """).df()
    if train.empty or test.empty:
        raise SystemExit("There are too few rated reviews to train and test on.")
    return train, test


def _time_starwords(warehouse: duckdb.DuckDBPyConnection, target: Path) -> Usage:
    """Rerun the build's training SQL and Python in this process, as the peers are run."""
    warehouse.sql("""
        create temp table training_texts as
        select text
        from staging.stg_reviews semi join intermediate.int_training_reviews using (review_key)
    """)
    queries = {
        model: next((target / "compiled").rglob(f"{model}.sql")).read_text("utf-8")
        for model in TERM_MODELS
    }

    def fit_model() -> None:
        # The build tokenises the whole corpus in int_text_tokens. Only this part is for training.
        time_query(warehouse, "select max(hash(tokenize(text))) from training_texts")
        for model, query in queries.items():
            warehouse.sql(f"create or replace table intermediate.{model} as {query}")
        fit_weights(
            warehouse.table("intermediate.int_training_reviews").df(),
            warehouse.table("intermediate.int_review_terms").to_arrow_table(),
            warehouse.table("intermediate.int_vocabulary").df(),
            warehouse.table("seeds.pretrained_ratings").df(),
        )

    return _time_fastest_fit(fit_model)[0]


def _time_scikit_learn(train: pd.DataFrame, test: pd.DataFrame) -> FitResult:
    def fit_model() -> Any:
        terms = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
        return make_pipeline(terms, LinearSVC()).fit(train["text"], train["label"])

    usage, model = _time_fastest_fit(fit_model)
    return usage, model.predict(test["text"])


def _time_fasttext(directory: Path, train: pd.DataFrame, test: pd.DataFrame) -> FitResult:
    path = directory / "fasttext.txt"
    lines = "__label__" + train["label"].astype(str) + " " + train["words"]
    path.write_text("\n".join(lines), "utf-8")

    def fit_model() -> Any:
        return fasttext.train_supervised(str(path), wordNgrams=2, thread=os.cpu_count(), verbose=0)

    usage, model = _time_fastest_fit(fit_model)
    labels, _ = model.predict(test["words"].tolist())
    return usage, [int(label.removeprefix("__label__")) for (label,) in labels]


def _time_fastest_fit(fit_model: Callable[[], Any]) -> tuple[Usage, Any]:
    seconds = []
    for _ in range(FIT_COUNT):
        start_time = time.perf_counter()
        model = fit_model()
        seconds.append(time.perf_counter() - start_time)
    return Usage(min(seconds)), model
