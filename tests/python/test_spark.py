"""Scores on a real Spark with two executors, and compares the results with DuckDB's."""

import json
import shutil
import socket
import subprocess
import sys

import pandas as pd
import pytest
from starwords.commands import cli, spark
from warehouses import Warehouse, generate_reviews, require_program

COMMAND = [sys.executable, "-m", "starwords"]
TABLES = [
    "reviews",
    "review_segments",
    "review_scores",
    "rejected_reviews",
    "length_volume_accuracy",
    "review_features",
    "review_predictions",
    "prediction_accuracy",
]
EDGE_CASE_TEXTS = [
    "Don't go!! So-so, 4.5 stars. 'quoted' dogs' 1,000 $12.99 5/5 3rd",
    "Café NAÏVE, cafe\u0301 nai\u0308ve, and we didn’t like it",
    "İSTANBUL is GREAT, ΟΔΟΣ Straße ǅ ﬁne 한국어 \u1112\u1161\u11ab 好吃。good.été-Été",
    "love😍it 👩\u200d🎨 _nice_ great.The end\u00a0bad\u2028good\x00fine",
    "good<br />food &amp; wine &quot;tasty&quot; <3 but 2 > 1 ${x} \\n $1 %s",
    "It does not work. Second-rate, and I can't stand it, but it does not. Work is fun",
    "not very good, never bad but NOT GREAT; no fun at all, cool stuff",
    "?!",
    "caf&eacute; No.1 80's 4.5-5 good",
    "Sooo GOOOOD :) 😡 #BestPizzaEver, wasn t bad. 10/10, 5-10 min. 很好吃，ดีมาก 𠮷",
    "None of the staff were helpful. It used to be great, but I couldn't be more pleased",
    # Java recurses for each repeat of a group, and backtracks over long runs.
    *(
        f"not &{run * 20_000} good"
        for run in ["1,", "amp;", ".", " ", "a'", "<a ", "o", "#Aa", "😍"]
    ),
]
EDGE_CASE_ROWS = [
    {"review_id": "twice", "stars": "4 stars", "text": "Nice", "review_date": "13/02/2024"},
    {"review_id": "twice", "stars": 4, "text": "Nice", "review_date": "13 Feb 2024"},
    {"review_id": "twice", "stars": "9/10", "text": "Edited", "review_date": 1704456000000},
    {"stars": 2.5, "text": "No id", "item_id": "cafe\u0301", "review_date": "01/02/2024 10:00"},
    {"stars": 2.5, "text": "No id", "item_id": "café", "review_date": "2024-02-01T10:00:00Z"},
    {
        "stars": 1,
        "text": "Ok.\\nBad in C:\\new",
        "review_date": "März 2024",
        "by": "a",
        "By": "b",
        "País": "DK",
    },
    {"stars": 2, "text": "(Translated by Google) Bad\n\n(Original)\nMal"},
    {"stars": 3, "pros": "Cheap", "cons": "Slow", "Negative_Review": "No Negative"},
    {"review_id": "blank", "stars": 1, "text": " "},
    {"review_id": "banana", "stars": "banana", "text": "Fine", "review_date": "soon"},
]


def run_build(warehouse, *arguments):
    command = [*COMMAND, "build", *map(str, arguments)]
    return subprocess.run(
        command, cwd=warehouse.directory, env=warehouse.env, capture_output=True, text=True
    )


@pytest.fixture(scope="module")
def warehouses(tmp_path_factory):
    """The same file, built with Spark and without it."""
    require_program("java")
    directory = tmp_path_factory.mktemp("Bob's reviews")
    lines = generate_reviews(1000).to_json(orient="records", lines=True, date_format="iso")
    lines = lines.splitlines() + [json.dumps(row) for row in EDGE_CASE_ROWS] + ['{"text": "cut']
    lines += [json.dumps({"stars": 3, "text": text}) for text in EDGE_CASE_TEXTS]
    (directory / "my reviews.jsonl").write_text("\n".join(lines))
    menu = directory / "menu[1].csv"
    menu.write_text("word,value\ntasty,2\ncafé naïve,-1.5\n", encoding="utf-8")
    (directory / "menu1.csv").write_text("good,100\n")

    on_spark, on_duckdb = (Warehouse(tmp_path_factory.mktemp(name)) for name in ["spark", "duck"])
    (on_spark.directory / "spark-defaults.conf").write_text(
        # Small blocks, so that the file is split as a large one would be.
        "spark.sql.files.maxPartitionBytes 100k\n"
        "spark.sql.shuffle.partitions 2\n"
        # Like HDFS, a default file system that doesn't contain this machine's paths.
        "spark.hadoop.fs.defaultFS viewfs://cluster/\n"
        f"spark.hadoop.fs.viewfs.mounttable.cluster.link./other {on_spark.directory.as_uri()}\n"
        f"spark.sql.warehouse.dir {on_spark.directory.as_uri()}\n"
        "spark.driver.extraJavaOptions -XX:TieredStopAtLevel=1\n"
        "spark.executor.extraJavaOptions -XX:TieredStopAtLevel=1\n"
        "spark.eventLog.enabled true\n"
        "spark.eventLog.compress false\n"
        f"spark.eventLog.dir {on_spark.directory.as_uri()}\n"
    )
    on_spark.env["SPARK_CONF_DIR"] = str(on_spark.directory)

    reviews, settings = directory / "my reviews.jsonl", {"repeats": 2, "segment_columns": ["By"]}
    arguments = [reviews, "--lexicon", f"menu={menu}", "--vars", json.dumps(settings)]
    result = run_build(on_spark, *arguments, "--spark", "local-cluster[2,1,1024]")
    assert result.returncode == 0, result.stderr
    selection = [f"+{table}.sql" for table in TABLES]
    on_duckdb.build("--select", *selection, reviews=reviews, lexicons={"menu": menu}, **settings)
    return on_spark, on_duckdb


