"""Setting assignments, and seeing who has done what."""

from datetime import date
from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import Done, operation
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.app.school.classes import ListedPupil, listed, own_class, pupils_of
from twentyfour.hands.choice import Hand, HandChoice, drawing_hands, values
from twentyfour.learning.course import TopicName, choosing_hands
from twentyfour.learning.dealing import dealing
from twentyfour.learning.results import Ending, Id
from twentyfour.locales import Phrase
from twentyfour.notation.referee import judge
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import classwork
from twentyfour.store.database import Store
from twentyfour.tables import names
from twentyfour.teaching.classes import LONGEST_TITLE, MOST_HANDS_SET, Assignment, Plan, Pupil, Title, Work


class AssignmentLabel(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    title: Title = ""
    due: date | None = None


class NewAssignment(AssignmentLabel, frozen=True, kw_only=True):
    # Made up by the client, so that one sent twice is set once.
    key: Id
    # The same hands for all, hands at each pupil's own level, or a lesson of the course.
    of: Literal["hands", "level"] | TopicName = "hands"
    # A lesson takes only the count from it; their own level, also the highest card and the puzzle.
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


class PupilWork(Struct, frozen=True):
    pupil: ListedPupil
    done: int
    finished: date | None
    # It was finished after the due date, or is unfinished and overdue.
    late: bool
    hands: list[WorkedHand]


class AssignmentReport(Struct, frozen=True):
    key: str
    day: date
    plan: Plan
    pupils: list[PupilWork]


def today(app: App) -> date:
    return date.fromtimestamp(app.hall.calendar())


def find_assignment(app: App, group: int, key: str) -> Assignment:
    with app.store.reading() as db:
        if task := classwork.assignment(db, group, key):
            return task
    raise Refusal("classes.no_assignment")


@operation("POST", "/api/classes/{class_key}/assignments")
async def set_assignment(app: App, caller: Caller, class_key: str, body: NewAssignment) -> Done:
    own_class(app, caller, class_key)
    plan = await app.turns.finish(_planning(app, body))
    found = own_class(app, caller, class_key)
    with app.store.writing() as db:
        classwork.add_assignment(db, found.id, body.key, today(app), plan)
    return Done()


def _planning(app: App, asked: NewAssignment) -> Sliced[Plan]:
    choice, random = asked.hands, app.hall.random
    if (len(choice.own) if asked.of == "hands" and choice.own else choice.count) > MOST_HANDS_SET:
        raise Refusal("classes.too_many_hands", most=MOST_HANDS_SET)
    plan = Plan(title=names.clean(asked.title, LONGEST_TITLE), due=asked.due, count=choice.count)
    if asked.of == "level":
        # Better that the teacher hears now that no hand has an answer.
        yield from dealing(1, [], choice.highest, random, choice.puzzle)
        return replace(plan, highest=choice.highest, puzzle=choice.puzzle)
    if asked.of == "hands":
        hands = [values(hand, choice.courts_ten) for hand in (yield from drawing_hands(choice, random))]
        return replace(plan, count=len(hands), hands=tuple(hands), puzzle=choice.puzzle)
    hands = yield from choosing_hands(asked.of, choice.count, seed=asked.key)
    return replace(plan, count=len(hands), hands=tuple(hands), lesson=asked.of)


@operation("PUT", "/api/classes/{class_key}/assignments/{assignment}")
async def change_assignment(
    app: App, caller: Caller, class_key: str, assignment: str, body: AssignmentLabel
) -> Done:
    task = find_assignment(app, own_class(app, caller, class_key).id, assignment)
    plan = replace(task.plan, title=names.clean(body.title, LONGEST_TITLE), due=body.due)
    with app.store.writing() as db:
        classwork.save_plan(db, task.id, plan)
    return Done()


@operation("DELETE", "/api/classes/{class_key}/assignments/{assignment}")
async def delete_assignment(app: App, caller: Caller, class_key: str, assignment: str) -> Done:
    task = find_assignment(app, own_class(app, caller, class_key).id, assignment)
    with app.store.writing() as db:
        classwork.disown(db, task.id)
    await finish_erasing(app.hall)
    return Done()


@operation("GET", "/api/classes/{class_key}/assignments")
async def list_assignments(app: App, caller: Caller, class_key: str) -> list[ListedAssignment]:
    """The latest first."""
    found = own_class(app, caller, class_key)
    return await app.turns.finish(_listing(app.store, found.id, pupils_of(app, found)))


def _listing(store: Store, group: int, pupils: list[Pupil]) -> Sliced[list[ListedAssignment]]:
    found = []
    with store.reading() as db:
        for task in classwork.assignments(db, group):
            done = classwork.hands_done(db, task.id)
            finished = sum(done.get(pupil.profile) == task.plan.count for pupil in pupils)
            found.append(ListedAssignment(task.key, task.day, task.plan, finished))
            yield
    return found


@operation("GET", "/api/classes/{class_key}/assignments/{assignment}")
async def show_assignment(app: App, caller: Caller, class_key: str, assignment: str) -> AssignmentReport:
    found = own_class(app, caller, class_key)
    task = find_assignment(app, found.id, assignment)
    work = [await app.turns.finish(_reading_work(app, task, pupil)) for pupil in pupils_of(app, found)]
    return AssignmentReport(task.key, task.day, task.plan, work)


def _reading_work(app: App, task: Assignment, pupil: Pupil) -> Sliced[PupilWork]:
    with app.store.reading() as db:
        work = classwork.work_on(db, task.id, pupil.profile)
    hands = []
    for one in work:
        slips = [Slip(text, _why(one, text, task.plan)) for text in one.slips]
        hands.append(WorkedHand(one.cards, one.ending, one.hints, one.mistakes, slips))
        yield
    done = sum(one.ending is not None for one in work)
    finished = max(one.day for one in work) if done == task.plan.count else None
    late = task.plan.due is not None and (finished or today(app)) > task.plan.due
    return PupilWork(listed(pupil), done, finished, late, hands)


def _why(work: Work, text: str, plan: Plan) -> Phrase:
    return judge(work.cards, text or "no solution", plan.puzzle).why
