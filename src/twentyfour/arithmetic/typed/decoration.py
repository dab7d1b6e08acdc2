"""Takes from a respelled answer what is not arithmetic: markup, bullets, the numbers of steps, remarks."""

import re

from twentyfour.arithmetic.typed.characters import Spelling
from twentyfour.arithmetic.typed.words import LETTER

_SERIES = ("123456", "abcdef", "абвгде", "一二三四五六", ("i", "ii", "iii", "iv", "v"))
_INSIDE_BRACKETS = r"(?:[^()=]|\([^()]*\))*"
_STEP_LABEL = (
    rf"(?<!{LETTER})(?:step|крок|дія|步骤) *[#№]?(?:\d|one|two|three|[一二三四五])(?: *[:.)、,]| +- | )"
    r"|(?<![\d=])\d(?:-?[йа]|st|nd|rd)? (?:step|крок|дія) *[:.]?|第.步 *[:,、]?"
    r"|(?:answer|solution|відповідь|розв'язок) [#№]?\d: |[解方]法.:"
    r"|(?:#|no)\d[.:]? (?=[\d(])|[①-⑨⑴-⑼⒈-⒐❶-❾➀-➈](?= *[\d(])"
)
_REMARKS = (
    r"\((?:left|remaining|залишилось|剩下?):?[^()]*\)"
    rf"|(?:(?<==24)|(?<== 24))[ ,.!(-]+{LETTER}{{2}}[^\d=+*/^]*$"
    r"|(?<=24) *(?:\^_*\^|[:;]-?\)+) *$|(?:(?<==24)|(?<== 24))\)+$|^[~|]+|[~|]+$|^[xх] *="
)


def undecorated(spelling: Spelling) -> Spelling:
    if re.fullmatch(r"[\d(][-+*/()\d ]*", spelling.text):
        return spelling
    spelling = spelling.replace(r"(?m)^( *)(\*\*)([^*\d]+)\*\*", _unwrapped)
    # Bold and italics open where no power or product could.
    spelling = spelling.replace(r"(?m)((?:^|[=:;,→]|is|是) *)(\*\*?)(?![ *])(.+?)\2(?! *[*\d(])", _unwrapped)
    spelling = spelling.replace(rf"()(\()({_INSIDE_BRACKETS}(?:={_INSIDE_BRACKETS})+)\)", _unwrapped)
    spelling = spelling.replace(r"(?m)^ *(?:\* |>+|#+ )", ";")
    # One dash alone is a minus.
    if len(re.findall(r"(?m)^ *- ", spelling.text)) > 1:
        spelling = spelling.replace(r"(?m)^ *- ", ";")
    return spelling.replace(f"{_STEP_LABEL}|{_REMARKS}", ";")


def _unwrapped(match: re.Match[str]) -> str:
    before, blank, inside = match[1], " " * len(match[2]), match[3]
    return f"{before}{blank}{inside}{blank}"


def with_and_without_numbering(spelling: Spelling) -> list[Spelling]:
    """The likelier first: "1) " numbers a step, but "1:" and "(1)" are usually arithmetic."""
    first = re.match(r"(?:[^\d(]*[:;\s])??(\(?)([1aа一i])(\.?\)|[.、:]| -(?= ))( ?)", spelling.text)
    if not first:
        return [spelling]
    opening, mark, spaced = re.escape(first[1]), re.escape(first[3]), first[4]
    # A later number comes after a finished step, never after a sign.
    step_end = rf"(?:(?<=[\d)])[ ,.、]{'?' if opening else ''}|[;\n]|[,.] )\s*"
    text, done, count = spelling.text, first.start(1), 0
    for number in next(series for series in _SERIES if series[0] == first[2]):
        found = re.compile(f"{step_end if count else ''}{opening}{number}{mark}{spaced}").search(text, done)
        if not found:
            break
        text = text[: found.start()] + ";".ljust(len(found[0])) + text[found.end() :]
        done, count = found.end(), count + 1
    unnumbered = Spelling(text, spelling.origins)
    if not opening and (first[3][-1] == ")" or (first[3] == "." and spaced)):
        return [unnumbered, spelling]
    if count == 1:
        return [spelling]
    return [unnumbered, spelling] if count > 2 else [spelling, unnumbered]
