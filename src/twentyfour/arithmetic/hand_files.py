"""Reads a file of hands, or of hands and answers, as people and spreadsheets save it."""

import csv
import re
from collections.abc import Iterator
from itertools import islice
from typing import IO, NamedTuple

from twentyfour.arithmetic.files.cells import Columns, is_cut_short
from twentyfour.arithmetic.files.header import KNOWN_NAMES, read_header
from twentyfour.arithmetic.files.lines import LONGEST_LINE, read_lines
from twentyfour.arithmetic.files.row import read_row
from twentyfour.arithmetic.hands import pieces, read_card
from twentyfour.locales import InputError, Phrase

# Blank cells, a rule under a header, or the fence round a pasted block.
_NO_ROW = r"[\s,;|\"，；]*|[\s|:+=-]{3,}|```\w*"
_LONGEST_HEADING = 2000
_MOST_TITLE_LINES = 20
_MOST_LINES_IN_A_ROW = 20
_ROWS_THAT_SHOW_NUMBERING = 10
# What pandas writes over four columns that have no names.
_DATA_FRAME_HEADER = ",0,1,2,3"


class Row(NamedTuple):
    """`line` counts from 1. A row with a `problem` has no cards."""

    line: int
    cards: list[int]
    answer: str = ""
    problem: Phrase | None = None


def read_rows(stream: IO[bytes], *, with_answers: bool = False) -> Iterator[Row]:
    """Each row as it arrives, without titles, headers, comments and blanks.

    Raises InputError if the file is not text, or if its header lacks a column that is needed.
    """
    columns, heading, started = Columns(), "", False
    titles: list[Row] = []
    lines = _Lines(read_lines(stream, _strangeness))
    while record := lines.next_record(columns):
        number, line = record
        if re.fullmatch(_NO_ROW, line) or line.casefold() == heading:
            continue
        if not started and line == _DATA_FRAME_HEADER:
            columns = Columns(number, ",", 5, (1, 2, 3, 4))
            continue
        row = _row(number, line, columns, with_answers)
        if not started and not columns.width and _are_numbered(row, lines, with_answers):
            columns = Columns(numbered=True)
            row = _row(number, line, columns, with_answers)
        if row.problem and not started and len(line) <= _LONGEST_HEADING:
            header = read_header(line, number, loosely=not columns.hand)
            if header and (header.hand or not columns.hand):
                columns, heading, titles = header, line.casefold(), []
                continue
            if not columns.hand and _is_title(line) and len(titles) < _MOST_TITLE_LINES:
                titles.append(row)
                continue
        if row.problem and re.match(r"#+(\s|$)", line):
            continue
        if with_answers and columns.hand and columns.answer is None and not (started or row.answer):
            raise InputError("files.no_answer_column", line=columns.line)
        # Lines that lead to no hand were not a title after all.
        if len(titles) == _MOST_TITLE_LINES:
            yield from titles
        started, titles = True, []
        yield row
    yield from titles


def _row(number: int, line: str, columns: Columns, with_answer: bool) -> Row:
    try:
        row = Row(number, *read_row(line, columns, with_answer=with_answer))
    except InputError as error:
        row = Row(number, [], problem=error.phrase)
    # Where the answer is what made the line long, the referee has the better word for it.
    if len(line) > LONGEST_LINE and len(row.answer) < LONGEST_LINE / 2:
        return Row(number, [], problem=Phrase("files.long_line", {"limit": LONGEST_LINE}))
    return row


def _are_numbered(first: Row, lines: "_Lines", with_answers: bool) -> bool:
    """Whether rows of five numbers are hands of four, counted from 0 or 1.

    It takes three rows to show it. Rows that all ascend, as 1 2 3 4 5 and 2 3 4 5 6 do, are hands of five.
    """
    if len(first.cards) != 5 or first.cards[0] > 1:
        return False
    hands = [first.cards]
    for count in range(1, _ROWS_THAT_SHOW_NUMBERING):
        if (line := lines.peek(count - 1)) is None:
            break
        if cards := _row(0, line, Columns(), with_answers).cards:
            if not hands[-1][0] < cards[0] <= hands[0][0] + count:
                return False
            hands.append(cards)
    return sum(len(hand) == 5 for hand in hands) >= 3 and any(hand != sorted(hand) for hand in hands)


def _is_title(line: str) -> bool:
    """Words, as against a hand with a slip in it."""
    found = pieces(line)
    cards = sum(read_card(piece) is not None for piece in found)
    worded = re.search(r"[^\W\d]{2}|[一-鿿]|\d{4}[-./]\d|\d[-./]\d{4}", line) or not cards
    return bool(worded) and (cards < 3 or cards < len(found) / 2)


class _Lines:
    """Joins the lines of a quoted cell. A quote that is never properly closed costs no other row."""

    def __init__(self, lines: Iterator[str]) -> None:
        self._numbered = enumerate(lines, 1)
        self._ahead: list[tuple[int, str]] = []

    def peek(self, index: int) -> str | None:
        self._ahead += islice(self._numbered, max(0, index + 1 - len(self._ahead)))
        return self._ahead[index][1] if index < len(self._ahead) else None

    def next_record(self, columns: Columns) -> tuple[int, str] | None:
        if self.peek(0) is None:
            return None
        number, line = self._ahead.pop(0)
        joined = line
        for index in range(_MOST_LINES_IN_A_ROW if is_cut_short(line, columns) else 0):
            if (following := self.peek(index)) is None:
                break
            joined += f"\n{following}"
            if joined.count('"') % 2 == 0:
                if not _is_one_row(joined, columns.delimiter_in(line)):
                    break
                del self._ahead[: index + 1]
                return number, joined
        return number, line


def _is_one_row(text: str, delimiter: str) -> bool:
    try:
        return len(list(csv.reader(text.split("\n"), delimiter=delimiter, strict=True))) == 1
    except csv.Error:
        return False


def _strangeness(line: str) -> int:
    """How many of the characters beyond ASCII are no part of a heading, a card or an answer."""
    from twentyfour.arithmetic.typed.characters import respell
    from twentyfour.arithmetic.typed.tokens import tokenize

    spelling = respell(re.sub(KNOWN_NAMES, " ", line))
    strange = [token.text for token in tokenize(spelling) if token.kind in ("word", "other", "forbidden")]
    # A Chinese character counts twice, as it takes two bytes.
    return sum(1 + (char >= "\u3000") for text in strange for char in text if char > "~" or char == "^")
