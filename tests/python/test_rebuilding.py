"""Builds in an existing database: name conflicts, compaction and build_status."""

import secrets

import pytest
from user_objects import add_user_objects, check_user_objects
from warehouses import CLEAN_CSV, generate_reviews


def run_plain_dbt(warehouse, reviews, *arguments):
    return warehouse.run_dbt("build", *arguments, reviews=reviews)


def run_command(warehouse, reviews, *arguments):
    return warehouse.run_starwords("build", reviews, *arguments)


for_each_entry_point = pytest.mark.parametrize("build", [run_plain_dbt, run_command])


def get_status(warehouse):
    return warehouse.query("from build_status").iloc[0]


def generate_random_texts():
    """Return long, high-entropy texts, which DuckDB stores uncompressed."""
    return [secrets.token_urlsafe(6000) for _ in range(50)]


def count_texts_in_file(texts, warehouse):
    content = warehouse.path.read_bytes()
    return sum(text[3000:3040].encode() in content for text in texts)


@for_each_entry_point
def test_a_name_conflict_fails_the_build(warehouse, build):
    warehouse.execute("""
        create table "Reviews" as select 'mine' as note;
        create view findings as from reviews;
        create schema staging;
        create table staging.stg_reviews as from reviews;
        create macro tokenize(text) as upper(text);
    """)
    before = warehouse.list_objects()

    assert build(warehouse, CLEAN_CSV) != 0

    assert "main.findings, main.reviews, main.tokenize(), staging.stg_reviews," in warehouse.log
    assert warehouse.list_objects() == before
    user_rows = warehouse.query(
        "select tokenize(note) as note from findings natural join staging.stg_reviews"
    )
    assert user_rows.note.tolist() == ["MINE"]


def test_an_object_that_the_user_altered_is_not_replaced(warehouse_copy):
    warehouse_copy.execute("""
        alter table rating_terms add column my_note string;
        create or replace macro tokenize(text) as upper(text);
    """)
    assert (
        "would replace main.rating_terms, main.tokenize(), which"
        in warehouse_copy.build_expecting_error()
    )


@for_each_entry_point
def test_a_replaced_corpus_is_purged_from_the_file(warehouse, build):
    old_reviews = generate_reviews(50).assign(text=generate_random_texts())
    old_reviews.to_csv(warehouse.directory / "secret.csv", index=False)
    warehouse.build("--select", "+reviews", reviews=warehouse.directory / "secret.csv")
    add_user_objects(warehouse)
    warehouse.path.chmod(0o640)

    assert count_texts_in_file(old_reviews.text, warehouse) == 50
    assert build(warehouse, CLEAN_CSV, "--select", "+reviews") == 0, warehouse.log

    assert count_texts_in_file(old_reviews.text, warehouse) == 0
    assert warehouse.list_files() == ["warehouse.duckdb"]
    assert warehouse.path.stat().st_mode & 0o777 == 0o640
    check_user_objects(warehouse, is_complete=False)


def test_a_deleted_review_is_purged_from_the_file(warehouse):
    path = warehouse.directory / "reviews.parquet"
    old_reviews = generate_reviews(50).assign(text=generate_random_texts())
    old_reviews.to_parquet(path)
    warehouse.build("--select", "+reviews", reviews=path)

    old_reviews[1:].to_parquet(path)
    warehouse.build_in_subprocess("--select", "+reviews", reviews=path)

    assert count_texts_in_file(old_reviews.text[:1], warehouse) == 0
    assert count_texts_in_file(old_reviews.text, warehouse) == 49


def test_rejected_input_is_purged_and_build_status_is_unchanged(warehouse_copy):
    before = get_status(warehouse_copy)
    texts = generate_random_texts()
    invalid = generate_reviews(len(texts)).assign(text=texts, stars=lambda rows: 2 * rows.stars)
    invalid.to_csv(warehouse_copy.directory / "invalid.csv", index=False)

    assert (
        warehouse_copy.run_dbt(
            "build", reviews=warehouse_copy.directory / "invalid.csv", random_seed=2
        )
        != 0
    )

    assert "rating_scale" in warehouse_copy.log
    assert get_status(warehouse_copy).equals(before)
    assert count_texts_in_file(texts, warehouse_copy) == 0


def test_mixed_corpus_lineage_makes_the_build_incomplete(warehouse_copy):
    warehouse_copy.build("--select", "+stg_reviews", reviews=CLEAN_CSV)
    warehouse_copy.build("--select", "int_text_tokens", "int_reviews", "reviews")

    assert not get_status(warehouse_copy).is_complete
    assert "review_scores" in get_status(warehouse_copy).pending_tables
    assert warehouse_copy.run_starwords("report", "--out", "site") == 1
    assert "didn't finish" in warehouse_copy.log


def test_mixed_settings_lineage_makes_the_build_incomplete(warehouse_copy):
    warehouse_copy.build("--select", "rating_counts", random_seed=2)
    assert not get_status(warehouse_copy).is_complete

    warehouse_copy.build("--select", "rating_counts", cores=1)
    assert get_status(warehouse_copy).is_complete


def test_a_table_that_fails_its_test_is_pending(warehouse_copy):
    warehouse_copy.execute("insert into classifier_accuracy from classifier_accuracy")

    selection = ["rating_counts", "classifier_accuracy,resource_type:test"]
    warehouse_copy.build_expecting_error("--select", *selection)

    assert list(get_status(warehouse_copy).pending_tables) == ["classifier_accuracy"]


def test_a_path_that_the_selection_would_not_read_is_rejected(warehouse_copy):
    before = warehouse_copy.path.read_bytes()

    assert warehouse_copy.run_starwords("build", CLEAN_CSV, "--select", "reviews") == 1

    assert f"{CLEAN_CSV} wasn't read" in warehouse_copy.log
    assert warehouse_copy.path.read_bytes() == before


def test_partial_builds_combine_into_a_complete_build(warehouse):
    warehouse.build("--select", "+review_scores", reviews=CLEAN_CSV)
    assert "findings" in get_status(warehouse).pending_tables
    assert "review_scores" not in get_status(warehouse).pending_tables

    warehouse.build("--exclude", "+review_scores", reviews=CLEAN_CSV)
    assert get_status(warehouse).is_complete
