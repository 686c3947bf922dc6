"""Loads twelve reviews in 25 file layouts, and tests each input rule on a small table."""

import csv

import pandas as pd
import pytest
from loader import INPUTS, format_dates, list_values
from month_names import SEED_PATH, generate_month_names
from readers import get_read_error

with (INPUTS / "cases.csv").open(encoding="utf-8") as cases_file:
    VALID_CASES = [case for case in csv.DictReader(cases_file) if case["outcome"] == "loads"]
EXPECTED = pd.read_csv(INPUTS / "expected.csv", keep_default_na=False, parse_dates=["review_date"])
EXPECTED["sentiment"] = EXPECTED["stars"].map(
    {1: "negative", 2: "negative", 3: "neutral", 4: "positive", 5: "positive"}
)
COLUMNS = {"stars": "stars", "item": "item_id", "date": "review_date", "sentiment": "sentiment"}


@pytest.fixture(scope="module")
def batch_results(loader, tmp_path_factory):
    """Labels and malformed rows are validated per corpus, so those cases aren't batched."""
    cases = [case for case in VALID_CASES if case["rejected"] == "0" and case["has"] != "sentiment"]
    paths = [INPUTS / case["input"] for case in cases]
    return loader.load_batch(paths, tmp_path_factory.mktemp("batch"))


@pytest.mark.parametrize("case", VALID_CASES, ids=lambda case: case["input"])
def test_file_layout_loads_expected_reviews(loader, batch_results, case):
    path = INPUTS / case["input"]
    reviews, rejected = batch_results.get(path) or (
        loader.load_reviews(path),
        loader.get_rejected_rows(),
    )

    expected = EXPECTED.sort_values("text")
    if case["reviews"] == "11":
        expected = expected[expected["stars"] != 3]
    if case["input"] == "labels_no_header.txt":
        expected = expected.assign(text=expected["text"].str.replace("\n", " "))
    assert list(reviews["text"]) == list(expected["text"])
    assert reviews["review_id"].nunique() == int(case["reviews"])
    assert len(rejected) == int(case["rejected"])
    available_fields = case["has"].split() + (["sentiment"] if "stars" in case["has"] else [])
    for name, column in COLUMNS.items():
        if name in available_fields:
            assert list(reviews[column]) == list(expected[column])
        else:
            assert reviews[column].isna().all()


def test_the_expected_texts_have_the_expected_word_counts_and_scores(shared_warehouse):
    measure = "select len(tokenize($1)), sentiment_score($1, 'afinn')"
    actual = [shared_warehouse.query(measure, text).iloc[0].tolist() for text in EXPECTED["text"]]
    assert actual == EXPECTED[["word_count", "afinn"]].to_numpy().tolist()


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("no_text.csv", ["sku, rating, price", "text_column"]),
        ("empty.csv", ["contains no reviews"]),
        ("cut_short.json.gz", ["truncated", "Download it again"]),
    ],
)
def test_input_error_names_file_and_cause(name, words):
    message = get_read_error(INPUTS / name)
    assert all(word in message for word in [name, *words]), message


def test_ten_point_ratings_require_rating_scale(loader):
    message = loader.get_load_error(INPUTS / "ten_point.csv")
    assert all(
        text in message for text in ["ten_point.csv", "from 2 to 10", "rating_scale: [1, 10]"]
    )
    reviews = loader.load_reviews(INPUTS / "ten_point.csv", rating_scale=[1, 10])
    assert list(reviews["stars"]) == list(EXPECTED.sort_values("text")["stars"])
    assert list(reviews["rating"]) == list(2 * reviews["stars"])


def test_rating_formats_are_parsed(loader, write_csv):
    stars = {"4": 4, "4,0": 4, " 4 Stars": 4, "Rated 2 out of 5 stars": 2, "FIVE": 5, "★★★☆☆": 3}
    stars |= {"4.5": 5, "2.4": 2, "0.5": 1, "8/10": 4, "0/10": 1, "50/100": 3, "３": 3}
    stars |= {"4,0 von 5 Sternen": 4, "2 étoiles sur 5": 2, "one star": 1, "__label__2": 2}
    stars |= {"": None, "n/a": None, "NULL": None, "NaN": None}
    reviews = loader.load_reviews(write_csv(stars=[*stars, "55", "soon"]))
    assert list_values(reviews["stars"]) == list(stars.values())
    assert loader.get_rejected_rows() == [
        (22, "rating outside the scale"),
        (23, "unreadable rating"),
    ]


@pytest.mark.parametrize(
    ("labels", "settings"), [([-1, 0, 1], {}), ([0, 1, 2], {"rating_scale": [0, 2]})]
)
def test_three_classes_are_labels_without_stars(loader, write_csv, labels, settings):
    reviews = loader.load_reviews(write_csv(label=labels), **settings)
    assert list(reviews["sentiment"]) == ["negative", "neutral", "positive"]
    assert reviews["stars"].isna().all()


def test_ratings_of_one_and_two_require_rating_scale(loader, write_csv):
    path = write_csv(rating=[1, 2, 2])
    assert "rating_scale: [1, 2]" in loader.get_load_error(path)
    assert list(loader.load_reviews(path, rating_scale=[1, 5])["stars"]) == [1, 2, 2]


