"""Which cells of a row hold the hand and the answer, by the header or, with none, by their look."""

import csv
import io
import re
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from twentyfour.arithmetic.hands import pieces, read_card, read_hand
from twentyfour.locales import InputError

_HAND_NAMES = (
    "hands?|cards|layouts?|numbers|nums|puzzles?|problems?|questions?|"
    "карти|рука|розклад|набір|числа|завдання|задача|手牌|牌面|牌组|扑克牌|牌|数字|题目"
)
_ANSWER_NAMES = (
    "answers?|expressions?|responses?|solutions?|відповід[ьі]|вираз|розв.?язок|答案|算式|解法|解答"
)
_CARD_NAMES = (
    r"(?:card|c|number|num|n|x|карта|число|к|牌|数字?)\d|第.[张个][牌数]?|\d(?:st|nd|rd|th)(?:card)?"
    r"|(?:first|second|third|fourth)(?:card)?|(?:перша|друга|третя|четверта)(?:карта)?"
)
_INDEX_NAMES = "id|no|nr|#|№|№[зп]/п|row|index|rank|номер|序号|编号|题号"
_PLAIN_HAND = re.compile(r"[0-9]{1,4}(?:[ ,;\t][0-9]{1,4}){3}")
KNOWN_NAMES = f"(?i){_HAND_NAMES}|{_ANSWER_NAMES}|карта|число|номер|№|序号|编号|第.张"


class Columns(NamedTuple):
    """What a header says. With no `hand` columns, the hand is looked for outside the `ignored` ones."""

    line: int = 0
    delimiter: str = ""
    width: int = 0
    hand: tuple[int, ...] = ()
    answer: int | None = None
    ignored: tuple[int, ...] = ()

    def delimiter_in(self, line: str) -> str:
        return self.delimiter if self.width > 1 else delimiter_of(line)


def delimiter_of(line: str) -> str:
    if "\t" in line:
        return "\t"
    unquoted = re.sub(r'"[^"]*"', "", line)
    # Whichever comes first, since an answer further on may hold the others. But "3,3,8,8;…" is one hand.
    found = re.match(r"(?:\w{1,2},){3}\w{1,2} *([;|])", unquoted) or re.search("([,;|，；])", unquoted)
    return found[1] if found else " "


def split(line: str, delimiter: str, answer: int | None = None) -> list[str]:
    """Between tabs, only a header can vouch for quotes, and the `answer` column is taken as it stands."""
    if delimiter == " ":
        return line.split()
    if '"' not in line or (delimiter == "\t" and answer is None):
        return line.split(delimiter)
    if delimiter != "\t":
        return next(csv.reader(io.StringIO(line), delimiter=delimiter, skipinitialspace=True))
    cells: list[str] = []
    while line:
        quoted = re.match(r'"(?:[^"]|"")*+"(?=\t|$)', line) if len(cells) != answer else None
        cells.append(quoted[0] if quoted else line.partition("\t")[0])
        line = line[len(cells[-1]) + 1 :]
    return cells


def is_cut_short(line: str, columns: Columns) -> bool:
    """Whether the line ends inside a quoted cell."""
    if line.count('"') % 2 == 0:
        return False
    if columns.delimiter == "\t":
        return line[: line.rindex('"')].count("\t") != columns.answer
    return columns.delimiter_in(line) not in "\t "


def read_header(line: str, number: int, *, loosely: bool) -> Columns | None:
    """None if the line is not a header. `loosely`, "Pupil's answer" will do for "answer"."""
    delimiter = delimiter_of(line)
    cells = split(line, delimiter)
    if delimiter == " ":
        cells = re.findall(r"\S+(?: \d\b)?", line)
    if any(len(found := pieces(cell)) >= 3 and None not in map(read_card, found) for cell in cells):
        return None
    if sum(read_card(cell.strip()) is not None for cell in cells) >= 3:
        return None
    from twentyfour.arithmetic.typed.characters import plain

    names = ["".join(map(plain, cell)) for cell in cells]
    letters = tuple(i for i, name in enumerate(names) if name.strip() in ("a", "b", "c", "d"))
    cards = _named(names, _CARD_NAMES) or letters
    cards = tuple(sorted(cards, key=lambda column: re.findall(r"\d", names[column])))
    hand = (
        cards
        if len(cards) >= 4
        else _best_named(names, _HAND_NAMES, loosely) or (cards if len(cards) > 1 else ())
    )
    answer = next(iter(_best_named(names, _ANSWER_NAMES, loosely)), None)
    ignored = _named(names, _INDEX_NAMES) + ((0,) if not names[0].strip() else ())
    if delimiter == " " and len(hand) + (answer is not None) + len(ignored) < len(names):
        return None  # A title with "hands" in it.
    if not hand and answer is None and not ignored:
        return None
    return Columns(number, delimiter, len(cells), hand, answer, ignored)


def _named(names: list[str], pattern: str) -> tuple[int, ...]:
    squeezed = (re.sub(r"\(.*\)|[\s_.:*\"'-]|#(?=\d)", "", name) for name in names)
    return tuple(index for index, name in enumerate(squeezed) if re.fullmatch(pattern, name))


def _best_named(names: list[str], pattern: str, loosely: bool) -> tuple[int, ...]:
    """One column: "answer" before "solution", and either before "pupil's answer"."""
    choices = pattern.split("|")
    for choice in (*choices, *(f".+{choice}" for choice in choices if loosely)):
        if found := _named(names, choice):
            return found[:1]
    return ()


def read_row(line: str, columns: Columns, *, with_answer: bool) -> tuple[list[int], str]:
    """The cards, and the answer if one is wanted. Raises InputError."""
    if columns.width <= 1 and not with_answer and _PLAIN_HAND.fullmatch(line):
        return list(map(int, re.split("[ ,;\t]", line))), ""
    if columns.width <= 1 or columns.delimiter not in line:
        delimiter = delimiter_of(line)
        return _by_look(split(line, delimiter), delimiter, with_answer)
    delimiter = columns.delimiter
    cells = split(line, delimiter, -1 if columns.answer is None else columns.answer)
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
