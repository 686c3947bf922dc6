import shutil
import subprocess

import pytest
from starwords.errors import StarwordsError
from starwords.warehouse.connection import open_warehouse
from warehouses import ROOT, Warehouse, assert_same_results, generate_reviews


@pytest.fixture(scope="module")
def public_models(nodes):
    models = [node for node in nodes.values() if node["resource_type"] == "model"]
    return {node["name"]: node for node in models if node["config"]["schema"] is None}


@pytest.fixture(scope="module")
def marts(public_models):
    return {name: node for name, node in public_models.items() if node["fqn"][1] != "functions"}


def test_main_schema_contains_only_the_public_tables(shared_warehouse, marts):
    assert set(shared_warehouse.list_public_tables()) == set(marts)


def test_public_tables_have_contracts_and_described_columns(marts):
    for name, mart in marts.items():
        assert mart["config"]["contract"]["enforced"], name
        assert all(part["description"] for part in [mart, *mart["columns"].values()]), name


def test_public_models_depend_on_input_validation(nodes, public_models):
    def depends_on_validation(node):
        parents = [nodes[key] for key in node["depends_on"].get("nodes", [])]
        return node["name"] == "stg_validated_input" or any(map(depends_on_validation, parents))

    assert [name for name, node in public_models.items() if not depends_on_validation(node)] == [
        "build_status"
    ]


def test_build_is_complete_and_prints_no_warning(shared_warehouse):
    assert shared_warehouse.query("from build_status").is_complete.tolist() == [True]
    assert "warning" not in shared_warehouse.log.lower()


def test_successful_and_failed_builds_leave_no_wal_or_temporary_file(shared_warehouse, warehouse):
    assert warehouse.run_dbt("build", reviews=ROOT / "tests/python/inputs/no_text.csv") == 1
    for built_warehouse in [shared_warehouse, warehouse]:
        assert built_warehouse.list_files() == ["warehouse.duckdb"]


def test_a_killed_build_is_incomplete_and_the_next_gives_the_same_results(
    shared_warehouse, marts, tmp_path, monkeypatch
):
    """The second build also has shuffled input rows, one thread and a user table."""
    warehouse = Warehouse(tmp_path)
    monkeypatch.setenv("STARWORDS_WAREHOUSE", str(warehouse.path))
    shutil.copy(shared_warehouse.path, warehouse.path)
    warehouse.execute("create table my_notes as select 'mine' as note")
    reviews = tmp_path / "reviews.parquet"
    generate_reviews().sample(frac=1, random_state=1).to_parquet(reviews)

    command = warehouse.get_dbt_command("build", reviews=reviews, cores=1)
    with subprocess.Popen(command, cwd=ROOT, env=warehouse.env, stdout=subprocess.PIPE) as dbt:
        next(line for line in dbt.stdout if b"START" in line and b"int_text_scores" in line)
        dbt.kill()
    with pytest.raises(StarwordsError, match="didn't finish"):
        open_warehouse()

    warehouse.build("--threads", "1", reviews=reviews, cores=1)

    assert warehouse.query("from my_notes").note.tolist() == ["mine"]
    assert_same_results(shared_warehouse, warehouse, marts)


def test_dbt_unit_tests_pass(shared_warehouse, warehouse):
    shutil.copy(shared_warehouse.path, warehouse.path)
    assert warehouse.run_dbt("test", "--select", "test_type:unit", unit_tests=True) == 0, (
        warehouse.log
    )
    assert "PASS a_word_listed" in warehouse.log.replace("int_lexicon_terms::", "")
