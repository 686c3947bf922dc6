"""Helpers that export a report, serve it and open it in Chromium."""

import csv
import shutil
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from playwright.sync_api import expect, sync_playwright
from warehouses import ROOT, build_once, require_program

STUDY_TABLES = {path.stem for path in ROOT.glob("models/studies/marts/**/*.sql")}

expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-gpu"]
    flags += ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=require_program("chromium"), args=flags)


@pytest.fixture(scope="session")
def topic_warehouse(shared_warehouse, tmp_path_factory):
    """The shared warehouse with three user topics. Discovery finds none in its uniform words."""

    def build_topics(warehouse):
        shutil.copy(shared_warehouse.path, warehouse.path)
        topics_path = warehouse.directory / "topics.csv"
        topics_path.write_text("topic,term\nroom,room\nkettle,kettle\ndoor,door\n")
        # With a study model in the selection, the findings keep the studies' rows.
        selection = ["stg_user_topics", "int_topic_terms+", "int_task_classes"]
        warehouse.build("--select", *selection, topics=topics_path)
        # Changing a setting marks the unselected models as pending, though none reads `topics`.
        # Like format 2, the replacement view has no has_studies column.
        warehouse.execute("create or replace view build_status as select true as is_complete")
        return warehouse

    return build_once(tmp_path_factory, "topic_warehouse", build_topics)


def write_report(warehouse, output_directory, *options):
    require_program("npm")
    assert warehouse.run_starwords("report", "--out", output_directory, *options) == 0, (
        warehouse.log
    )
    return output_directory


@contextmanager
def run_server(server):
    with server:
        Thread(target=server.serve_forever, args=[0.05]).start()
        try:
            yield server
        finally:
            server.shutdown()


@contextmanager
def serve_directory(directory):
    """Yield the URL of a static file server that sends no Cache-Control header."""
    handler = partial(SimpleHTTPRequestHandler, directory=directory)
    with run_server(ThreadingHTTPServer(("127.0.0.1", 0), handler)) as server:
        yield f"http://127.0.0.1:{server.server_port}/"


class ReportTab:
    """A browser tab on the report at `url`. `errors` records errors and external requests."""

    def __init__(self, browser, url):
        self.url = url
        self.errors = []
        self.page = browser.new_context().new_page()
        self.page.on("request", self._record_external_request)
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on("console", self._record_console_error)

    def open_route(self, route):
        self.errors.clear()
        self.page.goto(self.url + route)
        return self.wait_until_loaded()

    def click_link(self, name):
        """Click the link `name`. A link in the page takes precedence over one in the menu."""
        link = self.page.get_by_role("link", name=name, exact=True).last
        target_url = link.evaluate("link => link.href")
        link.click()
        self.page.wait_for_url(target_url)
        return self.wait_until_loaded()

    def wait_until_loaded(self):
        self.page.locator("article h1").first.wait_for()
        expect(self.page.locator("[aria-busy=true]")).to_have_count(0)
        return self.page

    def get_figure(self, title):
        return self.page.locator("figure", has=self.page.get_by_text(title, exact=True))

    def download_csv(self, title):
        self.wait_until_loaded()
        with self.page.expect_download() as download:
            self.get_figure(title).get_by_role("button", name="CSV").click()
        with download.value.path().open(encoding="utf-8-sig", newline="") as file:
            return list(csv.DictReader(file))

    def _record_external_request(self, request):
        if not request.url.startswith((self.url, "blob:", "data:")):
            self.errors.append(f"External request to {request.url}")

    def _record_console_error(self, message):
        if message.type == "error":
            self.errors.append(message.text)
