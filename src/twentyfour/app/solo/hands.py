"""What every hand that is worked alone goes through: being dealt, hinted at and answered.

Each step is written in the log as it happens, so the hand is the same on any device. Play goes on without
the store: the ruling on a hand then says that it was not saved.
"""

from collections.abc import Sequence
from contextlib import suppress
from datetime import date
from sqlite3 import Connection

from msgspec.structs import asdict, replace

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import own_profile
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.learning.coaching import Hint, solver_hints, topic_hints
from twentyfour.learning.dealing import deal
from twentyfour.learning.marking import mark
from twentyfour.learning.messages import DealtHand, Question, Ruling, Submission
from twentyfour.learning.work import WHOLE_ANSWER, Context, Work
from twentyfour.rules.actions import Refusal
from twentyfour.store import classwork, work
from twentyfour.store.database import StoreError
from twentyfour.teaching.classes import day_in


def new_work(app: App, key: str, context: Context, cards: tuple[int, ...]) -> Work:
    now = app.hall.calendar()
    return Work(key=key, context=context, cards=cards, at=int(now), day=date.fromtimestamp(now))


def deal_out(app: App, caller: Caller, hands: Sequence[Work]) -> list[Work]:
    """Begins these hands in the log. One that the player has been dealt before comes back as it stands."""
    known: list[Work | None] = [None] * len(hands)
    with suppress(StoreError, Refusal), app.store.reading() as db:
        player = own_profile(app, caller).id if caller.token else 0
        known = [work.find(db, player, hand.key) for hand in hands]
        if player and (new := [hand for hand, found in zip(hands, known, strict=True) if not found]):
            with app.store.writing():
                work.require_room_for(db, player, len(new))
                for hand in new:
                    work.save(db, player, hand)
    return [found or hand for hand, found in zip(hands, known, strict=True)]


def as_dealt(hand: Work, level: int) -> DealtHand:
    return DealtHand(
        **asdict(deal(hand.cards, level, hand.puzzle, again=hand.again)),
        id=hand.key,
        topic=hand.topic,
        open=hand.outcome is None,
        right=hand.outcome == "right",
        ending=hand.ending,
        ms=hand.ms,
        hints=hand.hints,
        mistakes=hand.mistakes,
    )


def give_hints(app: App, caller: Caller, asked: Question) -> tuple[list[Hint], int]:
    """The hints up to the stage that is asked for, which is noted; and the stage of the next, or 0."""
    if asked.topic and asked.puzzle == STANDARD_PUZZLE:
        hints = topic_hints(asked.topic, asked.cards, asked.taps)
    else:
        hints = solver_hints(asked.cards, asked.taps, asked.puzzle)
    shown = [hint for hint in hints if hint.stage <= asked.stage]
    note_shown(app, caller, asked, shown[-1].stage if shown else 0)
    return shown, next((hint.stage for hint in hints if hint.stage > asked.stage), 0)


def note_shown(app: App, caller: Caller, asked: Question, stage: int) -> None:
    """Notes help on the hand that is named, or else on the latest open one with these cards.

    Help had elsewhere with the cards of an assignment is help with the assignment. If it cannot be noted,
    it is not given.
    """
    if caller.signed_out:
        raise Refusal("pupil.signed_out")
    with app.store.reading() as db:
        hands = work.open_with(db, caller.player.id, asked.cards, asked.puzzle)
        meant = [hand for hand in hands if asked.id in (None, hand.key)][:1]
        if not any(hand.task for hand in meant):
            meant += [hand for hand in hands if hand.task]
        for hand in (hand for hand in meant if hand.hints < stage):
            # Private practice goes on with a full disk, since the page owns up to its hints.
            with suppress(*(() if hand.task else (StoreError, Refusal))), app.store.writing():
                _save(app, db, caller.player.id, hand, replace(hand, hints=stage))


def attempt(app: App, caller: Caller, hand: Work, sent: Submission) -> Ruling:
    """Marks a submission, and stores what it has made of the hand."""
    after, ruling = mark(hand, sent)
    if after == hand or not caller.token:
        return ruling
    try:
        player = own_profile(app, caller).id
        with app.store.writing() as db:
            if not work.find(db, player, hand.key):
                work.require_room_for(db, player)
            _save(app, db, player, hand, after)
    except (StoreError, Refusal):
        if hand.task or caller.signed_out:
            raise
        return replace(ruling, unsaved=bool(ruling.solution))
    if ruling.solution and not (ruling.right or hand.task):
        note_shown(app, caller, Question(hand.cards, puzzle=hand.puzzle, id=hand.key), WHOLE_ANSWER)
    return ruling


def _save(app: App, db: Connection, player: int, before: Work, after: Work) -> None:
    if after.ending and not before.ending:
        now = app.hall.calendar()
        after = replace(after, at=int(now), day=day_in(classwork.zone_of(db, after.task), now))
    work.save(db, player, after)