def test_zero_based_scale_is_not_inferred(loader, write_csv):
    assert "rating_scale: [0, 4]" in loader.get_load_error(write_csv(label=[0] + [1, 2, 3, 4] * 20))


def test_date_formats_are_parsed(loader, write_csv):
    same_day = ["2024-03-05T23:59:00-08:00", "2024/3/5", "20240305", "45356", "5th March 2024"]
    same_day += [
        "1709640000",
        "1709640000000",
        "1709640000.0",
        "05-Mar-24",
        "Mar. 5, 2024 at 1:05 PM",
    ]
    same_day += ["Reviewed in Denmark on March 5, 2024", "Tue Mar 05 12:00:00 +0000 2024"]
    same_day += ["mar. 5 mars 2024", "2024年3月5日", "5 марта 2024 г.", "2024. március 5."]
    ambiguous = ["05/03/2024", "2024-02-30", "3 months ago", "2024", "yesterday", "24-03-05", ""]
    reviews = loader.load_reviews(write_csv(date=same_day + ambiguous))
    assert format_dates(reviews) == ["2024-03-05"] * len(same_day) + [None] * len(ambiguous)
    assert loader.get_corpus_rows()["unread_date"].count() == len(ambiguous) - 1


def test_ambiguous_dates_are_null_with_mixed_date_orders(loader, write_csv):
    reviews = loader.load_reviews(
        write_csv(date=["13/02/2024", "2/14/24 9:30", "01/02/2024", "03/03/2024"])
    )
    assert format_dates(reviews) == ["2024-02-13", "2024-02-14", None, "2024-03-03"]


def test_ids_are_unique_and_do_not_depend_on_row_order(loader, write_csv):
    ids = ["a", "a", "b", "b", "c", None, None]
    texts = ["twice", "twice", "first", "edited", "twice", "same", "same"]
    forward = loader.load_reviews(write_csv(review_id=ids, text=texts))
    assert loader.get_rejected_rows() == [(2, "repeated row")]
    assert list(forward["text"]) == ["edited", "first", "same", "same", "twice", "twice"]
    assert forward["review_id"].is_unique
    assert list(forward["review_id"])[-2:] == ["a", "c"]
    backward = loader.load_reviews(write_csv(review_id=ids[::-1], text=texts[::-1]))
    assert list(backward["review_id"]) == list(forward["review_id"])


def test_product_id_named_id_does_not_deduplicate_reviews(loader, write_csv):
    reviews = loader.load_reviews(write_csv(id=["kettle"] * 3, text=["Great", "Great", "Bad"]))
    assert reviews["review_id"].nunique() == 3


def test_ambiguous_text_columns_require_text_column(loader, write_csv):
    path = write_csv(review=["a title"], comment=["the body"], **{"My Mark": [2]})
    message = loader.get_load_error(path)
    assert "review, comment" in message
    assert "text_column" in message
    assert "no such column" in loader.get_load_error(path, text_column="coment")
    reviews = loader.load_reviews(path, text_column="Comment", rating_column="my_mark")
    assert reviews[["text", "stars"]].to_numpy().tolist() == [["the body", 2]]
    assert "text = comment, rating = My Mark" in loader.log


def test_texts_are_kept_exactly_up_to_a_megabyte(loader, write_csv):
    texts = [" a < b & c ", "b" * 2**20, "c &amp;lt; d<BR>it&#39;s", "x" * (3 * 2**20), " \n"]
    reviews = loader.load_reviews(write_csv(text=texts, stars=[5] * 5))
    assert list(reviews["text"]) == [*texts[:2], "c &lt; d\nit's"]
    assert loader.get_rejected_rows() == [(4, "text over 1 MB"), (5, "no text")]


def test_exceeding_max_rejected_share_fails_and_preserves_previous_results(loader, write_csv):
    loader.load_reviews(INPUTS / "bad_rows.csv")
    path = write_csv(stars=["4-May", "4-May", "5"])
    assert 'unreadable rating: 2, such as "4-May"' in loader.get_load_error(path)
    assert loader.get_rejected_rows() == [
        (13, "no text"),
        (14, "unreadable rating"),
        (15, "repeated row"),
    ]
    assert len(loader.load_reviews(path, max_rejected_share=1)) == 1


def test_rows_are_numbered_within_each_of_many_large_files(loader, tmp_path):
    for name, empty_row in {"a.csv": 60_000, "b.csv": 7}.items():
        rows = [f"5,{'' if row == empty_row else f'{name} {row:0200}'}" for row in range(1, 60_010)]
        (tmp_path / name).write_text("\n".join(["stars,text", *rows]))
    # The second load is incremental: its texts are already stored.
    for arguments in [["--full-refresh"], []]:
        assert len(loader.load_reviews(tmp_path, *arguments)) == 2 * 60_008
        assert loader.get_rejected_rows() == [(7, "no text"), (60_000, "no text")]


def test_the_month_names_are_those_of_cldr():
    assert SEED_PATH.read_text(encoding="utf-8") == generate_month_names()
