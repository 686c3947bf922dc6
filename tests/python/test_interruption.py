"""Builds that are interrupted, killed or out of disk space."""

import os
import re
import resource
import signal
import subprocess
import time
from contextlib import contextmanager

import pytest
from starwords.report import REPORTS_DIR
from starwords.report.export import export_sources
from starwords.warehouse.connection import open_warehouse
from warehouses import BIN, ROOT, generate_reviews

TIMEOUT_SECONDS = 120


@pytest.fixture
def temp_directory(warehouse_copy):
    """The build's TMPDIR. It also writes other.parquet as the input."""
    generate_reviews(seed=1).to_parquet(warehouse_copy.directory / "other.parquet")
    warehouse_copy.env["TMPDIR"] = str(warehouse_copy.directory / "temp_directory")
    (warehouse_copy.directory / "temp_directory").mkdir()
    return warehouse_copy.directory / "temp_directory"


@contextmanager
def run_until_logged(command, directory, environment, log, until):
    """Yield a process once `log` contains `until`. Its pipes close when its children exit."""
    log.unlink(missing_ok=True)
    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(
        command, cwd=directory, env=environment, process_group=0, **options
    ) as process:
        while not (log.exists() and until in log.read_text(errors="replace")):
            assert process.poll() is None, process.communicate()
            time.sleep(0.05)
        yield process
        process.output, process.errors = process.communicate(timeout=TIMEOUT_SECONDS)


def start_rebuild(warehouse, until):
    command = [BIN / "starwords", "build", "other.parquet"]
    log = warehouse.directory / ".starwords/logs/dbt.log"
    return run_until_logged(command, warehouse.directory, warehouse.env, log, until)


def read_results(warehouse, site):
    """Return the output of `score`, and the tables that `report` exports."""
    assert warehouse.run_starwords("score", "Good, but a dirty room") == 0, warehouse.log
    site.mkdir()
    with open_warehouse(warehouse.path) as connection:
        tables = export_sources(connection, REPORTS_DIR / "sources/warehouse", site)
        rows = {
            name: connection.read_parquet(list(map(str, files))).order("all").fetchall()
            for name, files in tables.items()
        }
    return warehouse.log, repr(rows)


def test_a_killed_command_leaves_the_previous_results(warehouse_copy, temp_directory):
    before = read_results(warehouse_copy, warehouse_copy.directory / "before")

    for step in ["seed.starwords", "model.starwords.int_text_scores"]:
        with start_rebuild(warehouse_copy, until=f"Began running node {step}") as command:
            command.kill()
        assert (
            "Done. PASS" not in (warehouse_copy.directory / ".starwords/logs/dbt.log").read_text()
        )
        assert read_results(warehouse_copy, warehouse_copy.directory / step) == before


@pytest.mark.parametrize(
    ("send_signal", "signal_number", "exit_code"),
    [(os.killpg, signal.SIGINT, 130), (os.kill, signal.SIGTERM, 143)],
)
def test_an_interrupted_command_prints_one_line_and_leaves_no_files(
    warehouse_copy, temp_directory, send_signal, signal_number, exit_code
):
    before = warehouse_copy.path.read_bytes()

    with start_rebuild(
        warehouse_copy, until="Began running node model.starwords.int_reviews"
    ) as command:
        send_signal(command.pid, signal_number)

    assert command.returncode == exit_code
    progress = re.compile(r"Columns of |\d+:\d+ ")
    lines = [line for line in command.errors.splitlines() if not progress.match(line)]
    assert lines == ["starwords: interrupted."]
    assert warehouse_copy.path.read_bytes() == before
    assert (warehouse_copy.list_files(), list(temp_directory.iterdir())) == (
        ["warehouse.duckdb"],
        [],
    )


def test_interrupted_dbt_prints_one_line_and_leaves_no_files(warehouse_copy, temp_directory):
    """With repeats=1000 the draws exceed memory_limit, so SIGINT arrives during a spill."""
    generate_reviews(20_000).to_parquet(reviews := warehouse_copy.directory / "many.parquet")
    settings = {"reviews": reviews, "repeats": 1000, "memory_limit": "300MB"}
    command = warehouse_copy.get_dbt_command("build", "--select", "+int_cell_draws", **settings)
    step = "Began executing node model.starwords.int_cell_draws"

    with run_until_logged(
        command, ROOT, warehouse_copy.env, warehouse_copy.directory / "logs/dbt.log", step
    ) as dbt:
        while not list(warehouse_copy.directory.glob("*.tmp/*")):
            assert dbt.poll() is None
            time.sleep(0.05)
        dbt.send_signal(signal.SIGINT)

    assert (dbt.returncode, dbt.errors) == (130, "Interrupted. Build again to finish.\n")
    assert "Traceback" not in dbt.output
    assert (warehouse_copy.list_files(), list(temp_directory.iterdir())) == (
        ["warehouse.duckdb"],
        [],
    )
    assert warehouse_copy.query("from build_status").is_complete.tolist() == [False]


@pytest.mark.parametrize("size_ratio", [0.5, 1.1])
def test_a_full_disk_leaves_the_previous_results(warehouse_copy, temp_directory, size_ratio):
    """A file size limit simulates a disk that fills during the copy or during the build."""
    before = warehouse_copy.path.read_bytes()

    def limit_file_size():
        resource.setrlimit(resource.RLIMIT_FSIZE, (int(size_ratio * len(before)),) * 2)

    assert warehouse_copy.run_starwords("build", "other.parquet", preexec_fn=limit_file_size) == 1

    assert "File too large" in warehouse_copy.log
    assert "Traceback" not in warehouse_copy.log
    assert warehouse_copy.path.read_bytes() == before
    assert warehouse_copy.list_files() == ["warehouse.duckdb"]
