"""Time of each interface on one corpus: build, CLI, Python API, SQL functions and report."""

from pathlib import Path

import duckdb
import starwords

from benchmarks.corpus import Corpus
from benchmarks.measure import STARWORDS, Usage, print_usage, run_build, time_call, time_process
from benchmarks.report import measure_site

_MAX_TEXT_COUNT = 100_000
_FUNCTIONS = ["tokenize(text)", "sentiment_score(text, 'rules_tuned')", "predict_stars(text)"]


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    build = run_build(directory / "starwords", corpus.path)
    print_usage("dbt build", build.usage)
    for directory_name in ["topics", "items"]:
        print_usage(f"  models in {directory_name}/", build.sum_model_times(directory_name))

    command: list[str | Path] = [STARWORDS, "score", "--warehouse", build.warehouse]
    command += ["--file", corpus.write_file(directory / "reviews.csv")]
    print_usage("starwords score --file", time_process([*command, "--out", directory / "out.csv"]))

    texts = duckdb.read_parquet(str(corpus.path)).df()["text"]
    print_usage("starwords.predict", time_call(starwords.predict, texts, warehouse=build.warehouse))

    for count in [1, min(corpus.review_count, _MAX_TEXT_COUNT)]:
        for call in _FUNCTIONS:
            print_usage(f"{call}, {count:,} texts", _time_function(build.warehouse, call, count))

    measure_site("the report", build.warehouse, {"the Overview": ""})


def _time_function(warehouse: Path, call: str, count: int) -> Usage:
    with duckdb.connect(warehouse, read_only=True) as connection:
        connection.execute(f"create temp table texts as select text from reviews limit {count}")
        return time_call(lambda: connection.sql(f"select max(hash({call})) from texts").fetchall())
