"""The term view, its downloads, and the hands that it suggests."""

import asyncio
from collections.abc import Sequence
from functools import cache
from statistics import median_low

from msgspec import Struct, field

from twentyfour.app.core.context import App, Caller, File, one_of
from twentyfour.app.core.operations import operation
from twentyfour.app.school.classes import ListedPupil, listed, own_class, pupils_of
from twentyfour.hands.choice import HandChoice
from twentyfour.locales import LANGUAGES
from twentyfour.locales.names import display_name
from twentyfour.store import classwork, work
from twentyfour.teaching import term_files
from twentyfour.teaching.classes import Pupil, title_of
from twentyfour.teaching.csv_files import wants_semicolons
from twentyfour.teaching.term import (
    HANDS_FOR_KINDS,
    HANDS_FOR_TREND,
    TermProgress,
    choosing_next,
    summed_up,
    together,
)
from twentyfour.teaching.term_files import Tables, WorkDone

WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"


class PupilTerm(Struct, frozen=True):
    pupil: ListedPupil
    progress: TermProgress = field(name="headway")


class TermView(Struct, frozen=True):
    whole: TermProgress
    pupils: list[PupilTerm]


@operation("GET", "/api/classes/{class_key}/term")
async def show_term(app: App, caller: Caller, class_key: str) -> TermView:
    found = own_class(app, caller, class_key)
    pupils = pupils_of(app, found)
    each = await _sum_up(app, pupils)
    return TermView(
        together(each), [PupilTerm(listed(one), own) for one, own in zip(pupils, each, strict=True)]
    )


async def _sum_up(app: App, pupils: Sequence[Pupil]) -> list[TermProgress]:
    each = []
    with app.store.reading() as db:
        for pupil in pupils:
            latest = classwork.latest(db, pupil.profile, HANDS_FOR_TREND)
            each.append(summed_up(classwork.weeks(db, pupil.profile), latest))
            await app.turns.wait()
    return each


@operation("GET", "/api/classes/{class_key}/hands")
async def suggest_hands(app: App, caller: Caller, class_key: str, pupil: str = "") -> HandChoice:
    """Suggests hands of the kinds that the class, or one pupil, finds hardest."""
    found = own_class(app, caller, class_key)
    each, levels = [], []
    with app.store.reading() as db:
        puzzle = classwork.latest_puzzle(db, found.id)
        for one in pupils_of(app, found, pupil):
            each.append(summed_up([], classwork.latest(db, one.profile, HANDS_FOR_KINDS)))
            levels.append(work.level(db, one.profile, puzzle, work.RECENT_IN_CLASS))
            await app.turns.wait()
    hands = await app.turns.finish(
        choosing_next(together(each).kinds, median_low(levels or [1]), puzzle, app.hall.random)
    )
    return HandChoice(own=tuple(hands), puzzle=puzzle)


@operation("GET", "/api/classes/{class_key}/term.csv", long=True)
async def term_csv(app: App, caller: Caller, class_key: str, lang: str = "en", decimal: str = "") -> File:
    tables = await _tables(app, caller, class_key, lang)
    writing = term_files.writing_csv(tables, semicolons=wants_semicolons(lang, decimal))
    return File(await app.turns.finish(writing), "text/csv; charset=utf-8")


@operation("GET", "/api/classes/{class_key}/term.xlsx", long=True)
async def term_workbook(app: App, caller: Caller, class_key: str, lang: str = "en") -> File:
    tables = await _tables(app, caller, class_key, lang)
    async with app.reviewing:
        return File(await asyncio.to_thread(term_files.workbook, tables, lang), WORKBOOK)


async def _tables(app: App, caller: Caller, class_key: str, lang: str) -> Tables:
    found, lang = own_class(app, caller, class_key), one_of("lang", lang, LANGUAGES)
    each = await _sum_up(app, pupils := pupils_of(app, found))
    shown, done = [display_name(lang, pupil.name, twin=pupil.twin) for pupil in pupils], []
    with app.store.reading() as db:
        title = cache(lambda task: title_of(classwork.load(db, task), lang))
        for pupil, name in zip(pupils, shown, strict=True):
            for day, task, *counts in classwork.by_day(db, pupil.profile):
                done.append(WorkDone(day, name, title(task), *counts))
            await app.turns.wait()
    return term_files.term_tables(list(zip(shown, each, strict=True)), done, lang)
