"""A worksheet and its answer key, as text or as HTML. web/learn/sheet.css styles the HTML."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.arithmetic.expression import Expr, steps, write
from twentyfour.arithmetic.solver import answers, solvable
from twentyfour.cards import rank, with_suits
from twentyfour.locales import rank_letter, school_signs, text
from twentyfour.practice.choice import Hand, HandChoice, draw_hands, values

ANSWERS_IN_KEY = 3
LARGEST_DRAWN_SEED = 999_999

# Red suits are drawn hollow, as is usual in black and white. U+FE0E keeps them from becoming emoji.
_SUITS = {"S": "♠\ufe0e", "H": "♡", "C": "♣\ufe0e", "D": "♢"}


class Worksheet(NamedTuple):
    """The choice holds the seed that makes this sheet again, unless the hands are the teacher's own."""

    choice: HandChoice
    hands: list[Hand]


def make_worksheet(choice: HandChoice, random: Random) -> Worksheet:
    if choice.own:
        choice = replace(choice, seed=None)
    elif choice.seed is None:
        choice = replace(choice, seed=random.randint(1, LARGEST_DRAWN_SEED))
    return Worksheet(choice, draw_hands(choice, random))


def as_text(sheet: Worksheet, lang: str) -> str:
    """A form feed starts the key on a page of its own."""
    rows = [
        f"{number:>3}. {' '.join(f'{rank_letter(lang, card):>2}' for card in hand)}   "
        for number, hand in enumerate(sheet.hands, 1)
    ]
    tasks = [f"{row}{'_' * 36} = 24\n" for row in rows]
    key = [row + ";  ".join(_key(sheet, hand, lang)) for row, hand in zip(rows, sheet.hands, strict=True)]
    lines = [_title(sheet, lang, "common.title"), *_instructions(sheet, lang), "", *tasks]
    return "\n".join([*lines, "\f" + _title(sheet, lang, "worksheet.key"), "", *key])


def as_html(sheet: Worksheet, lang: str) -> str:
    """Two sections, to be placed in a page."""
    blanks = "".join(_tag("span", text(lang, f"worksheet.{key}")) for key in ("name", "date"))
    tasks = "".join(
        f'<li>{_cards(hand, lang)}<span class="sheet-line"></span><b>= 24</b></li>\n' for hand in sheet.hands
    )
    key = "".join(
        f"<li>{_tag('b', ' '.join(rank_letter(lang, card) for card in hand))}"
        f"<p>{''.join(_tag('span', answer) for answer in _key(sheet, hand, lang))}</p></li>\n"
        for hand in sheet.hands
    )
    return (
        f'<section class="sheet sheet-tasks">{_tag("h2", _title(sheet, lang, "common.title"))}\n'
        f'<p class="sheet-blanks">{blanks}</p>\n{_tag("p", " ".join(_instructions(sheet, lang)))}\n'
        f"<ol>\n{tasks}</ol></section>\n"
        f'<section class="sheet sheet-key">{_tag("h2", _title(sheet, lang, "worksheet.key"))}\n'
        f"<ol>\n{key}</ol></section>\n"
    )


def as_document(sheet: Worksheet, lang: str) -> str:
    """A whole HTML file that needs no other."""
    style = (files("twentyfour") / "web" / "learn" / "sheet.css").read_text(encoding="utf-8")
    return (
        f'<!doctype html>\n<html lang="{"zh-Hans" if lang == "zh" else lang}">\n<meta charset="utf-8">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"{_tag('title', _title(sheet, lang, 'common.title'))}\n<style>\n{style}</style>\n"
        f"<main>\n{as_html(sheet, lang)}</main>\n</html>\n"
    )


def _tag(name: str, content: str) -> str:
    return f"<{name}>{escape(content)}</{name}>"


def _cards(hand: Sequence[int], lang: str) -> str:
    return "".join(
        f'<span class="sheet-card">{rank_letter(lang, rank(card))}'
        f'<small aria-hidden="true">{_SUITS[card[-1]]}</small></span> '
        for card in with_suits(hand)
    )


def _title(sheet: Worksheet, lang: str, key: str) -> str:
    title, seed = text(lang, key), sheet.choice.seed
    return title if seed is None else text(lang, "worksheet.numbered", title=title, seed=seed)


def _instructions(sheet: Worksheet, lang: str) -> list[str]:
    choice = sheet.choice
    lettered = sorted({card for hand in sheet.hands for card in hand if not 1 < card <= 10})
    most = 10 if choice.courts_ten else 13
    worth = [f"{rank_letter(lang, card)}\xa0=\xa0{min(card, most)}" for card in lettered]
    lines = [text(lang, "worksheet.task")]
    if worth:
        lines.append(text(lang, "worksheet.worth", cards=text(lang, "common.list_comma").join(worth)))
    if not all(solvable(values(hand, choice.courts_ten)) for hand in sheet.hands):
        lines.append(text(lang, "worksheet.may_have_none"))
    return lines


def _key(sheet: Worksheet, hand: Hand, lang: str) -> list[str]:
    every = answers(values(hand, sheet.choice.courts_ten))
    suitable = [answer for answer in every if not sheet.choice.whole_numbers or _is_whole(answer)]
    shown = [school_signs(lang, write(answer)) for answer in suitable[:ANSWERS_IN_KEY]]
    if more := len(every) - len(shown):
        shown.append(text(lang, "worksheet.more", count=more))
    return shown or [text(lang, "common.no_solution")]


def _is_whole(answer: Expr) -> bool:
    return all("/" not in step.result for step in steps(answer))
