import io
import json
import os
import shutil
import subprocess
import sys

import duckdb
import pytest
from starwords.commands import build
from starwords.commands.cli import main
from warehouses import BIN, CLEAN_CSV, ROOT, Warehouse


@pytest.fixture(autouse=True)
def directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STARWORDS_WAREHOUSE", "warehouse.duckdb")
    return tmp_path


def test_flags_map_to_settings_and_unknown_arguments_are_forwarded_to_dbt(monkeypatch):
    calls = []
    monkeypatch.setattr(
        build, "build", lambda _, *args, studies: calls.append((*args[:2], studies))
    )
    monkeypatch.setattr(build, "print_findings", lambda _: None)

    main(["build", "--text-column", "Body", "in.csv", "--lexicon", "menu=a=b.csv", "-s", "x"])
    main(["build", "--select", "+reviews", "--vars", "{repeats: 2}", "--rating-scale", "0", "10"])
    main(["build", "--sample", "--model", "last.duckdb", "--full-refresh"])
    main(["build", "--text-column", "Pros", "--text-column", "Cons", "--no-studies"])

    assert calls == [
        (
            {"text_column": "Body", "reviews": "in.csv", "lexicons": {"menu": "a=b.csv"}},
            ["-s", "x"],
            True,
        ),
        ({"repeats": 2, "rating_scale": [0, 10]}, ["--select", "+reviews"], True),
        ({"sample": True, "model": "last.duckdb"}, ["--full-refresh"], True),
        ({"text_column": ["Pros", "Cons"]}, [], False),
    ]


@pytest.mark.parametrize(
    ("arguments", "code"),
    [(["--help"], 0), (["--version"], 0), ([], 2), (["score"], 2), (["build", "a", "b"], 2)],
)
def test_exit_codes(arguments, code):
    with pytest.raises(SystemExit) as exit_info:
        main(arguments)
    assert exit_info.value.code == code


def test_a_path_among_dbts_options_is_not_ignored(directory, capsys):
    (directory / "mine.csv").write_text("text\nGood\n")
    with pytest.raises(SystemExit):
        main(["build", "--exclude", "findings", "mine.csv"])
    assert "pass PATH before dbt's options" in capsys.readouterr().err


def test_score_prints_json(shared_warehouse, capsys):
    assert (
        main(["score", "It's great, not bad", "--json", "--warehouse", str(shared_warehouse.path)])
        == 0
    )

    result = json.loads(capsys.readouterr().out)
    assert (result["scores"]["bing"], result["scores"]["rules"]) == (0, 2)


@pytest.mark.parametrize(
    ("text", "stars", "probability"),
    [("Great, lovely, perfect and friendly", 5, 1), ("Awful, rude, dirty and broken", 1, 0)],
)
def test_score_predicts_from_polar_words(shared_warehouse, capsys, text, stars, probability):
    assert (
        main(["score", f"{text}. " * 3, "--json", "--warehouse", str(shared_warehouse.path)]) == 0
    )

    result = json.loads(capsys.readouterr().out)
    assert result["predicted_stars"] == stars
    assert result["positive_probability"] == pytest.approx(probability, abs=0.1)


def test_score_exits_silently_on_a_broken_pipe(shared_warehouse):
    read_fd, write_fd = os.pipe()
    os.close(read_fd)
    command = [BIN / "starwords", "score", "Good", "--warehouse", shared_warehouse.path]

    result = subprocess.run(command, stdout=write_fd, stderr=subprocess.PIPE)

    assert (result.returncode, result.stderr) == (141, b"")


@pytest.mark.parametrize("errors", ["strict", "surrogateescape"])
def test_score_rejects_text_in_another_encoding(monkeypatch, capsys, errors):
    encoded = io.BytesIO("I didn\u2019t like it".encode("cp1252"))
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(encoded, "utf-8", errors))

    assert main(["score", "-"]) == 1
    assert "The text isn't valid" in capsys.readouterr().err


def test_findings_print_to_an_ascii_stdout(shared_warehouse, monkeypatch):
    output = io.TextIOWrapper(io.BytesIO(), "ascii", write_through=True)
    monkeypatch.setattr(sys, "stdout", output)
    monkeypatch.setattr(build, "build", lambda *_, **__: None)
    assert not "".join(shared_warehouse.query("from findings").answer).isascii()

    assert main(["build", "--warehouse", str(shared_warehouse.path)]) == 0
    assert b"Which method should we use" in output.buffer.getvalue()


