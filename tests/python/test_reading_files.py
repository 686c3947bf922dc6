"""Directories, workbooks, Parquet and format-independent behaviour."""

import gzip
import io
import json
import os
import zipfile

import openpyxl
import pandas as pd
import pytest
from readers import LARGE_ROW_COUNT, get_read_error, get_role_columns, read_groups, read_rows


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.csv", b"text,stars\ncaf\xc3\xa9,5\nbad \xff,1\n"),
        ("a.jsonl", b'{"text": "caf\xc3\xa9"}\n{"text": "bad \xff"}\n'),
        ("a.jsonl", b'{"text": "caf\\u00e9"}\n{"text": "bad \\ud83d"}\n'),
    ],
)
def test_invalid_byte_affects_only_its_row(write_file, name, content):
    valid_row, invalid_row = read_rows(write_file(name, content))
    assert valid_row["text"] == "café"
    assert invalid_row["text"].startswith("bad ")


def test_directory_or_glob_supports_mixed_formats_and_special_characters(write_file, tmp_path):
    write_file("Bob's [1]/a?.csv.gz", gzip.compress(b"text\none\n"))
    write_file("Bob's [1]/ab.csv.gz", gzip.compress(b"text\ntwo\n"))
    write_file("Bob's [1]/more/c.jsonl", '{"text": "three"}')
    write_file("Bob's [1]/empty.csv", "")
    write_file("Bob's [1]/README.txt", "Not a review.")
    assert [row["text"] for row in read_rows(tmp_path / "Bob's [1]")] == ["one", "two", "three"]
    assert "README.txt" in read_groups(tmp_path / "Bob's [1]")[1][0].note
    assert [row["text"] for row in read_rows(tmp_path / "*/*.gz")] == ["one", "two"]


def test_every_sheet_of_reviews_is_read(tmp_path):
    workbook = openpyxl.Workbook()
    workbook.active.append(["Made by the shop."])
    for name in ["2023", "2024"]:
        sheet = workbook.create_sheet(name)
        sheet.append(["id", "text"])
        sheet.append([17, name + " was good"])
    workbook.save(tmp_path / "a.xlsx")
    assert read_rows(tmp_path / "a.xlsx") == [
        {"id": "17", "text": "2023 was good"},
        {"id": "17", "text": "2024 was good"},
    ]


def create_zip():
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(zipfile.ZipInfo("a.csv"), "text\ngood\n")
    return buffer.getvalue()


@pytest.mark.parametrize(
    ("name", "content", "expected_message"),
    [
        ("a.zip", create_zip(), "Extract it"),
        ("a.xlsx", create_zip(), "can't be opened as a workbook"),
        ("a.parquet", b"PAR1 and no more", "truncated Parquet"),
        ("a.json", b'[{"text": "good"},\n{"text": "cut', "line 2"),
        ("a.csv", b"<!DOCTYPE html><html>Sign in</html>", "web page"),
        ("a.csv", b"stars,text\n", "contains no reviews"),
        ("a.csv.gz", gzip.compress(b"text\n" + b"a review\n" * LARGE_ROW_COUNT)[:-9], "truncated"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_input_error_names_file_and_cause(write_file, name, content, expected_message):
    message = get_read_error(write_file(name, content))
    assert name in message
    assert expected_message in message


def test_missing_file_error_names_the_path(tmp_path):
    assert f"no file at {tmp_path / 'gone.csv'}" in get_read_error(tmp_path / "gone.csv")


def test_hive_partitions_add_only_missing_columns(tmp_path):
    pd.DataFrame({"text": ["good"], "item_id": ["a b"]}).to_parquet(
        tmp_path / "text=no", partition_cols=["item_id"]
    )
    assert read_rows(tmp_path) == [{"text": "good", "item_id": "a b"}]


def test_report_and_warehouse_files_are_skipped(write_file, tmp_path):
    write_file("reviews.csv", "text\ngood\n")
    write_file(".starwords-report", "data/manifest.json\n")
    for name in ["data/manifest.json", "a.duckdb", "a.duckdb.spark/run/reviews/part.parquet"]:
        write_file(name, '{"text": "ours"}')
    assert read_rows(tmp_path) == [{"text": "good"}]
    assert not read_groups(tmp_path)[1][0].note


@pytest.mark.parametrize("name", ["a.csv", "a.jsonl"])
def test_thousands_of_columns_are_read_up_to_the_limit(write_file, name):
    def write_wide_file(count):
        frame = pd.DataFrame(
            [["good", *["1"] * (count - 1)]] * 2, columns=["text", *range(1, count)]
        )
        is_csv = name == "a.csv"
        return write_file(
            name,
            frame.to_csv(index=False) if is_csv else frame.to_json(orient="records", lines=True),
        )

    assert get_role_columns(write_wide_file(10_000)) == {"text": ["text"]}
    assert "exceeds the limit of 10,000 columns" in get_read_error(write_wide_file(10_001))


def test_parquet_files_keep_their_own_types(tmp_path):
    for name, number in [("a", 5), ("b", 4.5), ("c", "007")]:
        pd.DataFrame({"text": ["good"], "id": [number]}).to_parquet(tmp_path / f"{name}.parquet")
    assert [row["id"] for row in read_rows(tmp_path)] == ["5", "4.5", "007"]


def test_input_columns_do_not_collide_with_metadata_columns(write_file, tmp_path):
    records = [{"text": "good", "_source_file": "a", "_problem": "late"}] * 2
    pd.DataFrame(records).to_parquet(tmp_path / "a.parquet")
    assert (
        read_rows(tmp_path / "a.parquet")
        == read_rows(write_file("a.json", json.dumps(records)))
        == records
    )


@pytest.mark.parametrize(
    ("encoding", "expected_message"), [("utf-16", "be decoded"), ("hex", "is unknown")]
)
def test_invalid_encoding_raises_error(write_file, encoding, expected_message):
    assert expected_message in get_read_error(write_file("a.csv", "text\ngood\n"), encoding)


def test_pipe_raises_error_without_being_opened(tmp_path):
    os.mkfifo(tmp_path / "a.csv")
    assert "is a pipe" in get_read_error(tmp_path / "a.csv")
