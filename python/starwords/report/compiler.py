"""Compiles the Evidence pages with npm, and caches the result by a hash of the input files.

The compiler never reads a warehouse, so the cache contains no user data.
"""

import hashlib
import os
import shutil
import subprocess
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from platformdirs import user_cache_path

from starwords.errors import StarwordsError

INPUT_GLOBS = [".npmrc", "*.js", "*.json", "*.yaml", "components/**/*.*", "pages/**/*.*"]
PROGRESS_INTERVAL_SECONDS = 15


def get_compiled_pages(reports_directory: Path) -> Path:
    """Return the cache directory of the compiled site. On a cache miss, compile it first."""
    input_files = {
        path.relative_to(reports_directory).as_posix(): path.read_bytes()
        for pattern in INPUT_GLOBS
        for path in reports_directory.glob(pattern)
    }
    digest = hashlib.sha256(repr(sorted(input_files.items())).encode()).hexdigest()[:16]
    compiled_directory = user_cache_path("starwords") / f"report-{digest}"
    try:
        if not compiled_directory.exists():
            _compile_pages(input_files, compiled_directory)
    except OSError as error:
        raise StarwordsError(
            f"Can't compile the report in {compiled_directory.parent}: {error.strerror}. "
            "Free disk space there, or set XDG_CACHE_HOME to a writable directory."
        ) from error
    return compiled_directory


def _compile_pages(input_files: dict[str, bytes], compiled_directory: Path) -> None:
    npm = shutil.which("npm")
    if npm is None or shutil.which("node") is None:
        raise StarwordsError(
            "The report needs Node.js 20.9 or later, but node or npm is not on PATH. "
            "Install Node.js from https://nodejs.org and run `starwords report` again."
        )
    print(f"Compiling the pages into {compiled_directory}. Later reports reuse them.", flush=True)
    compiled_directory.parent.mkdir(parents=True, exist_ok=True)
    log_path = compiled_directory.with_suffix(".log")

    # Compile in a temporary directory and rename the result, so that the cache entry is atomic.
    with TemporaryDirectory(prefix="compiling-", dir=compiled_directory.parent) as directory_name:
        project_directory = Path(directory_name)
        for name, content in input_files.items():
            (project_directory / name).parent.mkdir(parents=True, exist_ok=True)
            (project_directory / name).write_bytes(content)
        _run_step("Installing Evidence", [npm, "ci"], project_directory, log_path)
        _run_step("Compiling the pages", [npm, "run", "build"], project_directory, log_path)
        _add_route_indexes(project_directory / "pages", project_directory / "build")
        try:
            (project_directory / "build").rename(compiled_directory)
        except OSError:
            # A concurrent run may have created the same cache entry.
            if not compiled_directory.exists():
                raise


def _run_step(title: str, command: list[str], directory: Path, log_path: Path) -> None:
    environment = {**os.environ, "VITE_EVIDENCE_SPA": "true", "NO_COLOR": "1"}
    start_time = time.monotonic()
    print(f"  {title}", flush=True)
    with subprocess.Popen(
        command, cwd=directory, env=environment, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        while True:
            try:
                output, _ = process.communicate(timeout=PROGRESS_INTERVAL_SECONDS)
                break
            except subprocess.TimeoutExpired:
                print(f"  {title}: {time.monotonic() - start_time:.0f} s elapsed", flush=True)
            except KeyboardInterrupt:
                process.terminate()
                process.wait()
                raise
    if process.returncode != 0:
        log_path.write_bytes(output)
        raise StarwordsError(f"{title} failed. The output of npm is in {log_path}.")


def _add_route_indexes(pages_directory: Path, build_directory: Path) -> None:
    """Copy index.html to each page's route, so that a static file server resolves deep links."""
    for page in pages_directory.rglob("*.md"):
        route = page.parent if page.stem == "index" else page.with_suffix("")
        if route != pages_directory:
            route_directory = build_directory / route.relative_to(pages_directory)
            route_directory.mkdir(parents=True, exist_ok=True)
            shutil.copy(build_directory / "index.html", route_directory)
