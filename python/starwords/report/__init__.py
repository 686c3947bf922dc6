"""Builds the Evidence site from the warehouse, and serves it or writes it to a directory.

The pages are compiled once, without data, and cached. The data is exported to Parquet on every run.
"""

from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from starwords.report.base_path import copy_pages, normalize_base_path
from starwords.report.compiler import get_compiled_pages
from starwords.report.export import export_sources, read_has_studies, write_manifest
from starwords.report.output import write_site
from starwords.report.pages import STUDY_PAGES, validate_page_queries
from starwords.report.server import SiteServer
from starwords.warehouse.connection import open_warehouse
from starwords.warehouse.paths import PROJECT_DIR

REPORTS_DIR = PROJECT_DIR / "reports"
SOURCES_DIR = REPORTS_DIR / "sources" / "warehouse"


def run_report(output_directory: Path | None, port: int, base_path: str, has_quotes: bool) -> None:
    """Write the site to `output_directory`. If it is None, serve on `port` until interrupted."""
    base_path = normalize_base_path(base_path)
    with TemporaryDirectory(prefix="starwords-report-") as document_root:
        site_directory = Path(document_root, base_path.lstrip("/"))
        if output_directory is not None:
            _build_site(site_directory, base_path, has_quotes)
            write_site(site_directory, output_directory)
            location = f"at {base_path}/ on" if base_path else "as the root of"
            print(f"Wrote the report to {output_directory}. Serve it {location} a web site.")
            return

        # Bind the port first, so that a port in use fails before the slow compile.
        with SiteServer(Path(document_root), port) as server:
            _build_site(site_directory, base_path, has_quotes)
            with suppress(KeyboardInterrupt):
                url = f"{server.url.rstrip('/')}{base_path}/"
                print(f"The report is at {url} (Ctrl+C stops it).", flush=True)
                server.serve_forever()


def _build_site(site_directory: Path, base_path: str, has_quotes: bool) -> None:
    """Write the warehouse's data and the compiled pages to `site_directory`."""
    with open_warehouse() as connection:
        print("Exporting the report's tables.", flush=True)
        has_studies = read_has_studies(connection)
        tables = export_sources(connection, SOURCES_DIR, site_directory, has_quotes, has_studies)
    excluded_pages = [] if has_studies else STUDY_PAGES
    write_manifest(site_directory, tables, excluded_pages)
    validate_page_queries(REPORTS_DIR / "pages", tables, excluded_pages)
    copy_pages(get_compiled_pages(REPORTS_DIR), site_directory, base_path, excluded_pages)