def test_score_without_a_warehouse_uses_the_pretrained_model(directory, capsys):
    assert main(["score", "Couldn't be more pleased", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["predicted_sentiment"] == "positive"
    assert list(directory.iterdir()) == []


def test_score_rejects_a_named_warehouse_that_is_missing(capsys):
    assert main(["score", "good", "--warehouse", "shpo.duckdb"]) == 1
    assert "Run `starwords build` first" in capsys.readouterr().err


@pytest.mark.parametrize("name", ["comments.csv", "Gone.JSONL.gz", "my notes", "great/"])
def test_score_rejects_a_file_name_as_its_text(directory, capsys, name):
    (directory / "my notes").touch()
    (directory / "great").mkdir()
    with pytest.raises(SystemExit):
        main(["score", name])
    assert "to score a file, write: score --file" in capsys.readouterr().err


def test_a_locked_warehouse_gives_a_one_line_error_and_is_unchanged(directory):
    path = directory / "warehouse.duckdb"
    duckdb.connect(path).close()
    before = path.read_bytes()

    with duckdb.connect(path):
        command = [sys.executable, "-m", "starwords", "build"]
        result = subprocess.run(command, capture_output=True, text=True)

    assert result.returncode == 1
    assert result.stderr.count("\n") == 1
    assert "open in another program" in result.stderr
    assert path.read_bytes() == before


def test_plain_dbt_reports_a_locked_warehouse(warehouse):
    with duckdb.connect(warehouse.path):
        assert warehouse.run_dbt("build") != 0

    assert "open in another program" in warehouse.log
    assert "Traceback" not in warehouse.log


def test_rejected_input_gives_one_error_message(directory, capsys):
    (directory / "prices.csv").write_text("sku,price\n1,2\n")

    assert main(["build", "prices.csv"]) == 1

    message = capsys.readouterr().err.splitlines()[-1]
    assert message.startswith("starwords: prices.csv")
    assert "text_column" in message


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["reveiws.csv"], "There is no file at {directory}/reveiws.csv"),
        (["*.json"], "There is no file at {directory}/*.json"),
        (["in.csv", "--lexicon", "menu=meun.csv"], "There is no file at {directory}/meun.csv"),
        (["in.csv", "--warehouse", "in.csv"], "in.csv is not a DuckDB file"),
        (["in.csv", "--warehouse", "seeds.duckdb"], "can't be named seeds.duckdb"),
        (["in.csv", "--warehouse", "Intermediate.db"], "can't be named Intermediate.db"),
        (
            ["in.csv", "--warehouse", "nowhere/a.duckdb"],
            "There is no directory {directory}/nowhere",
        ),
    ],
)
def test_an_invalid_path_is_rejected_before_dbt_starts(
    directory, monkeypatch, capsys, arguments, message
):
    shutil.copy(CLEAN_CSV, "in.csv")
    monkeypatch.delattr(build, "run_dbt")

    assert main(["build", *arguments]) == 1

    [line] = capsys.readouterr().err.splitlines()
    assert message.format(directory=directory) in line
    assert os.listdir() == ["in.csv"]  # noqa: PTH208
    assert (directory / "in.csv").read_bytes() == CLEAN_CSV.read_bytes()


def test_plain_dbt_never_overwrites_the_input_file(warehouse):
    reviews = shutil.copy(CLEAN_CSV, warehouse.directory / "in.csv")
    warehouse.env["STARWORDS_WAREHOUSE"] = str(reviews)

    assert warehouse.run_dbt("build", reviews=reviews) != 0

    assert "in.csv is not a DuckDB file" in warehouse.log
    assert "Traceback" not in warehouse.log
    assert reviews.read_bytes() == CLEAN_CSV.read_bytes()


def test_score_reads_a_warehouse_that_was_renamed_after_a_schema(shared_warehouse, capsys):
    shutil.copy(shared_warehouse.path, "intermediate.duckdb")
    assert main(["score", "Great", "--json", "--warehouse", "intermediate.duckdb"]) == 0
    assert json.loads(capsys.readouterr().out)["scores"]["afinn"] == 3


def test_jinja_in_paths_and_dbt_variables_have_no_effect(directory, monkeypatch):
    jinja_directory = directory / "Jo's {{ 7*7 }} {% if %}"
    jinja_directory.mkdir()
    shutil.copy(CLEAN_CSV, jinja_directory / "{{ 7*7 }}.csv")
    monkeypatch.chdir(jinja_directory)
    for name in ["DBT_TARGET", "DBT_PROFILE", "DBT_PROFILES_DIR", "DBT_PROJECT_DIR"]:
        monkeypatch.setenv(name, "of_my_own")

    arguments = ["{{ 7*7 }}.csv", "--warehouse", "{{ 7*7 }}.duckdb", "--select", "+stg_reviews"]
    assert main(["build", *arguments]) == 0

    assert list(directory.iterdir()) == [jinja_directory]
    with duckdb.connect(jinja_directory / "{{ 7*7 }}.duckdb") as connection:
        assert connection.sql("select count(*) from staging.stg_reviews").fetchall() == [(12,)]


def test_another_directory_reuses_the_parse_which_contains_no_user_path(directory):
    for name in ["first", "second"]:
        warehouse = Warehouse(directory / name)
        reviews = shutil.copy(CLEAN_CSV, warehouse.directory / "private.csv")
        assert warehouse.run_starwords("build", reviews, "-s", "+stg_reviews") == 0, warehouse.log

    assert len(warehouse.query("from staging.stg_reviews")) == 12
    assert "skipping parsing" in (directory / "second/.starwords/logs/dbt.log").read_text()
    parse = (directory / "second/.starwords/target/partial_parse.msgpack").read_bytes()
    assert b"private.csv" not in parse
    assert bytes(directory) not in parse


def test_make_build_runs_the_command():
    make = ["make", "--dry-run", "--old-file", ".venv/.installed", "build", "ARGS=--sample"]
    commands = subprocess.check_output(make, cwd=ROOT, text=True)
    assert ".venv/bin/starwords build --sample" in commands


def test_an_excessive_draw_count_is_rejected_before_any_model_runs(warehouse):
    warehouse.build_expecting_error(repeats=1000, volume_steps=100)

    assert "is 500,000, and may be at most 25,000" in warehouse.log
    assert "START sql" not in warehouse.log
