"""Export time, size and page load time of the report, for the corpus and with many items."""

import shutil
import statistics
import time
from pathlib import Path
from threading import Thread

import duckdb
from playwright.sync_api import Browser, sync_playwright
from starwords.report import REPORTS_DIR
from starwords.report.compiler import get_compiled_pages
from starwords.report.server import SiteServer

from benchmarks.corpus import Corpus
from benchmarks.measure import STARWORDS, Usage, print_usage, run_build, time_process

_ITEM_TABLES = ["star_trends", "item_topics", "item_complaints", "reviews_to_read", "items"]


def run_benchmark(corpus: Corpus, directory: Path) -> None:
    warehouse = run_build(directory / "starwords", corpus.path).warehouse
    measure_site("the corpus", warehouse, {"the Overview": ""})
    for count in [500, 200_000]:
        copy = Path(shutil.copy(warehouse, directory / f"items_{count}.duckdb"))
        _copy_items(copy, count)
        measure_site(f"{count:,} items", copy, {"an item": "item/?id=7", "Items": "items/"})


def _copy_items(warehouse: Path, count: int) -> None:
    """Replace the items with `count` copies of the most reviewed one, with 80-character names."""
    with duckdb.connect(warehouse) as connection:
        for table in _ITEM_TABLES:
            name = ", 'Item ' || sha256(item) || ' of 1875 W' as item_name" * (table == "items")
            connection.execute(f"""
                create or replace table {table} as
                select {table}.* replace (item as item_id {name})
                from {table}, (select cast(range as string) as item from range({count}))
                where item_id = (select arg_max(item_id, review_count) from items)
            """)
        connection.execute("update items set review_count = review_count + 1 where item_id = '7'")


def measure_site(label: str, warehouse: Path, routes: dict[str, str]) -> None:
    get_compiled_pages(REPORTS_DIR)
    site = warehouse.with_suffix(".site")
    export = time_process([STARWORDS, "report", "--warehouse", warehouse, "--out", site])
    size = sum(file.stat().st_size for file in site.rglob("*"))
    print_usage(f"{label}: export, {size / 1e6:.0f} MB", export)

    with SiteServer(site, port=0) as server, sync_playwright() as playwright:
        Thread(target=server.serve_forever, daemon=True).start()
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for page, route in routes.items():
            seconds = statistics.median(
                _time_page_load(browser, server.url + route) for _ in range(5)
            )
            print_usage(f"{label}: cold load of {page}", Usage(seconds))
        server.shutdown()


def _time_page_load(browser: Browser, url: str) -> float:
    """Return the seconds until all queries of `url` complete, with an empty browser cache."""
    with browser.new_context() as context:
        page = context.new_page()
        start_time = time.perf_counter()
        page.goto(url)
        page.wait_for_function(
            "document.querySelector('article h1') && !document.querySelector('[aria-busy=true]')"
        )
        return time.perf_counter() - start_time
