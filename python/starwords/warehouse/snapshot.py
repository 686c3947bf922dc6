"""Decides whether a build left deleted data in the file's free blocks, which needs compaction."""

from contextlib import suppress
from dataclasses import dataclass

import duckdb

from starwords.warehouse.connection import Connection, fetch_value, is_complete

_REGISTRY = "staging.starwords_ledger"
_TEXTS = "warehouse.staging.stg_corpus_texts"
_DIRTY_FLAG = "'dirty'"


@dataclass(frozen=True)
class Snapshot:
    """The state of a warehouse before or after a build."""

    is_complete: bool
    is_dirty: bool
    loaded_at: object
    max_row_id: object
    # A hash of the stored rows up to `max_row_id`, the model and the lexicons.
    content_hash: object


def take_snapshot(connection: Connection, max_row_id: object = None) -> Snapshot:
    registry = f"warehouse.{_REGISTRY}"
    max_row_id = max_row_id or fetch_value(connection, f"select max(row_id) from {_TEXTS}")
    is_dirty = f"""
        select exists (from {registry} where object_name = {_DIRTY_FLAG})
            or exists (from warehouse.staging.base_input_rows)
    """
    loaded_at = f"select max(built_at) from {registry} where object_name like 'staging.%'"
    content_hash = f"""
        select sum(hash(*columns(* exclude (text)))) || (
            select config_hash from {registry}
            where object_name = 'intermediate.int_text_predictions'
        )
        from {_TEXTS} where row_id <= $1
    """
    return Snapshot(
        is_complete(connection),
        bool(fetch_value(connection, is_dirty)),
        fetch_value(connection, loaded_at),
        max_row_id,
        fetch_value(connection, content_hash, max_row_id),
    )


def needs_compaction(connection: Connection, before: Snapshot) -> bool:
    """False if the build loaded nothing, or only appended reviews and left few blocks free."""
    after = take_snapshot(connection, before.max_row_id)
    if (after.is_complete, after.loaded_at) == (before.is_complete, before.loaded_at):
        return False
    # If the staged rows are newer than the corpus, they were rejected and deleted.
    is_committed = f"""
        select arg_max(object_name, built_at) = 'staging.stg_corpus_rows' from warehouse.{_REGISTRY}
        where object_name in ('staging.base_input_rows', 'staging.stg_corpus_rows')
    """
    is_fragmented = """
        select free_blocks > total_blocks / 4 from pragma_database_size()
        where database_name = 'warehouse'
    """
    is_append_only = (
        before.is_complete
        and after.is_complete
        and not before.is_dirty
        and before.content_hash is not None
        and after.content_hash == before.content_hash
        and fetch_value(connection, is_committed)
    )
    return not is_append_only or bool(fetch_value(connection, is_fragmented))


def set_dirty_flag(connection: Connection, is_dirty: bool, database: str = "warehouse") -> None:
    """An in-place build sets the flag until it has compacted, since it may be killed first."""
    with suppress(duckdb.CatalogException):
        connection.execute(f"delete from {database}.{_REGISTRY} where object_name = {_DIRTY_FLAG}")
        if is_dirty:
            connection.execute(
                f"insert into {database}.{_REGISTRY} (object_name) values ({_DIRTY_FLAG})"
            )
