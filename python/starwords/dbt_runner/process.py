"""Runs dbt on the bundled project, and converts its log to progress and one error message."""

import json
import os
import re
import subprocess
import sys
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, TextIO

from starwords.dbt_runner.parse_cache import use_parse_cache
from starwords.errors import StarwordsError
from starwords.progress import BuildProgress, print_messages
from starwords.warehouse.paths import PROJECT_DIR, get_work_directory

# The parent process handles Ctrl+C. dbt exits when its stdin closes, so it is never orphaned.
# Higher garbage collection thresholds save a seventh of a small build.
_DBT_SCRIPT = """
import gc, json, os, signal, sys, threading
gc.set_threshold(10_000, 20, 1_000)
signal.signal(signal.SIGINT, signal.SIG_IGN)
from dbt.cli.main import cli
sys.argv[1:], environment = json.loads(sys.stdin.readline() or os._exit(1))
threading.Thread(target=lambda: (os.read(0, 1), os._exit(1)), daemon=True).start()
os.environ.update(environment)
cli(prog_name="dbt")
"""
# dbt parses the whole project again when any var changes, and these change between builds.
_PATH_SETTINGS = ("reviews", "model")
_ERROR_EVENTS = ("RunResultError", "RunningOperationCaughtError", "MainEncounteredError")
# The lines that dbt prints around an error message.
_ERROR_BOILERPLATE = re.compile(
    r"\s*(Encountered an error:|\w+ Error( in .*)?|> (in|called by) .*|compiled code at .*)$"
)


def run_dbt(
    arguments: Sequence[str],
    settings: Mapping[str, object],
    working_copy: Path | None = None,
    dbt: subprocess.Popen[str] | None = None,
    directory: Path | None = None,
    is_quiet: bool = False,
) -> None:
    """Run one command, in a process from `start_dbt_process` or else in a new one.

    dbt writes its target and logs to `directory`, by default `.starwords`.
    """
    if dbt is None:
        with start_dbt_process() as dbt:
            run_dbt(arguments, settings, working_copy, dbt, directory, is_quiet)
        return

    directory = directory or get_work_directory()
    variables = {name: value for name, value in settings.items() if name not in _PATH_SETTINGS}
    paths = {name: value for name, value in settings.items() if name in _PATH_SETTINGS}
    environment = {"STARWORDS_PATHS": json.dumps(paths, default=_serialize_setting)}
    if working_copy:
        # Another path in the profile would also trigger a full parse, so the plugin attaches it.
        environment |= {
            "STARWORDS_WAREHOUSE": ":memory:",
            "STARWORDS_WORKING_COPY": str(working_copy),
        }
    command = [
        *arguments,
        *["--vars", json.dumps(variables, ensure_ascii=False, default=_serialize_setting)],
        *["--project-dir", str(PROJECT_DIR), "--profiles-dir", str(PROJECT_DIR)],
        *["--target-path", str(directory / "target"), "--log-path", str(directory / "logs")],
        *["--log-format", "json", "--log-format-file", "debug", "--no-use-colors"],
        "--no-write-json",
    ]
    with use_parse_cache(directory / "target") if working_copy and not variables else nullcontext():
        print(json.dumps([command, environment]), file=dbt.stdin, flush=True)
        _monitor_process(dbt, directory / "logs", is_quiet)
    if working_copy:
        with working_copy.open("rb+") as file:
            os.fsync(file)


def _monitor_process(dbt: subprocess.Popen[str], log_directory: Path, is_quiet: bool) -> None:
    """Show dbt's progress until it exits, and raise its first error."""
    errors = []
    with _kill_on_exit(dbt), BuildProgress() as progress:
        for info, data in _parse_events(dbt.stdout or []):
            if info["name"] == "LogStartLine":
                progress.start_node(data["node_info"]["node_name"], data["total"])
            elif info["name"] in _ERROR_EVENTS:
                errors.append(info["msg"])
            elif info["name"].endswith("Result") and "index" in data:
                progress.finish_node(data["node_info"]["node_name"])
            elif not is_quiet and (info["name"] == "JinjaLogInfo" or info["level"] == "warn"):
                print_messages(info["msg"])
        dbt.wait()

    if dbt.returncode:
        fallback = f"dbt exited with code {dbt.returncode}. Its log is in {log_directory}."
        raise StarwordsError(_strip_boilerplate(errors[0]) if errors else fallback)


@contextmanager
def start_dbt_process(stderr: TextIO | None = None) -> Iterator[subprocess.Popen[str]]:
    """Yield a process that imports dbt, which takes seconds, and waits for `run_dbt`."""
    # The user's DBT_ variables configure their own project, not this one.
    environment = {name: value for name, value in os.environ.items() if not name.startswith("DBT_")}
    # Python would report the semaphores of a dbt that was killed.
    environment.setdefault("PYTHONWARNINGS", "ignore:resource_tracker")
    with (
        TemporaryDirectory(prefix="starwords-", ignore_cleanup_errors=True) as temp_directory,
        subprocess.Popen(
            # -P keeps the working directory off the import path.
            [sys.executable, "-P", "-c", _DBT_SCRIPT],
            env={**environment, "TMPDIR": temp_directory},
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=stderr,
            encoding="utf-8",
        ) as dbt,
        _kill_on_exit(dbt),
    ):
        yield dbt


@contextmanager
def _kill_on_exit(process: subprocess.Popen[str]) -> Iterator[None]:
    try:
        yield
    finally:
        process.kill()
        process.wait()


def _serialize_setting(value: Any) -> object:
    """Convert a path, a NumPy number or a pandas array to a JSON value."""
    return value.tolist() if hasattr(value, "tolist") else str(value)


def _parse_events(lines: Iterable[str]) -> Iterator[tuple[dict[str, Any], dict[str, Any]]]:
    for line in lines:
        if line.startswith('{"data"') and line.endswith("\n"):
            event = json.loads(line)
            yield event["info"], event["data"]
        else:
            print(line, end="", file=sys.stderr)


def _strip_boilerplate(message: str) -> str:
    lines = [line.strip() for line in message.splitlines() if not _ERROR_BOILERPLATE.match(line)]
    return "\n".join(filter(None, lines))
