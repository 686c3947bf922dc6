"""`starwords score --file` preserves every row and column, in order and unchanged."""

import csv
import json
from datetime import UTC, date, datetime, timedelta
from decimal import Decimal

import duckdb
import openpyxl
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from starwords.commands.cli import main

FORMULAS = [
    "=1+1",
    "+SUM(A1)",
    "-2+3",
    "@user hi",
    "\t=1+1",
    "\uff1d1",
    "{=1+1}",
    "<r><f>1</f></r>",
]


@pytest.fixture(autouse=True)
def working_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("STARWORDS_WAREHOUSE", "warehouse.duckdb")


@pytest.fixture
def score_file(tmp_path):
    """Score a file, and read the header and rows of the output with an independent library."""

    def run_command(source, extension):
        output_path = tmp_path / f"out.{extension}"
        assert main(["score", "--file", str(source), "--out", str(output_path)]) == 0
        if extension == "xlsx":
            return [list(row) for row in openpyxl.load_workbook(output_path).active.values]
        if extension == "parquet":
            records = pq.read_table(output_path).to_pylist()
        else:
            with output_path.open(encoding="utf-8", newline="") as file:
                if extension == "csv":
                    return [[cell or None for cell in row] for row in csv.reader(file)]
                records = list(map(json.loads, file))
        return [list(records[0]), *(list(record.values()) for record in records)]

    return run_command


def get_input_columns(rows):
    return [row[:-4] for row in rows]


def get_labels(rows):
    return [row[-4] for row in rows[1:]]


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet", "jsonl"])
def test_cells_and_rows_without_text_are_preserved(write_file, score_file, extension, encoding):
    content = 'zip,text,price\n007,"Great, ""café""\n&amp; cake",1.50\n8,,-5\n,,\n9, awful ,1e5\n'

    rows = score_file(write_file("a.csv", content.encode(encoding)), extension)

    assert get_input_columns(rows) == [
        ["zip", "text", "price"],
        ["007", 'Great, "café"\n&amp; cake', "1.50"],
        ["8", None, "-5"],
        [None, None, None],
        ["9", " awful ", "1e5"],
    ]
    assert get_labels(rows) == ["positive", None, None, "negative"]
    assert rows[2][-4:] == [None] * 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_single_column_file_preserves_empty_rows(write_file, score_file, encoding):
    rows = score_file(write_file("a.csv", 'text\nGreat\n\n""\nAwful\n'.encode(encoding)), "csv")
    assert get_labels(rows) == ["positive", None, None, "negative"]


def test_malformed_row_is_preserved_and_counted(write_file, score_file, capsys):
    rows = score_file(
        write_file("a.csv", "id,text\n1,Great\n2,Good, but small\n3\n4,Awful\n"), "csv"
    )
    assert get_input_columns(rows[1:]) == [
        ["1", "Great"],
        ["2", "Good, but small"],
        ["3", None],
        ["4", "Awful"],
    ]
    assert get_labels(rows) == ["positive", None, None, "negative"]
    assert "(wrong number of cells): 2. The first is row 2." in capsys.readouterr().err

    rows = score_file(write_file("a.jsonl", '{"text": "Great"}\n{"text": "cu\n'), "jsonl")
    assert get_input_columns(rows) == [["text", "unread"], ["Great", None], [None, '{"text": "cu']]


def test_colliding_column_names_are_preserved(write_file, score_file):
    path = write_file("a.csv", ",a,A,a,text,Predicted_Stars,predicted_stars_2\n0,1,2,3,Great,4,5\n")
    added = ["predicted_sentiment", "predicted_stars_3", "positive_probability", "sentiment_score"]
    other_names = ["text", "Predicted_Stars", "predicted_stars_2", *added]

    header, row = score_file(path, "csv")
    assert header == [None, "a", "A", "a", *other_names]
    assert row[:7] == ["0", "1", "2", "3", "Great", "4", "5"]
    assert score_file(path, "jsonl")[0] == ["", "a", "A", "a_2", *other_names]


@pytest.mark.parametrize("file_format", ["utf-8", "utf-16", "xlsx", "parquet"])
def test_names_keep_their_spaces_and_case(score_file, file_format):
    frame = pd.DataFrame({" id": ["a"], "no": ["b"], "NO": ["c"], "Comments ": ["Great"]})
    path = f"a.{'csv' if 'utf' in file_format else file_format}"
    if "utf" in file_format:
        frame.to_csv(path, index=False, encoding=file_format)
    else:
        (frame.to_excel if file_format == "xlsx" else frame.to_parquet)(path, index=False)

    rows = score_file(path, "parquet")

    assert get_input_columns(rows) == [list(frame), ["a", "b", "c", "Great"]]
    assert get_labels(rows) == ["positive"]


def test_a_text_over_the_limit_is_kept_and_counted(write_file, score_file, capsys):
    longest = "Great".ljust(2**20, "!")
    write_file(
        "a.jsonl", "\n".join(json.dumps({"text": text}) for text in [longest, longest + "!"])
    )

    rows = score_file("a.jsonl", "jsonl")

    assert get_labels(rows) == ["positive", None]
    assert rows[2][0] == longest + "!"
    assert "(text over 1 MB): 1. The first is row 2." in capsys.readouterr().err


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_nan_in_json_is_a_missing_value(write_file, score_file, encoding):
    content = '[{"text": "Great", "price": NaN}, {"text": NaN, "price": 1.5}]'

    rows = score_file(write_file("a.json", content.encode(encoding)), "jsonl")

    assert get_input_columns(rows[1:]) == [["Great", None], [None, 1.5]]
    assert rows[2][-4:] == [None] * 4


