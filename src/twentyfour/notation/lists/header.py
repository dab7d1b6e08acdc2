"""Which columns a header names as the hand, the answer, the target and the row numbers."""

import re
from itertools import takewhile

from twentyfour.notation.hands import pieces, read_card
from twentyfour.notation.lists.cells import Columns, delimiter_of, split

_LONGEST_NAME = 120
_HAND_NAMES = (
    "hands?|cards|layouts?|numbers|nums|puzzles?|problems?|questions?|inputs?|"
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
_TARGET_NAMES = "target(?:number|value)?|goal|ціль|мета|目标[数值]?"


def read_header(line: str, number: int, *, loosely: bool) -> Columns | None:
    """The columns that a header names, or None. `loosely`, "Pupil's answer" will do for "answer"."""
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
    names, columns = list(map(_squeezed, cells)), named_columns(cells, loosely=loosely)
    hand, answer = columns.hand, columns.answer
    ignored = _named(names, _INDEX_NAMES) + ((0,) if not cells[0].strip() else ())
    others = [name for index, name in enumerate(names) if name and index not in {*hand, *ignored}]
    if delimiter == " " and len(hand) + (answer is not None) + len(ignored) < len(names):
        return None  # A title with "hands" in it.
    if not hand and answer is None and not ignored and (columns.target is None or re.search(r"\d", line)):
        return None
    if hand:
        blanks = len(list(takewhile(lambda name: not name, names[hand[0] + 1 :])))
        columns = columns._replace(span=1 + blanks, repeats=names.count(names[hand[0]]) > 1 or not others)
    return columns._replace(line=number, delimiter=delimiter, width=len(cells), ignored=ignored)


def named_columns(headings: list[str], *, loosely: bool) -> Columns:
    """The columns that hold the hand, the answer and the target."""
    names = list(map(_squeezed, headings))
    letters = _named(names, "[a-f]")
    cards = _named(names, _CARD_NAMES) or (letters if len(letters) > 2 else ())
    cards = tuple(sorted(cards, key=lambda column: re.findall(r"\d", names[column])))
    if len(cards) < 4:
        cards = _best_named(names, _HAND_NAMES, loosely) or (cards if len(cards) > 1 else ())
    answer, target = _best_named(names, _ANSWER_NAMES, loosely), _named(names, _TARGET_NAMES)
    return Columns(hand=cards, answer=next(iter(answer), None), target=next(iter(target), None))


def _squeezed(heading: str) -> str:
    from twentyfour.notation.answers.characters import plain

    # The end of a long heading names it: "Please write here your answer".
    name = "".join(map(plain, heading[-_LONGEST_NAME:]))
    return re.sub(r"\(.*\)|[\s_.:*\"'-]|#(?=\d)", "", name)


def _named(names: list[str], pattern: str) -> tuple[int, ...]:
    matches = re.compile(pattern).fullmatch
    return tuple(index for index, name in enumerate(names) if matches(name))


def _best_named(names: list[str], pattern: str, loosely: bool) -> tuple[int, ...]:
    """The best named column: "answer" before "solution", and either before "pupil's answer"."""
    choices = pattern.split("|")
    for start in ("", ".+") if loosely else ("",):
        found = _named(names, f"{start}(?:{pattern})")[: len(choices)]
        for choice in choices if found else ():
            for column in found:
                if re.fullmatch(start + choice, names[column]):
                    return (column,)
    return ()
