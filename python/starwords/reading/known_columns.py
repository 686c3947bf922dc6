"""Looks up column names in the seed known_columns and in the user's settings."""

import csv
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple, Self

from starwords.warehouse.paths import PROJECT_DIR

ROLES = ("text", "rating", "id", "item", "date")
# A column may have one of these roles in addition to one of ROLES. Ties are not errors.
EXTRA_ROLES = ("item_name", "segment")
# Longer cells are review texts rather than column names, so they aren't normalized.
_MAX_NAME_LENGTH = 500

NamesByRole = Mapping[str, Sequence[str]]


class KnownColumn(NamedTuple):
    """A row of the seed known_columns."""

    name: str
    role: str
    preference: int
    hint: str | None = None
    placeholder: str | None = None


class KnownColumns:
    """The seed's `entries`, overridden by the column names that the user has `configured`."""

    def __init__(self, entries: Sequence[KnownColumn], configured: NamesByRole) -> None:
        self.configured = {role: names for role, names in configured.items() if names}
        self.extra_entries = [entry for entry in entries if entry.role in EXTRA_ROLES]
        self._item_names = {normalize_name(row.name) for row in entries if row.role == "item_name"}
        self._by_name = {normalize_name(row.name): row for row in entries if row.role in ROLES}
        for role in ROLES:
            for name in self.configured.get(role, []):
                entry = self.find_entry(name) or KnownColumn(name, role, 0)
                entry = entry._replace(role=role, preference=0, hint=None)
                self._by_name[normalize_name(name)] = entry

    @classmethod
    def from_seed(cls, configured: NamesByRole) -> Self:
        """Read the seed's CSV file, for use outside a dbt build."""
        with (PROJECT_DIR / "seeds/input/known_columns.csv").open(encoding="utf-8") as seed:
            _, *rows = csv.reader(seed)
        entries = [KnownColumn(name, role, int(rank), *rest) for name, role, rank, *rest in rows]
        return cls(entries, configured)

    def find_entry(self, name: str) -> KnownColumn | None:
        return self._by_name.get(normalize_name(name)) if len(name) <= _MAX_NAME_LENGTH else None

    def find_entries(self, names: Iterable[str]) -> set[KnownColumn]:
        return set(filter(None, map(self.find_entry, names)))

    def is_item_name(self, name: str) -> bool:
        return normalize_name(name) in self._item_names

    def has_role(self, role: str, names: Iterable[str]) -> bool:
        return any(entry.role == role for entry in self.find_entries(names))


@lru_cache(maxsize=1024)
def normalize_name(name: str) -> str:
    """Lowercase `name`, and remove its accents, whitespace and punctuation."""
    return re.sub(r"[\W_]+", "", unicodedata.normalize("NFKD", name.lower())) or name
