"""A dbt-duckdb plugin, named in profiles.yml: it opens and closes the warehouse for dbt."""

import atexit
import gc
import multiprocessing.util
import os
import shutil
import signal
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from weakref import WeakSet

import duckdb
from dbt.adapters.duckdb.plugins import BasePlugin
from dbt.flags import get_flags
from dbt_common.exceptions import DbtRuntimeError

from starwords.errors import StarwordsError
from starwords.warehouse.connection import Connection, check_database_name, translate_open_error
from starwords.warehouse.paths import get_warehouse_path
from starwords.warehouse.snapshot import Snapshot, needs_compaction, set_dirty_flag, take_snapshot
from starwords.warehouse.working_copy import compact_in_place

_PROGRESS_DELAY_MS = 10_000
_SHUTDOWN_TIMEOUT_SECONDS = 3

# With the default thresholds, garbage collection takes seconds during imports and at exit.
gc.set_threshold(10_000, 20, 1_000)
atexit.register(gc.freeze)


class Plugin(BasePlugin):
    def configure_connection(self, conn: Connection) -> None:
        self._connection = conn
        self._cursors: WeakSet[Connection] = WeakSet()
        self._temp_directory: str | None = None
        working_copy = os.environ.get("STARWORDS_WORKING_COPY")
        path = get_warehouse_path(working_copy)
        command = get_flags().WHICH  # type: ignore[no-untyped-call]
        is_rebuild = path.is_file() and command in ("build", "run", "retry")
        if working_copy:
            # A crash loses the working copy anyway, so run_dbt syncs it only once, at the end.
            conn.execute("set fsync_mode = 'none'")
        self._attach(path, working_copy)
        if is_rebuild and not working_copy:
            atexit.register(self._compact_if_needed, path, take_snapshot(conn))
            set_dirty_flag(conn, True)

    def configure_cursor(self, cursor: Connection) -> None:
        self._cursors.add(cursor)
        if sys.stdout.isatty():
            cursor.execute(f"set progress_bar_time = {_PROGRESS_DELAY_MS}")
            cursor.execute("set enable_progress_bar = true")
        # A program that calls dbt keeps its signal handlers, and only the main thread may set them.
        is_dbt_cli = Path(sys.argv[0]).stem == "dbt"
        if is_dbt_cli and threading.current_thread() is threading.main_thread():
            self._install_signal_handlers()

    def _attach(self, path: Path, working_copy: str | None) -> None:
        """Attach the warehouse before dbt does, since dbt would fail with a traceback."""
        assert self.creds is not None
        try:
            check_database_name(path)
            for attachment in self.creds.attach or []:
                resolved = replace(attachment, path=working_copy or attachment.path)
                self._connection.execute(resolved.to_sql())
        except StarwordsError as error:
            raise DbtRuntimeError(str(error)) from None
        except duckdb.Error as error:
            raise DbtRuntimeError(str(translate_open_error(path, error))) from None

    def _compact_if_needed(self, path: Path, before: Snapshot) -> None:
        try:
            if needs_compaction(self._connection, before):
                compact_in_place(self._connection, path)
            else:
                set_dirty_flag(self._connection, before.is_dirty)
        except duckdb.Error:
            return  # The database has failed, and dbt has reported the error.
        except StarwordsError as error:
            print(
                f"{error}\nCompaction of {path.name} failed, so its free blocks may contain "
                "deleted reviews. Run the build again."
            )
            sys.stdout.flush()
            os._exit(1)

    def _install_signal_handlers(self) -> None:
        if self._temp_directory is None:
            self._temp_directory = tempfile.tempdir = tempfile.mkdtemp(prefix="starwords-")
            atexit.register(shutil.rmtree, self._temp_directory, ignore_errors=True)
            signal.signal(signal.SIGINT, self._handle_signal)
            signal.signal(signal.SIGTERM, self._handle_signal)

    def _handle_signal(self, signal_number: int, _frame: object) -> None:
        """Exit immediately: dbt would wait for the Python models and print their tracebacks."""
        for ignored in (signal.SIGINT, signal.SIGTERM):
            signal.signal(ignored, signal.SIG_IGN)
        os.write(2, b"Interrupted. Build again to finish.\n")
        for stream in (1, 2):
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
        [(spill,)] = self._connection.sql("select current_setting('temp_directory')").fetchall()
        shutdown_thread = threading.Thread(target=self._cancel_queries)
        shutdown_thread.start()
        shutdown_thread.join(_SHUTDOWN_TIMEOUT_SECONDS)
        _remove_spill_files(Path(spill))
        shutil.rmtree(self._temp_directory or "", ignore_errors=True)
        os._exit(128 + signal_number)

    def _cancel_queries(self) -> None:
        """Release Python's semaphores, cancel the queries and checkpoint the warehouse."""
        multiprocessing.util._run_finalizers(0)  # type: ignore[attr-defined]
        for cursor in list(self._cursors):
            with suppress(duckdb.Error):
                cursor.interrupt()
                cursor.close()
        self._connection.execute("force checkpoint warehouse")


def _remove_spill_files(directory: Path) -> None:
    for file in directory.glob(f"duckdb_temp_{os.getpid()}_*"):
        file.unlink(missing_ok=True)
    if directory.suffix == ".tmp":  # Any other directory is the user's spill_folder.
        with suppress(OSError):
            directory.rmdir()
