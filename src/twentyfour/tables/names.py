"""Making a typed name safe to show, and telling equal names apart."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from itertools import count

LONGEST = 24
_JOINER, _NON_JOINER = "\u200d", "\u200c"
# Letters and marks that draw nothing, and the two non-characters that a workbook cannot hold.
_BLANKS = re.compile("[\u034f\u115f\u1160\u17b4\u17b5\u2800\u3164\uffa0\ufffe\uffff]")
# Control, format (which has the direction marks), private-use and surrogate characters.
_UNSAFE = ("Cc", "Cf", "Co", "Cs")
# The number that tells equal names apart is ours to give.
_TWIN_NUMBER = re.compile(r"(\s*[#＃﹟]\s*\d+)+$")
_LOOK_ALIKES = str.maketrans("авеікмнорстухl10", "abeikmhopctyxiio")


def clean(typed: str, longest: int = LONGEST) -> str:
    """A person's name as it is safe to show."""
    return _TWIN_NUMBER.sub("", clean_title(typed, longest))


def clean_title(typed: str, longest: int) -> str:
    """A title as it is safe to show. Unlike a name, it keeps its number: "Homework #1"."""
    kept = ""
    marks = 0
    for char in unicodedata.normalize("NFC", _BLANKS.sub("", " ".join(typed.split()))):
        category = unicodedata.category(char)
        # A tower of accents would cover other players' names.
        marks = marks + 1 if category[0] == "M" else marks if category in _UNSAFE else 0
        if (category not in _UNSAFE and marks <= 3) or (kept and _joins(kept[-1], char)):
            kept += char
    kept = " ".join(kept.split())[:longest].rstrip()
    # Only a spelling ends in a joiner; an emoji that does was cut in half.
    return kept[:-1] if kept.endswith(_JOINER) and _is_emoji(kept[-2]) else kept


def shortened(typed: str) -> str:
    """A name that fits. One that is too long has its last words cut to initials."""
    words = clean(typed, 10 * LONGEST).split()
    for at in reversed(range(1, len(words))):
        if len(" ".join(words)) > LONGEST and len(words[at]) > 2:
            words[at] = f"{words[at][0]}."
    return clean(" ".join(words))


def free_twin(name: str, taken: Iterable[tuple[str, int]]) -> int:
    """The first number that nobody with such a name has."""
    numbers = {twin for other, twin in taken if outline(other) == outline(name)}
    return next(number for number in count(1) if number not in numbers)


def _joins(before: str, char: str) -> bool:
    """Whether `char` is a joiner that does something there: in an emoji, or in a Persian or Indic word."""
    if _is_emoji(before):
        return char == _JOINER
    return char in (_JOINER, _NON_JOINER) and unicodedata.category(before) in ("Lo", "Mn", "Mc")


def _is_emoji(char: str) -> bool:
    return char >= "\U0001f000" or char == "\ufe0f" or unicodedata.category(char) == "So"


@lru_cache(maxsize=4096)
def outline(name: str) -> str:
    """A key that is equal for names that a reader could take for each other."""
    folded = unicodedata.normalize("NFKC", name).casefold().translate(_LOOK_ALIKES)
    return "".join(char for char in folded if char not in f" {_JOINER}{_NON_JOINER}\ufe0e\ufe0f")
