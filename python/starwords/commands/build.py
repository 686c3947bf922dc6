"""`starwords build`: runs dbt on a working copy of the warehouse, then prints the findings."""

import glob
import os
import shutil
import textwrap
from collections.abc import Mapping, Sequence
from pathlib import Path

from starwords.commands import spark
from starwords.dbt_runner.process import run_dbt, start_dbt_process
from starwords.errors import StarwordsError
from starwords.warehouse.connection import connect, is_complete
from starwords.warehouse.working_copy import create_working_copy


def build(
    warehouse: Path,
    settings: Mapping[str, object],
    dbt_arguments: Sequence[str] = (),
    spark_address: str | None = None,
    *,
    studies: bool = True,
) -> None:
    """Build `warehouse`, or raise and leave it unchanged."""
    if not spark_address and not settings.get("spark_folder"):  # Cluster paths may be remote.
        _check_paths(settings)
    # The same as the selector `answers`, which dbt couldn't combine with a user's --select.
    exclusion = [] if studies else ["--exclude", "path:models/studies"]
    copy_context = create_working_copy(warehouse, settings.get("memory_limit"))
    if spark_address:
        with copy_context as working_copy:
            spark.build(spark_address, warehouse, working_copy, settings, dbt_arguments, exclusion)
    else:
        # Without training, a third thread uses the CPU time that is idle while dbt renders Jinja.
        threads = ["--threads", "3"] if settings.get("model") else []
        # dbt is imported while the warehouse is copied.
        with start_dbt_process() as dbt, copy_context as working_copy:
            run_dbt(["build", *threads, *dbt_arguments, *exclusion], settings, working_copy, dbt)
    spark.remove_unused_runs(warehouse)


def print_findings(warehouse: Path) -> None:
    width = min(shutil.get_terminal_size().columns, 100)
    with connect(warehouse, read_only=True) as connection:
        if not is_complete(connection):
            print(f"{warehouse} is partially built. A complete build prints the findings.")
            return
        query = "select question, answer from findings order by finding_order"
        for question, answer in connection.sql(query).fetchall():
            print(f"\n{question}")
            print(textwrap.fill(answer, width, initial_indent="  ", subsequent_indent="  "))
    print(f"\nThe warehouse is {warehouse}. `starwords report` shows the charts.")


def _check_paths(settings: Mapping[str, object]) -> None:
    """Raise on a missing path now, since the models would do so only after dbt has started."""
    lexicons = settings.get("lexicons")
    paths = [settings.get(name) for name in ("reviews", "topics", "custom_words", "model")]
    paths += lexicons.values() if isinstance(lexicons, dict) else []
    for path in (Path(value).expanduser() for value in paths if isinstance(value, str | Path)):
        # Path.glob takes no absolute pattern.
        if not os.path.lexists(path) and not any(glob.iglob(str(path), recursive=True)):  # noqa: PTH207
            raise StarwordsError(f"There is no file at {path.absolute()}. Check the path.")
