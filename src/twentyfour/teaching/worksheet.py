"""A worksheet and its answer key, as text or as HTML. web/learn/sheet.css styles the HTML."""

from collections.abc import Sequence
from html import escape
from importlib.resources import files
from random import Random
from typing import NamedTuple

from twentyfour.arithmetic.expression import stays_whole, write
from twentyfour.arithmetic.solver import answers
from twentyfour.cards import rank, with_suits
from twentyfour.hands.choice import Hand, HandChoice, drawing_hands, numbered, values
from twentyfour.learning.levels import LEVELS
from twentyfour.locales import rank_letter, school_signs, text
from twentyfour.slices import Sliced, finish

ANSWERS_IN_KEY = 3
TASKS_TO_A_PAGE = 10

# Red suits are drawn hollow, as is usual in black and white. U+FE0E keeps them from becoming emoji.
_SUITS = {"S": "♠\ufe0e", "H": "♡", "C": "♣\ufe0e", "D": "♢"}


class Task(NamedTuple):
    """A hand, the answers that the key shows for it, and how many more it has."""

    hand: Hand
    answers: list[str]
    more: int


class Worksheet(NamedTuple):
    """A sheet's tasks. Its choice has the seed that makes it again, unless the hands are the teacher's."""

    choice: HandChoice
    tasks: list[Task]
    # On a pupil's own sheet: her name, which assignment it is, and the numbers that she did on a screen.
    pupil: str = ""
    about: str = ""
    done: frozenset[int] = frozenset()


def make_worksheet(choice: HandChoice, random: Random) -> Worksheet:
    return finish(making_worksheet(choice, random))


def making_worksheet(choice: HandChoice, random: Random) -> Sliced[Worksheet]:
    """Draw a sheet's hands and solve them all, so that writing the sheet out is quick."""
    choice = numbered(choice, random)
    hands = yield from drawing_hands(choice, random)
    return Worksheet(choice, (yield from solving(choice, hands)))


def solving(choice: HandChoice, hands: Sequence[Hand]) -> Sliced[list[Task]]:
    tasks = []
    for hand in hands:
        every = answers(values(hand, choice.courts_ten), choice.puzzle)
        shown = [answer for answer in every if not choice.whole_numbers or stays_whole(answer)][
            :ANSWERS_IN_KEY
        ]
        tasks.append(Task(hand, list(map(write, shown)), len(every) - len(shown)))
        yield
    return tasks


def as_text(sheet: Worksheet, lang: str) -> str:
    """The sheet as plain text. A form feed starts the key on a page of its own."""
    rows = [
        f"{number:>3}. {' '.join(f'{rank_letter(lang, card):>2}' for card in task.hand)}   "
        for number, task in enumerate(sheet.tasks, 1)
    ]
    blanks = f"{text(lang, 'worksheet.name')} {'_' * 28}  {text(lang, 'worksheet.date')} {'_' * 14}"
    tasks = [f"{row}{'_' * 36} = {sheet.choice.puzzle.target}\n" for row in rows]
    key = [row + ";  ".join(_key(task, lang)) for row, task in zip(rows, sheet.tasks, strict=True)]
    choices = _choices(sheet.choice, lang)
    lines = [
        _title(sheet, lang, "common.title"),
        "",
        blanks,
        "",
        *_instructions(sheet, lang),
        "",
        *tasks,
        *choices,
    ]
    return "\n".join([*lines, "\f" + _title(sheet, lang, "worksheet.key"), *choices, "", *key])


def as_html(sheet: Worksheet, lang: str) -> str:
    """A section for each page of tasks and one for the key, to be placed in a page."""
    key = _key_list(sheet.tasks, lang) + _small_print(sheet, lang)
    return _pages(sheet, lang) + _key_section(_title(sheet, lang, "worksheet.key"), key)


def writing_for_class(sheets: Sequence[Worksheet], lang: str) -> Sliced[str]:
    """Each pupil's pages, then one key for all if their hands are the same, or else a short one each."""
    if not sheets:
        return ""
    pages, keys = [], []
    for sheet in sheets:
        pages.append(_pages(sheet, lang))
        short = [Task(hand, shown[:1], more + len(shown[1:])) for hand, shown, more in sheet.tasks]
        keys.append(f'<div class="sheet-own">{_tag("h3", sheet.pupil)}{_key_list(short, lang)}</div>')
        yield
    if all(sheet.tasks == sheets[0].tasks for sheet in sheets):
        keys = [_key_list(sheets[0].tasks, lang)]
    key = _tag("p", sheets[0].about) + "".join(keys)
    return "".join(pages) + _key_section(text(lang, "worksheet.key"), key)


