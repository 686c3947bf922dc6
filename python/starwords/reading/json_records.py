"""Extracts the review records from an arbitrarily nested JSON value."""

import re
from collections.abc import Iterator
from typing import Any

from starwords.reading.known_columns import KnownColumns

KeyPath = tuple[str, ...]
Record = dict[str, Any]
# A list of reviews, and the fields that they inherit from the enclosing object.
ReviewList = tuple[list[Any], Record]

_MAX_DEPTH = 20
_SAMPLE_SIZE = 50
# The weights in _score_record. A weak text field has an ambiguous name, such as `message`.
_TEXT_WEIGHT, _RATING_WEIGHT, _WEAK_TEXT_WEIGHT = 3, 2, 1
_REPLY_KEY = re.compile(r"repl|respon|answer|comment", re.IGNORECASE)
_REVIEW_KEY = re.compile(r"review|comment|rating", re.IGNORECASE)
_LIST_KEY = re.compile(f"{_REVIEW_KEY.pattern}|{_REPLY_KEY.pattern}|^(data|items)$", re.IGNORECASE)


def find_records(
    value: Any, known_columns: KnownColumns, is_root: bool = False, depth: int = 0
) -> Iterator[Any]:
    """Yield the reviews in `value`. If `is_root`, prefer to interpret `value` as a wrapper."""
    if depth > _MAX_DEPTH or not isinstance(value, list | dict):
        yield value
    elif is_root and (records := _parse_row_layout(value, known_columns)) is not None:
        yield from records
    elif isinstance(value, list):
        for item in value:
            record = {"text": item} if isinstance(item, str) else item
            yield from find_records(record, known_columns, depth=depth + 1)
    elif (records := _parse_column_layout(value, known_columns, is_root)) is not None:
        yield from records
    else:
        record = {key: _merge_tagged_objects(field) for key, field in value.items()}
        review_lists = _find_review_lists(record, known_columns, is_root, depth)
        for items, inherited in review_lists:
            for review in find_records(items, known_columns, depth=depth + 1):
                yield _inherit_fields(review, inherited, known_columns)
        if not review_lists:
            yield record


def walk_leaves(record: Record, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Any]]:
    """Yield the key path and value of each non-object field of `record`, down to _MAX_DEPTH."""
    for key, value in record.items():
        if not isinstance(value, dict):
            yield (*path, key), value
        elif len(path) < _MAX_DEPTH:
            yield from walk_leaves(value, (*path, key))


def _find_review_lists(
    record: Record, known_columns: KnownColumns, is_root: bool, depth: int
) -> list[ReviewList]:
    """Return the lists in `record` whose items have a higher _score_record than `record`."""
    outer_score = _score_record(record, known_columns)
    lists = {
        path: leaf
        for path, leaf in walk_leaves(record)
        if leaf and isinstance(leaf, list) and isinstance(leaf[0], dict)
        if is_root or outer_score == 0 or not _is_reply_list(path, leaf, known_columns)
    }
    if not (lists or is_root):
        return []

    def rank_list(items: list[Any]) -> tuple[int, int]:
        sample = find_records(items[:_SAMPLE_SIZE], known_columns, depth=depth + 1)
        return max((_score_record(item, known_columns) for item in sample), default=0), len(items)

    ranks = {path: rank_list(items) for path, items in lists.items()}
    best_path = max(ranks, key=ranks.__getitem__, default=("",))
    inner_score, key = ranks.get(best_path, (0, 0))[0], best_path[-1].lower()
    # The root object may also map review ids to reviews.
    members = list(record.values())
    if is_root and len(members) > 2 and all(isinstance(member, dict) for member in members):
        score = max(_score_record(member, known_columns) for member in members[:_SAMPLE_SIZE])
        if score >= max(outer_score, 1, inner_score + ("review" in key)):
            return [(members, {})]

    prefers_list = is_root or outer_score == _WEAK_TEXT_WEIGHT or key == "reviews"
    is_wrapper = inner_score > outer_score or (inner_score == outer_score > 0 and prefers_list)
    if not (lists and (is_wrapper or (is_root and outer_score <= _WEAK_TEXT_WEIGHT))):
        return []
    tied_lists = {path: items for path, items in lists.items() if ranks[path][0] == inner_score > 0}
    keyed_lists = _find_keyed_lists(record, best_path, tied_lists, known_columns)
    return keyed_lists or [(lists[best_path], _get_item_fields(record, best_path, known_columns))]


def _find_keyed_lists(
    node: Record, best_path: KeyPath, lists: dict[KeyPath, list[Any]], known_columns: KnownColumns
) -> list[ReviewList]:
    """Return one of `lists` per product, if an object on `best_path` is keyed by product."""
    for level, path_key in enumerate(best_path):
        prefix, suffix = best_path[:level], best_path[level + 1 :]
        keys = [key for key in node if (*prefix, key, *suffix) in lists]
        if len(keys) > 1 and _is_map(node):
            return [
                (
                    lists[(*prefix, key, *suffix)],
                    (_get_item_fields(node[key], suffix, known_columns) if suffix else {})
                    | {"key": key},
                )
                for key in keys
            ]
        node = node[path_key]
    return []


def _is_map(record: Record) -> bool:
    """Return whether the keys of `record` are data, such as product ids, and not field names."""
    is_homogeneous = len(set(map(type, record.values()))) == 1
    return is_homogeneous and not any(_LIST_KEY.search(key) for key in record)


