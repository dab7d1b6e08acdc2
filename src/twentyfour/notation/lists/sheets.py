"""The one way from a file to its rows, for lists of hands and of names."""

import io
from collections.abc import Iterable, Iterator
from typing import IO, NamedTuple

from twentyfour.locales import InputError

LONGEST_LINE = 100_000
# More than any upload, which is therefore judged whole.
_SAMPLE = 256 * 1024
# Unicode, and what Excel's plain "CSV" is in the West, in Ukraine and in China.
_ENCODINGS = "ascii utf-8 utf-8-sig utf-16 utf-16-le utf-16-be utf-32 cp1252 cp1251 gb18030"

# Text that was pasted, or a file.
Source = str | IO[bytes]


class Line(NamedTuple):
    """A line of a sheet, whose `number` counts from 1. A workbook's row has tabs between its cells."""

    number: int
    text: str


class Sheet(NamedTuple):
    """A sheet of a workbook, or a text, which has no name."""

    name: str
    lines: Iterator[Line]


def read_sheets(source: Source) -> list[Sheet]:
    """A file's sheets. Text is read as it arrives. Raises InputError."""
    if isinstance(source, str):
        return [_sheet("", io.StringIO(source, newline=None))]
    # A pipe's own buffer would wait to be filled.
    file = io.BufferedReader(getattr(source, "raw", source), _SAMPLE)  # type: ignore[type-var]
    if (start := file.peek()).startswith(b"PK\x03\x04"):
        from twentyfour.notation.lists.workbook import read_workbook

        return [_sheet(name, rows) for name, rows in read_workbook(file)]
    import chardet

    encoding = chardet.detect(start, max_bytes=_SAMPLE - 1, include_encodings=_ENCODINGS.split())["encoding"]
    if encoding is None:
        raise InputError("files.not_text")
    # What follows a start in plain ASCII may be more than that.
    return [_sheet("", io.TextIOWrapper(file, encoding.replace("ascii", "utf-8"), "replace"))]


def _sheet(name: str, texts: Iterable[str]) -> Sheet:
    # Files joined end to end have a BOM in the middle, and DOS ended one with Ctrl-Z.
    lines = (Line(at, text.strip("\n\ufeff\x1a")[: LONGEST_LINE + 1]) for at, text in enumerate(texts, 1))
    return Sheet(name, (line for line in lines if line.text or not name))
