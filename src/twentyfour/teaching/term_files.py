"""The term view as CSV and as a workbook. Both have the same tables."""

import io
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import date
from typing import NamedTuple

from twentyfour.locales import text
from twentyfour.slices import Sliced
from twentyfour.teaching.csv_files import Cells, as_text, writing_rows
from twentyfour.teaching.term import TermProgress

COLUMN_WIDTH = 24

# By the key of its title. The first row is the headings.
Tables = Mapping[str, Iterable[Cells]]


class WorkDone(NamedTuple):
    """What one pupil did in one lesson or assignment."""

    day: date
    pupil: str
    title: str
    hands: int
    unaided: int
    solved: int
    on_paper: int


def term_tables(pupils: Sequence[tuple[str, TermProgress]], done: Iterable[WorkDone], lang: str) -> Tables:
    def table(columns: str, rows: Iterable[Cells]) -> Iterator[Cells]:
        yield [text(lang, f"classes.column_{column}") for column in columns.split()]
        yield from rows

    def kind(name: str) -> str:
        return text(lang, f"solver.kind_{name}")

    def summary(name: str, own: TermProgress) -> Cells:
        weak = next((kind(share.kind) for share in own.kinds if share.weak), "")
        return name, own.hands, own.unaided, text(lang, f"classes.trend_{own.trend}"), weak

    weeks = ((one.monday, name, one.hands, one.unaided) for name, own in pupils for one in own.weeks)
    kinds = ((name, kind(one.kind), one.hands, one.unaided) for name, own in pupils for one in own.kinds)
    return {
        "pupils": table("pupil hands unaided trend weak", (summary(*pupil) for pupil in pupils)),
        "kinds": table("pupil kind hands unaided", kinds),
        "weeks": table("week pupil hands unaided", weeks),
        "dates": table("date pupil work hands unaided solved paper", done),
    }


def writing_csv(tables: Tables, *, semicolons: bool) -> Sliced[bytes]:
    """Write the tables one under another, as in a lesson's report."""
    return writing_rows(_stacked(tables), semicolons=semicolons)


def _stacked(tables: Tables) -> Iterator[Cells]:
    for at, rows in enumerate(tables.values()):
        if at:
            yield ()
        for row in rows:
            yield [as_text(cell) if isinstance(cell, str) else cell for cell in row]


def workbook(tables: Tables, lang: str) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell import WriteOnlyCell
    from openpyxl.styles import Font

    def cell(value: object, *, heading: bool) -> object:
        if not isinstance(value, str):
            return value
        # No workbook can hold these two, and an old name may have them.
        made = WriteOnlyCell(sheet, re.sub("[\ufffe\uffff]", "", value))
        # openpyxl would take "=Ann" for a formula, and "#N/A" for an error.
        made.data_type, made.number_format = "s", "@"
        if heading:
            made.font = Font(bold=True)
        return made

    book, file = Workbook(write_only=True), io.BytesIO()
    for name, rows in tables.items():
        sheet = book.create_sheet(text(lang, f"classes.sheet_{name}"))
        sheet.freeze_panes = "A2"
        for column in "ABCDEFG":
            sheet.column_dimensions[column].width = COLUMN_WIDTH
        for at, row in enumerate(rows):
            sheet.append([cell(value, heading=at == 0) for value in row])
    book.save(file)
    # They are full of cycles, which a busy server does not look for.
    for part in (*book.worksheets, book):
        vars(part).clear()
    return file.getvalue()
