"""Files in the layouts of review platforms' exports, through dbt."""

import json

import pandas as pd
import pytest
from loader import INPUTS, format_dates, list_values
from readers import get_read_error

EXPORTS = INPUTS / "exports"
KETTLE_STARS = {
    "Awful, it leaks.": 1,
    "Broke in a week.": 2,
    "Fine but loud.": 3,
    "Great kettle, boils fast.": 5,
    "Love the colour.": 4,
    "Superb value.": 5,
}
NOTES_APP_STARS = {
    "Crashes whenever I open the camera": 1,
    "Great value and friendly help": 5,
    "Slow, ugly and full of errors": 1,
    "Terrible update, my notes are gone": 2,
    "The sync is quick and the layout is lovely": 5,
    "Works fine for my shopping lists": 4,
}


def get_stars_by_text(reviews):
    return dict(zip(reviews["text"].str.strip(), list_values(reviews["stars"]), strict=True))


EXPORT_CASES = [
    ("wrapper_message.json", {"Great kettle": 5, "Awful": 1, "So so": 3}, {}, 0),
    ("google_business_first_without_text.json", {"Awful bread": 1, "Good bread": 4}, {}, 1),
    (
        "play_api.json",
        KETTLE_STARS,
        {"review_id": {f"r{number}" for number in range(6)}, "day": {"2024-03-05"}},
        0,
    ),
    (
        "google_business.json",
        {
            text.replace("Great kettle, boils fast.", "Terrible bread"): n
            for text, n in KETTLE_STARS.items()
        },
        {"day": {"2024-03-05"}},
        0,
    ),
    (
        "spark_escape.csv",
        {'The "best" one, ok': 5, "Line\nGreat C:\\dir": 4, "Bad": 1},
        {},
        0,
    ),
    (
        "escaped_line_breaks.csv",
        {
            "Waited an hour.\n\nTerrible service.\nAwful food.": 1,
            "Ok.\nNot good.": 2,
            "Saves to C:\\new and is great": 5,
        },
        {},
        0,
    ),
    (
        "date=2030-01-01/r.parquet",
        {"Great": 5, "Awful": 1},
        {"day": {"2024-03-05", "2023-01-02"}},
        0,
    ),
    ("play_console.csv", NOTES_APP_STARS, {"item_id": {"org.example.notes"}}, 24),
    (
        "play_page.csv",
        {"Fine but slow to open": 3, "Lost all my notes": 1, "Simple and quick": 5},
        {},
        0,
    ),
    ("alexa.tsv", KETTLE_STARS, {"day": {"2018-07-31"}}, 0),
    (
        "pros_and_cons.csv",
        {
            "Friendly team and fair pay.\nParking is awkward": 4,
            "Nice coffee.\nRude managers, awful shifts and broken tools": 1,
            "Excellent training": 5,
            "Chaotic planning and poor pay": 2,
        },
        {},
        0,
    ),
    ("shopify.csv", KETTLE_STARS, {"item_id": {"kettle"}}, 0),
    (
        "spanish_headers.csv",
        {
            "Calienta rápido y es bonita": 5,
            "Gotea desde el primer día": 1,
            "Correcta por el precio": 3,
        },
        {"item_id": {"tetera", "taza"}, "day": {"2024-03-01", "2024-03-02", "2024-03-03"}},
        0,
    ),
    (
        "binary_id.parquet",
        KETTLE_STARS,
        {"review_id": {f"{byte:x}" * 12 for byte in range(200, 206)}, "day": {"2024-03-05"}},
        0,
    ),
]


@pytest.fixture(scope="module")
def batch_results(loader, tmp_path_factory):
    """Rejected rows are validated per corpus, so the cases that have any aren't batched."""
    names = [name for name, *_, no_text_count in EXPORT_CASES if no_text_count == 0]
    paths = [EXPORTS / name for name in [*names, "pandas_index.csv"]]
    return loader.load_batch(paths, tmp_path_factory.mktemp("batch"))


@pytest.mark.parametrize(
    ("name", "stars", "columns", "no_text_count"),
    EXPORT_CASES,
    ids=[case[0] for case in EXPORT_CASES],
)
def test_export_loads_expected_reviews(loader, batch_results, name, stars, columns, no_text_count):
    if no_text_count:
        reviews = loader.load_reviews(EXPORTS / name)
        reasons = [reason for _, reason in loader.get_rejected_rows()]
    else:
        reviews, reasons = batch_results[EXPORTS / name]
    reviews["day"] = format_dates(reviews)
    assert get_stars_by_text(reviews) == stars
    assert len(reviews) == len(stars)
    assert {column: set(reviews[column]) for column in columns} == columns
    assert reasons == ["no text"] * no_text_count


def test_row_index_is_not_a_rating(batch_results):
    reviews, _ = batch_results[EXPORTS / "pandas_index.csv"]
    assert set(reviews["text"]) == set(pd.read_csv(EXPORTS / "pandas_index.csv")["reviews"])
    assert reviews["sentiment"].isna().all()


def test_a_file_with_only_label_minus_one_is_unlabelled(loader):
    reviews = loader.load_reviews(EXPORTS / "hugging_face")
    labels = ["negative"] * 3 + ["positive"] * 3 + [None] * 6
    assert list_values(reviews["sentiment"]) == labels


def test_a_file_for_each_class_keeps_its_labels(loader, tmp_path):
    for label in [-1, 0, 1]:
        (tmp_path / f"{label}.csv").write_text(f"text,label\nreview {label + 1},{label}\n")
    assert list(loader.load_reviews(tmp_path)["sentiment"]) == ["negative", "neutral", "positive"]


