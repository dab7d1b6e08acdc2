"""Reads a file of hands, or of hands and answers, as people and spreadsheets save it."""

import csv
import re
from collections import deque
from collections.abc import Iterator
from typing import IO, NamedTuple

from twentyfour.arithmetic.columns import KNOWN_NAMES, Columns, delimiter_of, read_header, read_row
from twentyfour.arithmetic.hands import pieces, read_card
from twentyfour.arithmetic.text_lines import LONGEST_LINE, read_lines
from twentyfour.locales import InputError, Phrase

_MOST_TITLE_LINES = 20
_MOST_LINES_IN_A_ROW = 20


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
    columns, started = Columns(), False
    titles: list[Row] = []
    for number, line in _records(read_lines(stream, _strangeness)):
        if re.fullmatch(r"[\s,;|\"，；]*|[\s|:+=-]{3,}", line):
            continue
        row = _row(number, line, columns, with_answers)
        header = read_header(line, number) if row.problem and len(line) < 2000 else None
        if header and (header.hand or not (started or line.startswith("#"))):
            columns, titles = header, []
        elif line.lstrip().startswith("#") and row.problem:
            continue
        elif not started and len(titles) < _MOST_TITLE_LINES and _is_title(line, row, columns):
            titles.append(row)
        else:
            if with_answers and columns.width > 1 and columns.hand and columns.answer is None:
                raise InputError("files.no_answer_column", line=columns.line)
            # Lines that lead to no hand were not a title after all.
            if not started and len(titles) == _MOST_TITLE_LINES:
                yield from titles
            started, titles = True, []
            yield row
    yield from titles


def _row(number: int, line: str, columns: Columns, with_answer: bool) -> Row:
    try:
        if len(line) > LONGEST_LINE:
            raise InputError("files.long_line", limit=LONGEST_LINE)
        return Row(number, *read_row(line, columns, with_answer=with_answer))
    except InputError as error:
        return Row(number, [], problem=error.phrase)


def _is_title(line: str, row: Row, columns: Columns) -> bool:
    """Words, as against a hand with a slip in it. Under a header there is no title."""
    if not row.problem or columns.hand or len(line) > LONGEST_LINE:
        return False
    found = pieces(line)
    cards = sum(read_card(piece) is not None for piece in found)
    worded = re.search(r"[^\W\d]{2}|[一-鿿]|\d{4}[-./]\d|\d[-./]\d{4}", line) or not cards
    return bool(worded) and (cards < 3 or cards < len(found) / 2)


def _records(lines: Iterator[str]) -> Iterator[tuple[int, str]]:
    """Join the lines of a quoted cell. A quote that is never properly closed costs no other row."""
    numbered = enumerate(lines, 1)
    ahead: deque[tuple[int, str]] = deque()
    while first := ahead.popleft() if ahead else next(numbered, None):
        number, record = first
        if record.count('"') % 2 and (delimiter := delimiter_of(record)) not in "\t ":
            joined = record
            for index in range(_MOST_LINES_IN_A_ROW):
                if index == len(ahead):
                    if not (following := next(numbered, None)):
                        break
                    ahead.append(following)
                joined += f"\n{ahead[index][1]}"
                if joined.count('"') % 2 == 0:
                    if _is_one_row(joined, delimiter):
                        record = joined
                        ahead = deque(list(ahead)[index + 1 :])
                    break
        yield number, record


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
