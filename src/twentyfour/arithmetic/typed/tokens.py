"""Cuts a respelled answer into numbers, signs and breaks, and drops labels and decoration."""

import re
import unicodedata
from typing import NamedTuple

from twentyfour.arithmetic.hands import CARD_NAMES
from twentyfour.arithmetic.typed.characters import Spelling
from twentyfour.arithmetic.typed.words import CHINESE_DIGITS, MEANINGS, NUMBERS


class Token(NamedTuple):
    """`kind` is "number", "fraction", "forbidden", "word", "other", or the sign itself.

    ";" always ends a step. "," (a comma or a point), "、", "→" and "|" may, or may be part of one.
    """

    kind: str
    text: str
    at: int
    spaced: bool = False


OPERAND_END = ("number", "fraction", ")")
OPERAND_START = ("number", "fraction", "(")

_LETTER = r"[a-zа-яіїєґ]"
_PHRASES = sorted((word for word in (*MEANINGS, *NUMBERS) if not re.fullmatch(f"{_LETTER}+", word)), key=len)
_CARD_LETTER = f"[{''.join(name for name in CARD_NAMES if len(name) == 1)}]"
_DIGIT = f"[{''.join(CHINESE_DIGITS)}]"
_TOKEN = re.compile(
    rf"""(?P<space>[ "'`$_“”„‘«»]+|\.{{2,}})
    |(?P<number>[0-9]+)
    |(?P<phrase>{"|".join(map(re.escape, reversed(_PHRASES)))})(?!(?<={_LETTER}){_LETTER})
    |(?P<letters>{_LETTER}+)
    |(?P<chinese>{_DIGIT}?十{_DIGIT}?|{_DIGIT})
    |(?P<sign>\*\ *\*|/\ */|<<|>>|[-=]+>|=+|.)""",
    re.VERBOSE | re.DOTALL,
)
_KINDS = {
    **{sign: sign for sign in "+-*/():、→|!,;"},
    **dict.fromkeys("^%√⌊⌋⌈⌉", "forbidden"),
    "\\": "/",
    ".": ",",
    "\n": ";",
    "又": "又",
}
_STEP_LABEL = (
    r"(?<![a-zа-я])(?:step|крок|дія|步骤) *[#№]?(?:\d|one|two|three|[一二三四五])(?: *[:.)、,]| +- | )"
    r"|(?<![\d=])\d(?:-?[йа]|st|nd|rd)? (?:step|крок|дія) *[:.]?|第.步 *[:,、]?"
    r"|(?:answer|solution|відповідь|розв'язок) [#№]?\d: |[解方]法.:"
    r"|\((?:left|remaining|залишилось|剩下?):?[^()]*\)"
    r"|[①-⑨⑴-⑼⒈-⒐❶-❾➀-➈](?= *[\d(])"
)


def tokenize(spelling: Spelling, *, courts_ten: bool = False) -> list[Token]:
    spelling = _undecorated(spelling)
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
            kind, meaning = ("number", part) if group == "number" else _meaning(part, courts_ten)
            tokens.append(Token(kind, meaning, spelling.origins[match.start() + offset], spaced))
            spaced = False
    return _settled(_unlabelled(tokens))


def _undecorated(spelling: Spelling) -> Spelling:
    if re.fullmatch(r"[\d(][-+*/()\d ]*", spelling.text):
        return spelling
    # Bold and italics open where no power or product could.
    spelling = spelling.replace(
        r"(?m)((?:^|[=:;,→]|is|是) *)(\*\*?)(?![ *])(.+?)\2(?! *[*\d(])|^( *)\*\*([^*\d]+)\*\*", _unstarred
    )
    spelling = spelling.replace(r"(?m)^ *(?:\* |>+|#+ )", ";").replace(
        r"(?<=24) *(?:\^_*\^|[:;]-?\)+) *$", ""
    )
    if len(re.findall(r"(?m)^ *- ", spelling.text)) > 1:
        spelling = spelling.replace(r"(?m)^ *- ", ";")
    spelling = spelling.replace(_STEP_LABEL, ";")
    # Letters that are typed for digits, and the numerals 一 and 十 where they can only be signs.
    spelling = spelling.replace(rf"(?<=\d)[oо](?!{_LETTER})", "0")
    spelling = spelling.replace(
        rf"(?<![^\W\dxх])[зl](?![^\W\dxх])", lambda match: "3" if match[0] == "з" else "1"
    )
    return spelling.replace(
        r"(?<=[\d)ajqk]) *[一十] *(?=[\d(ajqk])", lambda match: "-" if "一" in match[0] else "+"
    )