def _pages(sheet: Worksheet, lang: str) -> str:
    blanks = "".join(_tag("span", text(lang, f"worksheet.{key}")) for key in ("name", "date"))
    under = _tag("p", sheet.about) if sheet.pupil else f'<p class="sheet-blanks">{blanks}</p>'
    head = (
        f"{_tag('h2', sheet.pupil or _title(sheet, lang, 'common.title'))}\n{under}\n"
        f"{_tag('p', ' '.join(_instructions(sheet, lang)))}\n"
    )
    done, target = escape(text(lang, "worksheet.done")), sheet.choice.puzzle.target
    tasks = [
        f'<li value="{number}">{_cards(task.hand, lang)}'
        f'<span class="sheet-line">{done if number in sheet.done else ""}</span><b>= {target}</b></li>\n'
        for number, task in enumerate(sheet.tasks, 1)
    ]
    return "".join(
        f'<section class="sheet sheet-tasks">{head}<ol>\n'
        f"{''.join(tasks[first : first + TASKS_TO_A_PAGE])}</ol>{_small_print(sheet, lang)}</section>\n"
        for first in range(0, len(tasks), TASKS_TO_A_PAGE)
    )


def _key_list(tasks: Sequence[Task], lang: str) -> str:
    rows = "".join(
        f'<li value="{number}">{_tag("b", " ".join(rank_letter(lang, card) for card in task.hand))}'
        f"<p>{''.join(_tag('span', answer) for answer in _key(task, lang))}</p></li>\n"
        for number, task in enumerate(tasks, 1)
    )
    return f"<ol>\n{rows}</ol>"


def _key_section(title: str, content: str) -> str:
    return f'<section class="sheet sheet-key">{_tag("h2", title)}\n{content}</section>\n'


def _small_print(sheet: Worksheet, lang: str) -> str:
    return "".join(f'<p class="sheet-choices">{escape(line)}</p>' for line in _choices(sheet.choice, lang))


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
    puzzle = sheet.choice.puzzle
    lettered = sorted({card for task in sheet.tasks for card in task.hand if not 1 < card <= 10})
    most = 10 if sheet.choice.courts_ten else 13
    worth = [f"{rank_letter(lang, card)}\xa0=\xa0{min(card, most)}" for card in lettered]
    lines = [text(lang, "worksheet.task", target=puzzle.target, signs=" ".join(puzzle.operators))]
    if worth:
        lines.append(text(lang, "worksheet.worth", cards=text(lang, "common.list_comma").join(worth)))
    if not all(task.answers or task.more for task in sheet.tasks):
        lines.append(text(lang, "worksheet.may_have_none"))
    return lines


def _choices(choice: HandChoice, lang: str) -> list[str]:
    """A line with what the set number needs to give these hands again. The instructions have the puzzle."""
    if choice.seed is None:
        return []
    parts = [text(lang, "worksheet.chosen", count=choice.count, lowest=choice.lowest, highest=choice.highest)]
    if (choice.easiest, choice.hardest) != (0, 1):
        band = text(
            lang, "worksheet.chosen_band", easiest=f"{choice.easiest:g}", hardest=f"{choice.hardest:g}"
        )
        parts.append(band + _as_levels(choice.easiest * LEVELS + 1, choice.hardest * LEVELS, lang))
    switches = {
        "courts_ten": choice.courts_ten,
        "whole_numbers": choice.whole_numbers,
        "chosen_unsolvable": not choice.solvable_only,
    }
    parts += [text(lang, f"worksheet.{key}") for key, on in switches.items() if on]
    return [" · ".join(parts)]


def _as_levels(first: float, last: float, lang: str) -> str:
    """A band by the names of its levels, as the page asks for it. Empty if it is not whole levels."""
    if not (first % 1 == last % 1 == 0 and first <= last):
        return ""
    names = dict.fromkeys(text(lang, f"learn.level_{level:g}") for level in (first, last))
    return f" ({' – '.join(names)})"


def _key(task: Task, lang: str) -> list[str]:
    shown = [school_signs(lang, answer) for answer in task.answers]
    if task.more:
        shown.append(text(lang, "worksheet.more", count=task.more))
    return shown or [text(lang, "common.no_solution")]
