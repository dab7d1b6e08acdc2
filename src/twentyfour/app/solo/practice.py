"""Practice, the daily five, the solver page and Progress."""

from contextlib import suppress
from datetime import date
from secrets import token_hex

from msgspec.structs import replace

from twentyfour.app.core.context import App, Caller, one_of
from twentyfour.app.core.identity import checked, refuse_pupil
from twentyfour.app.core.operations import operation
from twentyfour.app.players.erasing import until_done
from twentyfour.app.solo.hands import as_dealt, attempt, deal_out, give_hints, new_work, note_shown
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.hands.own_list import as_layout
from twentyfour.learning.daily import daily_five
from twentyfour.learning.dealing import REMEMBERED, dealing
from twentyfour.learning.levels import LEVELS, hand_level
from twentyfour.learning.marking import mark, solution
from twentyfour.learning.messages import DealtHand, Hints, Progress, Question, Ruling, Solution, Submission
from twentyfour.learning.progress import summed_up
from twentyfour.learning.puzzles import puzzle_text, read_puzzle
from twentyfour.learning.work import WHOLE_ANSWER, Context, Work
from twentyfour.locales import InputError
from twentyfour.notation.hands import read_hand
from twentyfour.rules.actions import Refusal
from twentyfour.store import work
from twentyfour.store.database import StoreError, scrub_later
from twentyfour.store.kept_work import placed

_LEVELS = tuple(str(level + 1) for level in range(LEVELS))


@operation("GET", "/api/practice/hand", public=True)
async def practice_hand(
    app: App,
    caller: Caller,
    cards: str | None = None,
    courts: str = "false",
    level: str | None = None,
    puzzle: str | None = None,
    id: str = "",
) -> DealtHand:
    """Deals the cards that are asked for, or a hand of the level that is asked for, or else of the player's.

    A hand that was left open under the same settings comes again. So does the one with this `id`, if any.
    """
    asked, player = STANDARD_PUZZLE if puzzle is None else read_puzzle(puzzle), caller.player.id
    chosen = None if cards is None else as_layout(read_hand(cards), asked)
    fixed = None if level is None or chosen else int(one_of("level", level, _LEVELS))
    highest = 13 if one_of("courts", courts, ("false", "true")) == "true" else 10
    context: Context = "chosen" if chosen else "level" if fixed else "practice"
    subject = f"{puzzle_text(asked)} {chosen or (highest, fixed or 0)}"

    def left_open() -> Work | None:
        with suppress(StoreError), app.store.reading() as db:
            return (id and work.find(db, player, id)) or work.left_open(db, player, context, subject)
        return None

    reached, recent, hand = 1, [], left_open()
    with suppress(StoreError), app.store.reading() as db:
        reached = work.level(db, player, asked)
        recent = [] if hand or chosen else work.latest(db, player, REMEMBERED)
    if not hand:
        choosing = dealing(fixed or reached, recent, highest, app.hall.random, asked, fixed=bool(fixed))
        dealt = None if chosen else await app.turns.finish(choosing)
        fresh = new_work(app, token_hex(8), context, dealt.cards if dealt else chosen or ())
        fresh = replace(fresh, subject=subject, puzzle=asked, again=bool(dealt and dealt.again))
        # Another tab may have been dealt one meanwhile.
        hand = left_open() or deal_out(app, caller, [fresh])[0]
    return as_dealt(hand, (hand_level(hand.cards, asked) or fixed) if fixed else reached)


@operation("POST", "/api/practice/hints", public=True)
async def practice_hints(app: App, caller: Caller, body: Question) -> Hints:
    shown, following = give_hints(app, caller, body)
    return Hints([hint.text for hint in shown], shown[-1].stage if shown else 0, following)


@operation("POST", "/api/practice/attempts", public=True)
async def practice_attempt(app: App, caller: Caller, body: Submission) -> Ruling:
    """Marks an answer. Under an id never dealt, it is to the open hand with these cards, or begins one."""
    # It may have been dealt while nothing could be stored.
    hand = placed(replace(new_work(app, body.id, body.source, body.cards), puzzle=body.puzzle))
    with suppress(StoreError), app.store.reading() as db:
        known = work.find(db, caller.player.id, body.id)
        if known and (known.cards, known.puzzle) != (body.cards, body.puzzle):
            return mark(hand, body)[1]
        if body.id.startswith("set-") and not known:
            raise Refusal("refusal.stale")
        alike = [] if known or hand.subject else work.open_with(db, caller.player.id, body.cards, body.puzzle)
        for dealt in [one for one in alike if one.subject and one.context in ("practice", "level", "chosen")][
            :1
        ]:
            # It goes by the client's id from now on, so that what is sent again finds it.
            with suppress(Refusal), app.store.writing():
                work.rename(db, caller.player.id, dealt.key, body.id)
                known = replace(dealt, key=body.id, cards=body.cards)
        hand = known or hand
    return attempt(app, caller, hand, body)


@operation("POST", "/api/practice/solution", public=True)
async def practice_solution(app: App, caller: Caller, body: Question) -> Solution:
    note_shown(app, caller, body, WHOLE_ANSWER)
    return solution(body.cards, body.puzzle, body.topic if body.puzzle == STANDARD_PUZZLE else None)


@operation("GET", "/api/daily/{day}", public=True)
async def daily(app: App, caller: Caller, day: str) -> list[DealtHand]:
    """Deals a date's five hands, or gives them as the player left them."""
    when = read_date(day)
    five = [
        replace(
            new_work(app, f"daily-{when}-{one.level}", "daily", one.cards), subject=str(when), place=one.level
        )
        for one in daily_five(when)
    ]
    return [as_dealt(hand, level) for level, hand in enumerate(deal_out(app, caller, five), 1)]


def read_date(day: str) -> date:
    try:
        return date.fromisoformat(day)
    except ValueError:
        raise InputError("learn.bad_date") from None


@operation("GET", "/api/progress", public=True)
async def show_progress(app: App, caller: Caller) -> Progress:
    with app.store.reading() as db:
        hands = work.counted(db, caller.player.id)
    return summed_up(work.level_of(hands), hands)


@operation("DELETE", "/api/progress", public=True, long=True)
async def erase_progress(app: App, caller: Caller) -> Progress:
    """Erases practice, the daily five and the course. The player stays."""
    checked(caller.token)
    refuse_pupil(caller)
    await until_done(app.hall, lambda db: work.erase_some(db, caller.player.id))
    with app.store.writing() as db:
        scrub_later(db)
    app.store.scrub()
    return await show_progress(app, caller)