@pytest.mark.parametrize("extension", ["csv", "xlsx", "parquet", "jsonl"])
def test_durations_are_written_as_text(score_file, extension):
    durations = {unit: pa.array([timedelta(hours=30)], pa.duration(unit)) for unit in ["s", "ns"]}
    pq.write_table(pa.table({"text": ["Great"], **durations}), "a.parquet")
    assert get_input_columns(score_file("a.parquet", extension))[1] == [
        "Great",
        "30:00:00",
        "30:00:00",
    ]


def test_infinite_date_is_written_to_xlsx_as_text(score_file):
    duckdb.sql("copy (select 'Great' as text, date 'infinity' as valid_to) to 'a.parquet'")
    assert get_input_columns(score_file("a.parquet", "xlsx"))[1] == ["Great", "infinity"]


def test_formulas_are_escaped(score_file, tmp_path):
    texts = [*FORMULAS, "-5", "+1.5", "-"]
    pd.DataFrame({"text": texts, "=A1": "x"}).to_csv("a.csv", index=False)

    header, *rows = score_file("a.csv", "csv")
    assert header[1] == "'=A1"
    assert [row[0] for row in rows] == [f"'{text}" for text in texts[:6]] + texts[6:]
    assert [row[0] for row in score_file("a.csv", "xlsx")[1:]] == texts
    sheet = openpyxl.load_workbook(tmp_path / "out.xlsx").active
    assert {cell.data_type for cell in [*sheet["A"], sheet["B1"]]} == {"s"}


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_json_keeps_its_order_types_and_nesting(write_file, score_file, encoding):
    records = [
        {"z": 7, "review": {"text": "Great", "tags": [1]}, "code": "007", "mix": 1, "ok": True},
        {"z": 10**17, "review": {"text": "Awful"}, "code": None, "mix": "two", "ok": False},
    ]
    path = write_file("a.jsonl", "\n".join(map(json.dumps, records)).encode(encoding))
    nested = '{"text":"Great","tags":[1]}'

    rows = score_file(path, "jsonl")
    assert get_input_columns(rows) == [
        list(records[0]),
        *(list(record.values()) for record in records),
    ]
    assert get_labels(rows) == ["positive", "negative"]
    assert get_input_columns(score_file(path, "csv"))[1] == ["7", nested, "007", "1", "true"]
    assert get_input_columns(score_file(path, "parquet"))[1] == [7, nested, "007", "1", True]
    in_workbook = get_input_columns(score_file(path, "xlsx"))
    assert (in_workbook[1], in_workbook[2][0]) == ([7, nested, "007", 1, True], str(10**17))


def test_parquet_keeps_its_types(score_file):
    timestamp = datetime(2024, 3, 5, 12, 30, tzinfo=UTC)
    table = pa.table(
        {
            "id": [b"\x00\xff"],
            "text": ["Great"],
            "stars": pa.array([5], pa.int8()),
            "price": [Decimal("1.50")],
            "at": [timestamp],
            "user": [{"tags": ["a"]}],
            "share": [0.5],
        }
    )
    pq.write_table(table, "a.parquet")

    score_file("a.parquet", "parquet")
    assert pq.read_table("out.parquet").select(table.column_names) == table
    as_text = ["00ff", "Great", "5", "1.50", "2024-03-05 12:30:00+00", '{"tags":["a"]}', "0.5"]
    assert get_input_columns(score_file("a.parquet", "csv"))[1] == as_text
    in_workbook = ["00ff", "Great", 5, 1.5, timestamp.replace(tzinfo=None), as_text[5], 0.5]
    assert get_input_columns(score_file("a.parquet", "xlsx"))[1] == in_workbook


def test_a_workbook_keeps_its_numbers_and_dates(score_file):
    rows = [
        ["id", "text", "day", "seen", "price"],
        ["007", "Great", datetime(2024, 3, 5), datetime(2024, 3, 5, 9, 30), 1.5],
        [None] * 5,
        [8, "Awful", None, datetime(2024, 3, 6), 2],
    ]
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    workbook.save("a.xlsx")

    assert get_input_columns(score_file("a.xlsx", "xlsx")) == rows
    assert get_input_columns(score_file("a.xlsx", "parquet"))[1][:3] == [
        "007",
        "Great",
        date(2024, 3, 5),
    ]


def test_directory_preserves_file_order_and_all_columns(write_file, score_file):
    write_file("in/a.csv", "id,text\n01,Great\n")
    write_file("in/b.jsonl", '{"comment": "Awful", "id": 2}\n')
    write_file("in/c.csv", "id,text\n03,Lovely\n")

    rows = score_file("in", "jsonl")

    assert get_input_columns(rows) == [
        ["id", "text", "comment"],
        ["01", "Great", None],
        [2, None, "Awful"],
        ["03", "Lovely", None],
    ]
    assert get_labels(rows) == ["positive", "negative", "positive"]
