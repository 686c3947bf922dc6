"""Builds temporary warehouses with plain dbt, as a user would."""

import fcntl
import json
import lzma
import os
import pickle
import re
import shutil
import subprocess
import sys
from pathlib import Path
from unittest import mock

import duckdb
import numpy as np
import pandas as pd
import pytest
from dbt.adapters.duckdb.connections import DuckDBConnectionManager
from dbt.cli.main import dbtRunner

ROOT = Path(__file__).parents[2]
CLEAN_CSV = ROOT / "tests/python/inputs/clean.csv"
BIN = Path(sys.executable).parent

POSITIVE_WORDS = ["good", "great", "lovely", "excellent", "friendly", "perfect"]
NEGATIVE_WORDS = ["bad", "awful", "dirty", "rude", "broken", "terrible"]
NEUTRAL_WORDS = [
    "the",
    "room",
    "was",
    "and",
    "we",
    "kettle",
    "table",
    "street",
    "it",
    "morning",
    "door",
]

STUDY_FINDINGS = {
    "sentiment_predicts_rating",
    "length_effect",
    "volume_effect",
    "enough_text",
    "best_scorer",
    "misleading_terms",
    "counted_features",
    "best_classifier",
    "lexicon_plateau",
    "training_beats_lexicon",
}
TIMING_COLUMNS = ["fit_seconds", "started_at", "finished_at"]

_MANIFESTS = {}


class Warehouse:
    def __init__(self, directory, copy_of=None):
        self.directory = Path(directory)
        self.directory.mkdir(exist_ok=True)
        self.path = self.directory / "warehouse.duckdb"
        self.env = {**os.environ, "STARWORDS_WAREHOUSE": str(self.path), "DBT_USE_COLORS": "false"}
        self.log = ""
        if copy_of:
            shutil.copy(copy_of.path, self.path)

    def get_dbt_command(self, *arguments, **settings):
        path_options = [
            "--target-path",
            self.directory / "target",
            "--log-path",
            self.directory / "logs",
        ]
        return [BIN / "dbt", *arguments, "--vars", json.dumps(settings, default=str), *path_options]

    def run_dbt(self, *arguments, **settings):
        """Run dbt with `settings` as vars, store its output in `log`, and return its exit code."""
        command = self.get_dbt_command(*arguments, **settings)
        result = subprocess.run(command, cwd=ROOT, env=self.env, capture_output=True, text=True)
        self.log = result.stdout + result.stderr
        return result.returncode

    def build_in_subprocess(self, *arguments, **settings):
        """For tests that depend on dbt's parsing, artifacts or exit handlers."""
        assert self.run_dbt("build", *arguments, **settings) == 0, self.log
        return self

    def build(self, *arguments, **settings):
        assert self.invoke("build", *arguments, **settings).success, self.log
        return self

    def build_expecting_error(self, *arguments, **settings):
        """Run a build that must fail, and return its log."""
        assert not self.invoke("build", *arguments, **settings).success
        return self.log

    def invoke(self, *arguments, **settings):
        """Run dbt in this process with a cached manifest, since parsing dominates a small build."""
        settings = {"cores": 1, **settings}  # Other pytest workers use the remaining cores.
        # No other setting changes the graph or a materialisation.
        cache_key = bool(settings.get("topics")), bool(settings.get("spark_folder"))
        if cache_key not in _MANIFESTS:
            _MANIFESTS[cache_key] = pickle.dumps(self._invoke(None, ["parse"], settings).result)
        # dbt changes a manifest as it runs, so each run gets a copy.
        return self._invoke(pickle.loads(_MANIFESTS[cache_key]), arguments, settings)

    def _invoke(self, manifest, arguments, settings):
        messages = []
        runner = dbtRunner(manifest, [lambda event: messages.append(event.info)])
        options = ["--vars", json.dumps(settings, default=str), "--no-write-json"]
        options += ["--project-dir", ROOT, "--profiles-dir", ROOT, "--log-level", "none"]
        options += ["--target-path", self.directory / "target", "--log-level-file", "none"]
        with mock.patch.dict(os.environ, self.env):
            result = runner.invoke([*map(str, arguments), *map(str, options)])
        DuckDBConnectionManager.close_all_connections()
        self.log = "\n".join(message.msg for message in messages if message.level != "debug")
        return result

    def run_starwords(self, *arguments, **options):
        """Run the starwords command in the warehouse's directory, and return its exit code."""
        options = {"cwd": self.directory, "env": self.env, "text": True, **options}
        result = subprocess.run([BIN / "starwords", *arguments], capture_output=True, **options)
        self.log = result.stdout + result.stderr
        return result.returncode

    def connect(self):
        return duckdb.connect(self.path, read_only=True)

    def execute(self, sql):
        with duckdb.connect(self.path) as connection:
            connection.execute(sql)

    def list_files(self):
        """The names of the warehouse file and of any log, spill directory or working copy."""
        return sorted(file.name for file in self.directory.glob(f"{self.path.name}*"))

    def list_objects(self):
        objects = self.query("""
            select table_schema || '.' || table_name as name from information_schema.tables
            union select function_name from duckdb_functions() where not internal
        """)
        return set(objects.name)

    def list_public_tables(self):
        tables = self.query("from information_schema.tables where table_schema = 'main'")
        return sorted(tables.table_name)

    def query(self, sql, *parameters):
        with self.connect() as connection:
            return connection.execute(sql, parameters).df()

    def get_answer(self, finding_id):
        return self.query("from findings where finding_id = $1", finding_id).answer.item()

    def get_reuse_counts(self):
        """The number of texts whose results the last build reused, by label."""
        counts = re.findall(r"Reused the (\w+) of ([\d,]+)", self.log)
        return {label: int(count.replace(",", "")) for label, count in counts}


