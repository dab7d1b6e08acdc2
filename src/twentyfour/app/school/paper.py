"""An assignment on paper: printing its sheets, and the teacher's marks. Both use the log's own rows."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller, one_of
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.school.assignments import deal_more, find_assignment, pupils_set, today
from twentyfour.app.school.classes import own_class, pupils_of
from twentyfour.hands.choice import HandChoice
from twentyfour.learning.work import Id, Work
from twentyfour.locales import LANGUAGES, text
from twentyfour.locales.names import display_name
from twentyfour.rules.actions import Refusal
from twentyfour.store import classwork, work
from twentyfour.teaching.classes import LONGEST_TITLE, MOST_HANDS_SET, MOST_PUPILS, title_of
from twentyfour.teaching.worksheet import Worksheet, solving, writing_for_class

# The numbers of the hands that a pupil missed.
Misses = Annotated[list[Annotated[int, Meta(ge=1)]], Meta(max_length=MOST_HANDS_SET)]


class ClassSheets(Struct, frozen=True):
    title: str
    html: str


class PaperMarks(Struct, frozen=True, forbid_unknown_fields=True):
    # By the pupil's key. None: nothing was handed in. Pupils who are left out keep what they have.
    missed: Annotated[dict[Id, Misses | None], Meta(max_length=10 * MOST_PUPILS)]


@operation("POST", "/api/classes/{class_key}/assignments/{assignment}/sheets", long=True)
async def print_assignment(
    app: App, caller: Caller, class_key: str, assignment: str, lang: str = "en", due: str = "", only: str = ""
) -> ClassSheets:
    """Deals every pupil the rest of her hands, so that a screen, or a second printing, has the same.

    `due` is the due date as the page writes it, and `only` the key of one pupil.
    """
    found, lang = own_class(app, caller, class_key), one_of("lang", lang, LANGUAGES)
    task, plan = find_assignment(app, found.id, assignment)
    choice, title, sheets = HandChoice(puzzle=plan.puzzle), title_of(task, lang), []
    day = due[:LONGEST_TITLE] or str(plan.due)
    about = f"{title} · {text(lang, 'classes.due_on', day=day)}" if plan.due else title
    for pupil in pupils_of(app, found, only):
        dealt = await deal_more(app, found, assignment, pupil, plan.count)
        tasks = await app.turns.finish(solving(choice, [hand.cards for hand in dealt]))
        done = frozenset(hand.place for hand in dealt if hand.ending and not hand.paper)
        sheets.append(Worksheet(choice, tasks, display_name(lang, pupil.name, twin=pupil.twin), about, done))
    return ClassSheets(title, await app.turns.finish(writing_for_class(sheets, lang)))


@operation("PUT", "/api/classes/{class_key}/assignments/{assignment}/marks")
async def mark_paper(app: App, caller: Caller, class_key: str, assignment: str, body: PaperMarks) -> Done:
    """Replaces these pupils' marks on paper. A hand that came to count on a screen is left as it is."""
    found = own_class(app, caller, class_key)
    task, plan = find_assignment(app, found.id, assignment)
    profiles = {pupil.key: pupil.profile for pupil in pupils_set(app, found, task)}
    with app.store.reading() as db:
        for key, missed in body.missed.items():
            if key not in profiles:
                raise Refusal("classes.no_pupil")
            if missed is not None and classwork.count_dealt(db, task.id, profiles[key]) < plan.count:
                raise Refusal("classes.no_sheet")
            if max(missed or [0]) > plan.count:
                raise Refusal("refusal.malformed", detail="missed")
    now, day = int(app.hall.calendar()), today(app, found)
    for key, missed in body.missed.items():
        await app.turns.wait()
        with app.store.writing() as db:
            for hand in work.of_task(db, profiles[key], task.id):
                # A correction stays on the day of the first mark.
                dated = hand if hand.paper or missed is None else replace(hand, at=now, day=day)
                work.save_paper_mark(db, profiles[key], _marked(dated, missed))
    return Done()


def _marked(hand: Work, missed: list[int] | None) -> Work:
    if missed is None:
        return replace(hand, paper=False, outcome=None)
    return replace(hand, paper=True, outcome="gave_up" if hand.place in missed else "right")
