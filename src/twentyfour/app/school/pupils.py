"""A pupil's own side: the personal code, what there is to do, and working through an assignment."""

import secrets
from contextlib import suppress
from datetime import date
from typing import Annotated

from msgspec import Meta, Struct, field
from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import profile_of
from twentyfour.app.core.operations import operation
from twentyfour.app.games.championships import my_championships
from twentyfour.app.players.recovery import Typed
from twentyfour.app.school.assignments import find_assignment, today
from twentyfour.app.school.lessons import lesson_now, mark_lessons
from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.taps import merge
from twentyfour.hands.choice import Hand
from twentyfour.learning.course import TopicName
from twentyfour.learning.dealing import deal, dealing
from twentyfour.learning.marking import mark, result_of, solution
from twentyfour.learning.messages import Deal, Ruling, Submission
from twentyfour.learning.results import Ending, Result
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import classes, classwork, profiles, progress
from twentyfour.tables.codes import read_code
from twentyfour.teaching.classes import LONGEST_SLIP, SLIPS_KEPT, Assignment, Pupil, Work, finding_level, rate

# How long a shared device stays a pupil's: a double lesson, and the break after it.
LOAN_SECONDS = 2 * 3600
HANDS_FOR_LEVEL = 60
PRACTICE_FOR_LEVEL = 200
# Those that are finished are listed only among the latest so many.
FINISHED_LISTED = 10


class PersonalCode(Struct, frozen=True, forbid_unknown_fields=True):
    code: Typed
    # The device is the pupil's own, so it stays theirs.
    stay: bool = False
    # The tokens that the browser has. Any of this pupil's stops working, so that it has just one.
    held: Annotated[list[Annotated[str, Meta(max_length=128)]], Meta(max_length=200)] = []


class SignedIn(Struct, frozen=True):
    token: str
    name: str
    face: str
    # For how long the token works. None: until the code is replaced.
    seconds: int | None
    # Those of the held tokens that have stopped working.
    replaced: list[str]


class OwnAssignment(Struct, frozen=True):
    key: str
    title: str
    lesson: TopicName | None
    day: date
    due: date | None
    overdue: bool
    count: int
    done: int


class PupilPage(Struct, frozen=True):
    """All that a pupil has to do."""

    name: str
    twin: int
    face: str
    class_name: str = field(name="group")
    # The codes of the lesson that is going on, and of a championship that awaits them.
    lesson: str | None
    championship: str | None
    assignments: list[OwnAssignment]


class SetHand(Struct, frozen=True):
    assignment: OwnAssignment
    # Of the hands that are done.
    endings: list[Ending]
    # The next, and the id to submit it under. None once all are done.
    deal: Deal | None
    id: str
    hints: int
    mistakes: int


@operation("POST", "/api/pupil", public=True)
async def sign_in(app: App, caller: Caller, body: PersonalCode) -> SignedIn:
    await app.pupil_brake.wait_turn(caller.address)
    with app.store.reading() as db:
        pupil = classes.pupil_with_code(db, read_code(body.code))
    if pupil is None:
        app.pupil_brake.missed(caller.address, body.code)
        raise Refusal("pupil.no_such_code")
    token, seconds = secrets.token_hex(16), None if body.stay else LOAN_SECONDS
    with app.store.writing() as db:
        replaced = [
            held for held in body.held if (own := profiles.find(db, held)) and own.id == pupil.profile
        ]
        for held in replaced:
            profiles.drop_token(db, held)
        profiles.add_secret(db, pupil.profile, token)
        if seconds:
            profiles.lend(db, token, app.hall.calendar() + seconds)
    return SignedIn(token, pupil.name, pupil.face, seconds, replaced)


@operation("GET", "/api/pupil", public=True)
async def show_pupil_page(app: App, caller: Caller) -> PupilPage:
    """A pupil's device asks every few seconds, and so finds a lesson or a championship by itself."""
    pupil = _pupil(app, caller)
    due = [one.code for one in await my_championships(app, caller) if not (one.organiser or one.over)]
    tasks = await app.turns.finish(_listing(app, pupil))
    with app.store.reading() as db:
        group = classes.load(db, pupil.group)
    name, lesson = group.name if group else "", lesson_now(app, pupil.group)
    return PupilPage(pupil.name, pupil.twin, pupil.face, name, lesson, next(iter(due), None), tasks)


def _listing(app: App, pupil: Pupil) -> Sliced[list[OwnAssignment]]:
    found = []
    with app.store.reading() as db:
        for at, task in enumerate(classwork.assignments(db, pupil.group)):
            done = classwork.count_done(db, task.id, pupil.profile)
            if done < task.plan.count or at < FINISHED_LISTED:
                found.append(_own(app, task, done))
            yield
    return sorted(found, key=lambda one: one.done == one.count)


