"""Cuts a respelled answer into numbers, signs and breaks, and drops labels and decoration."""

import math
import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from twentyfour.notation.answers.characters import Spelling
from twentyfour.notation.answers.decoration import undecorated
from twentyfour.notation.answers.words import (
    CHINESE_DIGITS,
    FORBIDDEN,
    LETTER,
    MEANINGS,
    NUMBERS,
    has_arithmetic,
)
from twentyfour.notation.hands import CARD_NAMES, SUITS


class Token(NamedTuple):
    """A piece of an answer. `kind` is "number", "fraction", "forbidden", "word", "other", or the sign.

    ";" always ends a step. "," (a comma or a point), "、", "→" and "|" may, or may be part of one.
    """

    kind: str
    text: str
    at: int
    spaced: bool = False


_EDGE = Token(";", "", 0)
_FACTORIALS = {str(number): math.factorial(number) for number in range(3, 8)}
OPERAND_END = ("number", "fraction", ")")
OPERAND_START = ("number", "fraction", "(")

_PHRASES = sorted((word for word in (*MEANINGS, *NUMBERS) if not re.fullmatch(f"{LETTER}+", word)), key=len)
_CARD_LETTER = f"[{''.join(name for name in CARD_NAMES if len(name) == 1)}]"
_DIGIT = f"[{''.join(CHINESE_DIGITS)}]"
_NUMERAL = rf"(?:\d|十|{_DIGIT})+"
_TOKEN = re.compile(
    rf"""(?P<space>[ "'`$_“”„‘«»]+|\.{{2,}})
    |(?P<number>[0-9]+)
    |(?P<forbidden>(?-x:{FORBIDDEN})|\*\ *\*|[/÷]\ *[/÷]|、、|<<|>>|[\^%√⌊⌋⌈⌉])
    |(?P<phrase>{"|".join(map(re.escape, reversed(_PHRASES)))})(?!(?<={LETTER}){LETTER})
    |(?P<letters>{LETTER}+)
    |(?P<chinese>{_DIGIT}?十{_DIGIT}?|{_DIGIT})
    |(?P<sign>[-=]+>|=+|.)""",
    re.VERBOSE | re.DOTALL,
)
_KINDS = {
    **{sign: sign for sign in "+-*/():、→|!,;"},
    "\\": "/",
    "÷": "/",
    "&": "|",
    ".": ",",
    "\n": ";",
    "又": "又",
}


def tokenize(spelling: Spelling, target: int, *, courts_ten: bool = False) -> list[Token]:
    spelling = _without_stand_ins(undecorated(spelling, target), target)
    tokens: list[Token] = []
    spaced = False
    for match in _TOKEN.finditer(spelling.text):
        group, text = match.lastgroup, match[0]
        if group == "space":
            spaced = True
            continue
        # Letters may run together, as in JxQ.
        joined = group == "letters" and re.fullmatch(rf"[xх]?(?:{_CARD_LETTER}[xх])*{_CARD_LETTER}?", text)
        for offset, part in enumerate(text if joined else [text]):
            kind, meaning = (group, part) if group in ("number", "forbidden") else _meaning(part, courts_ten)
            tokens.append(Token(kind, meaning, spelling.origins[match.start() + offset], spaced))
            spaced = False
    return _settled(_unlabelled(tokens, target), target)


def _without_stand_ins(spelling: Spelling, target: int) -> Spelling:
    """Replace stand-in characters, where nothing else makes sense: 4'8, (9-3).4, 1O, 9一3, 2Q."""
    if not re.search(r"[^\W\d]|['.]", spelling.text):
        return spelling
    spelling = spelling.replace(r"(?<=\d)'(?=\d)", ".")
    spelling = spelling.replace(r"(?<=[а-я])[‘`](?=[яюєї])", "'").replace("(?<=[а-я])i|i(?=[а-я])", "і")
    # 三分之一 is "of three parts, one".
    spelling = spelling.replace(rf"({_NUMERAL})分之({_NUMERAL})", lambda match: f"({match[2]}/{match[1]})")
    if "=" not in spelling.text.removesuffix(str(target)).rstrip("= "):
        spelling = spelling.replace(r"(?<=\))\.(?=[\d(])", "*")
    spelling = spelling.replace(rf"(?<=\d)[oо](?!{LETTER})", "0")
    for letter, digit in (("з", "3"), ("l", "1")):
        spelling = spelling.replace(rf"(?<![^\W\dxх]){letter}(?![^\W\dxх])", digit)
    for numeral, sign in (("一", "-"), ("十", "+")):
        spelling = spelling.replace(rf"(?<=[\d)ajqk]) *{numeral} *(?=[\d(ajqk])", sign)
    return spelling.replace(rf"(?<=\d)(?={_CARD_LETTER}(?![^\W\dxх]))", "*")


@lru_cache(maxsize=512)
def _meaning(text: str, courts_ten: bool) -> tuple[str, str]:
    """The kind of a token, and its text, which for a number is its digits."""
    if text in _KINDS:
        return _KINDS[text], text
    if text in NUMBERS:
        return "number", str(min(NUMBERS[text], 10) if courts_ten and text in CARD_NAMES else NUMBERS[text])
    if text in MEANINGS:
        return MEANINGS[text], text
    if text[0] in CHINESE_DIGITS or text[0] == "十":
        tens, ten, units = text.rpartition("十")
        return "number", str((CHINESE_DIGITS.get(tens, 1) * 10 if ten else 0) + CHINESE_DIGITS.get(units, 0))
    if text[0] in "-=":
        return "→" if text[-1] == ">" else "=", text
    if text[0].isalpha():
        return "word", text
    if unicodedata.decomposition(text).startswith("<fraction>") and text != "⅟":
        return "fraction", unicodedata.normalize("NFKC", text).replace("⁄", "/")
    if "CIRCLED" in unicodedata.name(text, "") and unicodedata.numeric(text, None) is not None:
        return "number", str(int(unicodedata.numeric(text)))
    return "other", text


