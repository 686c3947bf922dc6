"""Writes the site to the --out directory, replacing only the files of a previous report."""

import os
import shutil
from pathlib import Path

from starwords.errors import StarwordsError
from starwords.warehouse.paths import REPORT_MANIFEST


def write_site(site_directory: Path, output_directory: Path) -> None:
    try:
        _replace_report(site_directory, output_directory)
    except OSError as error:
        raise StarwordsError(
            f"Can't write the report to {output_directory}: {error.strerror}. "
            "Set --out to a writable directory."
        ) from error


def _replace_report(site_directory: Path, output_directory: Path) -> None:
    files = filter(Path.is_file, site_directory.rglob("*"))
    new_paths = {path.relative_to(site_directory) for path in files}
    previous_paths = _read_file_list(output_directory)
    for path in sorted(new_paths - previous_paths):
        if os.path.lexists(output_directory / path):
            raise StarwordsError(
                f"The report would overwrite {output_directory / path}, which it didn't write. "
                "Move that file, or set --out to another directory."
            )

    output_directory.mkdir(parents=True, exist_ok=True)
    # Record both sets first, so that the next run can clean up after an interrupted one.
    _write_file_list(output_directory, previous_paths | new_paths)
    for path in previous_paths:
        _delete_file(output_directory, path)
    for path in new_paths:
        (output_directory / path).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(site_directory / path, output_directory / path)
    _write_file_list(output_directory, new_paths)


def _read_file_list(directory: Path) -> set[Path]:
    """Return the listed relative paths, ignoring any that resolve outside `directory`."""
    list_path = directory / REPORT_MANIFEST
    lines = list_path.read_text(encoding="utf-8").splitlines() if list_path.exists() else []
    paths = {Path(line) for line in lines if not Path(line).is_absolute()}
    return {path for path in paths if directory.resolve() in (directory / path).resolve().parents}


def _write_file_list(directory: Path, paths: set[Path]) -> None:
    lines = [f"{path.as_posix()}\n" for path in sorted(paths)]
    (directory / REPORT_MANIFEST).write_text("".join(lines), encoding="utf-8")


def _delete_file(directory: Path, relative_path: Path) -> None:
    """Delete `relative_path`, and its parents below `directory` that become empty."""
    (directory / relative_path).unlink(missing_ok=True)
    for parent in relative_path.parents[:-1]:
        if (directory / parent).is_dir() and not any((directory / parent).iterdir()):
            (directory / parent).rmdir()
