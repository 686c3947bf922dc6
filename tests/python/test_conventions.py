"""The dbt project's conventions, checked against its manifest and its warehouse."""

import pytest

# The SQL functions are public, as the marts are. The studies have the same layers within them.
LAYERS = {"staging": 0, "intermediate": 1, "marts": 2, "functions": 2, "metrics": 3, "findings": 3}


@pytest.fixture(scope="module")
def models(nodes):
    return {key: node for key, node in nodes.items() if node["resource_type"] == "model"}


def get_layer_index(model):
    return LAYERS[model["fqn"][2 if model["fqn"][1] == "studies" else 1]]


def test_no_model_reads_a_later_layer(models):
    backward = [
        (model["name"], parent)
        for model in models.values()
        for parent in model["depends_on"].get("nodes", [])
        if parent in models and get_layer_index(models[parent]) > get_layer_index(model)
    ]
    assert backward == []


def test_only_the_findings_read_a_study(models):
    readers = {
        model["name"]
        for model in models.values()
        for parent in model["depends_on"].get("nodes", [])
        if parent in models and models[parent]["fqn"][1] == "studies" != model["fqn"][1]
    }
    assert readers == {"finding_metrics"}


def test_every_public_table_has_a_test_of_its_grain(shared_warehouse, nodes, models):
    tested = {
        models[node["attached_node"]]["name"]
        for node in nodes.values()
        if node.get("test_metadata", {}).get("name") in ("has_grain", "unique")
        and node["attached_node"] in models
    }
    untested = set(shared_warehouse.list_public_tables()) - tested
    assert untested == {"build_status", "corpus_summary"}  # Each is an aggregate with no grouping.
    assert [len(shared_warehouse.query(f"from {table}")) for table in untested] == [1, 1]


def test_sql_clients_see_a_description_of_every_public_column(shared_warehouse):
    columns = shared_warehouse.query(
        "from duckdb_columns() where schema_name = 'main' and not internal"
    )
    assert len(columns) > 200
    assert set(columns[columns.comment.isna()].table_name) == set()
