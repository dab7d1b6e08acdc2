"""Lines as a worksheet has them: numbered, with blanks to fill in, and with hands side by side."""

import re

from twentyfour.notation.hands import CARD_NAMES, pieces
from twentyfour.notation.lists.row import looks_like_a_hand

_LONGEST_WITH_SEVERAL = 10_000
_LONGEST_WITH_BLANKS = 500

_MAY_HAVE_BLANKS = re.compile(r"[^0-9a-zA-Z\s,;\"]")
_MAY_BE_A_CARD = re.compile(rf"(?i)\d+|[{''.join(name[0] for name in CARD_NAMES)}]")
_LINE_TO_FILL = r"(?:[_＿]|[.…．。·]{2}|…|[-—–－─]{2})[-_＿.…．。·—–－─]*+"
_BOX = r"[○◯〇⚪□☐▢◻⬜△☆●■◇]\ufe0f?|[(（\[【][\s_＿?？]*+[)）\]】]"
_BLANK = rf"(?:{_LINE_TO_FILL}|{_BOX})"
_CARD = r"(?:\d{1,4}+|[^\W\d_])"
# 2 ○ 3 ○ 6 ○ 9. With a blank in some gaps only, it may stand for a card.
_GAP = rf"(?: ++\* ++| *+(?:{_BLANK}|[?？]) *+)"
_GAPPED = re.compile(rf"(?<![^\W_]){_CARD}(?:{_GAP}{_CARD}){{2,5}}(?![^\W_])")
_PROMPT = r"(?:[^\W\d_]{2,12}+ ?){1,2}[:：]"
_LEAD = r"(?:[-=]>|[=＝→⇒:：])"
_AHEAD_OF_A_CARD = rf"(?! *+{_CARD}(?: *+[,;|\t\"]| *+$| ++[^\w ]))"

# "1. ", "(1)", "①", "b)", "Hand 2:", "第3题：", a bullet. But (3) (3) (8) (8) is a hand.
_NUMBER = re.compile(
    r"(?<![^\s,;，；|])(?:#\d{1,4} |[①-⑳⑴-⒛]|[a-zа-я]\) |[-*•] |\d{1,3}、(?=\w+[ ,，])|\d{1,3}[.．](?=\w+、)"
    r"|(?:[^\W\d_]{2,12} [#№]?|[第题№] ?)?(?:\d{1,4}(?:[.:] |[．：]|题[:：、 ])|[(（]?\d{1,4}[)）]))"
    r"(?= *+[^\s(（,;]| ++[(（]\w+[ ,，])"
)
_LABEL = re.compile(_PROMPT)
# What may part two hands, the surest first.
_PARTINGS = [
    re.compile(parting)
    for parting in (
        r"\n",
        r'"',
        r"\t\t|,,|;;|[,;\t][^\W\d]{2,20}+[,;\t]| (?:and|і|та|和) ",
        r"[\t|]",
        r"(?<=[)）\]])[ ,;，]*+(?=[(（\[])",
        r"[;；]",
        r" {5,}+",
        r" {3,}+",
        r"  ++|\u3000",
        r", |[，。]",
        r",",
        r"、",
        r"/",
        r" ",
    )
]


def without_blanks(line: str, target: int) -> str:
    """A line without its blanks, and without the "= 24" beside them."""
    if len(line) > _LONGEST_WITH_BLANKS or not _MAY_HAVE_BLANKS.search(line):
        return line
    # The wide underscore is no part of a word.
    line = line.replace("_", "＿")
    line = _GAPPED.sub(lambda hand: " ".join(re.findall(_CARD, hand[0].replace("〇", " "))), line)
    goal = rf"{_LEAD} *+(?:{target}|[?？]|$)(?![\w.])"
    to_fill = rf"(?:{_PROMPT} *+|{_LEAD} *+)?{_BLANK}(?: *+{_BLANK})*+{_AHEAD_OF_A_CARD}"
    before = rf"^\s*+(?:{target} *+[=＝]|{_BLANK} )"
    return re.sub(rf"{before}|(?<=[\w)）\],;|\t])(?: *+(?:{to_fill}|{goal}))++", " ", line)


def without_its_number(line: str) -> str:
    """A line without its number or label, as in "Anna: 3 3 8 8". "Week 3: 24" and "Class: 5" stay whole."""
    for pattern in (_NUMBER, _LABEL):
        if mark := pattern.match(line.lstrip()):
            rest = line.lstrip()[mark.end() :]
            is_worded = re.search(r"[^\W\d]{2}", mark[0])
            if not is_worded or looks_like_a_hand(" ".join(pieces(rest[:40])[:3])):
                line = rest
    return line


def side_by_side(line: str, size: int) -> list[str]:
    """The parts of a line that each hold a hand, if there are several. Otherwise nothing."""
    if len(line) > _LONGEST_WITH_SEVERAL or len(_MAY_BE_A_CARD.findall(line)) < size + 3:
        return []
    for parting in (None, *_PARTINGS):
        parts = parting.split(line) if parting else _at_numbers(line)
        if len(parts) < 2:
            continue
        hands = []
        for part in parts:
            if looks_like_a_hand(without_its_number(part), 3):
                hands.append(part)
        # 1 2 3, 4 5 6 is one hand of six. What has a number of its own is meant as a hand, however it looks.
        is_whole = any(looks_like_a_hand(without_its_number(hand), size) for hand in hands[:2])
        if is_whole and len(hands := hands if parting else parts) > 1:
            found = []
            for hand in hands:
                found += side_by_side(hand, size) or [hand.strip(" \t,;，；|。")]
            return found
    return []


def _at_numbers(line: str) -> list[str]:
    """Cut before each number that is written like the one that the line starts with."""
    line = line.lstrip()
    if not (first := _NUMBER.match(line)):
        return []
    cuts = [mark.start() for mark in _NUMBER.finditer(line) if _style(mark[0]) == _style(first[0])]
    return [line[start:end] for start, end in zip(cuts, [*cuts[1:], None], strict=True)]


def _style(mark: str) -> str:
    return re.sub(r"\w", "", mark)
