"""Time to compute word counts and scores from JSON Lines."""

import shutil
from pathlib import Path

import duckdb

from benchmarks.corpus import Corpus
from benchmarks.measure import AFINN_PATH, Usage, print_usage, run_build, time_peer, time_query

# The models after staging whose work grows with the corpus.
_SCORING_MODELS = ("int_text_tokens", "int_text_scores", "int_reviews")
# These packages take milliseconds per review, so they score a sample and the time is extrapolated.
_PACKAGE_REVIEWS = 5000

# A lower bound: plain SQL with no phrases, negation, capitals, word counts or review ids.
_LOWER_BOUND_SQL = """
    create or replace temp table lower_bound as
    select review_key, scorer_key, sum(value), count_if(value > 0), count_if(value < 0)
    from (
        select review_key, unnest(string_split(lower({text}), ' ')) as term from staging.stg_reviews
    )
    inner join (
        select unnest(list(terms), max_depth := 2)
        from (
            select scorer_key, term, value from intermediate.int_scorer_terms
            where cue = ''
        ) as terms
    ) using (term)
    group by all
"""
_TEXT_EXPRESSIONS = {
    "split on spaces alone": "text",
    "without punctuation": r"""regexp_replace(
        replace(replace(text, '. ', ' '), ', ', ' '), '[^\pL\pN'' ]+', ' ', 'g'
    )""",
}


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    reviews = corpus.write_file(directory / "reviews.jsonl")
    build = run_build(directory / "starwords", reviews, "+review_scores")
    model_usage = build.get_elapsed_time(_SCORING_MODELS)
    print_usage("starwords, scoring models, six scorers", model_usage)
    polars = time_peer("polars_scores.py", reviews, directory / "polars.parquet")
    print_usage("Polars, four plain lexicons", polars, model_usage)
    _print_lower_bounds(build.warehouse, model_usage)

    print_usage("starwords, whole process", build.usage)
    if shutil.which("Rscript"):
        csv_path = corpus.write_file(directory / "reviews.csv")
        tidytext = time_peer("tidytext_scores.R", csv_path, AFINN_PATH, directory / "tidytext.csv")
        print_usage("tidytext, AFINN alone, from CSV", tidytext, build.usage)
    else:
        print("  tidytext needs R with the tidytext and readr packages.")

    count = min(corpus.review_count, _PACKAGE_REVIEWS)
    sample_path = corpus.write_file(directory / "sample.jsonl", count=count)
    for package in ["afinn", "vaderSentiment"]:
        usage = time_peer("package_scores.py", package, sample_path)
        scaled = Usage(usage.seconds * corpus.review_count / count)
        print_usage(f"{package} package, scaled up from {count:,} reviews", scaled, build.usage)


def _print_lower_bounds(warehouse: Path, baseline: Usage) -> None:
    with duckdb.connect(warehouse, read_only=True) as connection:
        for name, text in _TEXT_EXPRESSIONS.items():
            usage = time_query(connection, _LOWER_BOUND_SQL.format(text=text))
            print_usage(f"DuckDB, single words, {name}", usage, baseline)