def _unstarred(match: re.Match[str]) -> str:
    if match[5]:
        return f"{match[4]}  {match[5]}  "
    blank = " " * len(match[2])
    return f"{match[1]}{blank}{match[3]}{blank}"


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
    if text[0] in "*/" or text in ("<<", ">>"):
        return "forbidden", text
    if text[0] in "-=":
        return "→" if text[-1] == ">" else "=", text
    if text[0].isalpha():
        return "word", text
    if unicodedata.decomposition(text).startswith("<fraction>") and text != "⅟":
        return "fraction", unicodedata.normalize("NFKC", text).replace("⁄", "/")
    if "CIRCLED" in unicodedata.name(text, "") and unicodedata.numeric(text, None) is not None:
        return "number", str(int(unicodedata.numeric(text)))
    return "other", text


def _unlabelled(tokens: list[Token]) -> list[Token]:
    """Drop "Any words:" and "2 3 6 9:" from the start of a step, and the dash of "Answer - "."""
    kept: list[Token] = []
    start = 0
    for index, token in enumerate(tokens):
        if token.kind == ":" and _is_label(kept[start:]):
            kept[start:] = [token._replace(kind=";")]
        elif token.kind == "-" and kept and kept[-1].kind == ";" and kept[-1].text.isalpha():
            if not (index + 1 < len(tokens) and tokens[index + 1].spaced):
                kept.append(token)
        else:
            kept.append(token)
        if token.text in (";", "\n") or (token.kind == ";" and any(t.kind == "=" for t in kept[start:])):
            start = len(kept)
    return kept


def _is_label(tokens: list[Token]) -> bool:
    if not tokens or any(t.kind == "forbidden" or t.text in ("+", "*", "/", "=") for t in tokens):
        return False
    numbers = sum(token.kind == "number" for token in tokens)
    if tokens[-1].kind == "number":
        return numbers >= 4 and all(token.kind in ("number", ",", "、", "word", ";") for token in tokens)
    return tokens[-1].text[-1].isalpha()


def _settled(tokens: list[Token]) -> list[Token]:
    """Decide the marks that depend on their neighbours."""
    settled: list[Token] = []
    for index, token in enumerate(tokens):
        before = settled[-1] if settled else Token(";", "", 0)
        after = tokens[index + 1] if index + 1 < len(tokens) else Token(";", "", 0)
        kind = token.kind
        if kind == ":":
            kind = ";" if before.kind == ";" and settled else "/"
        elif kind == "!":
            # After a stated result it is a cheer. But 4! is 24, and "=4!" means just that.
            cheer = len(settled) > 1 and settled[-2].kind in ("=", "→") and before.text != "4"
            cheer = cheer and after.kind not in ("+", "-", "*", "/", "=", ")")
            kind = "forbidden" if before.kind in OPERAND_END and not cheer else ";"
        elif kind == ",":
            in_number = before.kind == "number" and not token.spaced
            leading_point = token.text == "." and before.kind not in OPERAND_END and not before.text.isalpha()
            if after.spaced or not (
                (in_number and after.kind in OPERAND_START) or (leading_point and after.kind == "number")
            ):
                kind = ";"
        elif kind == "forbidden" and token.text[0] in "*/%<>" and before.kind not in OPERAND_END:
            kind = "other"
        elif kind == "other" and token.text in "♠♥♦♣♤♡♢♧" and "number" in (before.kind, after.kind):
            continue
        elif kind == "other" and _is_flourish(token.text) and (before.kind == ";" or _ends(tokens[index:])):
            kind = ";"
        settled.append(token if kind == token.kind else token._replace(kind=kind))
    return settled


def _is_flourish(text: str) -> bool:
    return text == "?" or (
        text != "\N{REPLACEMENT CHARACTER}" and unicodedata.category(text[0]) in ("So", "Sk")
    )


def _ends(tokens: list[Token]) -> bool:
    return next((token.kind for token in tokens if token.kind != "other"), ";") in (";", "!", ",")
