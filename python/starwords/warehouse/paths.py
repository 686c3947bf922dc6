"""The paths of the dbt project and of the user's warehouse."""

import os
from pathlib import Path

_PACKAGE_DIR = Path(__file__).resolve().parents[1]
_BUNDLED_DIR = _PACKAGE_DIR / "project"

# A wheel includes the dbt project inside the package. In a checkout it is the repository's root.
PROJECT_DIR = _BUNDLED_DIR if _BUNDLED_DIR.is_dir() else _PACKAGE_DIR.parents[1]
PRETRAINED_DIR = PROJECT_DIR / "data" / "pretrained"
SAMPLE_REVIEWS = PROJECT_DIR / "data" / "clothing_reviews.parquet"
# The file in a report's output directory that lists the files that the report wrote.
REPORT_MANIFEST = ".starwords-report"


def get_warehouse_path(path: str | os.PathLike[str] | None = None) -> Path:
    """Return `path` as an absolute path or, if it is None, the default from profiles.yml."""
    default_path = os.environ.get("STARWORDS_WAREHOUSE", "warehouse.duckdb")
    return Path(path or default_path).expanduser().absolute()


def get_work_directory() -> Path:
    """Return the directory for logs and caches, since the package may be read-only."""
    return Path(".starwords").absolute()
