import json
import shutil

import pytest
from edge_case_site import edge_case_warehouse, shared_tab, tab  # noqa: F401
from loader import loader, write_csv  # noqa: F401
from partial_builds import build_models  # noqa: F401
from readers import write_file  # noqa: F401
from sites import browser, topic_warehouse  # noqa: F401
from warehouses import Warehouse, build_once, generate_reviews, unpack_warehouse


@pytest.fixture(scope="session")
def shared_warehouse(tmp_path_factory):
    """One full build, on generated reviews with stars, items and dates, shared by every test."""

    def build(warehouse):
        generate_reviews().to_parquet(reviews := warehouse.directory / "reviews.parquet")
        return warehouse.build_in_subprocess(reviews=reviews)

    return build_once(tmp_path_factory, "shared", build)


@pytest.fixture
def warehouse(tmp_path):
    """An empty warehouse. Each build takes seconds, so select only the models under test."""
    return Warehouse(tmp_path)


@pytest.fixture
def warehouse_copy(shared_warehouse, warehouse):
    """A copy of `shared_warehouse` that a test may change."""
    shutil.copy(shared_warehouse.path, warehouse.path)
    return warehouse


@pytest.fixture
def format_1(tmp_path):
    return unpack_warehouse(1, tmp_path)


@pytest.fixture(scope="session")
def nodes(shared_warehouse):
    """The nodes of dbt's manifest, by unique_id."""
    return json.loads((shared_warehouse.directory / "target/manifest.json").read_text())["nodes"]
