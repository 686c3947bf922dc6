"""Memory usage on long texts. A query plan that copies a text per word needs tens of gigabytes."""

import pandas as pd
import pytest

LONG_TEXT = "the room was good, not bad. " * 8500


@pytest.mark.parametrize(
    ("call", "expected"),
    [
        ("len(tokenize({}))", 51_000),
        ("sentiment_score({}, 'rules')", 17_000),
        ("predict_stars({}) between 1 and 5", True),
    ],
)
def test_functions_process_a_long_text_within_the_memory_limit(shared_warehouse, call, expected):
    with shared_warehouse.connect() as connection:
        connection.execute("set memory_limit = '2GB'; set max_temp_directory_size = '0B'")
        connection.execute("create temp table texts as select ? as text", [LONG_TEXT])

        assert connection.execute(f"select {call.format('?')}", [LONG_TEXT]).fetchall() == [
            (expected,)
        ]
        assert connection.execute(f"select {call.format('text')} from texts").fetchall() == [
            (expected,)
        ]


def test_a_long_clause_of_phrases_is_scored_within_the_memory_limit(shared_warehouse):
    with shared_warehouse.connect() as connection:
        connection.execute("set memory_limit = '1GB'; set max_temp_directory_size = '0B'")
        connection.execute("create temp table texts as select ? as text", ["a cover up " * 90_000])

        query = "select sentiment_score(text, 'afinn') from texts"
        assert connection.execute(query).fetchall() == [(-3 * 90_000,)]


def test_a_long_review_builds_within_the_memory_limit(build_models):
    reviews = pd.DataFrame({"stars": [5], "text": [LONG_TEXT]})

    warehouse = build_models(["package:starwords"], reviews, studies=True, memory_limit="1GB")

    assert warehouse.query("from reviews").word_count.tolist() == [51_000]
    query = "select score from review_scores where scorer = 'rules'"
    assert warehouse.query(query).score.tolist() == [17_000]
