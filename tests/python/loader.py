"""Builds only the models that load reviews."""

from pathlib import Path

import pandas as pd
import pytest
from readers import read_cells
from warehouses import Warehouse

INPUTS = Path(__file__).parent / "inputs"
_STATIC_NODES = ["path:seeds/input", "+stg_lexicon_entries"]


class Loader(Warehouse):
    def __init__(self, directory):
        super().__init__(directory)
        self.build("--select", *_STATIC_NODES)

    def load_reviews(self, path, *arguments, **settings):
        """Load `path`, and return the accepted reviews ordered by text."""
        assert self._run_build(path, settings, *arguments).success, self.log
        return self.query("from staging.stg_reviews order by text, review_id")

    def load_batch(self, paths, directory):
        """Load `paths` in one dbt invocation. Return each one's reviews and rejection reasons.

        Each input's cells are copied to `directory`, with ids prefixed so that inputs don't
        deduplicate each other. The inputs must be well-formed, and unrated or rated from 1 to 5.
        """
        for index, path in enumerate(paths):
            cells = read_cells(path)
            assert cells["problem"].isna().all(), path
            columns = {
                "text": cells["text_cell"],
                "label" if cells["is_label_column"].any() else "rating": cells["rating_cell"],
                "id" if cells["is_any_id"].any() else "review_id": f"{index}:" + cells["id_cell"],
                "item_id": cells["item_cell"],
                "date": cells["date_cell"],
            }
            pd.DataFrame(columns).to_parquet(directory / f"{index}.parquet")
        all_reviews, all_rows = self.load_reviews(directory), self.get_corpus_rows()
        results = {}
        for index, path in enumerate(paths):
            rows = all_rows[all_rows["source_file"] == str(directory / f"{index}.parquet")]
            reviews = all_reviews[all_reviews["review_id"].isin(rows["review_id"])]
            reviews = reviews.assign(review_id=reviews["review_id"].str.removeprefix(f"{index}:"))
            results[path] = reviews, list(rows["reason"].dropna())
        return results

    def get_rejected_rows(self):
        rows = self.query("select source_row, reason from rejected_reviews order by all")
        return list(rows.itertuples(index=False, name=None))

    def get_corpus_rows(self):
        return self.query("from staging.stg_corpus_rows")

    def get_load_error(self, path, **settings):
        """Load `path`, assert that exactly one node fails, and return its error message."""
        [error] = [row for row in self._run_build(path, settings).result if row.status == "error"]
        assert "Traceback" not in self.log
        return error.message

    def _run_build(self, path, settings, *arguments):
        selection = ["--select", "+stg_reviews", "rejected_reviews"]
        selection += ["--exclude", *_STATIC_NODES, "resource_type:test"]
        return self.invoke("build", *selection, *arguments, reviews=path, cores=2, **settings)


@pytest.fixture(scope="session")
def loader(tmp_path_factory):
    return Loader(tmp_path_factory.mktemp("loader"))


@pytest.fixture
def write_csv(tmp_path):
    """Write keyword arguments as CSV columns. The default texts sort in row order."""

    def write_columns(**columns):
        frame = pd.DataFrame(columns, dtype=object)
        if not {"text", "review"} & set(columns):
            frame["text"] = [f"review {index:03}" for index in frame.index]
        frame.to_csv(tmp_path / "reviews.csv", index=False)
        return tmp_path / "reviews.csv"

    return write_columns


def list_values(column):
    return [None if pd.isna(value) else value for value in column]


def format_dates(reviews):
    return list_values(reviews["review_date"].dt.strftime("%Y-%m-%d"))
