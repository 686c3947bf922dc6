"""Creates a user object of each catalog type in the warehouse, and verifies each one."""

import duckdb
import pytest

CREATE_STATEMENTS = """
    create schema mine;
    create schema mine.child_schema;
    create schema unused;
    create type mood as enum ('glad', 'cross');
    create sequence note_ids start 5;
    create macro double_value(x) as 2 * x;
    create macro mine.two_rows() as table from range(2);
    create table my_notes (
        id integer primary key default nextval('note_ids'),
        mood mood,
        next_id integer generated always as (id + 1),
        weight integer default double_value(2) check (weight > 0)
    );
    create table mine.uses (note_id integer);
    create table mine."Topic ""tree" (
        id integer primary key, parent integer references mine."Topic ""tree" (id)
    );
    create table mine.leaves (id integer references mine."Topic ""tree" (id));
    create table mine.child_schema.numbers as from range(50000);
    create table staging.my_extract as select 'mine' as note;
    create trigger count_notes after insert on my_notes
    for each statement insert into mine.uses values (1);
    create unique index leaves_id_index on mine.leaves (id);
    create view my_status as select is_complete from build_status;
    create table dropped (id integer);
    create view mine.stale as from dropped;
    drop table dropped;
    comment on table my_notes is 'Notes';
    comment on column my_notes.mood is 'How I felt';
    insert into my_notes (mood) values ('cross');
    insert into mine."Topic ""tree" values (1, null);
    insert into mine."Topic ""tree" values (2, 1);
    insert into mine.leaves values (2);
"""

EXPECTED = {
    "from my_notes order by id": [(5, "cross", 6, 4), (6, "glad", 7, 4)],
    "select count(*) from mine.uses": [(2,)],
    'from mine."Topic ""tree" join mine.leaves using (id)': [(2, 1)],
    "select bool_and(range = rowid), count(*) from mine.child_schema.numbers": [(True, 50000)],
    "from staging.my_extract": [("mine",)],
    "select double_value(range) from mine.two_rows()": [(0,), (2,)],
    "select view_name from duckdb_views where schema_name = 'mine'": [("stale",)],
    "select count(*) from duckdb_schemas where schema_name = 'unused'": [(1,)],
    "select comment from duckdb_tables where table_name = 'my_notes'": [("Notes",)],
    "select column_name from duckdb_columns where comment = 'How I felt'": [("mood",)],
}


def add_user_objects(warehouse):
    warehouse.execute(f"create schema if not exists staging; {CREATE_STATEMENTS}")


def check_user_objects(warehouse, is_complete=True):
    with duckdb.connect(warehouse.path) as connection:
        connection.execute("insert into my_notes (mood) values ('glad')")
        assert {query: connection.sql(query).fetchall() for query in EXPECTED} == EXPECTED
        assert connection.sql("from my_status").fetchall() == [(is_complete,)]
        for invalid_insert in ["mine.leaves values (2)", "mine.leaves values (3)"]:
            with pytest.raises(duckdb.ConstraintException):
                connection.execute(f"insert into {invalid_insert}")
