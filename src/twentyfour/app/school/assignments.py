"""Setting assignments, dealing their hands, and seeing who has done what."""

from datetime import date
from secrets import token_hex
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.app.core.context import ALL, App, Caller, number_in
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.school.classes import ListedPupil, listed, note_zone, own_class, pupils_of
from twentyfour.hands.choice import Hand, HandChoice, drawing_hands, values
from twentyfour.learning.course import TopicName, choosing_hands
from twentyfour.learning.dealing import dealing
from twentyfour.learning.levels import rate
from twentyfour.learning.work import Ending, Id, Work
from twentyfour.locales import Phrase
from twentyfour.notation.referee import judge
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import classes, classwork, profiles, work
from twentyfour.tables import names
from twentyfour.teaching.classes import (
    LONGEST_TITLE,
    MOST_HANDS_SET,
    Plan,
    Pupil,
    SchoolClass,
    Task,
    Title,
    day_in,
)

SLIPS_SHOWN = 5


class AssignmentLabel(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    title: Title = ""
    due: date | None = None


class NewAssignment(AssignmentLabel, frozen=True, kw_only=True):
    # Made up by the client, so that one sent twice is set once.
    key: Id
    # The same hands for all, hands at each pupil's own level, or a topic of the course.
    of: Literal["hands", "level"] | TopicName = "hands"
    # A topic takes only the count from it; their own level, also the highest card and the puzzle.
    hands: HandChoice = HandChoice()


class ListedAssignment(Struct, frozen=True):
    key: str
    day: date
    plan: Plan
    # How many pupils.
    finished: int


class Slip(Struct, frozen=True):
    # Empty for a call of "no solution".
    text: str
    why: Phrase


class WorkedHand(Struct, frozen=True):
    cards: Hand
    ending: Ending | None
    hints: int
    mistakes: int
    slips: list[Slip]
    paper: bool


class PupilWork(Struct, frozen=True):
    pupil: ListedPupil
    done: int
    finished: date | None
    # It was finished after the due date, or is unfinished and overdue. The day of marking paper is not.
    late: bool
    hands: list[WorkedHand]
    # The name of the class that they are in now, if it is another.
    moved_to: str | None


class AssignmentReport(Struct, frozen=True):
    key: str
    day: date
    plan: Plan
    pupils: list[PupilWork]


def today(app: App, school_class: SchoolClass) -> date:
    return day_in(school_class.zone, app.hall.calendar())


def find_assignment(app: App, class_id: int, key: str) -> tuple[Task, Plan]:
    with app.store.reading() as db:
        if (task := classwork.with_key(db, class_id, key)) and task.plan:
            return task, task.plan
    raise Refusal("classes.no_assignment")


def pupils_set(app: App, school_class: SchoolClass, task: Task) -> list[Pupil]:
    """The class's pupils, and any who were dealt a hand of the assignment and have since moved."""
    with app.store.reading() as db:
        begun = filter(None, (classes.pupil(db, profile) for profile in classwork.hands_done(db, task.id)))
        return [*pupils_of(app, school_class), *(one for one in begun if one.class_id != school_class.id)]


async def deal_more(app: App, school_class: SchoolClass, key: str, pupil: Pupil, most: int) -> list[Work]:
    """Deals a pupil up to so many more of an assignment's hands, and gives all that she has been dealt."""
    task, plan = find_assignment(app, school_class.id, key)
    with app.store.reading() as db:
        dealt, new = work.of_task(db, pupil.profile, task.id), list[Work]()
        level = 0 if plan.hands else work.level(db, pupil.profile, plan.puzzle)
        for place in sorted(set(range(1, plan.count + 1)) - {one.place for one in dealt})[:most]:
            if plan.hands:
                cards = plan.hands[place - 1]
            else:
                own = dealing(level, dealt + new, plan.highest, app.hall.random, plan.puzzle, fixed=True)
                cards = (await app.turns.finish(own)).cards
            new.append(task.work(place, cards, app.hall.calendar(), today(app, school_class)))
            # Ratings are remembered, so saving will be quick.
            rate(new[-1])
            await app.turns.wait()
        # Meanwhile it may have been deleted, printed, or dealt to another device.
        if find_assignment(app, school_class.id, key)[0].id != task.id:
            raise Refusal("classes.no_assignment")
        if new := [hand for hand in new if not work.find(db, pupil.profile, hand.key)]:
            with app.store.writing():
                profiles.require_room(db)
                for hand in new:
                    work.save(db, pupil.profile, hand)
        return work.of_task(db, pupil.profile, task.id)


@operation("POST", "/api/classes/{class_key}/assignments")
async def set_assignment(
    app: App, caller: Caller, class_key: str, body: NewAssignment, zone: str = ""
) -> Done:
    own_class(app, caller, class_key)
    plan = await app.turns.finish(_planning(app, body))
    with app.store.writing() as db:
        note_zone(db, caller.player.id, zone)
        found = own_class(app, caller, class_key)
        if not classwork.with_key(db, found.id, body.key):
            profiles.require_room(db)
            classwork.add(
                db,
                found.teacher,
                found.id,
                Task(0, token_hex(8), body.key, today(app, found), plan.puzzle, plan),
            )
    return Done()


def _planning(app: App, asked: NewAssignment) -> Sliced[Plan]:
    choice, random = asked.hands, app.hall.random
    if (len(choice.own) if asked.of == "hands" and choice.own else choice.count) > MOST_HANDS_SET:
        raise Refusal("classes.too_many_hands", most=MOST_HANDS_SET)
    plan = Plan(title=names.clean_title(asked.title, LONGEST_TITLE), due=asked.due, count=choice.count)
    if asked.of == "level":
        # Better that the teacher hears now that no hand has an answer.
        yield from dealing(1, [], choice.highest, random, choice.puzzle)
        return replace(plan, highest=choice.highest, puzzle=choice.puzzle)
    if asked.of == "hands":
        hands = [values(hand, choice.courts_ten) for hand in (yield from drawing_hands(choice, random))]
        return replace(plan, count=len(hands), hands=tuple(hands), puzzle=choice.puzzle)
    hands = yield from choosing_hands(asked.of, choice.count, seed=asked.key)
    return replace(plan, count=len(hands), hands=tuple(hands), topic=asked.of)


@operation("PUT", "/api/classes/{class_key}/assignments/{assignment}")
async def change_assignment(
    app: App, caller: Caller, class_key: str, assignment: str, body: AssignmentLabel, zone: str = ""
) -> Done:
    task, plan = find_assignment(app, own_class(app, caller, class_key).id, assignment)
    with app.store.writing() as db:
        note_zone(db, caller.player.id, zone)
        classwork.save_plan(
            db, task.id, replace(plan, title=names.clean_title(body.title, LONGEST_TITLE), due=body.due)
        )
    return Done()


@operation("DELETE", "/api/classes/{class_key}/assignments/{assignment}")
async def delete_assignment(app: App, caller: Caller, class_key: str, assignment: str) -> Done:
    """Takes an assignment out of the term. Its hands stay in the pupils' own progress."""
    task, _ = find_assignment(app, own_class(app, caller, class_key).id, assignment)
    with app.store.writing() as db:
        classwork.delete(db, task.id)
    return Done()


@operation("GET", "/api/classes/{class_key}/assignments")
async def list_assignments(
    app: App, caller: Caller, class_key: str, latest: str = ALL
) -> list[ListedAssignment]:
    """The class's `latest` so many assignments, the latest first."""
    found, rows = own_class(app, caller, class_key), []
    pupils = pupils_of(app, found)
    with app.store.reading() as db:
        for key, day, plan, task, _ in classwork.assignments(db, found.id, number_in("latest", latest)):
            done = classwork.hands_done(db, task)
            rows.append(
                ListedAssignment(key, day, plan, sum(done.get(one.profile) == plan.count for one in pupils))
            )
            await app.turns.wait()
    return rows


@operation("GET", "/api/classes/{class_key}/assignments/{assignment}")
async def show_assignment(app: App, caller: Caller, class_key: str, assignment: str) -> AssignmentReport:
    found = own_class(app, caller, class_key)
    task, plan = find_assignment(app, found.id, assignment)
    pupils = pupils_set(app, found, task)
    rows = [await app.turns.finish(_reading_work(app, found, task.id, plan, pupil)) for pupil in pupils]
    return AssignmentReport(task.key, task.day, plan, rows)


def _reading_work(
    app: App, school_class: SchoolClass, task: int, plan: Plan, pupil: Pupil
) -> Sliced[PupilWork]:
    with app.store.reading() as db:
        dealt, moved_to = work.of_task(db, pupil.profile, task), classes.load(db, pupil.class_id)
    hands = []
    for one in dealt:
        slips = [
            Slip(text, judge(one.cards, text or "no solution", one.puzzle).why)
            for text in one.slips[:SLIPS_SHOWN]
        ]
        hands.append(WorkedHand(one.cards, one.ending, one.hints, one.mistakes, slips, one.paper))
        yield
    done = sum(one.ending is not None for one in dealt)
    finished = max(one.day for one in dealt) if done == plan.count else None
    moved = moved_to.name if moved_to and moved_to.id != school_class.id else None
    days = [one.day for one in dealt if not one.paper] if finished else []
    if not (finished or moved):
        days = [today(app, school_class)]
    late = any(plan.due and day > plan.due for day in days)
    return PupilWork(listed(pupil), done, finished, late, hands, moved)