@operation("POST", "/api/pupil/assignments/{assignment}/hand")
async def assignment_hand(app: App, caller: Caller, assignment: str) -> SetHand:
    """The first that is not done. It stays the same, on any device, until it is."""
    pupil = _pupil(app, caller)
    task = find_assignment(app, pupil.group, assignment)
    work = _work(app, task, pupil)
    if len(work) < task.plan.count and all(one.ending for one in work):
        cards = task.plan.hands[len(work)] if task.plan.hands else await _deal_own(app, pupil, task, work)
        dealt = Work(number=len(work) + 1, cards=cards, day=today(app))
        # Another device may have been dealt it meanwhile.
        if len(_work(app, task, pupil)) == len(work):
            with app.store.writing() as db:
                profiles.require_room(db)
                classwork.save_work(db, task.id, pupil.profile, dealt, rate(cards, task.plan.puzzle))
        work = _work(app, task, pupil)
    endings = [one.ending for one in work if one.ending]
    own = _own(app, task, len(endings))
    if not (next_up := next((one for one in work if not one.ending), None)):
        return SetHand(own, endings, None, "", 0, 0)
    hand = deal(next_up.cards, rate(next_up.cards, task.plan.puzzle)[1], task.plan.puzzle)
    return SetHand(own, endings, hand, _id(task, next_up), next_up.hints, next_up.mistakes)


async def _deal_own(app: App, pupil: Pupil, task: Assignment, work: list[Work]) -> Hand:
    plan = task.plan
    with app.store.reading() as db:
        if group := classes.load(db, pupil.group):
            await mark_lessons(app, group.teacher)
        practice = progress.practice_endings(db, pupil.profile, plan.puzzle)[-PRACTICE_FOR_LEVEL:]
        level = await app.turns.finish(
            finding_level(practice, classwork.latest(db, pupil.profile, HANDS_FOR_LEVEL))
        )
    seen = [Result("seen", 0, one.cards, "chosen", "right", 0, 0, 0, plan.puzzle) for one in work]
    hand = dealing(level, seen, plan.highest, app.hall.random, plan.puzzle, fixed=True)
    return (await app.turns.finish(hand)).cards


@operation("POST", "/api/pupil/assignments/{assignment}/attempts")
async def assignment_attempt(app: App, caller: Caller, assignment: str, body: Submission) -> Ruling:
    """The server counts the mistakes. Once a hand has ended it stands, whatever is sent again."""
    pupil = _pupil(app, caller)
    task = find_assignment(app, pupil.group, assignment)
    puzzle = task.plan.puzzle
    work = next((one for one in _work(app, task, pupil) if _id(task, one) == body.id), None)
    if work is None or (work.cards, puzzle) != (body.cards, body.puzzle):
        raise Refusal("refusal.stale")
    if work.ending:
        return Ruling(
            right=work.ending != "missed", solution=solution(work.cards, puzzle), ending=work.ending
        )
    sent = replace(body, hints=max(body.hints, work.hints), mistakes=work.mistakes, source="chosen")
    ruling = mark(sent)
    work = replace(work, day=today(app), hints=sent.hints, ending=ruling.ending)
    # A wrong answer that is sent again, after a lost reply, is one mistake.
    if ruling.mistake and (slip := _written(sent)) not in work.slips:
        work = replace(work, mistakes=min(work.mistakes + 1, 1000), slips=(*work.slips, slip)[:SLIPS_KEPT])
    with app.store.writing() as db:
        classwork.save_work(db, task.id, pupil.profile, work, rate(work.cards, puzzle))
        if work.ending:
            # It shows in the pupil's own progress too, if there is room.
            with suppress(Refusal):
                progress.add(db, pupil.profile, result_of(sent, int(app.hall.calendar())))
    return ruling


def _written(sent: Submission) -> str:
    if sent.move != "answer":
        return ""
    text = write(*merge(sent.cards, sent.taps).values()) if sent.taps else sent.text
    return "".join(char if char.isprintable() else " " for char in text[:LONGEST_SLIP])


def _pupil(app: App, caller: Caller) -> Pupil:
    profile = profile_of(app, caller).id
    with app.store.reading() as db:
        if pupil := classes.pupil(db, profile):
            return pupil
    raise Refusal("pupil.signed_out")


def _work(app: App, task: Assignment, pupil: Pupil) -> list[Work]:
    with app.store.reading() as db:
        return classwork.work_on(db, task.id, pupil.profile)


def _id(task: Assignment, work: Work) -> str:
    return f"set-{task.id}-{work.number}"


def _own(app: App, task: Assignment, done: int) -> OwnAssignment:
    plan = task.plan
    overdue = plan.due is not None and done < plan.count and today(app) > plan.due
    return OwnAssignment(task.key, plan.title, plan.lesson, task.day, plan.due, overdue, plan.count, done)
