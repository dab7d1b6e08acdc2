"""A pupil's own side: the personal code, what there is to do, and working through an assignment."""

import asyncio
import secrets
from datetime import date
from time import monotonic
from typing import Annotated
from zlib import crc32

from msgspec import Meta, Struct, field, json
from msgspec.structs import replace

from twentyfour.app.core.context import ALL, App, Caller, number_in
from twentyfour.app.core.identity import identified
from twentyfour.app.core.operations import operation
from twentyfour.app.games.championships import list_championships
from twentyfour.app.live.visit import sign_out
from twentyfour.app.players.recovery import Typed
from twentyfour.app.school.assignments import deal_more, find_assignment, today
from twentyfour.app.school.lessons import lesson_now
from twentyfour.app.solo.hands import as_dealt, attempt
from twentyfour.learning.course import TopicName
from twentyfour.learning.levels import rate
from twentyfour.learning.messages import DealtHand, Ruling, Submission
from twentyfour.learning.work import Ending
from twentyfour.rules.actions import Refusal
from twentyfour.store import classes, classwork, profiles, work
from twentyfour.tables.codes import read_code
from twentyfour.teaching.classes import Plan, Pupil, SchoolClass

# How long a shared device stays a pupil's: a double lesson, and the break after it.
LOAN_SECONDS = 2 * 3600
CHAMPIONSHIPS_LOOKED_AT = 2
# An answer is held for less than the minute that proxies wait.
LOOK_SECONDS, LOOKS_HELD = 3, 15
# A lesson cannot wait. Other news is looked for once in so many times.
LOOKS_A_PAGE = 3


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
    topic: TopicName | None = field(name="lesson")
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
    # The class has earlier assignments than those that were looked at.
    more: bool
    # It changes when anything else here does.
    tag: str = ""


class SetHand(Struct, frozen=True):
    assignment: OwnAssignment
    # Of the hands that are over.
    endings: list[Ending]
    # The next, and the id to submit it under. None once all are done.
    deal: DealtHand | None
    id: str
    hints: int
    mistakes: int
    # The pupil's, once all the hands of an assignment at their own level are done.
    level: int | None = None


@operation("POST", "/api/pupil", public=True)
async def sign_in(app: App, caller: Caller, body: PersonalCode) -> SignedIn:
    await app.pupil_brake.wait_turn(caller.address)
    with app.store.reading() as db:
        pupil = classes.pupil_with_code(db, read_code(body.code))
    if pupil is None:
        app.pupil_brake.missed(caller.address, body.code)
        raise Refusal("pupil.no_such_code")
    token, seconds = secrets.token_hex(16), None if body.stay else LOAN_SECONDS
    with app.store.reading() as db:
        replaced = [
            held for held in body.held if (own := profiles.find(db, held)) and own.id == pupil.profile
        ]
    for held in replaced:
        sign_out(app, held)
    with app.store.writing() as db:
        profiles.add_secret(db, pupil.profile, token, until=seconds and app.hall.calendar() + seconds)
    return SignedIn(token, pupil.name, pupil.face, seconds, replaced)


@operation("GET", "/api/pupil", public=True)
async def show_pupil_page(
    app: App, caller: Caller, latest: str = ALL, finished: str = "10", unlike: str = ""
) -> PupilPage:
    """A pupil's device keeps asking, and so finds a lesson or a championship by itself.

    Of the `latest` so many assignments it lists the unfinished ones, and the first `finished` in any case.
    While the page's `tag` is `unlike` the answer is held back, for one request of a pupil's at a time.
    """
    most, always = number_in("latest", latest), number_in("finished", finished)
    page, player = await _page(app, caller, most, always), caller.player.id
    if page.tag != unlike or player in app.waiting:
        return page
    class_id = _pupil(app, caller)[0].class_id
    app.waiting.add(player)
    try:
        for look in range(1, LOOKS_HELD + 1):
            # All who wait are looked at together, which costs a fraction of their asking one by one.
            await asyncio.sleep(LOOK_SECONDS - monotonic() % LOOK_SECONDS)
            if look % LOOKS_A_PAGE and lesson_now(app, class_id) == page.lesson:
                continue
            await app.turns.wait()
            if (page := await _page(app, identified(app, caller), most, always)).tag != unlike:
                break
    finally:
        app.waiting.remove(player)
    return page