def unpack_warehouse(format_version, directory):
    """A warehouse that a previous release built from generate_reviews(600, seed=7)."""
    archive = ROOT / f"tests/python/formats/format_{format_version}.duckdb.xz"
    warehouse = Warehouse(directory)
    warehouse.path.write_bytes(lzma.decompress(archive.read_bytes()))
    return warehouse


def build_once(tmp_path_factory, name, build):
    """Return a read-only warehouse, which one test process builds and all of them share."""
    base = tmp_path_factory.getbasetemp()
    warehouse = Warehouse((base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / name)
    with (warehouse.directory / "build.log").open("a+") as log:
        fcntl.flock(log, fcntl.LOCK_EX)
        log.seek(0)
        warehouse.log = log.read()
        if not warehouse.log:
            log.write(build(warehouse).log)
    return warehouse


def assert_same_results(first, second, tables, ignored_columns=()):
    """Compare `tables`, except for timings, `ignored_columns` and the finding whats_new."""

    def read_rows(warehouse, table):
        columns = f"columns(lambda name: name not in {[*TIMING_COLUMNS, *ignored_columns]})"
        rows = warehouse.query(f"select {columns} from {table} order by all")
        rows = rows[rows.finding_id != "whats_new"] if "finding_id" in rows else rows
        return rows.replace(re.escape(str(warehouse.directory)), "", regex=True)

    for table in tables:
        pair = read_rows(first, table), read_rows(second, table)
        pd.testing.assert_frame_equal(*pair, check_exact=True, obj=table)


def require_program(program):
    """Return the path of `program`. If it is missing, the test skips, or fails in CI."""
    path = shutil.which(program)
    if path is None:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{program} is not installed")
    return path


def generate_reviews(count=3000, seed=0):
    """Reviews whose share of positive words rises with their stars. One in twenty is unrated."""
    random = np.random.default_rng(seed)
    stars = random.integers(1, 6, count)

    def generate_text(rating):
        positive_share = 0.3 * (rating - 0.5) / 5
        pool_indexes = random.choice(
            3, random.integers(8, 80), p=[positive_share, 0.3 - positive_share, 0.7]
        )
        pools = [
            (POSITIVE_WORDS, NEGATIVE_WORDS, NEUTRAL_WORDS)[pool_index]
            for pool_index in pool_indexes
        ]
        return " ".join(pool[random.integers(len(pool))] for pool in pools).capitalize() + "."

    return pd.DataFrame(
        {
            "review_id": [f"r{number}" for number in range(count)],
            "item_id": [f"item {number}" for number in random.integers(0, 12, count)],
            "review_date": np.datetime64("2024-01-01") + random.integers(0, 366, count),
            "stars": pd.Series(stars, dtype="Int64").mask(random.random(count) < 0.05),
            "text": [generate_text(rating) for rating in stars],
        }
    )


def translate_reviews(reviews):
    words = {word: f"{word[::-1]}æ" for word in POSITIVE_WORDS + NEGATIVE_WORDS + NEUTRAL_WORDS}
    texts = reviews["text"].str.lower().str.replace(r"\w+", lambda m: words[m[0]], regex=True)
    return reviews.assign(text=texts)
