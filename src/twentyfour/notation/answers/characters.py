"""Brings the many ways to type a sign or a digit down to one, and remembers where each character stood."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

_ALIKE = {
    "+": "➕✚✛✙✜⊕˖ᐩ⧾🞡🞢🞣🞤",
    "-": "−➖˗⁃─━ー⎯⧿",
    "*": "×✕✖✗✘❌❎⨯⨉╳☓∗✱✲✳⁎٭⋆·⋅∙•・･‧⸱ꞏ⊗乂🞨🞩🞪🞫🗙",
    "÷": "➗",
    "/": "∕⁄⧸⟋╱⌿",
    ":": "∶꞉ː˸։",
    "=": "🟰═꞊゠≈≡≃≅",
    "≠": "\u0338",
    "//": "⫽",
    "%": "٪",
    "→": "⇒⟶⟹➡➔➜⇨",
    "(": "[{【〔〖「『《〈⟨⟮❨❪",
    ")": "]}】〕〗」』》〉⟩⟯❩❫",
    ".": "。٫",
    ",": "،",
    ";": "؛",
    "!": "❗❕ǃ",
    "^": "ˆ↑∧‸⌃˄",
    "√": "∛∜⎷",
    "'": "’ʼ",
    "10": "🔟",
    "x": "χΧ",
    "a": "αΑ",
    "k": "κΚ",
    "j": "јЈ",
    "\n": "\r\v\f\x85\u2028\u2029",
    "": "\u115f\u1160\u3164\uffa0",
    " ": "\u2800",
    # Traditional Chinese, and the numerals of a cheque.
    **dict(zip("减于号阶开余结点应该题幂两后为", "減於號階開餘結點應該題冪兩後為", strict=True)),
    **dict(zip("一二三四五六七八九十", "壹贰叁肆伍陆柒捌玖拾", strict=True)),
}
_PLAIN = {char: plain for plain, chars in _ALIKE.items() for char in chars}

_DIGIT_NAMES = ("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "keycap_ten")
# LaTeX's commands, and the short codes of emoji.
_NAMED = {
    **{name: str(digit) for digit, name in enumerate(_DIGIT_NAMES)},
    **dict.fromkeys(("times", "cdot", "ast", "asterisk", "heavy_multiplication_x", "x"), "×"),
    **dict.fromkeys(("div", "heavy_division_sign"), "÷"),
    **dict.fromkeys(("rightarrow", "Rightarrow", "to"), "→"),
    **dict.fromkeys(("approx", "heavy_equals_sign"), "="),
    **dict.fromkeys(("left", "right", "boxed", "quad", "displaystyle"), ""),
    "heavy_plus_sign": "+",
    "heavy_minus_sign": "-",
}
_STEP_SYMBOL = r"(?:\d\ufe0f?\u20e3(?: +|(?=.*=))|[①-⑨⑴-⑼⒈-⒐❶-❾➀-➈] *)(?=[(（]*\d+[^\d\ufe0f\u20e3])"
_FRACTION_PART = r"\s*(\d|\{(?:[^{}]|\{[^{}]*\})*\})"
# Bold and italics open where no power or product could, and close where no operand follows.
_EMPHASIS = (
    r"(?m)(^ *|[^\d)）\]\u20e3* a-zA-Z] *|[a-zA-Z*] +)(\*{1,3})(?![ *])(.+?)(?<![ *])\2(?![*\d(（a-zA-Z])"
)


class Spelling(NamedTuple):
    """A text, with the index in the original of each of its characters and of its end."""

    text: str
    origins: Sequence[int]

    def replace(self, pattern: str, new: str | Callable[[re.Match[str]], str]) -> "Spelling":
        """Replace as re.sub does. What is put in takes the place of the match's first character."""
        text, origins, done = "", list[int](), 0
        for match in re.finditer(pattern, self.text):
            put = new if isinstance(new, str) else new(match)
            start, end = match.span()
            text += self.text[done:start] + put
            origins += self.origins[done:start]
            origins += (
                self.origins[start:end] if len(put) == end - start else [self.origins[start]] * len(put)
            )
            done = end
        return Spelling(text + self.text[done:], [*origins, *self.origins[done:]]) if done else self

    def unwrap(self, pattern: str) -> "Spelling":
        """Blank a pair of marks. The groups are what comes before, the first mark, and the inside."""
        return self.replace(pattern, lambda match: match[1] + match[3].center(len(match[0]) - len(match[1])))


