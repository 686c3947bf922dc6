"""`starwords score --file`: model selection, predictions and errors."""

import os
import subprocess

import pandas as pd
import pytest
import starwords
from loader import INPUTS
from starwords.commands.cli import main
from starwords.predicting import model, workbook
from warehouses import BIN, generate_reviews, translate_reviews

PREDICTION_COLUMNS = [
    "predicted_sentiment",
    "predicted_stars",
    "positive_probability",
    "sentiment_score",
]


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STARWORDS_WAREHOUSE", "warehouse.duckdb")
    return tmp_path


def score_file(source, *options):
    assert main(["score", "--file", str(source), "--out", "out.parquet", *map(str, options)]) == 0
    return pd.read_parquet("out.parquet")


def get_score_error(capsys, source, output_path, *options):
    assert main(["score", "--file", str(source), "--out", output_path, *map(str, options)]) == 1
    return capsys.readouterr().err.splitlines()[-1]


def test_default_warehouse_predictions_equal_the_build(
    warehouse_copy, shared_warehouse, monkeypatch
):
    monkeypatch.setattr(model, "_BATCH_ROWS", 1000)

    scored = score_file(shared_warehouse.directory / "reviews.parquet")

    expected = warehouse_copy.query("""
        select *, score as sentiment_score
        from review_predictions inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
        order by cast(review_id[2:] as integer)
    """)
    columns = ["review_id", *PREDICTION_COLUMNS]
    pd.testing.assert_frame_equal(scored[columns], expected[columns], check_exact=True)


def test_pretrained_predictions_equal_a_build_without_ratings(write_file, warehouse, capsys):
    """The texts span two columns and contain export artifacts."""
    path = write_file(
        "in/a.csv",
        "id,pros,cons\n"
        "1,The room was great,not\n"
        "2,not,good at all\n"
        "3,Nice&nbsp;staff<br />and a lovely pool,\n"
        "4,,It was a dirty room.\\nterrible\n"
        "5,(Translated by Google) Awful (Original) perfect,\n",
    )
    scored = score_file(path)
    assert "5 of 5 rows with the pretrained model" in capsys.readouterr().out

    selection = ["+review_predictions", "+review_scores", "--exclude", "resource_type:test"]
    expected = warehouse.build("--select", *selection, reviews=path).query("""
        select *, score as sentiment_score
        from review_predictions inner join review_scores using (review_id)
        where scorer = 'rules_tuned' order by review_id
    """)
    pd.testing.assert_frame_equal(
        scored[PREDICTION_COLUMNS], expected[PREDICTION_COLUMNS], check_exact=True
    )


def test_concurrent_first_runs_share_one_cached_model(write_file, working_directory):
    write_file("a.csv", "text\nLovely\n")
    environment = os.environ | {"XDG_CACHE_HOME": str(working_directory / "cache")}
    runs = [
        subprocess.Popen(
            [BIN / "starwords", "score", "--file", "a.csv", "--out", output_path], env=environment
        )
        for output_path in ["b.csv", "c.csv"]
    ]

    assert [run.wait() for run in runs] == [0, 0]
    assert pd.read_csv("b.csv")["predicted_sentiment"].tolist() == ["positive"]
    assert (working_directory / "b.csv").read_text() == (working_directory / "c.csv").read_text()
    assert sorted(path.suffix for path in working_directory.glob("cache/*/*")) == [
        ".duckdb",
        ".msgpack",
    ]
    assert sorted(path.name for path in working_directory.iterdir()) == [
        "a.csv",
        "b.csv",
        "c.csv",
        "cache",
    ]


def test_the_pretrained_model_predicts_nothing_for_another_language(capsys):
    translate_reviews(generate_reviews(50)).to_csv("a.csv")

    scored = score_file("a.csv")

    assert len(scored) == 50
    assert scored[PREDICTION_COLUMNS[:3]].isna().all(axis=None)
    assert "the pretrained model is English" in capsys.readouterr().err


def test_a_warehouse_with_no_model_gives_only_scores(warehouse_copy, write_file, capsys):
    warehouse_copy.execute("delete from intermediate.int_rating_weights")

    scored = score_file(write_file("a.csv", "text\nGood\n"))

    assert scored[PREDICTION_COLUMNS[:3]].isna().all(axis=None)
    assert scored["sentiment_score"][0] > 0
    assert "has no model" in capsys.readouterr().err


def test_scoring_a_format_1_warehouse_raises_upgrade_error(format_1, write_file, capsys):
    original_bytes = format_1.path.read_bytes()
    with pytest.raises(starwords.StarwordsError, match="with no input path to upgrade") as raised:
        starwords.predict(["Good"])
    expected = f"starwords: {raised.value}"

    assert get_score_error(capsys, write_file("a.csv", "text\nGood\n"), "b.csv") == expected
    assert main(["score", "Good", "--json"]) == 1
    assert capsys.readouterr() == ("", expected + "\n")
    assert format_1.path.read_bytes() == original_bytes


def test_ambiguous_non_text_columns_are_ignored(write_file):
    path = write_file("a.csv", "stars,rating,Was sagen Sie\n1,2,Très lovely\n".encode("cp850"))
    scored = score_file(path, "--text-column", "was sagen sie", "--encoding", "cp850")
    assert scored.iloc[0, :4].tolist() == ["1", "2", "Très lovely", "positive"]


@pytest.mark.parametrize(
    ("source", "output_path", "message"),
    [
        ("in/a.csv", "in/../in/a.csv", "is also an input file"),
        ("in/a.csv", "link.csv", "is also an input file"),
        ("in", "in/a.csv", "is also an input file"),
        ("in/*.csv", "in/a.csv", "is also an input file"),
        ("in/a.csv", "b.xls", "must end in one of .csv, .xlsx, .parquet, .jsonl"),
        ("in/a.csv", "nowhere/b.csv", "Can't write nowhere/b.csv: No such file"),
        ("gone.csv", "old.csv", "There is no file at"),
        (INPUTS / "no_text.csv", "old.csv", "--text-column"),
        (INPUTS / "cut_short.json.gz", "old.csv", "truncated"),
    ],
)
def test_error_modifies_no_file(
    write_file, working_directory, capsys, source, output_path, message
):
    (working_directory / "link.csv").symlink_to(write_file("in/a.csv", "text\nGood\n"))
    write_file("old.csv", "Last week's")
    before = {path: path.is_file() and path.read_bytes() for path in working_directory.rglob("*")}

    assert message in get_score_error(capsys, source, output_path)
    assert {
        path: path.is_file() and path.read_bytes() for path in working_directory.rglob("*")
    } == before


def test_exceeding_xlsx_limits_raises_error(write_file, capsys, monkeypatch):
    path = write_file("a.csv", f"text,note\nGood,{'x' * 32_768}\nBad,\n")
    assert "note has a cell of 32,768 characters" in get_score_error(capsys, path, "b.xlsx")
    monkeypatch.setattr(workbook, "_MAX_ROWS", 1)
    assert "has 2 rows" in get_score_error(capsys, path, "b.xlsx")
