"""Takes from a respelled answer what is not arithmetic: markup, bullets, the numbers of steps, remarks."""

import re

from twentyfour.notation.answers.characters import Spelling
from twentyfour.notation.answers.words import LETTER, NUMBERS, has_arithmetic

_SERIES = ("123456", "abcdef", "абвгде", "一二三四五六", ("i", "ii", "iii", "iv", "v"))
_INSIDE_BRACKETS = r"(?:[^()=]|\([^()]*\))*"
_STEP_LABEL = (
    rf"(?<!{LETTER})(?:step|крок|дія|步骤) *[#№]?(?:\d|one|two|three|[一二三四五])(?: *[:.)、,]| +- | )"
    r"|(?<![\d=])\d(?:-?[йа]|st|nd|rd)? (?:step|крок|дія) *[:.]?|第.步 *[:,、]?"
    r"|(?:answer|solution|відповідь|розв'язок) [#№]?\d: |[解方]法.:"
    r"|(?:#|no)\d[.:]? (?=[\d(])"
)
_ORNAMENTS = (
    r"\((?:left|remaining|залишилось|剩[下余]?):? *-?[\d(ajqk][-\d ,./ajqk、]*\)|```[a-z]+\n"
    r"|^[~|]+|[~|]+$|^[xх] *="
)


def undecorated(spelling: Spelling, target: int) -> Spelling:
    if re.fullmatch(r"[\d(][-+*/()\d ]*", spelling.text):
        return spelling
    spelling = spelling.unwrap(r"(?m)^( *)(\*\*)([^*\d]+)\*\*")
    spelling = spelling.unwrap(rf"()(\()({_INSIDE_BRACKETS}(?:={_INSIDE_BRACKETS})+)\)")
    spelling = _without_bullets(spelling.replace(r"(?m)^ *(?:\* |>+|#+ )", ";"))
    after_result = rf"(?:(?<=={target})|(?<== {target}))"
    smile = rf"(?<={target}) *(?:\^_*\^|[:;]-?\)+|√) *$|{after_result}\)+$"
    remark = rf"{after_result}[ ,.!(-]+({LETTER}{{2,}})[^\d=+*/^]*$"
    return spelling.replace(f"{_STEP_LABEL}|{smile}|{_ORNAMENTS}", ";").replace(remark, _unless_arithmetic)


def _without_bullets(spelling: Spelling) -> Spelling:
    """Drop the signs or numbers that start lines, but only in a list, which starts at the first sum."""
    for bullet in (r"[-+] ", r"1[.)] +(?=[\d(])", r"\d +(?=\d+ *[-+*:÷xх])"):
        line = rf"(?m)^ *{bullet}"
        starts = [match.start() for match in re.finditer(line, spelling.text)]
        if len(starts) > 1 and not re.search(r"\d *[-+*/:÷=]", spelling.text[: starts[0]]):
            return spelling.replace(line, ";")
    return spelling


def _unless_arithmetic(remark: re.Match[str]) -> str:
    return remark[0] if remark[1] in NUMBERS or has_arithmetic(remark[0]) else ";"


def with_and_without_numbering(spelling: Spelling) -> list[Spelling]:
    """Both readings, the likelier first: "1) " numbers a step, but "1:" and "(1)" are usually arithmetic."""
    # "A:" and "В:" may be short for "Answer:" and "Відповідь:".
    if re.match(r" *[aав]: [^:]*$|в: ", spelling.text):
        return [spelling, spelling.replace(r"^ *.:", ";")]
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
