"""End-to-end time of `starwords score --file`, against prediction by preloaded models."""

import sys
from importlib.util import find_spec
from pathlib import Path

import duckdb
import pandas as pd
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

from benchmarks.corpus import Corpus
from benchmarks.measure import Usage, print_usage, time_call, time_peer, time_process

MAX_REVIEW_COUNT = 100_000
TRAIN_SIZE = 20_000
BERT_SIZE = 128
COPY_COUNT = 10


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    count = min(corpus.review_count, MAX_REVIEW_COUNT)
    reviews = corpus.write_file(directory / "reviews.csv", count=count)
    comments = corpus.write_file(directory / "comments.csv", "left(text, 80) as text", 1000)

    print_usage("1,000 short comments, cold cache", _time_scoring(comments))
    print_usage("1,000 short comments", _time_scoring(comments))
    csv_usage = _time_scoring(reviews)
    print_usage(f"{count:,} reviews, CSV to CSV", csv_usage)
    for extension in ["parquet", "jsonl"]:
        print_usage(f"{count:,} reviews, CSV to {extension}", _time_scoring(reviews, extension))
    print_usage(
        f"{count * COPY_COUNT:,} reviews, CSV to CSV", _time_scoring(_write_copies(reviews))
    )

    frame = pd.read_csv(reviews, keep_default_na=False)
    print_usage(
        "TfidfVectorizer and LinearSVC, predict alone", _time_scikit_learn(frame), csv_usage
    )
    if find_spec("transformers"):
        print_usage(
            f"BERT, scaled from {BERT_SIZE} reviews", _time_bert(frame, directory), csv_usage
        )


def _time_scoring(path: Path, extension: str = "csv") -> Usage:
    """Time scoring `path`. STARWORDS_WAREHOUSE doesn't exist, so the pretrained model is used."""
    command: list[str | Path] = [sys.executable, "-m", "starwords", "score", "--file", path]
    environment = {
        "STARWORDS_WAREHOUSE": str(path.with_name("none.duckdb")),
        "XDG_CACHE_HOME": str(path.with_name("cache")),
    }
    return time_process([*command, "--out", path.with_name(f"scored.{extension}")], environment)


def _write_copies(reviews: Path) -> Path:
    path = reviews.with_stem("copies")
    query = "select * exclude (copy) replace (text || ' copy' || copy as text)"
    duckdb.execute(
        f"copy ({query} from read_csv($1), range({COPY_COUNT}) as copies (copy)) to $2",
        [str(reviews), str(path)],
    )
    return path


def _time_scikit_learn(reviews: pd.DataFrame) -> Usage:
    train = reviews[:TRAIN_SIZE]
    terms = TfidfVectorizer(ngram_range=(1, 2), min_df=2, sublinear_tf=True)
    model = make_pipeline(terms, LinearSVC()).fit(train["text"], train["stars"].astype(str))
    return time_call(model.predict, reviews["text"])


def _time_bert(reviews: pd.DataFrame, directory: Path) -> Usage:
    """Time BERT, subtracting a run on one review to exclude the model's load time."""

    def time_sample(count: int) -> float:
        reviews[["text"]].sample(count, random_state=0).to_parquet(directory / "sample.parquet")
        files = [directory / "sample.parquet", directory / "bert.parquet"]
        return time_peer("bert_scores.py", *files).seconds

    time_sample(1)  # A warm-up run, which may download the model.
    return Usage((time_sample(BERT_SIZE + 1) - time_sample(1)) * len(reviews) / BERT_SIZE)
