"""Substitutes the base path into the compiled pages, so that changing it needs no recompile."""

import re
import shutil
from pathlib import Path

from starwords.errors import StarwordsError

# The value of deployment.basePath in reports/evidence.config.yaml.
PLACEHOLDER = b"/__base_path__"
TEXT_SUFFIXES = {".css", ".html", ".js", ".json", ".webmanifest"}


def normalize_base_path(base_path: str) -> str:
    """Return `base_path` as `/a/b`, or "" for the root. Reject characters unsafe in scripts."""
    segments = base_path.strip("/").split("/") if base_path.strip("/") else []
    if not all(re.fullmatch(r"(?!\.+$)[\w.~-]+", segment, re.ASCII) for segment in segments):
        raise StarwordsError(
            f"--base-path {base_path!r} is invalid. Pass the path of the site's URL, "
            "such as /reviews, using only letters, digits and - _ . ~ /."
        )
    return "".join(f"/{segment}" for segment in segments)


def copy_pages(
    compiled_directory: Path, site_directory: Path, base_path: str, excluded_pages: list[str]
) -> None:
    """Copy all but `excluded_pages` to `site_directory`, replacing PLACEHOLDER with `base_path`."""

    def copy_file(source: str, target: str) -> None:
        content = Path(source).read_bytes()
        if Path(source).suffix in TEXT_SUFFIXES:
            content = content.replace(PLACEHOLDER, base_path.encode())
        Path(target).write_bytes(content)

    ignore = shutil.ignore_patterns(*excluded_pages)
    shutil.copytree(
        compiled_directory,
        site_directory,
        ignore=ignore,
        copy_function=copy_file,
        dirs_exist_ok=True,
    )
    # Without this file, GitHub Pages omits the directory _app.
    (site_directory / ".nojekyll").touch()
