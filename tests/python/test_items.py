"""Items and segments: the compiled SQL on generated ratings, and the input columns through dbt."""

import duckdb
import numpy as np
import pandas as pd
import pytest
from scipy import stats

LEFT_SKEWED = [0.012, 0.012, 0.043, 0.246, 0.687]
J_SHAPED = [0.09, 0.06, 0.09, 0.18, 0.58]


@pytest.fixture(scope="module")
def compiled_sql(loader):
    assert loader.invoke("compile", "--select", "items", "segments").success, loader.log
    directory = loader.directory / "target/compiled/starwords/models/marts/items"
    return {name: (directory / f"{name}.sql").read_text() for name in ["items", "segments"]}


@pytest.fixture
def run_model(compiled_sql):
    """A function that runs `model` on reviews with `columns`. text_hash is unique by default."""

    def run_model(model, **columns):
        input_reviews = pd.DataFrame(columns)
        defaults = dict.fromkeys(["item_id", "item_name", "sentiment", "value"], "null::string")
        defaults |= {"expected_stars": "null::double", "review_date": "null::date"}
        defaults |= {"text_hash": "review_key", "stars": "null::integer"}
        default_columns = "".join(
            f", {sql} as {name}" for name, sql in defaults.items() if name not in input_reviews
        )
        connection = duckdb.connect()
        connection.register("input_reviews", input_reviews.rename_axis("review_key").reset_index())
        connection.execute(f"""
            attach ':memory:' as warehouse; use warehouse;
            create schema staging; create schema intermediate;
            create table mock_reviews as
            select *, review_key as review_id, 'a' as segment{default_columns} from input_reviews;
            create view intermediate.int_reviews as
            select * exclude (segment, value) from mock_reviews;
            create view staging.stg_reviews as from mock_reviews;
            create view staging.stg_review_segments as
            select review_key, segment, value from mock_reviews;
            create view review_predictions as
            select review_id, expected_stars from mock_reviews;
        """)
        key_column = "item_id" if model == "items" else "value"
        return connection.sql(compiled_sql[model]).df().set_index(key_column).sort_index()

    return run_model


def generate_item_ids(random, item_count):
    """Return an item_id for each review, with log-normally distributed item sizes."""
    sizes = np.ceil(random.lognormal(1.5, 1.5, item_count)).astype(int)
    return np.repeat([f"{number:05}" for number in range(item_count)], sizes)


@pytest.mark.parametrize(("item_count", "run_count"), [(4000, 1), (10, 60)])
def test_intervals_cover_the_true_means(run_model, item_count, run_count):
    random = np.random.default_rng(1)
    is_covered, error_reductions = [], []
    for _ in range(run_count):
        true_probabilities = random.beta(9, 2.5, item_count)
        items = generate_item_ids(random, item_count)
        probability = true_probabilities[items.astype(int)]
        stars = 1 + stats.betabinom.rvs(4, probability, 1 - probability, random_state=random)
        actual, true_means = (
            run_model("items", item_id=items, stars=stars),
            1 + 4 * true_probabilities,
        )
        is_covered += list((actual.stars_low <= true_means) & (true_means <= actual.stars_high))
        error_reductions += list(
            (actual.mean_stars - true_means) ** 2 - (actual.adjusted_stars - true_means) ** 2
        )
    assert np.mean(is_covered) == pytest.approx(0.95, abs=0.03)
    assert np.mean(error_reductions) > 0.2


@pytest.mark.parametrize("shares", [LEFT_SKEWED, J_SHAPED])
def test_only_true_outliers_among_thousands_of_items_are_atypical(run_model, shares):
    random = np.random.default_rng(2)
    items = generate_item_ids(random, 10_000)
    stars = random.choice([1, 2, 3, 4, 5], len(items), p=shares)
    actual = run_model(
        "items",
        item_id=[*items, *["bad"] * 40, *["good"] * 300],
        stars=[*stars, *[1, 2, 3, 4] * 10, *[5] * 300],
    )
    assert dict(actual.standing[actual.standing != "typical"]) == {"bad": "below", "good": "above"}


