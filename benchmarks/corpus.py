"""The reviews that a benchmark runs on, in a schema that every peer can read."""

from dataclasses import dataclass
from pathlib import Path
from typing import Self

import duckdb

from benchmarks.measure import run_build

# Each additional copy gets new ids and an extra word, so that its texts aren't duplicates.
_COPIES_SQL = """
    select
        if(copy = 0, review_id, review_id || '-' || copy) as review_id,
        item_id,
        review_date,
        coalesce(stars, map {'negative': 1, 'neutral': 3, 'positive': 5}[sentiment]) as stars,
        if(copy = 0, text, text || ' copy' || copy) as text
    from staging.stg_reviews, range($copies) as copies (copy)
    where copy < $copies - 1 or review_key in (
        select review_key from staging.stg_reviews order by review_id limit $remainder
    )
"""


@dataclass(frozen=True)
class Corpus:
    path: Path
    review_count: int

    @classmethod
    def from_reviews(cls, reviews: Path | None, count: int | None, directory: Path) -> Self:
        path = directory / "corpus.parquet"
        loaded = run_build(directory / "loaded", reviews, "+stg_reviews")
        with duckdb.connect(loaded.warehouse, read_only=True) as warehouse:
            [(source_count,)] = warehouse.sql("select count(*) from staging.stg_reviews").fetchall()
            copies, remainder = divmod(count or source_count, source_count)
            [(row_count,)] = warehouse.execute(
                f"copy ({_COPIES_SQL}) to $path (row_group_size 20480)",
                {"copies": copies + 1, "remainder": remainder, "path": str(path)},
            ).fetchall()
        loaded.warehouse.unlink()
        return cls(path, row_count)

    def write_file(self, path: Path, columns: str = "*", count: int | None = None) -> Path:
        """Write the corpus to `path`, in the format that its extension specifies."""
        with duckdb.connect() as connection:
            connection.execute(
                f"copy (select {columns} from read_parquet($corpus) limit $count) to $path",
                {"corpus": str(self.path), "count": count or self.review_count, "path": str(path)},
            )
        return path