def _unlabelled(tokens: list[Token], target: int) -> list[Token]:
    """Drop what starts a step: "Any words:", "Easy!", "【答案】", "2 3 6 9:", the dash of "Answer - "."""
    kept: list[Token] = []
    label = _Label()
    for index, token in enumerate(tokens):
        if label.ends_at(token, target):
            del kept[-len(label.tokens) :]
            label = _Label()
            kept.append(label.add(token._replace(kind=";")))
        elif token.kind == "-" and kept and kept[-1].kind == ";" and kept[-1].text.isalpha():
            if not (index + 1 < len(tokens) and tokens[index + 1].spaced):
                kept.append(label.add(token))
        else:
            kept.append(label.add(token))
        if token.text in (";", "\n") or (token.kind == ";" and "=" in label.kinds):
            label = _Label()
    return kept


class _Label:
    """The tokens since a step began, which may yet prove to be a label. None of them is looked at twice."""

    def __init__(self) -> None:
        self.tokens: list[Token] = []
        self.kinds: dict[str, int] = {}
        self._has_word = self._has_arithmetic = False

    def add(self, token: Token) -> Token:
        self.tokens.append(token)
        self.kinds[token.kind] = self.kinds.get(token.kind, 0) + 1
        self._has_word |= token.text.isalpha()
        self._has_arithmetic |= token.kind == "forbidden" or token.text in ("+", "*", "/", "=")
        return token

    def ends_at(self, mark: Token, target: int) -> bool:
        if self._has_arithmetic or not self.tokens or mark.kind not in (":", "!", ")", "、"):
            return False
        kinds, first, last = self.kinds, self.tokens[0], self.tokens[-1]
        if mark.kind == ")":
            is_label = first.kind == "(" and kinds.get(";") == len(self.tokens) - 1
        elif mark.kind != ":":
            is_label = kinds.keys() <= {"word", ";"} and self._has_word
        elif last.kind == "number":
            is_hand = kinds["number"] >= 4 and kinds.keys() <= {"number", ",", "、", "word", ";"}
            is_label = is_hand or (last.text == str(target) and first.text.isalpha() and kinds["number"] == 1)
        else:
            is_label = last.text[-1].isalpha()
        self._has_arithmetic = is_label and has_arithmetic(" ".join(token.text for token in self.tokens))
        return is_label and not self._has_arithmetic


def _settled(tokens: list[Token], target: int) -> list[Token]:
    """Decide the marks that depend on their neighbours."""
    settled: list[Token] = []
    in_steps = False
    # The next kind that is not "other", from each token on.
    following = [";"]
    for token in reversed(tokens):
        following.append(following[-1] if token.kind == "other" else token.kind)
    following.reverse()
    for index, token in enumerate(tokens):
        before = settled[-1] if settled else _EDGE
        after = tokens[index + 1] if index + 1 < len(tokens) else _EDGE
        kind = token.kind
        in_steps = in_steps or (kind == "=" and before.kind in OPERAND_END)
        if kind == ":":
            kind = ";" if before.kind == ";" and settled else "/"
        elif kind == "!":
            kind = "forbidden" if _is_factorial(settled, after, target) else ";"
        elif kind == "," and not _may_be_decimal(before, token, after):
            kind = ";"
        elif kind == "forbidden" and token.text[0] in "*/÷、%<>" and before.kind not in OPERAND_END:
            kind = "other"
        elif kind == "word" and in_steps and before.kind == ";" and not has_arithmetic(token.text):
            kind = ";"
        elif kind == "other" and token.text in SUITS and "number" in (before.kind, after.kind):
            continue
        elif kind == "other" and _is_flourish(token.text):
            between_steps = (
                token.spaced and after.spaced and [t.kind for t in settled[-2:]] == ["=", "number"]
            )
            kind = ";" if before.kind == ";" or between_steps or following[index] in (";", "!", ",") else kind
        settled.append(token if kind == token.kind else token._replace(kind=kind))
    return settled


def _is_factorial(before: list[Token], after: Token, target: int) -> bool:
    """Whether a "!" is a factorial. After a stated result it is a cheer, unless it makes the target."""
    if not before or before[-1].kind not in OPERAND_END:
        return False
    stated = len(before) > 1 and before[-2].kind in ("=", "→") and _FACTORIALS.get(before[-1].text) != target
    return not stated or after.kind in ("+", "-", "*", "/", "=", ")")


def _may_be_decimal(before: Token, mark: Token, after: Token) -> bool:
    if after.spaced:
        return False
    if before.kind in OPERAND_END:
        return before.kind == "number" and not mark.spaced and after.kind in OPERAND_START
    return mark.text == "." and after.kind == "number" and not before.text.isalpha()


def _is_flourish(text: str) -> bool:
    return text == "?" or (
        text != "\N{REPLACEMENT CHARACTER}" and unicodedata.category(text[0]) in ("So", "Sk")
    )
