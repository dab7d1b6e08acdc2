"""CSV that Excel and LibreOffice open as it is meant."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Sequence
from datetime import date

from twentyfour.slices import Sliced

Cells = Sequence[str | int | date]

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


def wants_semicolons(lang: str, decimal: str) -> bool:
    """Whether cells are parted by semicolons, as Excel expects wherever the decimal mark is a comma."""
    return lang == "uk" or decimal == "comma"


def writing_rows(rows: Iterable[Iterable[object]], *, semicolons: bool) -> Sliced[bytes]:
    """Write rows as a CSV file, with the BOM that Excel needs to read UTF-8."""
    file = io.StringIO()
    writer = csv.writer(file, delimiter=";" if semicolons else ",", quoting=csv.QUOTE_NONNUMERIC)
    for row in rows:
        writer.writerow(row)
        yield
    return file.getvalue().encode("utf-8-sig")
