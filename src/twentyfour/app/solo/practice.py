"""Practice, the daily five, the solver page and progress."""

from contextlib import suppress
from datetime import date
from random import SystemRandom

from msgspec.structs import astuple, replace

from twentyfour.app.core.context import App, Caller, one_of
from twentyfour.app.core.identity import checked, own_profile, profile_of
from twentyfour.app.core.operations import operation
from twentyfour.arithmetic.hints import hints
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.hands.own_list import as_layout
from twentyfour.learning.daily import daily_five
from twentyfour.learning.dealing import REMEMBERED, deal, dealing
from twentyfour.learning.levels import LEVELS, learner_level
from twentyfour.learning.marking import mark, result_of, ruling_of, solution
from twentyfour.learning.messages import (
    DailyHand,
    Deal,
    Hints,
    Position,
    Progress,
    Ruling,
    Solution,
    Submission,
)
from twentyfour.learning.progress import summing_up
from twentyfour.learning.puzzles import read_puzzle
from twentyfour.learning.results import ending
from twentyfour.locales import InputError
from twentyfour.notation.hands import read_hand
from twentyfour.rules.actions import Refusal
from twentyfour.store import progress
from twentyfour.store.database import StoreError

_LEVELS = tuple(str(level + 1) for level in range(LEVELS))

_random = SystemRandom()


@operation("GET", "/api/practice/hand", public=True)
async def practice_hand(
    app: App,
    caller: Caller,
    cards: str | None = None,
    courts: str = "false",
    level: str | None = None,
    puzzle: str | None = None,
) -> Deal:
    """The hand that is asked for, or else one of the level that is asked for, or else of the learner's."""
    asked = STANDARD_PUZZLE if puzzle is None else read_puzzle(puzzle)
    try:
        profile = profile_of(app, caller).id
        with app.store.reading() as db:
            reached = learner_level(progress.practice_endings(db, profile, asked))
            recent = progress.latest(db, profile, REMEMBERED)
    except StoreError:
        # Practice goes on. The ruling on this hand will say that it was not saved.
        reached, recent = 1, []
    if cards is not None:
        return deal(as_layout(read_hand(cards), asked), reached, asked)
    wanted = reached if level is None else int(one_of("level", level, _LEVELS))
    highest = 13 if one_of("courts", courts, ("false", "true")) == "true" else 10
    return await app.turns.finish(dealing(wanted, recent, highest, _random, asked, fixed=level is not None))


@operation("POST", "/api/practice/hints", public=True)
async def practice_hints(_app: App, _caller: Caller, body: Position) -> Hints:
    return Hints(hints(body.cards, body.taps, body.puzzle))


@operation("POST", "/api/practice/attempts", public=True)
async def practice_attempt(app: App, caller: Caller, body: Submission) -> Ruling:
    """Once a hand's result is stored it stands, whatever a lost reply or another tab sends again."""
    ruling = mark(body)
    try:
        with app.store.reading() as db:
            stored = progress.find(db, profile_of(app, caller).id, body.id)
        if stored and (stored.cards, stored.puzzle) == (body.cards, body.puzzle):
            settled = ruling_of(stored)
            return (
                replace(settled, why=ruling.why, found=ruling.found)
                if settled.right and ruling.right
                else settled
            )
        if ruling.solution and caller.token:
            profile = own_profile(app, caller).id
            with app.store.writing() as db:
                progress.add(db, profile, result_of(body, int(app.hall.calendar())))
    except (StoreError, Refusal):
        return replace(ruling, unsaved=bool(ruling.solution and caller.token))
    return ruling


@operation("POST", "/api/practice/solution", public=True)
async def practice_solution(_app: App, _caller: Caller, body: Position) -> Solution:
    return solution(body.cards, body.puzzle)


@operation("GET", "/api/daily/{day}", public=True)
async def daily(app: App, caller: Caller, day: str) -> list[DailyHand]:
    when = read_date(day)
    five = [DailyHand(*astuple(dealt)) for dealt in daily_five(when)]
    with suppress(StoreError), app.store.reading() as db:
        profile = profile_of(app, caller).id
        for at, hand in enumerate(five):
            if result := progress.find(db, profile, f"daily-{when}-{hand.level}"):
                five[at] = replace(hand, ending=ending(result), ms=result.ms)
    return five


def read_date(day: str) -> date:
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise InputError("learn.bad_date") from None


@operation("GET", "/api/progress", public=True)
async def show_progress(app: App, caller: Caller) -> Progress:
    with app.store.reading() as db:
        results = progress.latest(db, profile_of(app, caller).id)
    return await app.turns.finish(summing_up(results))


@operation("DELETE", "/api/progress", public=True)
async def erase_progress(app: App, caller: Caller) -> Progress:
    """Practice, and with it the daily five and the course. The profile stays."""
    checked(caller.token)
    profile, more = profile_of(app, caller).id, True
    while more:
        with app.store.writing() as db:
            more = progress.erase_some(db, profile)
        await app.turns.wait()
    app.store.scrub()
    return await show_progress(app, caller)
