"""Validates the pages' SQL, which would otherwise fail only in the browser."""

import re
from pathlib import Path

import duckdb

from starwords.errors import StarwordsError

# The pages that read reports/sources/warehouse/studies/.
STUDY_PAGES = ["classifiers", "how-much-text", "length-and-volume", "scorers"]
PAGE_QUERY = re.compile(r"^```sql (\w+)\n(.*?)^```", re.MULTILINE | re.DOTALL)


def validate_page_queries(
    pages_directory: Path, tables: dict[str, list[Path]], excluded_pages: list[str]
) -> None:
    """Bind the queries of all but `excluded_pages` to the exported `tables`."""
    pages = [page for page in pages_directory.rglob("*.md") if page.stem not in excluded_pages]
    with duckdb.connect() as connection:
        for name, paths in tables.items():
            connection.read_parquet(str(paths[0])).create_view(name)
        for page in sorted(pages):
            for name, template in PAGE_QUERY.findall(page.read_text(encoding="utf-8")):
                # An input becomes null, and a reference to a previous query becomes its view.
                query = re.sub(r"\$\{inputs\..+?\}", "null", template)
                query = re.sub(r"\$\{(.+?)\}", r'"page.\1"', query)
                try:
                    connection.execute(f'create or replace temp view "page.{name}" as {query}')
                except duckdb.Error as error:
                    raise StarwordsError(
                        f"The query {name} in {page} failed: {str(error).splitlines()[0]}"
                    ) from error