async def _page(app: App, caller: Caller, most: int, always: int) -> PupilPage:
    pupil, school_class = _pupil(app, caller)
    entered = await list_championships(app, pupil.profile, CHAMPIONSHIPS_LOOKED_AT)
    due = next((one.code for one in entered if not (one.organiser or one.over)), None)
    with app.store.reading() as db:
        rows, now = (
            classwork.assignments(db, school_class.id, most + 1, pupil.profile),
            today(app, school_class),
        )
    tasks = [
        _own(key, day, plan, done, now)
        for at, (key, day, plan, _, done) in enumerate(rows[:most])
        if done < plan.count or at < always
    ]
    tasks.sort(key=lambda one: one.done == one.count)
    lesson = lesson_now(app, school_class.id)
    page = PupilPage(
        pupil.name, pupil.twin, pupil.face, school_class.name, lesson, due, tasks, len(rows) > most
    )
    return replace(page, tag=str(crc32(json.encode(page))))


@operation("POST", "/api/pupil/assignments/{assignment}/hand")
async def assignment_hand(app: App, caller: Caller, assignment: str) -> SetHand:
    """Deals the next hand. It stays the same, on any device, until it is over."""
    pupil, school_class = _pupil(app, caller)
    task, plan = find_assignment(app, school_class.id, assignment)
    with app.store.reading() as db:
        dealt, day = work.of_task(db, pupil.profile, task.id), today(app, school_class)
    if len(dealt) < plan.count and all(one.outcome for one in dealt):
        dealt = await deal_more(app, school_class, assignment, pupil, 1)
    endings = [one.ending for one in dealt if one.ending and one.outcome]
    own_assignment = _own(task.key, task.day, plan, sum(bool(one.ending) for one in dealt), day)
    for hand in (one for one in dealt if not one.outcome):
        return SetHand(
            own_assignment, endings, as_dealt(hand, rate(hand)[1]), hand.key, hand.hints, hand.mistakes
        )
    with app.store.reading() as db:
        reached = None if plan.hands else work.level(db, pupil.profile, plan.puzzle)
    return SetHand(own_assignment, endings, None, "", 0, 0, reached)


@operation("POST", "/api/pupil/assignments/{assignment}/attempts")
async def assignment_attempt(app: App, caller: Caller, assignment: str, body: Submission) -> Ruling:
    pupil, school_class = _pupil(app, caller)
    task, _ = find_assignment(app, school_class.id, assignment)
    with app.store.reading() as db:
        # Store 3 gave hands new ids, and a page may have been open since before it.
        hand = work.find(db, pupil.profile, body.id) or next(
            (one for one in work.of_task(db, pupil.profile, task.id) if one.cards == body.cards), None
        )
    if hand is None or (hand.task, hand.cards, hand.puzzle) != (task.id, body.cards, body.puzzle):
        raise Refusal("refusal.stale")
    return attempt(app, caller, hand, body)


def _pupil(app: App, caller: Caller) -> tuple[Pupil, SchoolClass]:
    with app.store.reading() as db:
        if (pupil := classes.pupil(db, caller.player.id)) and (found := classes.load(db, pupil.class_id)):
            return pupil, found
    raise Refusal("pupil.signed_out")


def _own(key: str, day: date, plan: Plan, done: int, now: date) -> OwnAssignment:
    overdue = plan.due is not None and done < plan.count and now > plan.due
    return OwnAssignment(key, plan.title, plan.topic, day, plan.due, overdue, plan.count, done)
