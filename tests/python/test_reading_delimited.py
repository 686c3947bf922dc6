"""The reader of delimited text files."""

import csv

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from readers import LARGE_ROW_COUNT, RECORDS, get_read_error, read_rows


@settings(max_examples=60, deadline=None, derandomize=True)
@given(
    texts=st.lists(st.text('ab é,;\t|"\n\\', min_size=1).filter(str.strip), min_size=1, max_size=6),
    delimiter=st.sampled_from(",;\t|"),
    line_end=st.sampled_from(["\n", "\r\n"]),
    encoding=st.sampled_from(["utf-8", "utf-8-sig", "utf-16", "cp1252"]),
    quoting=st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_csv_writer_output_round_trips(
    tmp_path_factory, texts, delimiter, line_end, encoding, quoting
):
    rows = [{"id": str(number), "text": text, "stars": "4"} for number, text in enumerate(texts)]
    path = tmp_path_factory.mktemp("csv") / "reviews.csv"
    with path.open("w", encoding=encoding, newline="") as stream:
        writer = csv.DictWriter(
            stream, rows[0], delimiter=delimiter, lineterminator=line_end, quoting=quoting
        )
        writer.writeheader()
        writer.writerows(rows)
    assert read_rows(path) == rows


@pytest.mark.parametrize(
    ("delimiter", "unsampled_cell", "text"),
    [
        (",", b'"a, ""b""\nc"', 'a, "b"\nc'),
        (",", b'"a, \\"b\\" c"', 'a, "b" c'),
        (",", b"caf\xe9", "café"),
        ("\t", b'"a ""b"""', 'a "b"'),
        ("\t", b'"Great" it is not', '"Great" it is not'),
        ("\t", b'"unclosed', '"unclosed'),
    ],
)
def test_quote_or_accent_after_the_sample_is_preserved(write_file, delimiter, unsampled_cell, text):
    start = f"stars{delimiter}text\n" + f"5{delimiter}plain\n" * LARGE_ROW_COUNT + f"4.5{delimiter}"
    rows = read_rows(
        write_file("late.csv", start.encode() + unsampled_cell + f"\n1{delimiter}last\n".encode())
    )
    assert rows[LARGE_ROW_COUNT:] == [
        {"stars": "4.5", "text": text},
        {"stars": "1", "text": "last"},
    ]


@pytest.mark.parametrize("subsequent_text", ["fine", '"quoted, later"'])
def test_unclosed_quote_rejects_only_its_row(write_file, subsequent_text):
    rows = read_rows(
        write_file("a.csv", f'stars,text\n5,good\n1,"oops\n2,next\n3,{subsequent_text}\n4,last\n')
    )
    assert [row if isinstance(row, str) else row["stars"] for row in rows] == [
        *["5", "unclosed quote", "2", "3", "4"]
    ]


def test_a_row_of_the_wrong_width_is_rejected_once(write_file):
    rows = read_rows(
        write_file("a.csv", 'stars,text\n5,a,b\n4,"two\nlines",extra,cells\n3,fine,,\n')
    )
    assert rows == ["wrong number of cells"] * 2 + [{"stars": "3", "text": "fine"}]


def test_explicit_encoding_is_used(write_file):
    path = write_file("a.csv", "text\nХороший чайник\n".encode("cp1251"))
    assert read_rows(path, "cp1251") == [{"text": "Хороший чайник"}]
    assert "klingon" in get_read_error(path, "klingon")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_null_literals_are_read_as_text(write_file, encoding):
    path = write_file("a.csv", "text\nNone\nNA\nnull\nNULL\n#1\n".encode(encoding))
    assert [row["text"] for row in read_rows(path)] == ["None", "NA", "null", "NULL", "#1"]


def test_lines_of_prose_are_one_review_each(write_file):
    lines = ["Good, and cheap.", '"Quiet" it is not, sadly', "Fine, I suppose"]
    assert read_rows(write_file("a.txt", "\n".join(lines))) == [{"text": line} for line in lines]


def test_oversized_line_is_rejected_or_raises_error(write_file):
    row = "x" * 2**25 + " and more\n"
    assert read_rows(write_file("a.csv", f"text,stars\n{row}good,5\n")) == [
        "text over 1 MB",
        RECORDS[0],
    ]
    assert "exceeds the limit of 32 MB" in get_read_error(write_file("a.csv", f"{row}good,5\n"))
    quoted = '"' + ("x" * 1023 + "\n") * 2**16 + '",5\n'
    assert "quoted cell that exceeds the limit of 32 MB" in get_read_error(
        write_file("a.csv", f"text,stars\n{quoted}")
    )
