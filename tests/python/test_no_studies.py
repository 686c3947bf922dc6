"""Builds that skip the five studies."""

import pytest
from warehouses import STUDY_FINDINGS, Warehouse, assert_same_results


@pytest.fixture(scope="module")
def without_studies(shared_warehouse, tmp_path_factory):
    """The shared warehouse, rebuilt from its stored reviews without the studies."""
    warehouse = Warehouse(tmp_path_factory.mktemp("answers"), copy_of=shared_warehouse)
    return warehouse.build("--selector", "answers")


def get_status(warehouse):
    return tuple(warehouse.query("select is_complete, has_studies from build_status").iloc[0])


def test_the_build_is_complete_and_drops_every_study_object(
    without_studies, shared_warehouse, nodes
):
    study_objects = {
        f"{node['schema']}.{node['name']}"
        for node in nodes.values()
        if node["resource_type"] == "model"
        and node["fqn"][1] == "studies"
        and node["config"]["materialized"] != "ephemeral"
    }

    assert get_status(shared_warehouse) == (True, True)
    assert get_status(without_studies) == (True, False)
    assert "main.classifier_accuracy" in study_objects
    assert shared_warehouse.list_objects() - without_studies.list_objects() == study_objects


def test_the_answers_equal_those_of_a_full_build(without_studies, shared_warehouse):
    tables = set(without_studies.list_public_tables())
    assert {"topics", "items", "changes", "review_predictions", "prediction_accuracy"} <= tables
    assert_same_results(
        without_studies, shared_warehouse, tables - {"build_status", "findings", "report_findings"}
    )

    expected, actual = (
        dict(warehouse.query("select finding_id, answer from findings").to_numpy())
        for warehouse in [shared_warehouse, without_studies]
    )
    assert expected.keys() - actual.keys() == STUDY_FINDINGS
    changed_ids = {name for name, answer in actual.items() if answer != expected[name]}
    assert changed_ids <= {"whats_new", "which_method"}


def test_a_warehouse_without_studies_is_a_source_model(without_studies, tmp_path):
    warehouse = Warehouse(tmp_path, copy_of=without_studies)

    warehouse.build("--select", "+stg_source_model", "rating_terms", model=warehouse.path)

    assert warehouse.query("from rating_terms").empty
    assert "findings" in warehouse.query("from build_status").pending_tables.item()
    warehouse.build("--select", "+stg_source_model", model=warehouse.path)


def test_studies_can_be_added_by_partial_builds(without_studies, shared_warehouse, tmp_path):
    warehouse = Warehouse(tmp_path, copy_of=without_studies)

    warehouse.build("--select", "int_review_features")
    warehouse.build("--select", "review_features")

    assert_same_results(warehouse, shared_warehouse, ["review_features"])
    assert get_status(warehouse) == (False, True)


def test_rebuilding_only_the_findings_keeps_the_studies(warehouse_copy, shared_warehouse):
    warehouse_copy.build("--select", "finding_metrics+")

    assert get_status(warehouse_copy) == (True, True)
    assert_same_results(warehouse_copy, shared_warehouse, ["findings", "classifier_accuracy"])
