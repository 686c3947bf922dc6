"""Time of a first build, and of an update with 1% new reviews that reuses its model."""

from pathlib import Path

import duckdb

from benchmarks.corpus import Corpus
from benchmarks.measure import STARWORDS, Usage, print_usage, time_process


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    warehouse, initial_path = directory / "warehouse.duckdb", directory / "initial.parquet"
    with duckdb.connect() as connection:
        reviews = connection.read_parquet(str(corpus.path))
        initial_reviews = reviews.filter("md5_number_lower(review_id) % 100 > 0")
        initial_reviews.to_parquet(str(initial_path), row_group_size=20480)

    first_usage = _time_build(warehouse, initial_path)
    print_usage("starwords build, on 99% of the reviews", first_usage)
    with duckdb.connect(warehouse, read_only=True) as connection:
        connection.sql("from review_predictions").to_parquet(str(directory / "predictions.parquet"))

    update_usage = _time_build(warehouse, corpus.path, "--model", warehouse)
    print_usage("starwords build --model, on all of them", update_usage)
    with duckdb.connect(warehouse, read_only=True) as connection:
        previous = connection.read_parquet(str(directory / "predictions.parquet"))
        changed_count = len(previous.except_(connection.sql("from review_predictions")))
    ratio = update_usage.seconds / first_usage.seconds
    print(f"  The update took {ratio:.0%} of the first build's time.")
    print(f"  It changed {changed_count:,} of the previous predictions.")


def _time_build(warehouse: Path, reviews: Path, *options: str | Path) -> Usage:
    return time_process([STARWORDS, "build", reviews, "--warehouse", warehouse, *options])
