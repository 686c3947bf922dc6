"""Time of staging, excluding dbt's start-up, against a plain `create table as`."""

from pathlib import Path

import duckdb

from benchmarks.corpus import Corpus
from benchmarks.measure import print_usage, run_build, time_call


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    for suffix in ["csv", "jsonl", "parquet"]:
        reviews = corpus.write_file(directory / f"reviews.{suffix}")
        build = run_build(directory / suffix, reviews, "+stg_reviews")
        baseline = build.get_elapsed_time()
        print_usage(f"starwords, {suffix}", baseline)
        usage = time_call(_load_file, reviews, directory / f"{suffix}.duckdb")
        print_usage(f"DuckDB, {suffix}", usage, baseline)


def _load_file(reviews: Path, database: Path) -> None:
    with duckdb.connect(database) as connection:
        connection.execute(f"create table reviews as from '{reviews}'")
