"""The stored corpus: with no path, after rejected input, and from format 1."""

import shutil

import pandas as pd
from loader import INPUTS, Loader

SAMPLE_NAME = "the bundled clothing sample"


def read_stored_rows(loader):
    return loader.query("""
        select * exclude (row_id) from staging.stg_corpus_rows
        left join (select row_id, text from staging.stg_corpus_texts) using (row_id)
        order by source_row
    """)


def test_no_path_keeps_the_corpus_and_the_sample_must_be_requested(loader, tmp_path):
    path = shutil.copy(INPUTS / "bad_rows.csv", tmp_path / "mine.csv")
    reviews, before, rejected = (
        loader.load_reviews(path),
        read_stored_rows(loader),
        loader.get_rejected_rows(),
    )
    path.unlink()

    pd.testing.assert_frame_equal(loader.load_reviews(None), reviews)
    pd.testing.assert_frame_equal(read_stored_rows(loader), before)
    assert loader.get_rejected_rows() == rejected != []
    assert f"stored from {path}" in loader.log

    loader.load_reviews(None, sample=True)
    assert set(loader.get_corpus_rows()["source_name"]) == {SAMPLE_NAME}


def test_rejected_input_is_not_stored_or_published_by_any_selection(loader, write_csv):
    reviews, before = loader.load_reviews(INPUTS / "bad_rows.csv"), read_stored_rows(loader)
    path = write_csv(stars=["soon", "5"], text=["secret one", "secret two"])
    assert "exceeds max_rejected_share" in loader.get_load_error(path)
    assert loader.query("from staging.base_input_rows").empty

    for settings in [{}, {"reviews": path, "max_rejected_share": 1}]:
        loader.invoke("build", "--select", "stg_corpus_rows", "stg_reviews", **settings)
        pd.testing.assert_frame_equal(read_stored_rows(loader), before)
    pd.testing.assert_frame_equal(loader.load_reviews(None), reviews)


def test_jinja_in_a_path_or_column_name_is_not_rendered(loader, tmp_path):
    path = tmp_path / "{{ 7*7 }} {% x.csv"
    path.write_text("{{ 6*6 }},36\nright,wrong\n,\nalso right,wrong\n")
    (tmp_path / "49 {% x.csv").write_text("text\nwrong\n")
    assert list(loader.load_reviews(path, text_column="{{ 6*6 }}")["text"]) == [
        "also right",
        "right",
    ]
    assert set(loader.get_corpus_rows()["source_name"]) == {str(path)}


def test_keys_do_not_depend_on_row_order(loader, write_csv):
    texts = ["a", "b", "b", "c", "d"]
    columns = ["review_key", "review_id", "text"]
    forward, backward = (
        loader.load_reviews(write_csv(text=order))[columns] for order in [texts, texts[::-1]]
    )
    pd.testing.assert_frame_equal(forward, backward)
    assert sorted(forward["review_key"]) == [1, 2, 3, 4, 5]


def test_format_1_keeps_its_corpus_after_rejected_input(format_1):
    query = "select * exclude (word_count) from reviews order by review_id"
    reviews, rejected = format_1.query(query), format_1.query("from rejected_reviews order by all")
    [finding] = format_1.query("select answer from findings where finding_id = 'corpus'")["answer"]

    loader = Loader(format_1.directory)
    loader.get_load_error(INPUTS / "ten_point.csv")
    stored_reviews = loader.load_reviews(None).sort_values("review_id", ignore_index=True)

    pd.testing.assert_frame_equal(stored_reviews[reviews.columns], reviews)
    pd.testing.assert_frame_equal(loader.query("from rejected_reviews order by all"), rejected)
    [name] = set(loader.get_corpus_rows()["source_name"])
    assert finding.startswith(f"Read from {name}. ")


def test_an_input_setting_needs_a_path(loader, write_csv):
    loader.load_reviews(write_csv(stars=[5, 1], shop=["a", "b"]))
    assert "no path was given" in loader.get_load_error(None, segment_columns=["shop"])