def test_a_duplicated_text_counts_once(run_model):
    stars = [4, 5] * 100
    actual = run_model(
        "items",
        item_id=["others"] * 200 + ["single"] + ["duplicated"] * 50,
        stars=stars + [1] * 51,
        text_hash=[*range(201), *[999] * 50],
    )
    assert actual.review_count["duplicated"] == 50
    columns = ["distinct_texts", "adjusted_stars", "stars_low", "standing"]
    assert list(actual.loc["duplicated", columns]) == list(actual.loc["single", columns])


def test_duplicated_positive_texts_do_not_bias_a_large_group(run_model):
    random = np.random.default_rng(3)
    is_duplicate = random.random(40_000) < 0.6
    actual = run_model(
        "segments",
        value=random.choice(["large", "small"], 40_000, p=[0.95, 0.05]),
        stars=np.where(is_duplicate, 5, random.integers(1, 6, 40_000)),
        text_hash=np.where(is_duplicate, -random.integers(1, 500, 40_000), np.arange(40_000)),
    )
    assert set(actual.standing) == {"typical"}


def test_missing_stars_fall_back_to_expected_stars_and_then_the_label(run_model):
    actual = run_model(
        "items",
        item_id=np.repeat(["rated", "expected", "labelled", "unknown"], 500),
        stars=pd.array(np.repeat([4, None, None, None], 500), "Int64"),
        expected_stars=np.repeat([1, 2.5, np.nan, np.nan], 500),
        sentiment=np.repeat(["positive", None, "negative", None], 500),
    )
    expected = {"expected": 2.5, "labelled": 1, "rated": 4, "unknown": np.nan}
    assert dict(actual.adjusted_stars) == pytest.approx(expected, abs=0.01, nan_ok=True)
    assert list(actual.mean_stars.dropna().index) == ["rated"]


def test_item_name_is_the_most_frequent_name_or_the_item_id(run_model):
    actual = run_model(
        "items", item_id=list("aaaab"), item_name=["Pot", "Kettle", "Pot", None, None]
    )
    assert dict(actual.item_name) == {"a": "Pot", "b": "b"}


def test_detected_and_configured_segments_persist_without_an_input_path(loader, write_csv):
    path = write_csv(
        asin="B1",
        product_title="Kettle",
        Verified=["Y", "y", "Y", " ", "N", "N"] * 2,
        brand=range(12),
        store=range(12),
        email="jo@example.com",
    )
    loader.load_reviews(path, segment_columns=["Store"])
    path.unlink()
    assert set(loader.load_reviews(None)["item_name"]) == {"Kettle"}
    assert loader.invoke("run", "--select", "stg_review_segments").success

    segments = loader.query("from staging.stg_review_segments").groupby("segment")["value"]
    assert dict(segments.nunique()) == {"Verified": 2, "store": 12}
    assert dict(segments.get_group("Verified").value_counts()) == {"Y": 6, "N": 4}
    assert "jo@" not in loader.query("from staging.stg_corpus_texts").to_string()
    assert "segment_columns names shop" in loader.get_load_error(
        write_csv(a=[1]), segment_columns=["shop"]
    )


def test_findings_name_the_items_and_warn_of_segments_confounded_by_date(build_models):
    reviews = pd.DataFrame(
        {
            "asin": np.repeat(["B1", "B2"], 40),
            "product_title": np.repeat(["Kettle", "Toaster"], 40),
            "app_version": np.repeat(["1.0", "2.0"], 40),
            "country": ["DK", "DK", "SE", "SE"] * 20,
            "date": np.repeat(["2020-03-05", "2024-06-05"], 40),
            "stars": [4, 5] * 20 + [1, 2] * 20,
            "text": [f"review {number}" for number in range(80)],
        }
    )
    warehouse = build_models(["findings", "sentiment_by_month"], reviews)

    answers = dict(warehouse.query("select finding_id, answer from findings").to_numpy())
    assert "most: Kettle (B1), with 4.4" in answers["items"]
    assert "least: Toaster (B2), with 1.5" in answers["items"]
    assert 'By app_version, "2.0" gets 1.5' in answers["segments"]
    assert "different periods, around June 2024 and March 2020" in answers["segments"]
    assert "no clear difference by country" in answers["segments"]
    months = warehouse.query("select distinct mean_stars from sentiment_by_month order by all")
    assert list(months.mean_stars) == [1.5, 4.5]
