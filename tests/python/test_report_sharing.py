"""Tests of serving the report, re-exporting it, and exporting 200,000 items."""

import os
import re
import subprocess
from urllib.request import urlopen

import duckdb
from playwright.sync_api import expect
from sites import ReportTab, serve_directory, write_report
from warehouses import BIN, Warehouse, require_program


def test_server_runs_until_terminated_and_does_not_lock_the_warehouse(warehouse_copy, tmp_path):
    require_program("npm")
    command = [BIN / "starwords", "report", "--port", "0", "--base-path", "/a/b"]
    environment = {**warehouse_copy.env, "TMPDIR": str(tmp_path)}
    with subprocess.Popen(command, env=environment, stdout=subprocess.PIPE, text=True) as process:
        try:
            line = next(line for line in process.stdout if "The report is at" in line)
            with urlopen(re.search(r"http://127\.0\.0\.1:\d+/a/b/", line)[0] + "try-it/") as page:
                assert b'import("/a/b/_app/' in page.read()
            duckdb.connect(warehouse_copy.path).close()
        finally:
            process.terminate()
    assert process.returncode == 0
    assert list(tmp_path.glob("starwords-report-*")) == []


def test_cached_browser_and_open_tab_load_the_second_export(browser, topic_warehouse, tmp_path):
    warehouse_copy = Warehouse(tmp_path, copy_of=topic_warehouse)
    site_directory = write_report(warehouse_copy, warehouse_copy.directory / "site")
    # Heuristic caching treats a file as fresh for 10% of its age.
    for file in site_directory.rglob("*"):
        os.utime(file, (1e9, 1e9))

    with serve_directory(site_directory) as url:
        reloaded_tab, stale_tab = ReportTab(browser, url), ReportTab(browser, url)
        for tab in (reloaded_tab, stale_tab):
            expect(tab.open_route("").locator("dd").first).to_have_text("3,000")
            expect(tab.page.locator("q").first).to_be_visible()

        # With 600 reviews, only the global design has a sufficient sample size.
        warehouse_copy.execute("""
            update corpus_summary set review_count = 600;
            update items set item_name = 'new ' || item_name;
            delete from length_volume_accuracy where design = 'micro';
            delete from report_findings where design = 'micro';
        """)
        write_report(warehouse_copy, site_directory, "--no-quotes")

        page = reloaded_tab.open_route("")
        expect(page.locator("dd").first).to_have_text("600")
        expect(page.get_by_role("note")).to_contain_text("without quotes")
        expect(page.locator("q")).to_have_count(0)
        reloaded_tab.click_link("Length and volume")
        expect(page.locator("[data-answer]")).to_have_count(1)
        expect(page.locator("figure")).to_have_count(0)
        assert reloaded_tab.errors == []

        stale_tab.page.get_by_role("link", name="Items").click()
        expect(stale_tab.page.get_by_role("link", name="new item").first).to_be_visible()


def test_one_of_200_000_items_is_searchable_and_loads_under_1_mb(browser, warehouse_copy):
    warehouse_copy.execute("""
        insert into items by name
        select 'B' || range as item_id, 'Dryer ' || sha256(item_id) || ' no' || range as item_name,
            200000 - range as review_count, 1 as distinct_texts,
            1 + range % 400 / 100 as mean_stars, mean_stars as adjusted_stars,
            1 as stars_low, 5 as stars_high, 3 as overall_stars, 'typical' as standing
        from range(199988);
        insert into reviews_to_read by name
        select item_id, range as reading_order, 'r' as review_id,
            sha256(item_id || range) || sha256(range || item_id) as quote
        from items, range(1, 6) where item_id like 'B%';
    """)
    site_directory = write_report(warehouse_copy, warehouse_copy.directory / "site")
    assert sum(file.stat().st_size for file in site_directory.rglob("*")) < 100e6

    with serve_directory(site_directory) as url:
        tab = ReportTab(browser, url)
        request_urls = set()
        tab.page.context.on("request", lambda request: request_urls.add(request.url))
        page = tab.open_route("item/?id=B4999")
        expect(page.locator("blockquote")).to_have_count(5)
        data_files = [
            site_directory / name.removeprefix(url)
            for name in request_urls
            if name.endswith(".parquet")
        ]
        assert 0 < sum(file.stat().st_size for file in data_files) < 1e6

        tab.click_link("← All items")
        page.get_by_label("Find an item").fill("dryer no199987")
        result_links = tab.get_figure("Items found").get_by_role("link")
        expect(result_links).to_have_count(1)
        result_links.click()
        expect(page.locator("dd").first).to_have_text("4.87")
        expect(page.get_by_role("note")).to_contain_text("5,000 most reviewed of the 200,000")
        assert tab.errors == []
