"""Tests of needs_compaction, without dbt."""

import pytest
from starwords.warehouse.connection import connect
from starwords.warehouse.snapshot import needs_compaction, set_dirty_flag, take_snapshot

TOUCH_SQL = "update staging.starwords_ledger set built_at = now() where object_name = 'staging.{}'"
APPEND_SQL = f"""
    insert into staging.stg_corpus_texts (row_id, text) values (9999, 'New');
    {TOUCH_SQL.format("stg_corpus_rows")}
"""


@pytest.mark.parametrize(
    ("setup", "build", "expected"),
    [
        ("", "", False),
        ("", APPEND_SQL, False),
        ("", f"{APPEND_SQL}; delete from staging.stg_corpus_texts where row_id = 7", True),
        ("", f"{APPEND_SQL}; update staging.stg_corpus_texts set item_name = 'Other'", True),
        ("", f"{APPEND_SQL}; update staging.starwords_ledger set config_hash = 'other'", True),
        ("", TOUCH_SQL.format("base_input_rows"), True),
        ("insert into staging.base_input_rows (text) values ('Never accepted')", APPEND_SQL, True),
        ("delete from staging.starwords_ledger where object_name = 'main.items'", APPEND_SQL, True),
    ],
)
def test_only_an_append_skips_compaction(warehouse_copy, setup, build, expected):
    with connect(warehouse_copy.path, read_only=False) as connection:
        connection.execute(setup)
        before = take_snapshot(connection)
        connection.execute(build)
        assert needs_compaction(connection, before) == expected


def test_dirty_flag_forces_compaction(warehouse_copy):
    with connect(warehouse_copy.path, read_only=False) as connection:
        set_dirty_flag(connection, True)
        before = take_snapshot(connection)
        connection.execute(APPEND_SQL)
        assert needs_compaction(connection, before)