def test_fasttext_labels_are_removed_from_the_text(loader):
    reviews = loader.load_reviews(EXPORTS / "fasttext_labels.txt")
    assert dict(reviews[["text", "sentiment"]].to_numpy()) == {
        text.replace(",", ""): "positive" if stars > 3 else "negative"
        for text, stars in NOTES_APP_STARS.items()
    }


def test_booking_export_requires_rating_scale_and_drops_placeholders(loader):
    assert "rating_scale: [1, 10]" in loader.get_load_error(EXPORTS / "booking.csv")
    assert (
        get_stars_by_text(loader.load_reviews(EXPORTS / "booking.csv", rating_scale=[1, 10]))
        == KETTLE_STARS
    )


def test_export_dates_are_parsed(loader):
    reviews = loader.load_reviews(EXPORTS / "dates.csv")
    assert format_dates(reviews) == list(reviews["text"].str.removeprefix("Should be "))
    assert loader.get_corpus_rows()["is_month_only"].sum() == 3


def test_python_repr_raises_error():
    assert "a Python repr, not JSON" in get_read_error(EXPORTS / "python_repr.json")


def test_headers_may_be_in_other_languages(loader, tmp_path):
    headers = ["Date,Produit,Commentaire,Note", "Datum,Produkt,Kommentar,Bewertung"]
    headers += ["Data,Produto,Comentário,Avaliação", "data,prodotto,recensione,valutazione"]
    for number, header in enumerate(headers):
        (tmp_path / f"{number}.csv").write_text(f"{header}\n2024-03-05,a,b,4\n", encoding="utf-8")
    reviews = loader.load_reviews(tmp_path)
    assert reviews[["item_id", "text", "stars"]].to_numpy().tolist() == [["a", "b", 4]] * 4
    assert format_dates(reviews) == ["2024-03-05"] * 4


def test_text_column_may_be_a_list(loader, write_csv):
    path = write_csv(high=["Quiet!", "Cheap", ""], low=["Slow", " ", ""], review=["a", "b", "c"])
    reviews = loader.load_reviews(path, text_column=["low", "high"])
    assert list(reviews["text"]) == ["Cheap", "Slow.\nQuiet!"]
    assert loader.get_rejected_rows() == [(3, "no text")]


def test_export_artifacts_are_removed(loader, write_csv):
    texts = {
        r"a bad\nawful\r\nrude.\\nEnd": "a bad\nawful\nrude.\nEnd",
        r"b day\night D:\notes\new \\host\new": r"b day\night D:\notes\new \\host\new",
        r"c Plan B:\nGreat": "c Plan B:\nGreat",
        "Pain terrible\n\n(Translated by Google)\nd Terrible bread": "d Terrible bread",
    }
    assert list(loader.load_reviews(write_csv(text=list(texts)))["text"]) == list(texts.values())


def test_single_large_unrated_review_requires_text_column(loader, tmp_path):
    path = tmp_path / "a.json"
    path.write_text(json.dumps({"content": "Nice kettle. " * 2000}))
    assert "only one unrated review" in loader.get_load_error(path)
    assert len(loader.load_reviews(path, text_column="content")) == 1
    assert "only one unrated review" in loader.get_load_error(path)


def write_exports(directory, **files):
    for name, rows in files.items():
        (directory / f"{name}.csv").write_text("\n".join(["review_id,date,text", *rows]))
    return directory


@pytest.mark.parametrize(
    ("files", "expected_texts", "superseded"),
    [
        pytest.param(
            {
                "old": ["1,2024-03-01,same", "2,2024-03-02,before"],
                "new": ["1,2024-03-01,same", "2,2024-03-02,after", "3,2024-03-09,added"],
            },
            {"1": "same", "2": "after", "3": "added"},
            ["before"],
            id="export_with_newest_review_takes_precedence",
        ),
        pytest.param(
            {
                "week9": ["gp:AOqpT0x7,,first"],
                "week10": ["gp:AOqpT0x7,,second"],
                "week11": ["gp:AOqpT0x7,,third"],
            },
            {"gp:AOqpT0x7": "third"},
            ["first", "second"],
            id="platform_ids_match_without_overlap",
        ),
    ],
)
def test_latest_version_supersedes_previous_versions(
    loader, tmp_path, files, expected_texts, superseded
):
    reviews = loader.load_reviews(write_exports(tmp_path, **files))
    assert dict(reviews[["review_id", "text"]].to_numpy()) == expected_texts
    query = "select text_start from rejected_reviews where reason like 'superseded%' order by all"
    assert list(loader.query(query)["text_start"]) == superseded


def test_files_with_sequential_ids_keep_all_rows_and_infer_date_order(loader, tmp_path):
    day_first = ["1,01/02/2024,a", "2,13/02/2024,b"]
    month_first = ["1,01/02/2024,c", "2,02/13/2024,d"]
    directory = write_exports(tmp_path, uk=day_first, us=month_first, unclear=["1,01/02/2024,e"])
    reviews = loader.load_reviews(directory)
    assert format_dates(reviews) == ["2024-02-01", "2024-02-13", "2024-01-02", "2024-02-13", None]
    assert reviews["review_id"].is_unique


def test_files_with_long_sequential_ids_keep_all_rows(loader, tmp_path):
    for shop in ["uk", "us"]:
        rows = "".join(
            f"REV-2024-000{number},5,Bought {number} in the {shop}\n" for number in range(5)
        )
        (tmp_path / f"{shop}.csv").write_text(f"review_id,stars,text\n{rows}")
    assert len(loader.load_reviews(tmp_path)) == 10


def test_product_list_among_review_files_raises_error(tmp_path):
    (tmp_path / "reviews.csv").write_text("product_id,text,rating\na,Good,5\n")
    (tmp_path / "products.csv").write_text("product_id,description,rating\na,A kettle,4\n")
    assert "products.csv seems to describe products" in get_read_error(tmp_path)
