"""Which columns a header names as the hand, the answer and the row numbers."""

import re

from twentyfour.arithmetic.files.cells import Columns, delimiter_of, split
from twentyfour.arithmetic.hands import pieces, read_card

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
KNOWN_NAMES = f"(?i){_HAND_NAMES}|{_ANSWER_NAMES}|карта|число|номер|№|序号|编号|第.张"


def read_header(line: str, number: int, *, loosely: bool) -> Columns | None:
    """None if the line is not a header. `loosely`, "Pupil's answer" will do for "answer"."""
    delimiter = delimiter_of(line)
    cells = split(line, delimiter)
    if delimiter == " ":
        if line.startswith("#"):
            return None  # A comment, not the heading of a column of numbers.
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
