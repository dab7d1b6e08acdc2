"""Which cells of a row hold the hand and the answer, by the header or, with none, by their look."""

import re
from collections.abc import Sequence
from itertools import takewhile

from twentyfour.arithmetic.files.cells import Columns, delimiter_of, split
from twentyfour.arithmetic.hands import pieces, read_card, read_hand
from twentyfour.locales import InputError

_PLAIN_HAND = re.compile(r"[0-9]{1,4}([ ,;\t])[0-9]{1,4}\1[0-9]{1,4}\1[0-9]{1,4}")
_ROW_NUMBER = r'^\s*"?\d+"?\s*[,;|、，；]?'
# "1. ", "1)" or "(1)", but not the first card of "(3) (3) (8) (8)".
_LIST_NUMBER = r"^\s*(?:#\d+ |\d+[.:．：] |[(（]?\d+[)）])(?= *[^\s(（,;])"


def read_row(line: str, columns: Columns, *, with_answer: bool) -> tuple[list[int], str]:
    """The cards, and the answer if one is wanted. Raises InputError."""
    if columns.numbered:
        line = re.sub(_ROW_NUMBER, "", line)
    if columns.width <= 1 and not with_answer and (plain := _PLAIN_HAND.fullmatch(line)):
        return list(map(int, line.split(plain[1]))), ""
    if columns.width <= 1 or columns.delimiter not in line:
        line = re.sub(_LIST_NUMBER, "", line)
        delimiter = delimiter_of(line)
        return _by_look(split(line, delimiter), delimiter, with_answer)
    delimiter = columns.delimiter
    cells = split(line, delimiter, -1 if columns.answer is None else columns.answer)
    # Four cards and nothing else are a hand, even under a title that looked like a header.
    if len(columns.hand) <= 1 and not with_answer and len(cells) == len(_card_run(cells)) == 4:
        return read_hand(" ".join(cells)), ""
    if delimiter == " ":
        return _by_look(cells[len(columns.ignored) :], delimiter, with_answer)
    cells += [""] * (columns.width - len(cells))
    if len(columns.hand) > 1:
        cards = _one_in_each(cells, columns.hand)
    elif columns.hand:
        cards = read_hand(_hand_cell(cells, columns))
    else:
        rest = [cell for index, cell in enumerate(cells) if index not in (*columns.ignored, columns.answer)]
        cards, answer = _by_look(rest, delimiter, with_answer and columns.answer is None)
        if columns.answer is None:
            return cards, answer
    if not with_answer or columns.answer is None:
        return cards, ""
    if columns.answer == columns.width - 1 and delimiter != "\t":
        # Unquoted steps spill over the last column.
        return cards, delimiter.join(cells[columns.answer :]).rstrip(delimiter)
    return cards, cells[columns.answer]


def _one_in_each(cells: list[str], columns: Sequence[int]) -> list[int]:
    for column in columns:
        if not pieces(cells[column]):
            raise InputError("files.empty_card", column=column + 1)
    return read_hand(" ".join(cells[column] for column in columns))


def _hand_cell(cells: list[str], columns: Columns) -> str:
    """The hand under one heading. If it has spilled into more cells, they are closed up to fit the header."""
    start = columns.hand[0]
    if len(pieces(cells[start])) != 1:
        return cells[start]
    extra, run = len(cells) - columns.width, _card_run(cells[start:])
    if extra and (size := min(len(run), max(extra + 1, 4))):
        cells[start : start + size] = [" ".join(run[:size])]
        cells += [""] * (columns.width - len(cells))
        return cells[start]
    # A heading merged over four columns.
    run = _card_run(cells[start : columns.answer if (columns.answer or 0) > start else None])
    return " ".join(run[:4]) if len(run) >= 4 else cells[start]


def _by_look(cells: list[str], delimiter: str, with_answer: bool) -> tuple[list[int], str]:
    if len(cells) == 4 and len(list(filter(_is_card, cells))) == 3 and not with_answer:
        return _one_in_each(cells, range(4)), ""
    while cells and not cells[-1].strip():
        cells.pop()
    start, size = _find_hand(cells, delimiter, with_answer)
    cards, rest = read_hand(" ".join(cells[start : start + size])), cells[start + size :]
    if not with_answer:
        return cards, ""
    if not rest:
        raise InputError("files.no_answer")
    return cards, rest[0] if delimiter == "\t" else delimiter.join(rest)


def _find_hand(cells: list[str], delimiter: str, with_answer: bool) -> tuple[int, int]:
    """The first cell of the hand, and how many it takes. Failing that, the cells that should have been it."""
    # A list may be numbered "1." or "1)", and a table may start with a name or an empty column.
    lead = r"#\d+|\d+[.)、:]" if delimiter == " " else r"\s*|#\d+|\d+[.)]|.*[^\W\d]{2}.*"
    start = len(list(takewhile(lambda cell: re.fullmatch(lead, cell) and not _is_named_card(cell), cells)))
    run = len(_card_run(cells[start:]))
    if run < 4:
        for index, cell in enumerate(cells):
            if sum(read_card(piece) is not None for piece in pieces(cell)) >= 3:
                return index, 1
        return 0, len(cells) if not with_answer else 4 if delimiter == " " else max(len(cells) - 1, 1)
    if with_answer:
        # In "3 3 8 8 8 / (3 - 8/3)" the answer starts with a number too.
        return start, 4 if delimiter == " " or run == len(cells) - start else run
    notes = delimiter != " " and re.search(r"\w\w|^\s*$", "".join(cells[start + run :][:1]))
    return (start, run) if notes else (start, len(cells))


def _is_named_card(cell: str) -> bool:
    return cell.strip().isalpha() and _is_card(cell)


def _card_run(cells: list[str]) -> list[str]:
    return list(takewhile(_is_card, cells))


def _is_card(cell: str) -> bool:
    found = pieces(cell)
    return len(found) == 1 and read_card(found[0]) is not None
