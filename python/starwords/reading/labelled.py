"""Reads texts that are labelled by their directory (pos/, neg/) or by fastText's __label__."""

import re
from collections.abc import Iterator
from pathlib import Path

from starwords.reading.files import InputFile
from starwords.reading.tables import ParsedTable, Row

_DIRECTORY_LABELS = {"pos", "positive", "neg", "negative", "neu", "neutral"}
_FASTTEXT_LABEL = re.compile(r"__label__([^\s,]+)[\s,]*")


def get_directory_label(path: Path) -> str | None:
    """Return the name of the parent directory of a .txt file, if that name is a label."""
    name = path.absolute().parent.name.lower()
    return name if path.suffix.lower() == ".txt" and name in _DIRECTORY_LABELS else None


def read_label_directories(location: str, files: list[InputFile]) -> ParsedTable:
    def read_row(file: InputFile) -> Row:
        label = get_directory_label(file.path)
        with file.open_text() as stream:
            text = stream.read().rstrip("\r\n")
        return Row(file.name, [f"{label}/{file.path.stem}", label, text])

    return ParsedTable(location, ["review_id", "label", "text"], map(read_row, files))


def is_fasttext(file: InputFile) -> bool:
    return bool(_FASTTEXT_LABEL.search(next(filter(str.strip, file.first_lines), "")))


def read_fasttext(file: InputFile) -> ParsedTable:
    def read_rows() -> Iterator[Row]:
        with file.open_text() as stream:
            for line in filter(str.strip, stream):
                labels = " ".join(_FASTTEXT_LABEL.findall(line))
                yield Row(file.name, [labels or None, _FASTTEXT_LABEL.sub("", line).strip()])

    return ParsedTable(file.name, ["label", "text"], read_rows())