def as_typed(text: str) -> Spelling:
    return Spelling(text, range(len(text) + 1))


def respell(spelling: Spelling) -> Spelling:
    if re.search(r"[\\&:<]", spelling.text):
        spelling = _unescaped(spelling)
    if spelling.text.count("*") > 1:
        # Twice, for the second of two that stand side by side.
        spelling = spelling.unwrap(_EMPHASIS).unwrap(_EMPHASIS)
    if not spelling.text.isascii():
        # A Chinese input method types —— on the minus key and …… for ^.
        spelling = spelling.replace("——", "-").replace(r"(?<=[\d)）])……(?=[\d(（])", "^")
        # Neither ¹⁄₃ nor the bar of 0.3̅, which repeats the digit, may be taken for a power or for nothing.
        spelling = spelling.replace("[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+", _small_fraction)
        spelling = spelling.replace("(?:[0-9][\u0304\u0305\u0307])+", lambda match: f"({match[0][::2]})")
        # Keycaps and circles before plain digits number the steps, if they start from one.
        if re.match(r"[^\d①-⒛❶-➓]*(?:1\ufe0f?\u20e3|[①⑴⒈❶➀])", spelling.text):
            spelling = spelling.replace(_STEP_SYMBOL, ";")
    return spelling.replace(r"[^ -@a-z]", lambda match: plain(match[0]))


def _unescaped(spelling: Spelling) -> Spelling:
    """Undo what chat programs, web pages and LaTeX do to arithmetic."""
    spelling = spelling.replace(r"&(?:amp;)?#?\w{1,12};", _entity)
    spelling = spelling.replace(r"<sup>", "^").replace(r"<br ?/?>", "\n").replace(r"</?(?:b|i|p|code)>", "")
    spelling = spelling.replace(rf":(heavy_\w+|x|asterisk|{'|'.join(_DIGIT_NAMES)}):", _named)
    for _ in range(3):
        spelling = spelling.replace(rf"\\[dt]?frac{_FRACTION_PART}{_FRACTION_PART}", _fraction)
    spelling = spelling.unwrap(r"()(\\text\{)([^{}]*)\}")
    spelling = spelling.replace(r"\\([A-Za-z]+)", _named).replace(
        r"\\[,;]|(?<=[-+×÷=])\\ |\\ (?=[-+×÷=])", " "
    )
    # A backslash that escapes nothing divides: 6\2, and 8\(3-1) where no other bracket is escaped.
    escaped = r"[-+*/=.!_()\[\]{}^#]" if r"\)" in spelling.text else r"[-+*/=.!_\[\]{}^#]"
    return spelling.replace(rf"\\+(?={escaped})", "")


def _entity(match: re.Match[str]) -> str:
    import html

    return html.unescape(html.unescape(match[0]))


def _named(match: re.Match[str]) -> str:
    return _NAMED.get(match[1], match[0])


def _fraction(match: re.Match[str]) -> str:
    above, below = (re.sub(r"^\{(\d+)\}$", r"\1", part) for part in match.groups())
    return f"({above}/{below})"


def _small_fraction(match: re.Match[str]) -> str:
    return f"({unicodedata.normalize('NFKC', match[0])})"


@lru_cache(maxsize=1024)
def plain(char: str) -> str:
    """What a character stands for, in lower case. An invisible one stands for nothing."""
    if char in _PLAIN:
        return _PLAIN[char]
    category, form = unicodedata.category(char), unicodedata.decomposition(char)
    if category in ("Cf", "Mn", "Me"):
        return ""
    if category == "Nd":
        return str(unicodedata.decimal(char))
    if category == "Pd":
        return "-"
    if char.isspace():
        return "\n" if char == "\n" else " "
    if form.startswith("<super>") and category != "So":
        return "^"
    # Fractions, circled numbers and subscripts would turn into digits that join their neighbours.
    if category == "No":
        return char
    wide = unicodedata.normalize("NFKC", char)
    return "".join(_PLAIN.get(part, part) for part in wide).lower()
