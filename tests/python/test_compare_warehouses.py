import runpy

import duckdb
import pytest
from warehouses import ROOT

main = runpy.run_path(ROOT / "scripts/compare_warehouses.py")["main"]

SETUP_SQL = """
    create schema intermediate;
    create table intermediate.int_scores as
        from (values (1, 0.5::double), (1, 0.5), (2, 'nan'), (3, null)) as scores(id, score);
    create view scores as from warehouse.intermediate.int_scores;
    create table fits as select 1 as id, 2 as size, random() as fit_seconds, uuid() as rules_hash;
    create table build_status as select uuid() as build_id;
"""


@pytest.mark.parametrize(
    ("change_sql", "expected_output"),
    [
        ("create table intermediate.int_new (id int)", "All public tables are equal."),
        (
            "insert into intermediate.int_scores values (1, 0.5)",
            """scores: 1 rows only in actual, e.g. "{'id': 1, 'score': 0.5}\"""",
        ),
        (
            "update intermediate.int_scores set score = nextafter(score, 1) where id = 1",
            "scores: 2 rows only in expected",
        ),
        ("alter table fits alter id type bigint", "fits: columns differ in [('id', 'BIGINT')"),
        ("alter table fits rename id to key", "fits: columns differ in [('id', 'INTEGER')"),
        ("create or replace table fits as select size, id from fits", "fits: columns differ in or"),
        ("drop view scores", "scores: only in expected"),
    ],
)
def test_reports_each_kind_of_difference(tmp_path, capsys, change_sql, expected_output):
    paths = [tmp_path / name / "warehouse.duckdb" for name in ["expected", "actual"]]
    for path, sql in zip(paths, [SETUP_SQL, SETUP_SQL + change_sql], strict=True):
        path.parent.mkdir()
        with duckdb.connect(path) as connection:
            connection.execute(sql)

    exit_code = main([str(path) for path in paths])

    [line] = capsys.readouterr().out.splitlines()
    assert line.startswith(expected_output)
    assert exit_code == (0 if "equal" in expected_output else 1)
