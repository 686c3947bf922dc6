"""The parts of `starwords report` that need neither dbt nor a browser."""

import http.client
import json
import shutil
import sys

import duckdb
import pytest
from sites import running
from starwords.errors import StarwordsError
from starwords.report import REPORTS_DIR
from starwords.report.base_path import checked_base_path
from starwords.report.compiler import compiled_pages
from starwords.report.export import check_page_queries, export_sources
from starwords.report.folder import write_site
from starwords.report.server import SiteServer
from starwords.warehouse.paths import REPORT_MANIFEST


def make_folder(folder, files):
    folder.mkdir(exist_ok=True)
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(content)
    return folder


def contents(folder):
    files = [file for file in folder.rglob("*") if file.is_file() and file.name != REPORT_MANIFEST]
    return {file.relative_to(folder).as_posix(): file.read_text() for file in files}


def export(folder, **queries):
    folder.mkdir(exist_ok=True)
    sources = make_folder(folder / "sources", {f"{name}.sql": sql for name, sql in queries.items()})
    return export_sources(duckdb.connect(), sources, make_folder(folder / "site", {}))


def test_an_empty_table_is_exported_with_its_columns(tmp_path):
    tables = export(tmp_path, items="select 'a' as item, 1.5::double as score where false")

    [file] = tables["items"]
    exported = duckdb.read_parquet(str(file))
    assert (exported.columns, exported.fetchall()) == (["item", "score"], [])
    manifest = json.loads((tmp_path / "site/data/manifest.json").read_text())
    assert [tmp_path / "site" / address for address in manifest["items"]] == [file]


def test_other_data_gets_another_address(tmp_path):
    [first] = export(tmp_path / "a", items="select 1 as score")["items"]
    [second] = export(tmp_path / "b", items="select 2 as score")["items"]
    assert first.parent.name != second.parent.name


def test_a_failed_source_query_is_named(tmp_path):
    with pytest.raises(StarwordsError, match=r"items\.sql failed.*nowhere"):
        export(tmp_path, items="select * from nowhere")


def test_a_failed_page_query_is_named(tmp_path):
    tables = export(tmp_path, items="select 'a' as item")
    page = (
        "```sql chosen\nselect * from items where item = ${inputs.item.sql}\n```\n\n"
        "```sql scores\nselect score from ${chosen}\n```\n"
    )
    with pytest.raises(StarwordsError, match=r"query scores in .*items\.md failed.*score"):
        check_page_queries(make_folder(tmp_path / "pages", {"items.md": page}), tables)


@pytest.mark.parametrize(
    ("given", "path"), [("", ""), ("/", ""), ("reviews", "/reviews"), ("/a.b/c-d/", "/a.b/c-d")]
)
def test_a_base_path_is_taken_with_or_without_its_slashes(given, path):
    assert checked_base_path(given) == path


@pytest.mark.parametrize("given", ["https://example.org/a", "/a b", '/a"b', "/a/../b", "/a//b"])
def test_a_base_path_that_is_not_plain_is_refused(given):
    with pytest.raises(StarwordsError, match=r"--base-path .* such as /reviews"):
        checked_base_path(given)


def test_a_report_replaces_the_last_one_and_nothing_else(tmp_path):
    out = make_folder(tmp_path / "out", {"notes.txt": "mine", "data/reviews.csv": "mine"})
    write_site(make_folder(tmp_path / "a", {"index.html": "a", "data/a/x.parquet": "a"}), out)
    write_site(make_folder(tmp_path / "b", {"index.html": "b", "data/b/x.parquet": "b"}), out)

    assert contents(out) == {
        "notes.txt": "mine",
        "data/reviews.csv": "mine",
        "index.html": "b",
        "data/b/x.parquet": "b",
    }
    assert not (out / "data/a").exists()


def test_a_users_file_in_the_way_stops_the_report(tmp_path):
    out = make_folder(tmp_path / "out", {"index.html": "mine"})
    with pytest.raises(StarwordsError, match=r"would overwrite .*index\.html"):
        write_site(make_folder(tmp_path / "site", {"index.html": "a", "icon.svg": "a"}), out)
    assert contents(out) == {"index.html": "mine"}


def test_nothing_outside_the_folder_is_removed(tmp_path):
    make_folder(tmp_path, {"keep.txt": "mine"})
    out = make_folder(
        tmp_path / "out", {REPORT_MANIFEST: f"../keep.txt\n{tmp_path / 'keep.txt'}\n"}
    )
    write_site(make_folder(tmp_path / "site", {"index.html": "a"}), out)
    assert (tmp_path / "keep.txt").read_text() == "mine"


def test_a_file_given_as_the_folder_is_refused(tmp_path):
    make_folder(tmp_path, {"report": "mine"})
    with pytest.raises(StarwordsError, match="Can't write the report"):
        write_site(make_folder(tmp_path / "site", {"index.html": "a"}), tmp_path / "report")
    assert (tmp_path / "report").read_text() == "mine"


@pytest.mark.parametrize(
    ("host", "status"), [("127.0.0.1", 200), ("localhost:3000", 200), ("reports.invalid", 403)]
)
def test_the_server_answers_only_to_this_machines_names(tmp_path, host, status):
    with running(SiteServer(make_folder(tmp_path, {"index.html": "a"}), 0)) as server:
        assert server.server_address[0] == "127.0.0.1"
        connection = http.client.HTTPConnection(*server.server_address)
        connection.request("GET", "/", headers={"Host": host})
        assert connection.getresponse().status == status


def test_a_busy_port_is_explained(tmp_path):
    with SiteServer(tmp_path, 0) as first, pytest.raises(StarwordsError, match="--port"):
        SiteServer(tmp_path, first.server_port)


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """An empty cache, and an empty folder as the whole PATH."""
    monkeypatch.setattr("starwords.report.compiler.user_cache_path", lambda name: tmp_path / name)
    monkeypatch.setenv("PATH", str(make_folder(tmp_path / "bin", {})))
    return tmp_path / "bin"


def install_npm(programs, script):
    for name in ["node", "npm"]:
        (programs / name).write_text(f"#!{sys.executable}\n{script}")
        (programs / name).chmod(0o755)


def test_missing_node_is_explained(programs):
    with pytest.raises(StarwordsError, match=r"needs Node\.js"):
        compiled_pages(REPORTS_DIR)


def test_a_cache_that_cannot_be_written_is_explained(programs, tmp_path):
    install_npm(programs, "")
    (tmp_path / "starwords").write_text("a file in the way")
    with pytest.raises(StarwordsError, match="XDG_CACHE_HOME"):
        compiled_pages(REPORTS_DIR)


def test_a_failed_compile_leaves_only_its_log(programs, tmp_path):
    install_npm(programs, "raise SystemExit('no space left')")
    with pytest.raises(StarwordsError, match="Installing Evidence failed") as failure:
        compiled_pages(REPORTS_DIR)

    [log] = (tmp_path / "starwords").iterdir()
    assert str(log) in str(failure.value)
    assert "no space left" in log.read_text()


def test_pages_are_compiled_again_only_when_they_change(programs, tmp_path):
    reports = shutil.copytree(REPORTS_DIR, tmp_path / "reports")
    install_npm(
        programs, "import os\nos.makedirs('build', exist_ok=True)\nopen('build/index.html', 'w')"
    )
    first = compiled_pages(reports)
    assert (first / "your-data/index.html").exists()

    install_npm(programs, "raise SystemExit(1)")
    assert compiled_pages(reports) == first
    (reports / "pages/index.md").write_text("Changed")
    with pytest.raises(StarwordsError):
        compiled_pages(reports)
