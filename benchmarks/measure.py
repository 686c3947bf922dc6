"""Times whole processes, queries, and the models within a dbt build."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

import duckdb
from starwords.warehouse.paths import PROJECT_DIR

STARWORDS = Path(sys.executable).with_name("starwords")
AFINN_PATH = PROJECT_DIR / "seeds/lexicons/lexicon_afinn_111.csv"

# A child process inherits its parent's peak RSS, so a small wrapper process starts the command.
_TIMER_SCRIPT = """
import resource, subprocess, sys, time
start_time = time.perf_counter()
subprocess.run(sys.argv[1:], check=True, stdout=sys.stderr)
peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss
print(time.perf_counter() - start_time, peak if sys.platform == "darwin" else peak * 1024)
"""


@dataclass(frozen=True)
class Usage:
    seconds: float
    peak_bytes: float | None = None


@dataclass(frozen=True)
class Build:
    usage: Usage
    warehouse: Path
    results: list[dict[str, Any]]

    def get_elapsed_time(self, model_names: Sequence[str] = ()) -> Usage:
        """Return the wall time from first start to last end of `model_names`, or all nodes."""
        times = [
            datetime.fromisoformat(step[field])
            for result in self.results
            if not result["unique_id"].startswith("operation.")
            if not model_names or result["unique_id"].split(".")[2] in model_names
            for step in result["timing"]
            for field in ("started_at", "completed_at")
        ]
        return Usage((max(times) - min(times)).total_seconds())

    def sum_model_times(self, directory_name: str) -> Usage:
        """Sum the times of the models in directories named `directory_name`. They may overlap."""
        names = {path.stem for path in PROJECT_DIR.glob(f"models/*/{directory_name}/*")}
        results = (result for result in self.results if result["unique_id"].split(".")[2] in names)
        return Usage(sum(result["execution_time"] for result in results))


def time_process(command: Sequence[str | Path], environment: dict[str, str] | None = None) -> Usage:
    output = subprocess.check_output(
        [sys.executable, "-c", _TIMER_SCRIPT, *command],
        cwd=PROJECT_DIR,
        env=os.environ | (environment or {}),
    )
    return Usage(*map(float, output.split()))


def time_peer(script_name: str, *arguments: str | Path) -> Usage:
    interpreter = "Rscript" if script_name.endswith(".R") else sys.executable
    return time_process([interpreter, Path(__file__).parent / "peers" / script_name, *arguments])


def time_call(function: Callable[..., object], *arguments: object, **options: object) -> Usage:
    start_time = time.perf_counter()
    function(*arguments, **options)
    return Usage(time.perf_counter() - start_time)


def time_query(connection: duckdb.DuckDBPyConnection, sql: str) -> Usage:
    return time_call(lambda: connection.execute(sql).fetchall())


def run_build(directory: Path, reviews: Path | None, *selection: str) -> Build:
    """Time a cold `dbt build` into a new warehouse in `directory`, without partial parsing."""
    directory.mkdir(parents=True)
    warehouse = directory / "warehouse.duckdb"
    command: list[str | Path] = [Path(sys.executable).with_name("dbt"), "build", "--quiet"]
    command += ["--vars", json.dumps({"reviews": reviews and str(reviews.absolute())})]
    command += ["--target-path", directory, "--log-path", directory]
    command += ["--select", *selection] if selection else []
    usage = time_process(command, {"STARWORDS_WAREHOUSE": str(warehouse)})
    results = json.loads((directory / "run_results.json").read_text())["results"]
    return Build(usage, warehouse, results)


def print_usage(label: str, usage: Usage, baseline: Usage | None = None) -> None:
    """Print `usage`. If it is a peer's, pass that of starwords as `baseline` to add the ratio."""
    memory = f"{usage.peak_bytes / 1e9:5.1f} GB" if usage.peak_bytes else ""
    ratio = ""
    if baseline and baseline is not usage:
        ratio = f"starwords is {usage.seconds / baseline.seconds:.2f} times as fast"
    print(f"  {label:52} {usage.seconds:8.2f} s {memory:8}  {ratio}".rstrip(), flush=True)
