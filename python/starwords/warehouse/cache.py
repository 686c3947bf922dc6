"""Files in the user's cache directory. They depend on the release, and contain no user data."""

import hashlib
import time
from contextlib import suppress
from pathlib import Path

import duckdb
from platformdirs import user_cache_path

from starwords.warehouse.paths import PROJECT_DIR

_PROJECT_PATTERNS = ["*.yml", "data/pretrained/*", "macros/**/*", "models/**/*", "seeds/**/*"]
_MAX_AGE_SECONDS = 7 * 24 * 3600


def get_cache_path(kind: str, suffix: str, variant: str = "") -> Path:
    """Return a path that depends on a hash of the project's files and of `variant`."""
    digest = hashlib.sha256((duckdb.__version__ + variant).encode())
    for path in sorted(path for pattern in _PROJECT_PATTERNS for path in PROJECT_DIR.glob(pattern)):
        if path.is_file():
            digest.update(path.name.encode() + path.read_bytes())
    return user_cache_path("starwords") / f"{kind}-{digest.hexdigest()[:16]}{suffix}"


def add_to_cache(file: Path, path: Path) -> None:
    """Move `file` to the cache `path`, and delete the expired entries of the same kind."""
    if not path.exists():
        file.replace(path)
    kind = path.name.partition("-")[0]
    for entry in path.parent.glob(f"{kind}-*{path.suffix}"):
        with suppress(OSError):  # Another release may have its entry open.
            if time.time() - entry.stat().st_mtime > _MAX_AGE_SECONDS:
                entry.unlink()
