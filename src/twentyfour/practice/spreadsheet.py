"""The teacher's report as a CSV file that Excel and LibreOffice open as it is meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterator, Sequence

from twentyfour.locales import Phrase, area, school_signs, text
from twentyfour.locales.names import narrate
from twentyfour.practice.review import Layout, Mark, Report, Review
from twentyfour.rules.state import Attempt

Row = Sequence[str | int]

# The words that a spreadsheet in one of our languages reads as a part of a date, a time or a number.
_VALUE_WORD = re.compile(
    r"(?:jan|febr?)(?:uary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|oct(?:ober)?"
    r"|(?:sept?|nov|dec)(?:ember)?|лют(?:ий|ого)?|лис(?:т|топада?)?"
    r"|(?:січ|бер(?:ез)?|квіт?|трав?|черв?|лип|серп?|вер(?:ес)?|жовт?|груд?)(?:ень|ня)?"
    r"|[ap]m?|грн|[etр]|[年月日时分秒上下午一二三四五六七八九十]+"
)
# No number, date or time has one of these signs between two numbers, or a bracket inside it.
_ARITHMETIC = re.compile(r"[\d)]\s*[+−·×÷*=]\s*[\d(]|\)\s*[:/-]|[:/]\s*\(|#\d")
_FORMULA = re.compile(r"[=+\-−@]|#\D")
_TRUTH_WORDS = ("true", "false", "істина", "хибність", "хиба")
# A program that splits at the other separator would start a cell here.
_FORMULA_AFTER_SEPARATOR = re.compile(r"(?<=[,;])(?=[\s\"]*[=+\-@])")


def as_text(written: str) -> str:
    """Put an apostrophe before what a spreadsheet would take for a formula, a number or a date.

    It stays visible in the cell, so nothing else gets one.
    """
    plain = unicodedata.normalize("NFKC", written).strip().lower()
    guard = "'" if _FORMULA.match(plain) or _is_value(plain) else ""
    return guard + _FORMULA_AFTER_SEPARATOR.sub("'", written)


def _is_value(plain: str) -> bool:
    if not re.search(r"\d", plain):
        return plain in _TRUTH_WORDS
    return not _ARITHMETIC.search(plain) and all(map(_VALUE_WORD.fullmatch, re.findall(r"[^\W\d]+", plain)))


def report_csv(review: Review, report: Report, names: Sequence[str], lang: str, *, semicolons: bool) -> bytes:
    """Three tables, one under another: pupils by hands, the troublesome hands, and every attempt.

    Excel splits at semicolons wherever the decimal mark is a comma, and needs the BOM to read UTF-8.
    Every number is whole, so that no decimal mark can be misread.
    """
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC)
    writer.writerows(_grid(review, report, names, lang))
    writer.writerows([(), *_trouble(review, report, lang), (), *_attempts(review, names, lang)])
    return file.getvalue().encode("utf-8-sig")


def _headings(lang: str, *columns: str) -> list[str]:
    return [text(lang, f"review.column_{column}") for column in columns]


def _cards(layout: Layout, lang: str) -> str:
    comma: str = area(lang, "common")["list_comma"]
    return comma.join(str(face.value) for face in layout.cards)


def _grid(review: Review, report: Report, names: Sequence[str], lang: str) -> Iterator[Row]:
    hands = [f"{layout.number}) {_cards(layout, lang)}" for layout in review.layouts]
    yield [*_headings(lang, "pupil", "points", "right"), *hands]
    points = {standing.seat: standing.score for standing in review.standings}
    for seat, marks in enumerate(report.marks):
        right = sum(mark.found > 0 for mark in marks)
        yield [as_text(names[seat]), points[seat], right, *(_mark(mark, lang) for mark in marks)]


def _mark(mark: Mark, lang: str) -> str:
    result = text(lang, f"review.mark_{mark.result}")
    return f"{result} ({mark.found})" if mark.found > 1 else result


def _trouble(review: Review, report: Report, lang: str) -> Iterator[Row]:
    yield _headings(lang, "trouble", "cards", "right", "present", "mistakes", "solution")
    for trouble in report.trouble:
        layout = review.layouts[trouble.number - 1]
        solution = _solution(layout.answers[0].answer if layout.answers else "", lang)
        yield [
            trouble.number,
            _cards(layout, lang),
            trouble.right,
            trouble.present,
            trouble.mistakes,
            solution,
        ]


def _solution(answer: str, lang: str) -> str:
    return f"{school_signs(lang, answer)} = 24" if answer else text(lang, "common.no_solution")


def _attempts(review: Review, names: Sequence[str], lang: str) -> Iterator[Row]:
    yield _headings(lang, "pupil", "hand", "cards", "answer", "seconds", "verdict")
    for layout in review.layouts:
        for attempt in layout.attempts:
            why = Phrase(attempt.why.key, {**attempt.why.params, "player": attempt.seat})
            yield [
                as_text(names[attempt.seat]),
                layout.number,
                _cards(layout, lang),
                as_text(_offered(attempt, lang)),
                round(attempt.ms / 1000) if attempt.ms else "",
                text(lang, "review.mark_right") if attempt.correct else as_text(narrate(lang, why, names)),
            ]


def _offered(attempt: Attempt, lang: str) -> str:
    if attempt.correct or attempt.reason == "one_exists":
        return _solution(attempt.text, lang)
    return school_signs(lang, attempt.text)
