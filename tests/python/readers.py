"""Calls the file readers directly, without dbt."""

import duckdb
import pytest
from starwords.errors import InputError
from starwords.reading.cells import select_cells
from starwords.reading.known_columns import KnownColumns
from starwords.reading.roles import check_no_product_list, match_roles
from starwords.reading.source import read_table_groups

KNOWN_COLUMNS = KnownColumns.from_seed({})
# More rows than any reader samples.
LARGE_ROW_COUNT = 26_000
RECORDS = [{"text": "good", "stars": "5"}, {"text": "bad", "stars": "1"}]


def read_groups(location, encoding=None):
    connection = duckdb.connect()
    return connection, read_table_groups(connection, str(location), encoding, KNOWN_COLUMNS)


def read_rows(location, encoding=None):
    """Return each row as a dict of its non-null cells, or as its `problem` if it has one."""
    connection, groups = read_groups(location, encoding)
    rows = []
    for group in groups:
        cells = ", ".join(f"cast({column.sql} as string)" for column in group.columns)
        relation = connection.sql(f"select _starwords_problem, {cells} from ({group.sql})")
        for problem, *values in relation.fetchall():
            pairs = zip(group.columns, values, strict=True)
            rows.append(problem or {name: value for (name, _), value in pairs if value is not None})
    return rows


def read_cells(location, encoding=None):
    """Return the rows that the view starwords_scratch.cells would have for `location`."""
    connection, groups = read_groups(location, encoding)
    matches = [match_roles(connection, group, KNOWN_COLUMNS) for group in groups]
    check_no_product_list(groups, [by_role["text"] for by_role in matches])
    query = " union all ".join(map(select_cells, groups, matches))
    return connection.sql(query).to_arrow_table().to_pandas()


def get_role_columns(location):
    connection, [group] = read_groups(location)
    roles = match_roles(connection, group, KNOWN_COLUMNS).items()
    return {role: [match.column.name for match in matches] for role, matches in roles if matches}


def get_read_error(location, encoding=None):
    with pytest.raises(InputError) as raised:
        read_cells(location, encoding)
    return str(raised.value)


@pytest.fixture
def write_file(tmp_path):
    def write_content(name, content):
        path = tmp_path / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content.encode() if isinstance(content, str) else content)
        return path

    return write_content
