"""Warehouses that previous releases built."""

import json

import pytest
from starwords.commands.cli import main
from updates import save_reviews
from user_objects import add_user_objects, check_user_objects
from warehouses import Warehouse, assert_same_results, generate_reviews, unpack_warehouse

REVIEWS = "select review_id, item_id, review_date, stars, text from reviews order by review_id"
STUDY_SETTINGS = {"repeats": 2, "volume_steps": 2}


@pytest.fixture
def format_2(tmp_path):
    return unpack_warehouse(2, tmp_path / "format_2")


def test_a_build_with_no_path_upgrades_format_1(format_1, shared_warehouse):
    original_objects = format_1.list_objects()
    add_user_objects(format_1)
    user_objects = format_1.list_objects() - original_objects
    before = format_1.query(REVIEWS)
    assert set(before.text) == set(generate_reviews(600, seed=7).text)

    assert format_1.run_starwords("build") == 0, format_1.log

    assert format_1.query(REVIEWS).equals(before)
    assert format_1.list_objects() == shared_warehouse.list_objects() | user_objects
    check_user_objects(format_1)


def test_format_2_upgrades_as_its_own_model_with_the_same_results(
    format_2, shared_warehouse, tmp_path
):
    upgraded = Warehouse(tmp_path / "upgraded", copy_of=format_2)
    add_user_objects(upgraded)
    user_objects = upgraded.list_objects() - format_2.list_objects()

    upgraded.build(model=upgraded.path, **STUDY_SETTINGS)

    tables = set(format_2.list_public_tables()) - {"build_status", "findings", "report_findings"}
    assert_same_results(upgraded, format_2, tables, ignored_columns=["is_carried_over"])
    assert upgraded.list_objects() == shared_warehouse.list_objects() | user_objects
    assert upgraded.get_answer("whats_new").startswith("Nothing.")
    assert "words or rules" not in upgraded.get_answer("training_again")
    check_user_objects(upgraded)


def test_format_2_is_a_source_model_and_is_not_modified(format_2, warehouse):
    before = format_2.path.read_bytes()
    reviews = save_reviews(generate_reviews(600, seed=7), warehouse.directory)
    tables = ["review_predictions", "review_topics", "term_weights"]

    warehouse.build(
        "--select", *(f"+{name}" for name in tables), reviews=reviews, model=format_2.path
    )

    assert_same_results(warehouse, format_2, tables)
    assert format_2.path.read_bytes() == before


def test_format_2_scores_without_an_upgrade(format_2, capsys):
    assert main(["score", "A great kettle", "--json", "--warehouse", str(format_2.path)]) == 0

    result = json.loads(capsys.readouterr().out)
    expected = format_2.query("select positive_probability('A great kettle') as probability")
    assert result["scores"]["afinn"] == 3
    assert result["positive_probability"] == expected.probability.item()
