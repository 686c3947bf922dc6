"""Caches dbt's parse of the project, which takes a quarter of a small build."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory

from starwords.warehouse.cache import add_to_cache, get_cache_path
from starwords.warehouse.paths import PROJECT_DIR


@contextmanager
def use_parse_cache(target_directory: Path) -> Iterator[None]:
    """Restore and save the parse of a run with no vars. A cache error only costs a full parse."""
    local_path = target_directory / "partial_parse.msgpack"
    cache_path = get_cache_path(
        "parse", local_path.suffix, variant=f"{version('dbt-core')} {PROJECT_DIR}"
    )
    if not local_path.exists():
        with suppress(OSError):
            target_directory.mkdir(parents=True, exist_ok=True)
            shutil.copyfile(cache_path, local_path)

    yield

    if not cache_path.exists():
        with suppress(OSError):
            cache_path.parent.mkdir(parents=True, exist_ok=True)
            with TemporaryDirectory(prefix="preparing-", dir=cache_path.parent) as directory:
                add_to_cache(Path(shutil.copy(local_path, directory)), cache_path)
