"""The Python API."""

import asyncio
import os
import subprocess
import sys

import duckdb
import numpy as np
import pandas as pd
import pyarrow as pa
import pytest
import starwords
from starwords.commands import build
from warehouses import generate_reviews, translate_reviews


@pytest.fixture(autouse=True)
def _working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("STARWORDS_WAREHOUSE", raising=False)


def test_importing_loads_no_library():
    code = "import sys; old = set(sys.modules); import starwords; print(*set(sys.modules) - old)"
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert {name.split(".")[0] for name in loaded} - sys.stdlib_module_names == {"starwords"}


def test_import_lock_limits_blas_to_one_thread():
    code = """
import starwords, threadpoolctl
with starwords.import_lock:
    import numpy, scipy.linalg
print({pool["num_threads"] for pool in threadpoolctl.threadpool_info()})
"""
    environment = {**os.environ, "OPENBLAS_NUM_THREADS": "2"}
    assert subprocess.check_output([sys.executable, "-c", code], env=environment).strip() == b"{1}"


def test_predict_keeps_the_index_and_equals_the_build(shared_warehouse):
    expected = shared_warehouse.query("""
        select text, predicted_sentiment, predicted_stars, positive_probability,
            score as sentiment_score
        from reviews inner join review_predictions using (review_id)
        inner join review_scores using (review_id)
        where scorer = 'rules_tuned'
    """)
    expected = expected.set_axis(np.arange(len(expected))[::-1] // 2)

    predicted = starwords.predict(expected.pop("text"), shared_warehouse.path)

    pd.testing.assert_frame_equal(predicted, expected, check_exact=True, check_dtype=False)
    assert predicted.attrs["model"] == "learned"


@pytest.mark.parametrize("container_type", [list, iter, np.array, pd.Series, pd.Categorical])
def test_predict_accepts_null_texts_without_a_warehouse(container_type):
    predicted = starwords.predict(container_type(["Lovely", None, np.nan, " ", "It broke at once"]))

    assert predicted["predicted_sentiment"][[0, 4]].tolist() == ["positive", "negative"]
    assert predicted[1:4].isna().all(axis=None)
    assert predicted["predicted_stars"].dtype == "Int64"
    assert predicted.attrs["model"] == "pretrained"


def test_predict_accepts_empty_input_and_special_values():
    assert starwords.predict([]).shape == (0, 4)
    predicted = starwords.predict([10, "Awful \ud83d", "'); drop table x; --"])
    assert predicted["sentiment_score"].notna().all()
    assert predicted["predicted_sentiment"][1] == "negative"


@pytest.mark.parametrize("texts", ["Lovely", pd.DataFrame({"text": ["Lovely"]}), {"a": "Lovely"}])
def test_predict_rejects_string_frame_and_mapping(texts):
    with pytest.raises(TypeError, match="a list or a Series"):
        starwords.predict(texts)


@pytest.mark.parametrize("texts", [[("Lovely",), (None,)], pa.array(["Lovely", None])])
def test_predict_rejects_non_scalar_elements(texts):
    with pytest.raises(TypeError, match="must be a string"):
        starwords.predict(texts)


def test_predict_warns_about_oversized_text():
    with pytest.warns(UserWarning, match="over 1,048,576 bytes.: 1"):
        predicted = starwords.predict(["Great " * 200_000, "Great"])
    assert predicted["sentiment_score"].isna().tolist() == [True, False]


def test_predict_warns_about_non_english_text():
    with pytest.warns(UserWarning, match="the pretrained model is English"):
        predicted = starwords.predict(translate_reviews(generate_reviews(20))["text"])
    assert predicted["positive_probability"].isna().all()


def test_emoji_and_proper_nouns_are_detected_as_english():
    predicted = starwords.predict(["Zorblax Qwyx is awful " + "🦑" * 40])
    assert predicted["predicted_sentiment"].tolist() == ["negative"]


def test_missing_warehouse_raises_starwords_error():
    for call in [starwords.connect, lambda: starwords.predict(["Good"], "shpo.duckdb")]:
        with pytest.raises(starwords.StarwordsError, match="There is no warehouse at"):
            call()


def test_connect_is_read_only_and_its_cursors_see_the_tables(warehouse_copy):
    with starwords.connect() as connection:
        assert connection.cursor().sql("select count(*) from reviews").fetchall() == [(3000,)]
        assert starwords.predict(["Great"]).attrs["model"] == "learned"
        with pytest.raises(duckdb.Error, match="read-only"):
            connection.execute("create table mine as select 1")


@pytest.fixture
def _select_staging_only(monkeypatch):
    run_dbt = build.run_dbt
    selection = ["--select", "+stg_reviews"]
    monkeypatch.setattr(
        build, "run_dbt", lambda arguments, *rest: run_dbt(arguments + selection, *rest)
    )


@pytest.mark.usefixtures("_select_staging_only")
def test_build_accepts_frame_and_settings_in_a_thread_with_an_event_loop():
    frame = pd.DataFrame(
        {"said": ["Good", "Bad", "Fine"], "stars": [10, "1", None], 7: [{1}, 2, 3]},
        index=pd.Index(["007", "008", "009"], name="review_id"),
    )

    settings = {"text_column": "said", "rating_scale": (1, np.int64(10))}
    path = asyncio.run(asyncio.to_thread(starwords.build, frame, "shop.duckdb", **settings))

    with duckdb.connect(path) as connection:
        rows = connection.sql("select review_id, stars, text from staging.stg_reviews order by 1")
        assert rows.fetchall() == [("007", 5, "Good"), ("008", 1, "Bad"), ("009", None, "Fine")]


@pytest.mark.usefixtures("_select_staging_only")
def test_invalid_frame_raises_starwords_error(tmp_path):
    with pytest.raises(starwords.StarwordsError, match=r"^The DataFrame has no recognised text"):
        starwords.build(pd.DataFrame({"price": [1]}))
    assert not (tmp_path / "warehouse.duckdb").exists()


@pytest.mark.parametrize(
    ("studies", "expected"), [(True, []), (False, ["--exclude", "path:models/studies"])]
)
def test_build_without_studies_excludes_them(monkeypatch, studies, expected):
    def check_arguments(arguments, *_):
        assert arguments == ["build", *expected]
        raise KeyboardInterrupt

    monkeypatch.setattr(build, "run_dbt", check_arguments)
    with pytest.raises(KeyboardInterrupt):
        starwords.build(studies=studies)
