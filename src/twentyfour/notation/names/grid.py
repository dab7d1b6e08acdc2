"""A class list as a grid of cells, and the names that ticked cells give."""

import re
from typing import NamedTuple

from msgspec import Struct

from twentyfour.notation.lists.cells import MOST_CELLS, NO_ROW, Columns, split, whole_row
from twentyfour.notation.lists.sheets import Sheet, Source, read_sheets

HAN = "\u3400-\u9fff"
MOST_ROWS = 1000
_LONGEST_LINE = 10_000
_LONGEST_CELL = 100

_DELIMITERS = "\t;|,；，、"
_ADDRESS = r"[<(\[]?(?:mailto:)?(?<![\w.+'-])[\w.+'-]++@[\w.-]++[>)\]]?"
_NUMBERING = rf"^(?:[#№(（]?\d+(?:[.)）、:：-] ?| |(?=[{HAN}]))(?=\D)|[-–•*·] )"


class GridRow(Struct, frozen=True):
    line: int
    cells: list[str]


class Grid(NamedTuple):
    """A sheet's rows, all of one width. From the line `cut_at` on, if there is one, there was no room."""

    name: str
    rows: list[GridRow]
    cut_at: int


def read_grids(source: Source) -> list[Grid]:
    """A grid for each sheet that has anything on it. Raises InputError if the file is no list at all."""
    return [grid for grid in map(_grid, read_sheets(source)) if grid.rows]


def names_in(cells: list[str], columns: list[int], apart: bool) -> list[str]:
    """The names in one row. Its ticked cells make one name, unless they stand `apart`."""
    parts = [part for at in columns if (part := name_of(cells[at], in_a_table=len(cells) > 1))]
    names = parts if apart or not parts else [" ".join(parts)]
    # A Chinese name has no space in it, but for one that pads two characters to the width of three.
    return [re.sub(f"(?<=[{HAN}]) (?=[{HAN}])", "", name) for name in names]


def name_of(cell: str, *, in_a_table: bool) -> str:
    """A cell without its number, its mail address or an export's "(Guest)", and "Lee, Ada" turned round."""
    name = re.sub(_ADDRESS, "", re.sub(_NUMBERING, "", cell)).strip(" ,;-–")
    name = re.sub(r"(?<=\S) ?[(（].{2,}[)）]$", "", name) if in_a_table else name
    name = re.sub(r"^([^,]+), ?([^,]*[^,.])$", r"\2 \1", _unquoted(name))
    return name if re.search(r"[^\W\d_]", name) else ""


def _grid(sheet: Sheet) -> Grid:
    """Cut at the delimiter that most lines have, and without the columns that are empty."""
    lines = [line for line in sheet.lines if not NO_ROW.fullmatch(line.text)]
    bare = [re.sub(r'"[^"]*"|^\d+、', "", line.text) for line in lines[:50]]
    usual = "\t" if sheet.name else max(_DELIMITERS, key=lambda mark: sum(mark in text for text in bare))
    found: list[GridRow] = []
    left, cut_at = iter(lines), 0
    while not cut_at and (line := next(left, None)):
        text, left = (line.text, left) if sheet.name else whole_row(line.text, left, Columns(0, usual, 2))
        for cells in _cut(text[:_LONGEST_LINE], usual):
            cells = [_unquoted(" ".join(cell.split()))[:_LONGEST_CELL] for cell in cells]
            found += [GridRow(line.number, cells[:MOST_CELLS])] if any(cells[:MOST_CELLS]) else []
        if len(found) > MOST_ROWS or len(text) > _LONGEST_LINE:
            found, cut_at = found[:MOST_ROWS], line.number
    used = sorted({at for row in found for at, cell in enumerate(row.cells) if cell})
    rows = [GridRow(row.line, ["".join(row.cells[at : at + 1]) for at in used]) for row in found]
    return Grid(sheet.name, rows, cut_at)


def _cut(text: str, usual: str) -> list[list[str]]:
    """The rows in a line. Pupils in a run, as in the "To" line of a mail, have one each."""
    if "\t" not in text and re.search(r"@[\w.-]++>[\s,;，；]*+(?:$|[^>@]*+@)", text):
        return [[part] for part in re.findall(r"[^@]++(?:@[\w.-]*+>?)?", re.sub(r"^\w+[:：]", "", text))]
    if "\t" not in text and re.fullmatch(rf"(?:\d*+\s*+[{HAN}]{{2,4}}\s++)+[{HAN}]+\s*", text):
        return [[name] for name in text.split()]
    text = re.sub(r"^\d+、", "", text)
    cells = split(text, usual, -1) if usual in text else [text]
    # One line of the whole class may be wider than any table.
    return (
        [[cell] for cell in cells] if not any(map(str.isdigit, text)) and len(cells) > MOST_CELLS else [cells]
    )


def _unquoted(text: str) -> str:
    return re.sub(r'^"(.*)"$', r"\1", text)
