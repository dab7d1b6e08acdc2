"""Which cells of a row hold the hand and the answer, by the header or, with none, by their look."""

import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from twentyfour.locales import InputError
from twentyfour.notation.hands import pieces, read_card, read_hand
from twentyfour.notation.lists.cells import MOST_CELLS, Columns, clipped, delimiter_of, split

_TARGET = re.compile(r"(?:[:：=＝→⇒]|[-=]>) *(-?\d{1,18})[\s\"]*$")


class Content(NamedTuple):
    """What a row holds. `unused` is a number beside the hand that no header explains."""

    cards: list[int]
    answer: str = ""
    target: int | None = None
    unused: str = ""


def read_row(line: str, columns: Columns, size: int, *, with_answer: bool) -> Content:
    """The cards, most likely `size` of them, and the answer if one is wanted. Raises InputError."""
    if columns.width <= 1 or columns.delimiter not in line:
        delimiter = delimiter_of(line)
        return _by_look(split(line, delimiter), delimiter, size, with_answer)
    delimiter = columns.delimiter
    cells = split(line, delimiter, -1 if columns.answer is None else columns.answer)
    # Four cards and nothing else are a hand, even under a title that looked like a header.
    is_bare = len(columns.hand) <= 1 and columns.target is None and not with_answer
    if is_bare and len(cells) == size == len(run := _card_run(cells)):
        return _hand(" ".join(run))
    if delimiter == " ":
        return _by_look(cells[len(columns.ignored) :], delimiter, size, with_answer)
    cells += [""] * (columns.width - len(cells))
    if len(columns.hand) > 1:
        found = Content(_one_in_each(cells, columns.hand))
    elif columns.hand:
        found = _hand(clipped(_hand_cell(cells, columns, size)))
    else:
        used = {*columns.ignored, columns.answer, columns.target}
        rest = [cell for index, cell in enumerate(cells) if index not in used]
        found = _by_look(rest, delimiter, size, with_answer and columns.answer is None)
    if columns.target is not None:
        found = with_target(found, cells[columns.target])
    if not with_answer or columns.answer is None:
        return found
    if columns.answer == columns.width - 1 and delimiter != "\t":
        # Unquoted steps spill over the last column.
        return found._replace(answer=delimiter.join(cells[columns.answer :]).rstrip(delimiter))
    return found._replace(answer=cells[columns.answer])


def with_target(found: Content, cell: str) -> Content:
    """A row with the target that a cell gives, unless that is blank. Raises InputError."""
    if not (written := clipped(cell).strip(' \xa0"=')):
        return found
    if (number := read_card(written.removeprefix("-"))) is None or written.isalpha():
        raise InputError("solver.bad_target", given=f"“{written}”")
    return found._replace(target=-number if written[0] == "-" else number)


def _hand(text: str) -> Content:
    """Cards, and perhaps their own target: "75 9 4 2 1 3 : 318"."""
    if (target := _TARGET.search(text)) and len(pieces(hand := text[: target.start()])) >= 3:
        return Content(read_hand(hand), target=int(target[1]))
    return Content(read_hand(text))


def _one_in_each(cells: list[str], columns: Sequence[int]) -> list[int]:
    if len(columns) > MOST_CELLS:
        raise InputError("files.long_row", most=MOST_CELLS)
    for column in columns:
        if not pieces(clipped(cells[column])):
            raise InputError("files.empty_card", column=column + 1)
    return read_hand(" ".join(clipped(cells[column]) for column in columns))


def _hand_cell(cells: list[str], columns: Columns, size: int) -> str:
    """The hand under one heading. If it has spilled into more cells, they are closed up to fit the header."""
    start = columns.hand[0]
    if len(pieces(clipped(cells[start]))) != 1:
        return cells[start]
    extra, run = len(cells) - columns.width, _card_run(cells[start:])
    if extra and (count := min(len(run), max(extra + 1, size))):
        cells[start : start + count] = [" ".join(run[:count])]
        cells += [""] * (columns.width - len(cells))
        return cells[start]
    # A heading merged over four columns.
    run = _card_run(cells[start : columns.answer if (columns.answer or 0) > start else None])
    return " ".join(run[: max(size, columns.span)]) if len(run) >= size else cells[start]


def _by_look(cells: list[str], delimiter: str, size: int, with_answer: bool) -> Content:
    seen = list(map(clipped, cells[:MOST_CELLS]))
    if len(cells) == size and sum(map(is_card, seen)) == size - 1 and not with_answer:
        return Content(_one_in_each(cells, range(size)))
    if "".join(cells[MOST_CELLS:]).strip():
        if not with_answer:
            raise InputError("files.long_row", most=MOST_CELLS)
    else:
        while seen and not seen[-1].strip():
            seen.pop()
        cells = cells[: len(seen)]
    start, count = _find_hand(seen, delimiter, size, with_answer)
    found, rest = _hand(" ".join(seen[start : start + count])), cells[start + count :]
    if not with_answer:
        return found._replace(unused=next((cell.strip() for cell in rest if cell.strip().isdecimal()), ""))
    if not rest:
        raise InputError("files.no_answer")
    return found._replace(answer=rest[0] if delimiter == "\t" else delimiter.join(rest))


def _find_hand(cells: list[str], delimiter: str, size: int, with_answer: bool) -> tuple[int, int]:
    """The first cell of the hand, and how many it takes. Failing that, the cells that should have been it."""
    # A list may be numbered "1." or "1)", and a table may start with a name or an empty column.
    lead = r"^(?:#\d+|\d+[.)、:])$" if delimiter == " " else r"^(?:\s*|#\d+|\d+[.)])$|[^\W\d]{2}"
    start = len(list(takewhile(lambda cell: re.search(lead, cell) and not _is_named_card(cell), cells)))
    run = len(_card_run(cells[start:]))
    if run < size:
        for index, cell in enumerate(cells):
            if len(cell) >= 3 and sum(read_card(piece) is not None for piece in pieces(cell)) >= 3:
                return index, 1
        return 0, len(cells) if not with_answer else size if delimiter == " " else max(len(cells) - 1, 1)
    if with_answer:
        # In "3 3 8 8 8 / (3 - 8/3)" the answer starts with a number too.
        return start, size if delimiter == " " or run == len(cells) - start else run
    after = "".join(cells[start + run :][:1])
    # "3 : 318" starts with the last card. An answer does too, but it has them all.
    has_a_card = (
        re.match(r"\s*(?:\d+|[AJQK])(?![\w/.%-]|:\d\d:)", after) and len(re.findall(r"\d+", after)) < run
    )
    is_a_note = delimiter != " " and re.search(r"\w\w|^\s*$", after) and not has_a_card
    return start, run if is_a_note else run + 1 if has_a_card and delimiter != " " else len(cells)


def looks_like_a_hand(text: str, fewest: int = 3) -> bool:
    """Whether a text has so many cards, and little else: one slip in four."""
    found = pieces(clipped(text)) if len(text) >= fewest else []
    cards = sum(read_card(piece) is not None for piece in found)
    return len(found) >= fewest and cards >= max(3, len(found) * 3 / 4)


def is_card(cell: str) -> bool:
    found = pieces(clipped(cell))
    return len(found) == 1 and read_card(found[0]) is not None


def _is_named_card(cell: str) -> bool:
    return cell.strip().isalpha() and is_card(cell)


def _card_run(cells: list[str]) -> list[str]:
    return list(map(clipped, takewhile(is_card, cells[:MOST_CELLS])))
