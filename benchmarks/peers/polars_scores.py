"""Counts words and sums four lexicons with streaming Polars. Takes IN.jsonl and OUT.parquet."""

import sys
from pathlib import Path

import polars as pl

WORD_PATTERN = r"[\p{L}\p{N}]+(?:'\p{L}+|[.,]\d+)*"
LEXICONS_DIR = Path(__file__).parents[2] / "seeds/lexicons"

lexicons = pl.concat(
    pl.read_csv(path, schema={"entry": pl.String, "value": pl.Float64}).with_columns(
        lexicon=pl.lit(path.stem)
    )
    for path in LEXICONS_DIR.glob("lexicon_*.csv")
).pivot("lexicon", index="entry", aggregate_function="mean")

words = pl.col("text").str.to_lowercase().str.extract_all(WORD_PATTERN)
(
    pl.scan_ndjson(sys.argv[1], schema={"text": pl.String})
    .with_row_index("review")
    .select("review", entry=words)
    .with_columns(word_count=pl.col("entry").list.len())
    .explode("entry")
    # An inner join is the fastest, and drops the reviews that have no match.
    .join(lexicons.lazy(), on="entry")
    .group_by("review")
    .agg(pl.col("word_count").first(), pl.col("^lexicon_.*$").sum())
    .sink_parquet(sys.argv[2], engine="streaming")
)