def _get_item_fields(record: Record, list_path: KeyPath, known_columns: KnownColumns) -> Record:
    """Return the fields of `record` that identify the item of the reviews at `list_path`."""
    scalars = {
        ".".join(_remove_common_prefix(path, list_path)): leaf
        for path, leaf in walk_leaves(record)
        if leaf is not None and not isinstance(leaf, list)
    }
    entries = {key: entry for key in scalars if (entry := known_columns.find_entry(key))}
    item_keys = {key for key, entry in entries.items() if entry.role == "item"}
    is_item_name = known_columns.is_item_name
    fields = {key: leaf for key, leaf in scalars.items() if key in item_keys or is_item_name(key)}
    # An `id` that is a sibling of `data` or `items` identifies the page or the request.
    id_keys = [key for key, entry in entries.items() if entry.hint == "any_id"]
    if id_keys and _REVIEW_KEY.search(list_path[-1]) and all(map(is_item_name, item_keys)):
        fields["item_id"] = scalars[id_keys[0]]
    return fields


def _remove_common_prefix(path: KeyPath, other: KeyPath) -> KeyPath:
    return _remove_common_prefix(path[1:], other[1:]) if path and path[:1] == other[:1] else path


def _inherit_fields(review: Any, inherited: Record, known_columns: KnownColumns) -> Any:
    """Add `inherited` to `review`. If `review` has an item field, it inherits no item id."""
    if not (inherited and isinstance(review, dict)):
        return review
    if known_columns.has_role("item", map(".".join, dict(walk_leaves(review)))):
        inherited = {key: inherited[key] for key in inherited if not known_columns.find_entry(key)}
    return review | {key: leaf for key, leaf in inherited.items() if key not in review}


def _is_reply_list(path: KeyPath, items: list[Any], known_columns: KnownColumns) -> bool:
    """Return whether `items` are replies. `comments` that have ratings are reviews."""
    sample = (item for item in items[:_SAMPLE_SIZE] if isinstance(item, dict))
    names = (".".join(keys) for item in sample for keys, leaf in walk_leaves(item) if leaf)
    return not known_columns.has_role("rating", names) and any(map(_REPLY_KEY.search, path))


def _score_record(value: Any, known_columns: KnownColumns) -> int:
    """Score the evidence that `value` is a review, from the names of its fields."""
    leaves = walk_leaves(value) if isinstance(value, dict) else ()
    names = (".".join(path) for path, leaf in leaves if not isinstance(leaf, list))
    entries = known_columns.find_entries(names)
    text_weights = (
        _TEXT_WEIGHT if entry.preference <= 1 or entry.hint == "piece" else _WEAK_TEXT_WEIGHT
        for entry in entries
        if entry.role == "text"
    )
    has_rating = any(entry.role == "rating" for entry in entries)
    return max(text_weights, default=0) + _RATING_WEIGHT * has_rating


def _merge_tagged_objects(field: Any) -> Any:
    """Merge a list such as [{"userComment": {…}}, {"developerComment": {…}}] into one object."""
    if not (field and isinstance(field, list) and all(isinstance(item, dict) for item in field)):
        return field
    merged = {key: value for item in field for key, value in item.items()}
    is_tagged = len(merged) == len(field) == sum(map(len, field))
    return merged if is_tagged and all(isinstance(merged[key], dict) for key in merged) else field


def _parse_row_layout(value: Record | list[Any], known_columns: KnownColumns) -> list[Any] | None:
    """Return the records of pandas' {"columns": […], "data": [[…]]}, or of [[header], [row]]."""
    columns = value.get("columns") if isinstance(value, dict) else None
    # `data` is tried first, because a pandas MultiIndex is also a list of lists.
    fields: list[Any] = [value] if isinstance(value, list) else [value.get("data"), *value.values()]
    for field in fields:
        if not (field and isinstance(field, list) and all(isinstance(row, list) for row in field)):
            continue
        header, *rows = [columns, *field] if isinstance(columns, list) else field
        # Some APIs describe each column with an object.
        names = [str(name.get("name") if isinstance(name, dict) else name) for name in header]
        if columns or known_columns.has_role("text", names):
            return [
                dict(zip(names, row, strict=False)) if len(row) <= len(names) else row
                for row in rows
            ]
    return None


def _parse_column_layout(
    value: Record, known_columns: KnownColumns, is_root: bool
) -> list[Any] | None:
    """Return the records of pandas' {"text": {"0": …}, "stars": {"0": …}}, or of {"text": […]}."""
    column_types = dict | list if is_root else dict
    is_columnar = all(isinstance(column, column_types) for column in value.values())
    if not (is_columnar and known_columns.has_role("text", value)):
        return None
    columns = [
        column if isinstance(column, dict) else dict(enumerate(column)) for column in value.values()
    ]
    is_table = all(column.keys() == columns[0].keys() for column in columns)
    is_numbered = all(str(index).isdigit() for index in columns[0])
    is_flat = not any(isinstance(cell, dict) for cell in columns[0].values())
    if not (is_table and is_flat and (is_numbered or len(columns) > 1)):
        return None
    return [
        {name: column[index] for name, column in zip(value, columns, strict=True)}
        for index in columns[0]
    ]
