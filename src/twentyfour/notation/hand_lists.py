"""Reads a file of hands, or of hands and answers, as people, spreadsheets and programs save it."""

import re
from collections.abc import Iterator
from itertools import islice, tee
from typing import NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.locales import InputError, Phrase
from twentyfour.notation.hands import pieces, read_card, taken_apart
from twentyfour.notation.lists.cells import NO_ROW, Columns, whole_row
from twentyfour.notation.lists.header import read_header
from twentyfour.notation.lists.json_values import read_json, starts_json
from twentyfour.notation.lists.row import read_row, with_target
from twentyfour.notation.lists.sheets import LONGEST_LINE, Line, Sheet, Source, read_sheets
from twentyfour.notation.lists.worksheets import side_by_side, without_blanks, without_its_number

_PLAIN_HAND = re.compile(r"[0-9]{1,4}([ ,;\t])[0-9]{1,4}\1[0-9]{1,4}\1[0-9]{1,4}")
_ROW_NUMBER = r'^\s*+"?\d+(?:\.0++(?!\d))?"?\s*[,;|、，；]?'
_RUN_TOGETHER = r"(?<![\w./-])(\d{3,8})(?:\.0)?(?![\w./-])"
_LONGEST_HEADING = 2000
_LONGEST_SHOWN = 100
_MOST_TITLE_LINES = 20
_ROWS_THAT_SHOW_NUMBERING = 10
# What pandas writes over four columns that have no names.
_DATA_FRAME_HEADER = ",0,1,2,3"


class Row(NamedTuple):
    """A hand of a list, or a `problem` and no cards. `line` counts from 1; hands side by side share it.

    `text` is the start of what was written, to show to whoever wrote it. `target` is the row's own, and
    `unused` is a number beside the hand that no header explains.
    """

    line: int
    cards: list[int]
    answer: str = ""
    problem: Phrase | None = None
    text: str = ""
    target: int | None = None
    unused: str = ""


class TitleLine(Struct, frozen=True):
    """A line above the hands that was taken for words."""

    line: int
    text: str


def read_rows(
    source: Source,
    puzzle: Puzzle = STANDARD_PUZZLE,
    *,
    with_answers: bool = False,
    from_a_deck: bool = False,
) -> Iterator[Row | TitleLine]:
    """Each row and title as it arrives, without headers, comments and blanks.

    In hands `from_a_deck`, 3388 is 3 3 8 8. Raises InputError if the file is no list at all, or its header
    lacks a column that is needed.
    """
    for sheet in read_sheets(source):
        yield from _Sheet(sheet, puzzle, with_answers, from_a_deck).rows()


