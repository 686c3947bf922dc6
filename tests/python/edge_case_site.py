"""Fixtures for a report with edge-case names, quotes and trends."""

import shutil

import pytest
from playwright.sync_api import expect
from sites import ReportTab, serve_directory, write_report
from warehouses import build_once

MARKUP = "O'Neill <img src=x onerror=console.error('ran')> ${1} &id=#%2; -- /*"
FORMULA = '=HYPERLINK("x","y")'
ITEM_ID, TOPIC = FORMULA + MARKUP, f"{MARKUP} room"
ITEM_NAME = f"{MARKUP} Séchoir {'w' * 600}"

# "item 3" and the topic "room" get names with markup, and a row in each table that displays them.
EDGE_CASE_SQL = """
    update items set item_name = $name, standing = 'below' where item_id = 'item 3';
    update items set standing = 'typical' where item_id <> 'item 3';
    update topics set star_effect = -0.5, star_effect_low = -0.7, star_effect_high = -0.3;
    update review_disagreements set excerpt = $item;
    update reviews_to_read set quote = $item;
    update topic_quotes set quote = $item;
    insert into item_complaints values ('item 3', $item, 9, 1.5, 20, false, $item);
    insert into changes values
        ('item 3', 'room', 'complaint_share', 0.1, 0.3, '2024-09-01', 99, 50, true, 10);
    insert into segments by name select 'shop_name' as segment, unnest([$item, 'b']) as value,
        9 as review_count, 9 as distinct_texts, unnest([2, 4]) as adjusted_stars, 1.5 as stars_low,
        4.5 as stars_high, 3 as overall_stars, 'below' as standing;
    delete from star_trends where item_id in ('item 3', 'item 4');
    insert into star_trends values
        ('item 3', '2019-01-01', 'year', 5, 4.9, 4, 5),
        ('item 3', '2020-01-01', 'year', 5, 3, 2, 4),
        ('item 3', '2023-01-01', 'year', 5, 2, 1, 3),
        ('item 3', '2024-01-01', 'year', 1, 1, null, null),
        ('item 4', '2024-03-01', 'month', 5, 3, 2, 4);
    update data_quality set observed = 1 / 4000, success = false where expectation = 'clear_dates';
    insert into rejected_reviews (source_file, source_row, reason)
        values ('/private/a.csv', 12, 'no text'), ('/private/a.csv', 7, 'no text')
"""


@pytest.fixture(scope="session")
def edge_case_warehouse(topic_warehouse, tmp_path_factory):
    """A warehouse with edge-case names, quotes, trends and terms, and its report in www/data."""

    def build_site(warehouse):
        shutil.copy(topic_warehouse.path, warehouse.path)
        insert_edge_cases(warehouse)
        # The base path has the same name as the site's own data directory.
        write_report(warehouse, warehouse.directory / "www/data", "--base-path", "/data")
        return warehouse

    return build_once(tmp_path_factory, "edge_case_warehouse", build_site)


def insert_edge_cases(warehouse):
    sql = EDGE_CASE_SQL.replace("$name", f"$${ITEM_NAME}$$").replace("$item", f"$${ITEM_ID}$$")
    for column, old_value, new_value in [("item_id", "item 3", ITEM_ID), ("topic", "room", TOPIC)]:
        tables = warehouse.query(
            "select table_name from duckdb_tables() semi join "
            "(from duckdb_columns() where column_name = ?) using (table_oid) "
            "where schema_name = 'main'",
            column,
        )
        for table in tables.table_name:
            sql += f"; update {table} set {column} = $${new_value}$$ where {column} = '{old_value}'"
    for index, term in enumerate(["didn't", "wasn't good", "café", "naïve", "4.5", "br", "amp"]):
        weight = (index - 2.5) * 1.7
        sql += f"""; delete from intermediate.int_term_weights where term = $${term}$$;
            insert into intermediate.int_term_weights
            values ($${term}$$, 9, {weight}, {-weight / 2}, 0, 0, 0, {weight / 2})"""
    warehouse.execute(sql)


@pytest.fixture(scope="module")
def shared_tab(browser, edge_case_warehouse):
    with serve_directory(edge_case_warehouse.directory / "www") as url:
        report_tab = ReportTab(browser, f"{url}data/")
        report_tab.open_route("")
        yield report_tab


@pytest.fixture
def tab(shared_tab):
    """`shared_tab`, which must end the test without errors or injected markup."""
    shared_tab.errors.clear()
    shared_tab.page.set_viewport_size({"width": 1280, "height": 720})
    yield shared_tab
    assert shared_tab.errors == [], shared_tab.errors
    expect(shared_tab.page.locator("article img, [role=alert]")).to_have_count(0)
