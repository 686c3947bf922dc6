"""Time to load and score the same text in other formats and sizes, excluding dbt's start-up."""

from collections.abc import Iterator
from pathlib import Path

import duckdb

from benchmarks.corpus import Corpus
from benchmarks.measure import print_usage, run_build

_REVIEW_COUNT = 50_000


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    base_corpus = Corpus(
        corpus.write_file(directory / "plain.parquet", count=_REVIEW_COUNT), _REVIEW_COUNT
    )
    for index, (label, reviews) in enumerate(_generate_inputs(base_corpus, directory)):
        build = run_build(directory / f"build{index}", reviews, "+review_scores")
        print_usage(label, build.get_elapsed_time())


def _generate_inputs(corpus: Corpus, directory: Path) -> Iterator[tuple[str, Path]]:
    yield f"Parquet, up to {_REVIEW_COUNT:,} reviews", corpus.path
    yield "gzipped JSON Lines", corpus.write_file(directory / "reviews.jsonl.gz")

    sentences = "stars, unnest(string_split(text, '. ')) || '.' as text"
    yield "a review for each sentence", _write_query(corpus, directory / "short.parquet", sentences)
    joined = "first(stars) as stars, string_agg(text, ' ') as text"
    groups = "group by file_row_number // 270"
    yield (
        "270 reviews joined into each",
        _write_query(corpus, directory / "long.parquet", joined, groups),
    )
    accents = "stars, replace(replace(text, '''', '’'), 'ee', 'ée') || ' 😍' as text"
    yield (
        "accents, curly apostrophes and emoji",
        corpus.write_file(directory / "accents.parquet", accents),
    )
    cyrillic = "stars, translate(text, 'aeiotns', 'аеиотнс') as text"
    yield "mostly Cyrillic letters", corpus.write_file(directory / "cyrillic.parquet", cyrillic)

    reviews = duckdb.read_parquet(str(corpus.path)).df()
    reviews["text"] = reviews["text"].str.replace(r"[\x00-\x1f]", " ", regex=True)
    reviews.to_excel(directory / "reviews.xlsx", index=False)
    yield "xlsx", directory / "reviews.xlsx"

    (directory / "parts").mkdir()
    for index, batch in reviews.groupby(reviews.index // 25):
        batch.to_csv(directory / "parts" / f"{index}.csv", index=False)
    yield "a CSV file for each 25 reviews", directory / "parts"

    for index, (stars, text) in enumerate(zip(reviews["stars"], reviews["text"], strict=True)):
        path = directory / "texts" / ("pos" if stars > 3 else "neg") / f"{index}.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, encoding="utf-8")
    yield "a text file for each review", directory / "texts"


def _write_query(corpus: Corpus, path: Path, columns: str, clause: str = "") -> Path:
    source = "read_parquet($corpus, file_row_number = true)"
    duckdb.execute(
        f"copy (select {columns} from {source} {clause}) to $path",
        {"corpus": str(corpus.path), "path": str(path)},
    )
    return path