@pytest.mark.parametrize("table", TABLES)
def test_spark_gives_the_same_table_as_duckdb(warehouses, table):
    on_spark, on_duckdb = (
        warehouse.query(f"from {table} order by all") for warehouse in warehouses
    )
    assert not on_duckdb.empty
    pd.testing.assert_frame_equal(on_spark, on_duckdb, check_exact=True)


def test_both_executors_ran_tasks(warehouses):
    scoring_log, _predicting_log = sorted(warehouses[0].directory.glob("eventlog*/events*"))
    events = map(json.loads, scoring_log.read_text(encoding="utf-8").splitlines())
    tasks = [event["Task Info"] for event in events if event["Event"] == "SparkListenerTaskEnd"]
    assert {task["Executor ID"] for task in tasks} == {"0", "1"}


def test_texts_and_scores_are_views_of_parquet_files(warehouses):
    views = warehouses[0].query(
        "select view_name from duckdb_views() where sql like '%read_parquet%'"
    )
    expected = {"stg_corpus_texts", "int_text_tokens", "int_text_scores"}
    assert expected <= set(views["view_name"])


def test_the_predictions_come_from_sparks_sums_and_the_build_is_complete(warehouses):
    [compiled] = warehouses[0].directory.glob(
        ".starwords/target/compiled/**/int_text_predictions.sql"
    )
    assert "/weight_sums/" in compiled.read_text("utf-8")
    assert warehouses[0].query("from build_status").is_complete.item()


def test_sparks_sums_are_not_used_for_another_model(warehouses, warehouse):
    warehouse.build(
        "--select",
        "+review_predictions",
        "+positive_probability",
        "+reviews.sql",
        spark_folder=f"{warehouses[0].path}.spark",
        random_seed=2,
    )
    probabilities = warehouse.query("""
        select positive_probability as stored, positive_probability(text) as fresh
        from reviews inner join review_predictions using (review_id) where length(text) < 200
    """)
    assert list(probabilities.stored) == pytest.approx(list(probabilities.fresh))
    assert not warehouse.query("from intermediate.int_term_weights order by all").equals(
        warehouses[0].query("from intermediate.int_term_weights order by all")
    )


def test_a_build_with_no_path_keeps_the_reviews_that_spark_read(warehouses, warehouse):
    shutil.copy(warehouses[0].path, warehouse.path)
    warehouse.build("--select", "+reviews.sql", "+review_scores")
    for table in ["reviews", "review_scores where scorer != 'menu'"]:
        query = f"from {table} order by all"
        pd.testing.assert_frame_equal(warehouse.query(query), warehouses[1].query(query))


def test_an_unsupported_format_leaves_the_previous_results(warehouses, tmp_path):
    on_spark, on_duckdb = warehouses
    (tmp_path / "reviews.csv").write_text("text\nGood\n")
    warehouse = Warehouse(on_spark.directory)
    result = run_build(warehouse, tmp_path / "reviews.csv", "--spark", "local[1]")
    assert result.returncode == 1
    assert "starwords: Spark reads either JSON Lines" in result.stderr
    assert "Traceback" not in result.stderr
    count = "select count(text) from reviews"
    assert on_spark.query(count).equals(on_duckdb.query(count))


@pytest.fixture
def get_error(capsys, monkeypatch, tmp_path):
    def run_and_capture(address):
        monkeypatch.chdir(tmp_path)
        assert cli.main(["build", "--spark", address]) == 1
        assert not any(tmp_path.iterdir())
        return capsys.readouterr().err

    return run_and_capture


def test_a_cluster_that_is_unreachable_is_reported(get_error):
    with socket.socket() as closed_port:
        closed_port.bind(("127.0.0.1", 0))
        address = f"sc://127.0.0.1:{closed_port.getsockname()[1]}"
        assert f"Spark isn't reachable at {address}" in get_error(address)


def test_missing_java_is_reported(get_error, monkeypatch, tmp_path):
    monkeypatch.setenv("JAVA_HOME", str(tmp_path))
    assert "needs Java" in get_error("local")


def test_the_missing_extra_is_reported(get_error, monkeypatch):
    monkeypatch.setattr(spark, "find_spec", lambda name: None)
    assert "starwords[spark]" in get_error("local")


def test_an_invalid_address_is_reported(get_error):
    assert "not yarn" in get_error("yarn")
