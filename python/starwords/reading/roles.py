"""Assigns columns to roles, such as text and rating, by their names and values."""

import re
from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from starwords.errors import InputError
from starwords.reading.headers import is_counter
from starwords.reading.known_columns import (
    EXTRA_ROLES,
    ROLES,
    KnownColumn,
    KnownColumns,
    normalize_name,
)
from starwords.reading.tables import SAMPLE_ROW_COUNT, Column, TableGroup
from starwords.warehouse.connection import Connection

# In a smaller sample, ratings may be consecutive integers by coincidence.
_MIN_COUNTER_ROWS = 12
# Matches a number, a boolean, or a serialized list or object.
_NON_TEXT = re.compile(r"""[\d\s.,+-]+|true|false|\[\s*([\[{"'].*)?\]|\{\s*["'].*\}""", re.I | re.S)
_SENTIMENT = re.compile(r"(-1|[012])(\.0)?|true|false|neg(ativ.?)?|neu(tr..?)?|pos(itiv.?)?")
_FRACTION = re.compile(r"0?[.,]\d*[1-9]\d*")


class Match(NamedTuple):
    column: Column
    entry: KnownColumn


def match_roles(
    connection: Connection, group: TableGroup, known_columns: KnownColumns
) -> dict[str, list[Match]]:
    """Return the matches for each role. Only `text` and `segment` can have more than one."""
    matches = {role: match_role(connection, group, role, known_columns) for role in ROLES}
    return matches | {role: _match_extra_role(group, role, known_columns) for role in EXTRA_ROLES}


def match_role(
    connection: Connection, group: TableGroup, role: str, known_columns: KnownColumns
) -> list[Match]:
    if role in known_columns.configured:
        return _match_configured(group, role, known_columns)
    entries = ((column, known_columns.find_entry(column.name)) for column in group.columns)
    matches = [Match(column, entry) for column, entry in entries if entry and entry.role == role]
    matches = _filter_by_content(connection, group, role, matches)
    matches = _select_preferred(group, role, _exclude_vote_counts(connection, group, matches))
    if role == "text" and not matches:
        raise InputError(
            f"{group.name} has no recognised text column. {_describe_columns(group)} "
            "Set text_column (--text-column) to one of them."
            + (" If it has no header, add a first line: text" if len(group.columns) == 1 else "")
        )
    return matches


def _match_configured(group: TableGroup, role: str, known_columns: KnownColumns) -> list[Match]:
    matches = []
    for name in known_columns.configured.get(role, []):
        entry = known_columns.find_entry(name)
        placeholder = entry.placeholder if entry else None
        candidates = _match_names(group, [KnownColumn(name, role, 0, placeholder=placeholder)])
        if not candidates:
            raise InputError(
                f"{_get_setting_name(role)} names {name}, but {group.name} has no such column. "
                + _describe_columns(group)
            )
        exact_matches = [match for match in candidates if match.column.name == name]
        matches.append(_get_single_match(group, role, exact_matches or candidates))
    return matches


def _match_extra_role(group: TableGroup, role: str, known_columns: KnownColumns) -> list[Match]:
    """Return the preferred `item_name` match, or all `segment` matches with distinct names."""
    entries = [entry for entry in known_columns.extra_entries if entry.role == role]
    matches = _match_configured(group, role, known_columns)
    matches += sorted(_match_names(group, entries), key=lambda match: match.entry.preference)
    first_by_name = {match.column.name: match for match in reversed(matches)}
    return list(first_by_name.values()) if role == "segment" else matches[:1]


def _match_names(group: TableGroup, entries: list[KnownColumn]) -> list[Match]:
    by_name = {normalize_name(entry.name): entry for entry in entries}
    pairs = ((column, by_name.get(normalize_name(column.name))) for column in group.columns)
    return [Match(column, entry) for column, entry in pairs if entry]


def _select_preferred(group: TableGroup, role: str, matches: list[Match]) -> list[Match]:
    """Return the match with the lowest `preference`, and any partial texts (pros and cons)."""
    partial = [match for match in matches if match.entry.hint == "piece"]
    full_matches = [match for match in matches if match not in partial]
    if len(partial) < 2:
        partial = []
    preference = min((match.entry.preference for match in full_matches + partial), default=0)
    preferred = [match for match in full_matches if match.entry.preference == preference]
    # Descending name order is independent of the column order, and puts pros before cons.
    partial.sort(key=lambda match: match.entry.name, reverse=True)
    return ([_get_single_match(group, role, preferred)] if preferred else []) + partial


