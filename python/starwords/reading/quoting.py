"""Quotes Python strings for DuckDB SQL."""

from collections.abc import Iterable


def quote_literal(text: str) -> str:
    return "'" + text.replace("'", "''") + "'"


def quote_identifier(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'


def quote_paths(paths: Iterable[str]) -> str:
    """Return `paths` as a SQL list, with wildcards escaped because DuckDB expands globs."""
    escapes = str.maketrans({"[": "[[]", "*": "[*]", "?": "[?]"})
    return "[" + ", ".join(quote_literal(path.translate(escapes)) for path in paths) + "]"


def format_columns(names: Iterable[str], sql_type: str = "string") -> str:
    """Return a `columns` option that reads each of `names` as `sql_type`, without inference."""
    return "columns = {" + ", ".join(f"{quote_literal(name)}: '{sql_type}'" for name in names) + "}"
