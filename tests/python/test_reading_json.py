"""The JSON reader and its unwrapping of nested reviews."""

import json

import pandas as pd
import pytest
from readers import (
    KNOWN_COLUMNS,
    LARGE_ROW_COUNT,
    RECORDS,
    get_read_error,
    get_role_columns,
    read_rows,
)
from starwords.reading.json_records import find_records


def test_key_or_type_after_the_sample_is_preserved(write_file):
    lines = (
        '{"id": 1, "text": "plain"}\n' * LARGE_ROW_COUNT + '{"id": "x", "text": 7, "stars": 4.5}\n'
    )
    assert read_rows(write_file("late.jsonl", lines))[-1] == {
        "id": "x",
        "text": "7",
        "stars": "4.5",
    }


@pytest.mark.parametrize(
    "content",
    [
        json.dumps({"count": 2, "data": {"reviews": RECORDS}}),
        json.dumps({"reviews": RECORDS}, indent=2),
        "\n".join(json.dumps({"page": [record]}) for record in RECORDS),
        "\n".join(json.dumps(record, indent=2) for record in RECORDS),
        json.dumps([{"reviews": [record]} for record in RECORDS]),
        pd.DataFrame(RECORDS).to_json(),
        json.dumps(pd.DataFrame(RECORDS).to_dict("list")),
        json.dumps({"message": "OK", "text": "Two found", "result": {"items": RECORDS}}),
        json.dumps([{"description": "A kettle", "rating": 3, "reviews": RECORDS}]),
        json.dumps({"data": [{"page": 1, "items": RECORDS}], "errors": [{"message": "None"}]}),
        "[\n" + ",\n".join(map(json.dumps, RECORDS)) + "\n]",
    ],
)
def test_json_is_unwrapped(write_file, content):
    assert read_rows(write_file("a.json", content)) == RECORDS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nan_is_a_missing_value(write_file, encoding):
    content = json.dumps([{"text": float("nan"), "stars": "5"}, {"text": "Nan", "stars": "1"}])
    rows = read_rows(write_file("a.json", content.encode(encoding)))
    assert rows == [{"stars": "5"}, {"text": "Nan", "stars": "1"}]


def test_nested_fields_get_dotted_names(write_file, tmp_path):
    nested = [{"review": {"text": "good"}, "stars": "5"}]
    pd.DataFrame(nested).to_parquet(tmp_path / "a.parquet")
    for path in [write_file("a.jsonl", json.dumps(nested[0])), tmp_path / "a.parquet"]:
        assert read_rows(path) == [{"review.text": "good", "stars": "5"}]


def test_review_with_replies_is_not_unwrapped(write_file):
    review = {"text": "good", "stars": "5", "replies": [{"text": "Thanks", "id": "1"}]}
    for content in [json.dumps([review] * 2), f"{json.dumps(review)}\n" * 2, json.dumps(review)]:
        assert {row["text"] for row in read_rows(write_file("a.json", content))} == {"good"}


def test_a_list_of_tagged_objects_is_one_object(write_file):
    comments = [{"userComment": {"text": "good"}}, {"developerComment": {"text": "Thanks"}}]
    path = write_file("a.json", json.dumps({"reviews": [{"reviewId": "a", "comments": comments}]}))
    assert len(read_rows(path)) == 1
    assert get_role_columns(path) == {"text": ["comments.userComment.text"], "id": ["reviewId"]}


def test_deeply_nested_row_affects_only_itself(write_file):
    nested_json = '{"text": "deep", "more": ' + '{"a": ' * 20_000 + "1" + "}" * 20_001
    rows = read_rows(write_file("a.jsonl", f"{nested_json}\n{json.dumps(RECORDS[0])}\n"))
    assert rows == ["nested too deeply", RECORDS[0]]
    assert "nested too deeply" in get_read_error(write_file("a.json", f"[{nested_json}]"))


@pytest.mark.parametrize(
    "review",
    [
        {"review_description": "Good", "stars": 5, "replies": [{"text": "Ta", "rating": None}]},
        {"message": "Good", "comments": {"data": [{"message": "Ta"}]}},
        {"text": None, "stars": 5, "owner_responses": [{"text": "Ta"}]},
    ],
)
def test_replies_are_not_read_in_place_of_their_review(review):
    assert list(find_records([review, review], KNOWN_COLUMNS)) == [review, review]


def test_a_products_rated_comments_are_its_reviews():
    comments = [{"text": "Good", "rating": "5"}, {"text": "Bad", "rating": "1"}]
    assert list(find_records([{"rating": "3", "comments": comments}], KNOWN_COLUMNS)) == comments


@pytest.mark.parametrize(
    "content",
    [
        pd.DataFrame(RECORDS).to_json(orient="split"),
        pd.DataFrame(RECORDS).to_json(orient="split", index=False, indent=2),
        json.dumps([["text", "stars"], ["good", 5], ["bad", 1]]),
        json.dumps({"range": "A1:B3", "values": [["text", "stars"], ["good", 5], ["bad", 1]]}),
    ],
)
def test_rows_may_be_lists_under_a_header(write_file, content):
    assert read_rows(write_file("a.json", content)) == RECORDS


@pytest.mark.parametrize(
    ("parent", "inherited"),
    [
        ({"asin": "B1", "id": 3, "rating": 4.5}, {"asin": "B1"}),
        ({"id": "B1", "product_name": "Mug"}, {"item_id": "B1", "product_name": "Mug"}),
        ({"product": {"id": "B1", "price": 3}}, {"product.id": "B1"}),
        ({"name": "Jo"}, {}),
    ],
)
def test_reviews_inherit_the_parent_item(write_file, parent, inherited):
    product = parent | {"reviews": RECORDS}
    for content in [json.dumps(product), json.dumps([product]), json.dumps({"data": product})]:
        assert read_rows(write_file("a.json", content)) == [
            record | inherited for record in RECORDS
        ]


def test_request_id_or_user_id_is_not_an_item_id(write_file):
    assert (
        read_rows(write_file("a.json", json.dumps({"id": "request 7", "data": RECORDS}))) == RECORDS
    )
    reviews_with_items = [record | {"asin": "B1"} for record in RECORDS]
    assert (
        read_rows(
            write_file("a.json", json.dumps([{"id": "user 7", "reviews": reviews_with_items}]))
        )
        == reviews_with_items
    )


@pytest.mark.parametrize(
    "wrap_reviews", [lambda reviews: reviews, lambda reviews: {"reviews": reviews}]
)
@pytest.mark.parametrize("keys", ["AB", "ABC"])
def test_every_list_of_an_object_keyed_by_product_is_read(write_file, wrap_reviews, keys):
    products = {key: wrap_reviews(RECORDS * 2) for key in keys}
    for content in [products, {"status": "OK", "data": products}]:
        rows = read_rows(write_file("a.json", json.dumps(content)))
        assert rows == [record | {"key": key} for key in keys for record in RECORDS * 2]


def test_reviews_keyed_by_id_take_precedence_over_replies(write_file):
    reviews = {key: {"text": key, "replies": [{"text": "Thanks"}] * 5} for key in "ABC"}
    assert [row["text"] for row in read_rows(write_file("a.json", json.dumps(reviews)))] == [
        "A",
        "B",
        "C",
    ]
