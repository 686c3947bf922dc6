"""Replaces the warehouse's file atomically, so that readers see the old or the new version."""

import os
import shutil
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

from starwords.errors import InUseError, StarwordsError
from starwords.warehouse.compaction import compact_database
from starwords.warehouse.connection import Connection, check_database_name, connect
from starwords.warehouse.snapshot import needs_compaction, take_snapshot

_COMPACTION_MEMORY_LIMIT = "2GB"


@contextmanager
def create_working_copy(warehouse: Path, memory_limit: object = None) -> Iterator[Path]:
    """Yield a copy of `warehouse`, which replaces it unless the block raises.

    Until then, a shared lock lets other processes read `warehouse` but not write to it.
    """
    check_database_name(warehouse)
    path = warehouse.resolve()
    with _create_build_directory(path) as directory, ExitStack() as stack:
        working_copy = directory / "working_copy.duckdb"
        if path.exists():
            # A write connection replays the write-ahead log of a killed process.
            connect(path, read_only=not _get_wal_path(path).exists()).close()
        copied_version = _get_file_version(path)
        lock = None
        if path.exists():
            # The copy comes first, since closing a file drops all of a process's locks on it.
            shutil.copyfile(path, working_copy)
            lock = stack.enter_context(connect(path, read_only=True))

        yield working_copy

        with connect(working_copy, read_only=False) as connection:
            if lock and needs_compaction(connection, take_snapshot(lock)):
                connection.execute(
                    "set memory_limit = $1", [memory_limit or _COMPACTION_MEMORY_LIMIT]
                )
                working_copy = compact_database(
                    connection, directory, _get_database_name(warehouse)
                )
        if _get_file_version(path) != copied_version:
            raise StarwordsError(
                f"Another program wrote to {path} during the build, so it wasn't replaced. "
                "Build again."
            )
        _replace_file(working_copy, path, lock)


def compact_in_place(connection: Connection, warehouse: Path) -> None:
    """Compact the file that `connection` has open for writing, and close `connection`."""
    path = warehouse.resolve()
    with _create_build_directory(path) as directory, connection:
        connection.execute("checkpoint warehouse")
        _replace_file(
            compact_database(connection, directory, _get_database_name(warehouse)), path, connection
        )


@contextmanager
def _create_build_directory(path: Path) -> Iterator[Path]:
    """Yield an empty directory next to `path`, locked against other builds."""
    directory = Path(f"{path}.build")
    if not path.parent.is_dir():
        raise StarwordsError(f"There is no directory {path.parent} for the warehouse file.")
    if path.exists() and not os.access(path, os.W_OK):
        raise StarwordsError(
            f"{path} is read-only. Make it writable, or choose another --warehouse path."
        )
    try:
        directory.mkdir(mode=0o700, exist_ok=True)
        with _acquire_lock(directory, path):
            files = directory / "files"
            shutil.rmtree(files, ignore_errors=True)  # A killed build leaves its files.
            files.mkdir()
            try:
                yield files
            finally:
                shutil.rmtree(files, ignore_errors=True)
    except OSError as error:
        raise StarwordsError(
            f"Can't write {error.filename or directory}: {error.strerror}. "
            f"{path.name} is unchanged."
        ) from error


@contextmanager
def _acquire_lock(directory: Path, path: Path) -> Iterator[None]:
    """Lock through DuckDB, whose lock is portable and is released when the process exits."""
    file = directory / "lock.duckdb"
    with ExitStack() as stack:
        stack.callback(_remove_lock, file)
        try:
            stack.enter_context(connect(file, read_only=False))
        except InUseError:
            stack.pop_all()
            raise InUseError(f"Another build of {path} is running. Retry later.") from None
        yield


def _remove_lock(file: Path) -> None:
    with suppress(OSError):
        file.unlink(missing_ok=True)
        file.parent.rmdir()


def _replace_file(new_path: Path, path: Path, lock: Connection | None) -> None:
    if path.exists():
        shutil.copymode(path, new_path)
    if lock and os.name == "nt":
        lock.close()  # Windows can't replace an open file.
    elif lock:
        old_stat = path.stat()
        # Any user may set one of their own groups, but only root may set the owner.
        with suppress(PermissionError):
            os.chown(new_path, -1, old_stat.st_gid)
            os.chown(new_path, old_stat.st_uid, -1)
    # DuckDB would replay a stale write-ahead log into the new file.
    _get_wal_path(path).unlink(missing_ok=True)
    new_path.replace(path)


def _get_database_name(path: Path) -> str:
    return path.name.partition(".")[0]


def _get_wal_path(path: Path) -> Path:
    return Path(f"{path}.wal")


def _get_file_version(path: Path) -> list[tuple[int, int, int]]:
    files = [file.stat() for file in (path, _get_wal_path(path)) if file.exists()]
    return [(file.st_ino, file.st_size, file.st_mtime_ns) for file in files]
