"""The assignment of columns to roles."""

import pytest
from readers import get_role_columns, read_rows
from starwords.errors import InputError


def test_row_numbers_are_neither_a_review_nor_a_label(write_file):
    assert read_rows(write_file("a.csv", ",remark\n4,good\n7,bad\n"))[0] == {
        "column_1": "4",
        "remark": "good",
    }
    assert get_role_columns(write_file("a.tsv", "1\tIt is good.\n2\tIt is bad.\n3\tFine.\n")) == {
        "text": ["text"]
    }
    rows = "".join(f"{number},good,1\n" for number in range(20))
    assert get_role_columns(write_file("a.csv", "score,text,label\n" + rows))["rating"] == ["label"]


@pytest.mark.parametrize(
    ("header", "texts"),
    [
        ("benefitsReview,sideEffectsReview,title", ["sideEffectsReview", "benefitsReview"]),
        ("cons,pros,comments", ["comments", "pros", "cons"]),
        ("description,Pros,Cons", ["Pros", "Cons"]),
        ("pros,review,title", ["review"]),
    ],
)
def test_all_partial_text_columns_are_selected(write_file, header, texts):
    assert get_role_columns(write_file("a.csv", f"{header}\na,b,c\n"))["text"] == texts


@pytest.mark.parametrize(
    ("content", "role", "name"),
    [
        ("text,label,score\nGood,POSITIVE,0.99\nBad,NEGATIVE,0.87\n", "rating", "label"),
        ("text,score\nGood,0.9\nBad,0.1\n", "rating", "score"),
        ("text,product_id,product_handle\nGood,,kettle\nBad,,mug\n", "item", "product_handle"),
    ],
)
def test_unlikely_column_has_lowest_precedence(write_file, content, role, name):
    assert get_role_columns(write_file("reviews.csv", content))[role] == [name]


def test_repeated_product_description_is_not_a_text_column(write_file):
    rows = "".join(f"A fine kettle,Opinion {number},5\n" for number in range(6))
    with pytest.raises(InputError, match="Set text_column"):
        get_role_columns(write_file("reviews.csv", f"description,what_they_said,rating\n{rows}"))


def format_scores_csv(scores, labels):
    rows = zip(scores * 10, labels * 10, strict=True)
    return "text,score,label\n" + "".join(f"Fine,{score},{label}\n" for score, label in rows)


@pytest.mark.parametrize(
    ("scores", "labels", "name"),
    [
        ([1, 5, 2, 4], ["positive", "positive", "negative", "negative"], "label"),
        ([1, 1, 1, 1], ["pos", "neu", "neg", "neg"], "label"),
        ([5, 4, 2, 1], ["positive", "positive", "negative", "negative"], "score"),
        ([5, 4, 2, 1], [1, 1, 0, 0], "score"),
        ([1, 5, 2, 4], ["bug", "bug", "praise", "praise"], "score"),
    ],
)
def test_score_uncorrelated_with_labels_is_not_the_rating(write_file, scores, labels, name):
    assert get_role_columns(write_file("a.csv", format_scores_csv(scores, labels)))["rating"] == [
        name
    ]


def test_score_uncorrelated_with_numeric_labels_raises_error(write_file):
    with pytest.raises(InputError, match=r"score and label\. Set rating_column"):
        get_role_columns(write_file("a.csv", format_scores_csv([1, 5, 2, 4], [1, 1, 0, 0])))
