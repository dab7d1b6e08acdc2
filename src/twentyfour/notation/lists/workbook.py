"""The rows of an .xlsx workbook, with tabs between the cells."""

import re
import warnings
from collections.abc import Iterator
from datetime import datetime
from io import BytesIO
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile

from openpyxl import load_workbook
from openpyxl.styles.numbers import BUILTIN_FORMATS

from twentyfour.locales import InputError, Phrase

# In bytes, unpacked. A sheet of every hand in the deck takes a tenth of it.
LARGEST = 5_000_000
_MOST_STYLES = 20_000
_LONGEST_CELL = 2000

# The Chinese dates, which openpyxl does not list. As a number, 11 April 2026 would be the hand 4 6 12 3.
BUILTIN_FORMATS.update(dict.fromkeys((*range(27, 37), *range(50, 59)), "yyyy"))
# They are about styles and extensions that would be lost on saving.
warnings.filterwarnings("ignore", module="openpyxl")


def read_workbook(file: IO[bytes]) -> list[tuple[str, list[str]]]:
    """The name and the rows of each visible sheet. Raises InputError."""
    try:
        return list(_sheets(file.read(LARGEST + 1)))
    except Exception as error:  # zipfile, expat and openpyxl raise a dozen kinds for a damaged file.
        key, params = error.phrase if isinstance(error, InputError) else Phrase("files.not_text")
    # Raised afresh, so that no traceback keeps the workbook in memory.
    raise InputError(key, **params)


def _sheets(content: bytes) -> Iterator[tuple[str, list[str]]]:
    # Where a program wrote formulas and nothing has worked them out, they are shown and not left blank.
    worked_out = bool(re.search(rb"f>\s*<(\w+:)?v>[^<]", _checked_parts(content)))
    book: Any = load_workbook(BytesIO(content), read_only=True, data_only=worked_out, keep_links=False)
    size = 0
    try:
        for sheet in (sheet for sheet in book.worksheets if sheet.sheet_state == "visible"):
            sheet.reset_dimensions()  # Some programs state them wrongly.
            rows = []
            for cells in sheet.values:
                rows.append("\t".join(map(_text, cells)))
                _within_limit(size := size + len(rows[-1]) + 1)
            yield sheet.title, [row.rstrip("\t") for row in rows]
    finally:
        book.close()
        # It and its sheets refer to each other, and a busy server does not look for cycles.
        vars(book).clear()


def _checked_parts(content: bytes) -> bytes:
    _within_limit(len(content))
    with ZipFile(BytesIO(content)) as archive:
        _within_limit(sum(part.file_size for part in archive.filelist))
        # Other ways of packing, and entities, let a small part grow past its stated size.
        if any(part.compress_type not in (ZIP_STORED, ZIP_DEFLATED) for part in archive.filelist):
            raise InputError("files.not_text")
        xml = b"".join(archive.open(part).read(part.file_size) for part in archive.filelist)
    xml = xml.replace(b"\0", b"")  # It may be in UTF-16.
    if b"<!ENTITY" in xml:
        raise InputError("files.not_text")
    if b'="http://purl.oclc.org/ooxml/spreadsheetml/main"' in xml:
        raise InputError("files.strict_workbook")
    # Every sheet may name the same part, and styles are slow to read.
    largest = max(part.file_size for part in archive.filelist)
    _within_limit(len(re.findall(rb"[<:]sheet\s", xml)) * largest, 4 * LARGEST)
    _within_limit(len(re.findall(rb"[<:]xf\b", xml)), _MOST_STYLES)
    return xml


def _within_limit(size: int, limit: int = LARGEST) -> None:
    if size > limit:
        raise InputError("files.large_workbook", megabytes=LARGEST // 1_000_000)


def _text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # Google Sheets writes 3 as 3.0.
    text = "" if value is None else str(value.date() if isinstance(value, datetime) else value)
    return text[:_LONGEST_CELL].replace("\t", " ") + "…" * (len(text) > _LONGEST_CELL)
