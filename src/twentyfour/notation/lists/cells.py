"""Cuts a line into cells."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, tee
from typing import NamedTuple

from twentyfour.notation.lists.sheets import Line

# A row is looked through for its hand only so far, and a cell that is longer holds none.
MOST_CELLS = 100
_LONGEST_HAND = 80
_MOST_LINES_IN_A_ROW = 20
# Blank cells, a rule under a header, Excel's word on the delimiter, or the fence round a pasted block.
NO_ROW = re.compile(r"[\s,;|\"，；]*+|[\s|:+=_-]{3,}+|sep=.|```\w*+")


class Columns(NamedTuple):
    """What a header says. With no `hand` columns, the hand is looked for outside the `ignored` ones."""

    line: int = 0
    delimiter: str = ""
    width: int = 0
    hand: tuple[int, ...] = ()
    answer: int | None = None
    ignored: tuple[int, ...] = ()
    target: int | None = None
    span: int = 1  # how many columns the hand's heading is merged over
    numbered: bool = False  # with no header, each row starts with its number
    repeats: bool = False  # the hand's heading is there twice, or is the only one

    @property
    def may_hold_several(self) -> bool:
        return self.width <= 1 or not self.hand or self.repeats

    def delimiter_in(self, line: str) -> str:
        return self.delimiter if self.width > 1 else delimiter_of(line)


def clipped(cell: str) -> str:
    if len(cell) <= _LONGEST_HAND:
        return cell
    cell = " ".join(cell.split(maxsplit=_LONGEST_HAND))
    return cell if len(cell) <= _LONGEST_HAND else f"{cell[:_LONGEST_HAND]}…"


def delimiter_of(line: str) -> str:
    if "\t" in line:
        return "\t"
    unquoted = "".join(line.split('"')[::2]) + ("" if line.count('"') % 2 == 0 else line.rpartition('"')[2])
    # Whichever comes first, since an answer further on may hold the others. But "3,3,8,8;…" is one hand.
    found = re.match(r"(?:\w{1,2},){3}\w{1,2} *([;|])", unquoted) or re.search("([,;|，；])", unquoted)
    return found[1] if found else " "


def split(line: str, delimiter: str, answer: int | None = None) -> list[str]:
    """A line's cells. Between tabs, only a header vouches for quotes, and `answer`'s column stays as is."""
    if delimiter == " ":
        return line.split()
    if '"' not in line or (delimiter == "\t" and answer is None):
        return line.split(delimiter)
    if delimiter != "\t":
        return next(csv.reader(io.StringIO(line), delimiter=delimiter, skipinitialspace=True))
    cells: list[str] = []
    while '"' in line and len(cells) < MOST_CELLS:
        quoted = re.match(r'"(?:[^"]++|"")*+"(?=\t|$)', line) if len(cells) != answer else None
        cells.append(quoted[0] if quoted else line.partition("\t")[0])
        line = line[len(cells[-1]) + 1 :]
    return cells + line.split("\t") if line else cells


def whole_row(line: str, lines: Iterator[Line], columns: Columns) -> tuple[str, Iterator[Line]]:
    """A line with the rest of its quoted cell, and the lines left. A stray quote costs no other row."""
    if line.count('"') % 2 == 0 or (delimiter := columns.delimiter_in(line)) == " ":
        return line, lines
    if delimiter == "\t" and (not columns.width or line[: line.rindex('"')].count("\t") == columns.answer):
        return line, lines
    (lines, ahead), parts = tee(lines), [line]
    for _, following in islice(ahead, _MOST_LINES_IN_A_ROW):
        parts.append(following)
        if following.count('"') % 2:
            with suppress(csv.Error):
                if len(list(csv.reader(parts, delimiter=delimiter, strict=True))) == 1:
                    return "\n".join(parts), ahead
            break
    return line, lines
