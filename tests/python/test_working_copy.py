"""Tests of create_working_copy, without dbt."""

import shutil
import subprocess
import sys

import duckdb
import pytest
from starwords.errors import StarwordsError
from starwords.warehouse.connection import connect
from starwords.warehouse.working_copy import create_working_copy
from user_objects import add_user_objects, check_user_objects

OPEN_WORKING_COPY = """
from pathlib import Path
from starwords.warehouse.working_copy import create_working_copy
with create_working_copy(Path(path))"""
STATUS_SQL = """
    create or replace table build_status as select {0} = 2 as is_complete, {0} as build_number
"""


@pytest.fixture
def path(warehouse):
    warehouse.execute(f"{STATUS_SQL.format(1)}; create table notes as select 'mine' as note")
    return warehouse.path


def rebuild_warehouse(path, during_build=lambda: None):
    with (
        create_working_copy(path) as working_copy,
        connect(working_copy, read_only=False) as connection,
    ):
        connection.execute(STATUS_SQL.format(2))
        during_build()


def read_rows(path, table):
    with connect(path, read_only=True) as connection:
        return connection.sql(f"from {table}").fetchall()


def run_python(code, path):
    """Run `code` in a subprocess, since file locks apply between processes."""
    command = [sys.executable, "-c", f"import duckdb, os, sys; path = sys.argv[1]\n{code}", path]
    return subprocess.run(command, capture_output=True, text=True)


def test_user_objects_are_preserved(warehouse, path):
    add_user_objects(warehouse)
    rebuild_warehouse(path)
    assert warehouse.list_files() == ["warehouse.duckdb"]
    check_user_objects(warehouse)


@pytest.mark.parametrize("name", ["warehouse", "my shop"])
def test_a_default_that_names_the_database_is_preserved(path, name):
    path = path.rename(path.with_stem(name))
    with duckdb.connect(path) as connection:
        connection.execute(f"""
            create sequence ids;
            create table numbered (id integer default nextval('"{name}".main.ids'));
            insert into numbered default values
        """)

    rebuild_warehouse(path)

    with duckdb.connect(path) as connection:
        connection.execute("insert into numbered default values")
    assert read_rows(path, "numbered") == [(1,), (2,)]


def test_symlink_and_file_mode_are_preserved(path, tmp_path):
    link = tmp_path / "link.duckdb"
    link.symlink_to(path)
    path.chmod(0o600)

    rebuild_warehouse(link)

    assert link.is_symlink()
    assert read_rows(path, "build_status") == [(True, 2)]
    assert path.stat().st_mode & 0o777 == 0o600


def test_storage_version_is_preserved(tmp_path):
    path = tmp_path / "old.duckdb"
    duckdb.connect(path, config={"storage_compatibility_version": "v1.2.0"}).close()
    rebuild_warehouse(path)
    assert ({"storage_version": "v1.2.0+"},) in read_rows(path, "duckdb_databases() select tags")


@pytest.mark.parametrize("name", ["warehouse.duckdb", "link.duckdb"])
def test_a_killed_writers_committed_rows_are_kept(warehouse, path, name):
    (path.parent / "link.duckdb").symlink_to(path)
    insert = "c = duckdb.connect(path); c.execute(\"insert into notes values ('late')\")"
    run_python(f"{insert}; os._exit(0)", path.parent / name)
    assert list(path.parent.glob("*.wal"))

    rebuild_warehouse(path.parent / name)

    assert not list(path.parent.glob("*.wal"))
    assert read_rows(path, "notes") == [("mine",), ("late",)]


def test_the_wal_of_a_deleted_warehouse_is_not_replayed(warehouse, path):
    run_python("c = duckdb.connect(path); c.execute('drop table notes'); os._exit(0)", path)
    path.unlink()
    rebuild_warehouse(path)
    assert warehouse.list_files() == ["warehouse.duckdb"]


def test_an_open_reader_keeps_its_snapshot_and_does_not_block_the_build(path):
    with duckdb.connect(path, read_only=True) as reader:
        rebuild_warehouse(path)
        assert reader.sql("from build_status").fetchall() == [(False, 1)]
    assert read_rows(path, "build_status") == [(True, 2)]


def test_build_lock_allows_readers_and_rejects_writers_and_other_builds(path):
    build = f"{OPEN_WORKING_COPY}: pass"

    def check_locks():
        read = "print(duckdb.connect(path, read_only=True).sql('from build_status').fetchall())"
        assert run_python(read, path).stdout == "[(False, 1)]\n"
        assert "Another build of" in run_python(build, path).stderr
        assert "Could not set lock" in run_python("duckdb.connect(path)", path).stderr

    rebuild_warehouse(path, check_locks)
    assert read_rows(path, "build_status") == [(True, 2)]


def test_a_concurrently_created_file_is_not_replaced(path, tmp_path):
    new_path = tmp_path / "new.duckdb"
    with pytest.raises(StarwordsError, match="Another program wrote"):
        rebuild_warehouse(new_path, during_build=lambda: shutil.copy(path, new_path))
    assert new_path.read_bytes() == path.read_bytes()


def test_the_working_copy_of_a_killed_build_is_deleted_by_the_next(warehouse, path):
    run_python(f"{OPEN_WORKING_COPY}: os._exit(1)", path)
    assert warehouse.list_files() == ["warehouse.duckdb", "warehouse.duckdb.build"]

    rebuild_warehouse(path)

    assert warehouse.list_files() == ["warehouse.duckdb"]
