"""`starwords build --spark`: reads, scores and predicts on Spark, and builds the rest on DuckDB."""

import os
import shutil
import socket
from collections.abc import Mapping, Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from starwords.dbt_runner.process import run_dbt, start_dbt_process
from starwords.errors import StarwordsError
from starwords.warehouse.connection import connect, is_complete
from starwords.warehouse.paths import SAMPLE_REVIEWS, get_work_directory

_DEFAULT_PORTS = {"spark": 7077, "sc": 15002}
_LOCAL_HOSTS = {"127.0.0.1", "localhost"}
_TIMEOUT_SECONDS = 10
_MODEL_SELECTION = "+int_term_weights"
_SELECTION_FLAGS = ("-s", "--select", "-m", "--model", "--exclude")


def build(
    address: str,
    warehouse: Path,
    working_copy: Path,
    settings: Mapping[str, Any],
    arguments: Sequence[str],
    exclusion: Sequence[str],
) -> None:
    """Spark scores, DuckDB fits the model, Spark applies it, and DuckDB builds the rest."""
    settings = _score_on_spark(address, warehouse, settings)
    has_selection = any(argument.startswith(_SELECTION_FLAGS) for argument in arguments)
    arguments = [*arguments, *exclusion]
    if has_selection:
        run_dbt(["build", *arguments], settings, working_copy)
        return
    run_dbt(["build", *arguments, "--select", _MODEL_SELECTION], settings, working_copy)
    _run_on_spark(["run-operation", "sum_weights"], settings)
    del settings["reviews"]  # The previous step has read them.
    run_dbt(["build", *arguments, "--exclude", _MODEL_SELECTION], settings, working_copy)


def _score_on_spark(address: str, warehouse: Path, settings: Mapping[str, Any]) -> dict[str, Any]:
    """Run Spark's first step, and return the settings for DuckDB's steps."""
    servers = _parse_servers(address)
    if warehouse.exists() and not settings.get("reviews") and not settings.get("sample"):
        raise StarwordsError(
            f"Spark can't read the reviews stored in {warehouse.name}. Pass their PATH, or "
            "omit --spark."
        )
    if not settings.get("spark_folder") and any(host not in _LOCAL_HOSTS for host, _ in servers):
        raise StarwordsError(
            "A cluster needs a directory that its executors and this machine access at the same "
            "path. Set --spark-folder to it."
        )
    spark_home = _find_spark_home(is_connect=address.startswith("sc://"))
    _check_reachable(address, servers)

    os.environ["STARWORDS_SPARK"] = address
    # The executors of a local-cluster don't start without these.
    os.environ.setdefault("SPARK_HOME", spark_home)
    os.environ.setdefault("SPARK_SCALA_VERSION", "2.13")
    if all(host in _LOCAL_HOSTS for host, _ in servers):
        os.environ.setdefault("SPARK_LOCAL_IP", "127.0.0.1")

    defaults = {"reviews": SAMPLE_REVIEWS, "spark_folder": _get_default_directory(warehouse)}
    settings = _resolve_paths(defaults | {k: v for k, v in settings.items() if k != "sample"})
    _get_log_path().unlink(missing_ok=True)
    _run_on_spark(["build"], settings)
    return settings


def _run_on_spark(arguments: list[str], settings: Mapping[str, Any]) -> None:
    # Spark and PySpark print notices and warnings that no user can act on.
    _get_log_path().parent.mkdir(parents=True, exist_ok=True)
    with _get_log_path().open("a") as log, start_dbt_process(stderr=log) as dbt:
        # dbt would parse the project again at each change of target in one directory.
        run_dbt(
            [*arguments, "--target", "spark"],
            settings,
            dbt=dbt,
            directory=get_work_directory() / "spark",
        )


def _get_log_path() -> Path:
    return get_work_directory() / "logs" / "spark.log"


def remove_unused_runs(warehouse: Path) -> None:
    """Delete previous runs from the default directory. A --spark-folder may be shared."""
    with connect(warehouse, read_only=True) as connection:
        if not is_complete(connection):
            return
        views = connection.sql("select sql from duckdb_views() where not internal").fetchall()
    for run_directory in _get_default_directory(warehouse).glob("run-*"):
        if not any(run_directory.name in sql for (sql,) in views):
            shutil.rmtree(run_directory)


def _get_default_directory(warehouse: Path) -> Path:
    return Path(f"{warehouse}.spark")


def _parse_servers(address: str) -> list[tuple[str, int]]:
    """Return the hosts and ports in `address`: none if it is local, several with standbys."""
    if address == "local" or address.startswith(("local[", "local-cluster[")):
        return []
    message = f"--spark takes local[*], spark://HOST:7077 or sc://HOST:15002, not {address}"
    scheme, _, locations = address.partition("://")
    try:
        parts = [urlsplit(f"//{location}") for location in locations.split(",")]
        servers = [(part.hostname or "", part.port or _DEFAULT_PORTS[scheme]) for part in parts]
    except (KeyError, ValueError) as error:
        raise StarwordsError(message) from error
    if not all(host for host, _ in servers):
        raise StarwordsError(message)
    return servers


def _find_spark_home(is_connect: bool) -> str:
    """Return Spark's directory. Raise if the extra or Java is missing."""
    pyspark = find_spec("pyspark")
    if not (pyspark and pyspark.origin and find_spec("dbt.adapters.spark")):
        raise StarwordsError("Spark needs an extra. Install it: pip install 'starwords[spark]'")
    java_home = os.environ.get("JAVA_HOME")
    if not is_connect and not shutil.which("java", path=java_home and Path(java_home, "bin")):
        location = f"in {java_home}" if java_home else "on the PATH"
        raise StarwordsError(
            f"Spark needs Java 17 or 21, and there is none {location}. Install it or set JAVA_HOME."
        )
    return str(Path(pyspark.origin).parent)


def _check_reachable(address: str, servers: list[tuple[str, int]]) -> None:
    """Raise if none of `servers` accepts a connection. Spark would retry for minutes."""
    redacted_address = address.partition("/;")[0]
    for attempt, server in enumerate(servers, start=1):
        try:
            socket.create_connection(server, _TIMEOUT_SECONDS).close()
            return
        except OSError as error:
            if attempt == len(servers):
                raise StarwordsError(
                    f"Spark isn't reachable at {redacted_address} ({error.strerror or error}). "
                    "Check the address, and that the cluster is running."
                ) from error


def _resolve_paths(settings: dict[str, Any]) -> dict[str, Any]:
    """Make the paths absolute, since a cluster has its own working directory."""

    def resolve_path(path: object) -> object:
        is_file = isinstance(path, str | Path) and "://" not in str(path)
        return str(Path(str(path)).expanduser().absolute()) if is_file else path

    settings |= {name: resolve_path(settings[name]) for name in ("reviews", "spark_folder")}
    # A cluster's default file system may be HDFS, which would resolve a path with no scheme.
    if Path(str(settings["reviews"])).exists():
        settings["reviews"] = f"file:///{Path(settings['reviews']).as_posix().lstrip('/')}"
    if "custom_words" in settings:
        settings["custom_words"] = resolve_path(settings["custom_words"])
    if isinstance(lexicons := settings.get("lexicons"), dict):
        settings["lexicons"] = {name: resolve_path(path) for name, path in lexicons.items()}
    return settings