def _filter_by_content(
    connection: Connection, group: TableGroup, role: str, matches: list[Match]
) -> list[Match]:
    """Keep the `matches` whose values are valid for `role`. Unlikely ones are only a fallback."""
    if role == "id" or not matches or (role not in ("text", "rating") and len(matches) == 1):
        return matches
    columns = ", ".join(f"cast({match.column.sql} as string)" for match in matches)
    query = f"select {columns} from ({group.sql}) where _starwords_problem is null"
    rows = connection.sql(query).limit(SAMPLE_ROW_COUNT).fetchall()
    samples = [[row[index] for row in rows if row[index]] for index in range(len(matches))]

    valid_pairs = [pair for pair in zip(matches, samples, strict=True) if _is_valid_match(*pair)]
    likely_pairs = [pair for pair in valid_pairs if not _is_unlikely_match(role, pair[1])]
    return [match for match, _ in likely_pairs or valid_pairs]


def _exclude_vote_counts(
    connection: Connection, group: TableGroup, matches: list[Match]
) -> list[Match]:
    """Exclude a `score` column that doesn't correlate with the labels, as it counts upvotes."""
    scores = [match for match in matches if match.entry.hint == "votes"]
    labels = [match for match in matches if match.entry.hint == "labels"]
    if not (scores and labels):
        return matches
    label = min(labels, key=lambda match: match.entry.preference)
    remaining = [match for match in matches if match not in scores]
    # Negative labels sort before positive labels, whether they are words, numbers or booleans.
    [(row_count, values, correlation)] = connection.sql(f"""
        with cells (label, score) as (
            select
                lower(trim(cast({label.column.sql} as string))),
                try_cast(cast({scores[0].column.sql} as string) as double)
            from ({group.sql})
        )
        select count(*), list(distinct label), coalesce(corr(score, label_rank), 0) from (
            select *, dense_rank() over (order by label) as label_rank
            from cells where label <> '' and isfinite(score)
        )
    """).fetchall()
    if row_count == 0 or len(values) == 1 or not all(map(_SENTIMENT.fullmatch, values)):
        return matches
    if correlation >= min(0.7, 0.25 + 1.5 / row_count**0.5):  # Allows for sampling error.
        return matches
    has_word_labels = values[0].startswith(("neg", "neu", "pos"))
    if has_word_labels or any(match not in labels for match in remaining):
        return remaining
    raise InputError(
        f"{group.name} has two candidate rating columns that don't correlate: "
        f"{scores[0].column.name} and {label.column.name}. Set rating_column to one of them."
    )


def _is_valid_match(match: Match, cells: Sequence[str]) -> bool:
    """Return False for a rating of row numbers, or a text of numbers or repeated descriptions."""
    if match.entry.role == "rating":
        return len(cells) < _MIN_COUNTER_ROWS or not is_counter(cells)
    if match.entry.role != "text" or not cells:
        return True
    is_description = match.entry.hint == "description" and len(set(cells)) <= len(cells) / 3
    return not is_description and not all(map(_NON_TEXT.fullmatch, cells))


def _is_unlikely_match(role: str, cells: Sequence[str]) -> bool:
    """Return True for ratings that resemble probabilities, or an empty item or date column."""
    if role == "rating":
        return sum(map(bool, map(_FRACTION.fullmatch, cells))) > len(cells) / 2
    return role != "text" and not cells


def check_no_product_list(groups: Sequence[TableGroup], texts: Sequence[list[Match]]) -> None:
    """Raise InputError if some of `groups`, but not all, have only a description as their text."""
    flags = [all(match.entry.hint == "description" for match in matches) for matches in texts]
    if any(flags) and not all(flags):
        group = groups[flags.index(True)]
        raise InputError(
            f"{group.name} seems to describe products, not reviews. {_describe_columns(group)} "
            "Exclude it with a glob, or rename its review column to text."
        )


def _get_single_match(group: TableGroup, role: str, matches: list[Match]) -> Match:
    names = [match.column.name for match in matches]
    if len(names) > 1:
        raise InputError(
            f"{group.name} has more than one candidate {role} column: {', '.join(names)}. "
            f"{_describe_columns(group)} Set {_get_setting_name(role)} to one of them"
            + (", after making their names unique." if len(set(names)) == 1 else ".")
        )
    return matches[0]


def _get_setting_name(role: str) -> str:
    return "segment_columns" if role == "segment" else f"{role}_column"


def _describe_columns(group: TableGroup) -> str:
    return f"Its columns are: {shorten(', '.join(column.name for column in group.columns), 600)}."
