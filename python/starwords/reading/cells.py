"""Creates the view of the input's selected columns, which base_input_rows loads."""

from collections.abc import Sequence

from duckdb import DuckDBPyRelation

from starwords.errors import InputError
from starwords.reading.known_columns import EXTRA_ROLES, ROLES, KnownColumn, KnownColumns
from starwords.reading.parquet import flatten_columns
from starwords.reading.quoting import quote_literal
from starwords.reading.roles import Match, check_no_product_list, match_roles
from starwords.reading.scratch import DATABASE, attach_scratch
from starwords.reading.source import read_table_groups
from starwords.reading.tables import TableGroup
from starwords.warehouse.connection import Connection
from starwords.warehouse.paths import SAMPLE_REVIEWS

# Joins the columns of a multi-column text. remove_export_artifacts makes it a sentence break.
_TEXT_SEPARATOR = "\ufdd0"
_EMPTY_GROUP = TableGroup(
    "", "select '' as _starwords_file, null as _starwords_problem limit 0", ()
)


def create_cells_view(
    connection: Connection, source: DuckDBPyRelation, known_column_rows: DuckDBPyRelation
) -> DuckDBPyRelation:
    """Read the input that `source` (base_input_source) specifies, and return log messages.

    An error is returned as a row, because dbt prints a traceback for any exception.
    """
    settings = dict(zip(source.columns, source.fetchall()[0], strict=True))
    kind, location, encoding = settings["kind"], settings["location"], settings["encoding"]
    configured = {role: settings[f"{role}_columns"] for role in ROLES + EXTRA_ROLES}
    entries = [KnownColumn(*row) for row in known_column_rows.fetchall()]
    known_columns = KnownColumns(entries, configured)

    # A failed scan would abort the transaction of `connection`.
    with connection.cursor() as cursor:
        try:
            if kind in ("files", "sample"):
                location = location or str(SAMPLE_REVIEWS)
                groups = read_table_groups(cursor, location, encoding, known_columns)
            else:
                attach_scratch(cursor)
                groups = [_read_model(cursor, location)] if kind == "model" else []
            matches = [match_roles(cursor, group, known_columns) for group in groups]
            check_no_product_list(groups, [by_role["text"] for by_role in matches])
        except InputError as error:
            return _select_messages(connection, [str(error)], is_error=True)
        query = " union all ".join(map(select_cells, groups, matches))
        empty_query = select_cells(_EMPTY_GROUP, {role: [] for role in configured})
        cursor.execute(f"create view {DATABASE}.cells as {query or empty_query}")
    return _select_messages(connection, list(map(_describe_roles, groups, matches)), is_error=False)


def _read_model(connection: Connection, relation: str) -> TableGroup:
    name = relation.rpartition(".")[2].strip('"')
    metadata = f"{quote_literal(name)} as _starwords_file, null as _starwords_problem"
    columns = flatten_columns(connection.sql(f"from {relation}"))
    return TableGroup(name, f"select *, {metadata} from {relation}", columns)


def select_cells(group: TableGroup, matches_by_role: dict[str, list[Match]]) -> str:
    cells = ", ".join(
        f"{(_build_segments_sql if role == 'segment' else build_cell_sql)(matches)} as {role}_cell"
        for role, matches in matches_by_role.items()
    )
    hints = {match.entry.hint for matches in matches_by_role.values() for match in matches}
    return (
        f"select _starwords_file as source_file, {cells}, "
        "cast(_starwords_problem as string) as problem, "
        f"{'labels' in hints} as is_label_column, {'any_id' in hints} as is_any_id "
        f"from ({group.sql})"
    )


def build_cell_sql(matches: list[Match]) -> str:
    cells = [f"cast({match.column.sql} as string)" for match in matches]
    if len(cells) <= 1:
        return cells[0] if cells else "cast(null as string)"
    trimmed_cells = (
        f"nullif(nullif(trim({cell}), ''), {quote_literal(match.entry.placeholder or '')})"
        for cell, match in zip(cells, matches, strict=True)
    )
    return f"concat_ws('{_TEXT_SEPARATOR}', {', '.join(trimmed_cells)})"


def _build_segments_sql(matches: list[Match]) -> str:
    segments = ", ".join(
        f"({quote_literal(column.name)}, cast({column.sql} as string), {entry.preference == 0})"
        for column, entry in matches
    )
    return f"cast([{segments}] as struct(segment string, value string, is_asked_for boolean)[])"


def _describe_roles(group: TableGroup, matches_by_role: dict[str, list[Match]]) -> str:
    roles = ", ".join(
        f"{role} = "
        + (" + ".join(match.column.name for match in matches) or f"none (see {role}_column)")
        for role, matches in matches_by_role.items()
        if matches or role in ROLES
    )
    return f"Columns of {group.name}: {roles}. {group.note or ''}".strip()


def _select_messages(
    connection: Connection, messages: Sequence[str], is_error: bool
) -> DuckDBPyRelation:
    message_list = f"cast([{', '.join(map(quote_literal, messages))}] as string[])"
    return connection.sql(f"select unnest({message_list}) as message, {is_error} as is_error")
