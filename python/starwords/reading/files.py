"""Expands a path or glob into input files, and opens them."""

import codecs
import glob
import gzip
import io
import json
import os
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from starwords.errors import InputError
from starwords.warehouse.paths import REPORT_MANIFEST

WORKBOOK_SUFFIXES = {".xlsx", ".xlsm", ".xls", ".ods"}
JSON_SUFFIXES = {".json", ".jsonl", ".ndjson"}
DELIMITED_SUFFIXES = {".csv", ".tsv", ".tab", ".psv"}
DATA_SUFFIXES = WORKBOOK_SUFFIXES | JSON_SUFFIXES | DELIMITED_SUFFIXES | {".txt", ".parquet"}
_IGNORED_PREFIXES = (".", "_", "~$", "readme", "license", "licence")
_SAMPLE_CHARACTERS = 2**16
_SIGNATURE_BYTES = 8
# Much larger than the text size limit, so that an oversized review is rejected as a single row.
MAX_LINE_CHARACTERS = 2**25
LINE_LIMIT = f"the limit of {MAX_LINE_CHARACTERS // 2**20} MB"

# A per-byte fallback decodes both Windows-1252 and UTF-8 with a few invalid bytes.
# Encoding detectors classify the latter as Windows-1252, which corrupts all non-ASCII characters.
codecs.register_error(
    "cp1252_fallback",
    lambda error: (
        error.object[error.start : error.end].decode("cp1252", "replace"),  # type: ignore[attr-defined]
        error.end,  # type: ignore[attr-defined]
    ),
)


@dataclass
class InputFile:
    path: Path
    configured_encoding: str | None = None

    @property
    def name(self) -> str:
        return str(self.path)

    @property
    def suffix(self) -> str:
        return Path(self.path.name.lower().removesuffix(".gz")).suffix

    @property
    def is_gzip(self) -> bool:
        return self._first_bytes.startswith(b"\x1f\x8b")

    @property
    def compression_option(self) -> str:
        return "compression = " + ("'gzip'" if self.is_gzip else "'uncompressed'")

    @cached_property
    def signature(self) -> bytes:
        if not self.is_gzip:
            return self._first_bytes
        with self._open_bytes() as stream:
            return stream.read(_SIGNATURE_BYTES)

    @property
    def encoding(self) -> str:
        return codecs.lookup(self.configured_encoding or json.detect_encoding(self.signature)).name

    @cached_property
    def first_lines(self) -> list[str]:
        lines: list[str] = []
        character_count = 0
        for line in self.read_lines():
            lines.append(line)
            character_count += len(line)
            if character_count >= _SAMPLE_CHARACTERS and len(lines) > 1:
                break
        return lines

    def read_lines(self) -> Iterator[str]:
        """Yield each line, truncated to MAX_LINE_CHARACTERS."""
        with self.open_text() as stream:
            while line := stream.readline(MAX_LINE_CHARACTERS):
                yield line
                while len(line) == MAX_LINE_CHARACTERS and line[-1] not in "\r\n":
                    line = stream.readline(MAX_LINE_CHARACTERS)

    def open_text(self) -> TextIO:
        return io.TextIOWrapper(self._open_bytes(), self.encoding, "cp1252_fallback", newline="")

    @cached_property
    def _first_bytes(self) -> bytes:
        with self.path.open("rb", buffering=0) as stream:
            return stream.read(_SIGNATURE_BYTES)

    def _open_bytes(self) -> BinaryIO:
        return cast(BinaryIO, gzip.open(self.path) if self.is_gzip else self.path.open("rb"))


def find_files(location: str) -> tuple[list[Path], list[Path]]:
    """Return the input paths that `location` matches, and the skipped paths in its directories."""
    path = Path(location).expanduser()
    # Path.glob doesn't support absolute patterns.
    matches = [path] if path.exists() else map(Path, glob.glob(str(path), recursive=True))  # noqa: PTH207
    input_paths: set[Path] = set()
    skipped_paths: set[Path] = set()
    for match in matches:
        if match.is_fifo() or match.is_char_device():
            raise InputError(f"{match} is a pipe or a device, so it can't be reread. Use a file.")
        if not match.is_dir():
            input_paths.add(match)
        for file in _walk_files(match):
            (input_paths if _is_data_file(file.relative_to(match)) else skipped_paths).add(file)
    if not input_paths and path.is_dir():
        raise InputError(
            f"The directory {location} contains no reviews: it has no CSV, TSV, JSON, Parquet, "
            "Excel or .txt file. Pass the path of the file instead."
        )
    if not input_paths:
        raise InputError(f"There is no file at {path.absolute()}. Pass a file, directory or glob.")
    sort_key = attrgetter("parts")
    return sorted(input_paths, key=sort_key), sorted(skipped_paths - input_paths, key=sort_key)


def _walk_files(root: Path) -> Iterator[Path]:
    """Yield the files under `root`, except hidden directories and starwords' and dbt's output."""
    report_paths: set[Path] = set()
    for directory_name, subdirectories, files in os.walk(root):
        directory = Path(directory_name)
        if REPORT_MANIFEST in files:
            report_files = (directory / REPORT_MANIFEST).read_text(encoding="utf-8").splitlines()
            report_paths.update(directory / file for file in [REPORT_MANIFEST, *report_files])
        subdirectories[:] = [name for name in subdirectories if not _is_excluded(directory / name)]
        paths = (directory / file for file in files if ".duckdb" not in file)
        yield from (path for path in paths if path.is_file() and path not in report_paths)


def _is_excluded(directory: Path) -> bool:
    is_sidecar = directory.suffix in (".spark", ".tmp") and directory.with_suffix("").is_file()
    is_dbt_target = (directory / "partial_parse.msgpack").exists()
    return directory.name.startswith(".") or is_sidecar or is_dbt_target


def _is_data_file(path: Path) -> bool:
    is_ignored = any(part.lower().startswith(_IGNORED_PREFIXES) for part in path.parts)
    return InputFile(path).suffix in DATA_SUFFIXES and not is_ignored