class _Sheet:
    """A text file, or one sheet of a workbook: titles, then perhaps a header, then rows."""

    def __init__(self, sheet: Sheet, puzzle: Puzzle, with_answers: bool, from_a_deck: bool) -> None:
        (self._name, self._lines), self._puzzle = sheet, puzzle
        self._with_answers, self._from_a_deck = with_answers, from_a_deck
        self._columns, self._heading = Columns(), ""
        self._started = False
        self._titles: list[Row] = []

    def rows(self) -> Iterator[Row | TitleLine]:
        while taken := next(self._lines, None):
            number, line = taken
            if self._columns.width <= 1 and starts_json(line):
                yield from self._start()
                yield from self._json_rows(taken)
                continue
            line, self._lines = whole_row(line, self._lines, self._columns)
            if NO_ROW.fullmatch(line) or line.casefold() == self._heading:
                continue
            rows = self._read(number, line)
            if not self._started:
                if not (rows := self._past_the_top(rows, line)):
                    continue
                yield from self._start()
            elif rows[0].problem and _is_comment(line):
                continue
            yield from rows
        # Lines that lead to no hand were not a title after all. But a workbook may have a sheet of notes.
        yield from self._start() if self._name or self._columns.width else self._titles

    def _start(self) -> Iterator[Row | TitleLine]:
        too_many = len(self._titles) >= _MOST_TITLE_LINES and not self._columns.width
        yield from self._titles if too_many else (TitleLine(row.line, row.text) for row in self._titles)
        self._started, self._titles = True, []

    def _past_the_top(self, rows: list[Row], line: str) -> list[Row]:
        """Learn what a line above the first hand says of the others. Nothing is left of a title or header."""
        row, columns = rows[0], self._columns
        if line == _DATA_FRAME_HEADER:
            self._columns = Columns(row.line, ",", 5, (1, 2, 3, 4))
            return []
        if not columns.width and self._are_numbered(row):
            self._columns = Columns(numbered=True)
            return self._read(row.line, line)
        if row.problem and len(rows) == 1 and len(line) <= _LONGEST_HEADING:
            header = read_header(line, row.line, loosely=not columns.hand)
            if header and (header.hand or not columns.hand):
                self._columns, self._heading = header, line.casefold()
                return []
            if not columns.hand and _is_title(line) and len(self._titles) < _MOST_TITLE_LINES:
                self._titles.append(row)
                return []
        if row.problem and _is_comment(line):
            return []
        if self._with_answers and columns.hand and columns.answer is None and not row.answer:
            raise InputError("files.no_answer_column", line=columns.line)
        return rows

    def _are_numbered(self, first: Row) -> bool:
        """Whether rows of five numbers are hands of four, counted from 0 or 1.

        It takes three rows to show it. Rows that all ascend, like 1 2 3 4 5 and 2 3 4 5 6, are hands of five.
        """
        longer = self._puzzle.cards + 1
        if len(first.cards) != longer or first.cards[0] > 1:
            return False
        hands = [first.cards]
        self._lines, ahead = tee(self._lines)
        for count, (_, line) in enumerate(islice(ahead, _ROWS_THAT_SHOW_NUMBERING - 1), 1):
            if cards := self._read(0, line)[0].cards:
                if not hands[-1][0] < cards[0] <= hands[0][0] + count:
                    return False
                hands.append(cards)
        return sum(len(hand) == longer for hand in hands) >= 3 and any(hand != sorted(hand) for hand in hands)

    def _json_rows(self, first: Line) -> Iterator[Row]:
        for (number, line), found in read_json(first, self._lines):
            if found is None:
                yield Row(number, [], problem=Phrase("files.bad_json"), text=_shown(line))
            elif self._with_answers and found.answer is None and found.hand:
                yield Row(number, [], problem=Phrase("files.no_answer"), text=_shown(found.hand))
            else:
                for row in self._hands(number, found.hand, Columns(), found.target):
                    yield row._replace(answer=found.answer or "", text=row.text or _shown(line))

    def _read(self, number: int, line: str) -> list[Row]:
        """A row for each hand on the line."""
        columns, written = self._columns, line
        if columns.numbered:
            line = re.sub(_ROW_NUMBER, "", line)
        if self._with_answers:
            rows = [self._row(number, line, columns, with_answer=True)]
        elif columns.width <= 1 and (plain := _PLAIN_HAND.fullmatch(line)):
            return [Row(number, list(map(int, line.split(plain[1]))), text=written.replace("\t", " "))]
        else:
            rows = self._hands(number, line, columns)
        # Where the answer is what made the line long, the referee has the better word for it.
        if len(line) > LONGEST_LINE and len(rows[0].answer) < LONGEST_LINE / 2:
            rows = [Row(number, [], problem=Phrase("files.long_line", {"limit": LONGEST_LINE}))]
        return rows if len(rows) > 1 else [rows[0]._replace(text=_shown(written))]

    def _hands(self, number: int, line: str, columns: Columns, target: str = "") -> list[Row]:
        line, size = without_blanks(line, self._puzzle.target), self._puzzle.cards
        if self._from_a_deck and not columns.hand and len(line) <= _LONGEST_HEADING:
            line = _spread(line, size)
        parts = side_by_side(line, size) if columns.may_hold_several else []
        rows = [self._row(number, part, Columns(), target) for part in parts]
        return rows or [self._row(number, line, columns, target)]

    def _row(
        self, number: int, line: str, columns: Columns, target: str = "", *, with_answer: bool = False
    ) -> Row:
        size, text = self._puzzle.cards, _shown(line)
        if columns.width <= 1 or columns.delimiter not in line:
            line = without_its_number(line)
        try:
            cards, answer, own, unused = with_target(
                read_row(line, columns, size, with_answer=with_answer), target
            )
        except InputError as error:
            return Row(number, [], problem=error.phrase, text=text)
        if self._from_a_deck and len(cards) == 1:
            cards = taken_apart(str(cards[0]), size) or cards
        return Row(number, cards, answer, None, text, own, unused)


def _spread(line: str, size: int) -> str:
    """Write 3388 as four cards, unless the line has other cards, beside which it is a year or a code."""
    rest, count = re.subn(_RUN_TOGETHER, "", line)
    if len(re.findall(r"\d+", rest)) > count or re.search(r"[^\W\d] ++\d{3}", line):
        return line
    return re.sub(_RUN_TOGETHER, lambda n: "、".join(map(str, taken_apart(n[1], size) or ())) or n[0], line)


def _shown(line: str) -> str:
    start = " ".join(line.strip(" \t,;")[: _LONGEST_SHOWN + 1].split())
    shown = "".join(char if char.isprintable() else "\N{REPLACEMENT CHARACTER}" for char in start)
    return shown if len(shown) <= _LONGEST_SHOWN else f"{shown[: _LONGEST_SHOWN - 1]}…"


def _is_comment(line: str) -> bool:
    return bool(re.match(r"#++(\s|$)", line))


def _is_title(line: str) -> bool:
    """Whether a line is words, as against a hand with a slip in it."""
    found = pieces(line)
    cards = sum(read_card(piece) is not None for piece in found)
    worded = re.search(r"[^\W\d]{2}|[一-鿿]|\d{4}[-./]\d|\d[-./]\d{4}", line) or not cards
    return bool(worded) and (cards < 3 or cards < len(found) / 2)
