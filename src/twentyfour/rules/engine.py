"""State + action → state + events. What differs between formats is in formats/."""

from twentyfour.arithmetic.expression import value, write
from twentyfour.arithmetic.taps import merge
from twentyfour.locales import InputError
from twentyfour.rules import actions as do
from twentyfour.rules import piles, stock
from twentyfour.rules.actions import Refusal
from twentyfour.rules.chance import Chance
from twentyfour.rules.clocks import clocks
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.judging import judge, judge_no_solution, no_answer
from twentyfour.rules.state import Attempt, Event, Seat, State, hand, has_slapped
from twentyfour.rules.turn import Format, Turn, everyone_is_done, finish

# A layout with no clock would otherwise let one player fill the store.
MOST_ATTEMPTS = 100


def can(state: State, at: int) -> tuple[str, ...]:
    """The actions that a seat may take now."""
    seat = state.seats[at]
    match state.phase:
        case "race" if not seat.out:
            return (() if seat.waiting else ("slap",)) + (() if seat.done else ("no_solution",))
        case "follow" if not has_slapped(state, at):
            return ("slap",)
        case "choose" if seat.choices:
            return ("choose",)
        case "answer" if state.answering == at:
            return ("steps", "answer", "give_up")
        case "work" if not seat.done:
            call = () if FORMATS[state.rules.format].counts_answers else ("no_solution",)
            return ("steps", "answer", "give_up", *call)
    return ()


def require(state: State, action: do.SeatAction) -> None:
    """Refuse, with the reason, an action that its seat may not take now."""
    if not 0 <= action.seat < len(state.seats):
        raise Refusal("refusal.no_seat")
    name, seat = action.__struct_config__.tag, state.seats[action.seat]
    if name in can(state, action.seat):
        return
    if name == "slap" and state.phase == "race":
        raise Refusal("refusal.sitting_out" if seat.out else "refusal.wait")
    if name in ("slap", "no_solution") and state.slaps and not has_slapped(state, action.seat):
        raise Refusal("refusal.late")
    raise Refusal("refusal.not_now")


def apply(state: State, action: do.Action, chance: Chance) -> tuple[State, list[Event]]:
    """Raises Refusal. The given state is never changed."""
    if state.phase == "over":
        raise Refusal("refusal.game_over")
    turn, form = Turn(state.copy(), chance), FORMATS[state.rules.format]
    if isinstance(action, do.SeatAction):
        require(state, action)
        _play(turn, form, action)
    else:
        _run(turn, form, action)
    still_open = turn.state.phase in ("race", "work") and turn.state.race == state.race
    if still_open and everyone_is_done(turn.state):
        form.close(turn)
    return turn.state, turn.events


def _play(turn: Turn, form: Format, action: do.PlayerAction) -> None:
    state, at = turn.state, action.seat
    match action:
        case do.Slap():
            state.slaps, state.margin = (*state.slaps, (at, action.ms)), action.margin
            turn.events.append(Event("slapped", at))
            form.slapped(turn, at)
        case do.NoSolution() if state.phase == "work":
            _settle(turn, form, judge_no_solution(state, at, action.ms))
        case do.NoSolution():
            state.seats[at].done = True
            turn.events.append(Event("called", at))
        case do.Steps():
            _tap(turn, form, action)
        case do.Answer():
            _settle(turn, form, judge(state, at, action.text, _time_taken(state, at, action.ms)))
        case do.GiveUp():
            _settle(turn, form, no_answer(at, "gave_up", _time_taken(state, at)))
        case do.Choose():
            _choose(turn, form, at, action.choice)


def _run(turn: Turn, form: Format, action: do.Action) -> None:
    """Actions that come from the table and not from a seat."""
    state, dealt = turn.state, form.kind != "piles"
    match action:
        case do.Timeout() if any(on and clock.timeout == action for clock, on in clocks(state).items()):
            _time_out(turn, form, action)
        case do.MoveOn() if dealt and state.phase == "result":
            _deal(turn, form)
        case do.MoveOn() if dealt and state.phase in ("race", "work"):
            form.close(turn)
        case do.Rerun() if state.phase in ("race", "follow"):
            state.race += 1
        case do.Join() if dealt and len(state.seats) + 1 in form.players:
            state.seats.append(Seat())
        case do.Presence() if dealt and 0 <= action.seat < len(state.seats):
            state.seats[action.seat].away = action.away
        case do.Stop():
            if state.phase == "work":
                form.close(turn)
            finish(turn, stock.most_points(state) if dealt else piles.fewest_cards(state))
        case _:
            raise Refusal("refusal.not_now")


def _time_out(turn: Turn, form: Format, timeout: do.Timeout) -> None:
    state = turn.state
    match timeout.clock:
        case "result":
            _deal(turn, form)
        case "layout" | "follow":
            form.close(turn)
        case "answer" if state.answering is not None:
            ms = _time_taken(state, state.answering)
            _settle(turn, form, no_answer(state.answering, "out_of_time", ms))
        case "choose":
            for at, seat in enumerate(state.seats):
                if seat.choices:
                    _choose(turn, form, at, turn.chance.pick(seat.choices))
        case "wait" if timeout.seat is not None:
            state.seats[timeout.seat].waiting = False


def _deal(turn: Turn, form: Format) -> None:
    state = turn.state
    form.lay(turn)
    if state.phase == "over":
        return
    state.layout_number, state.outcome = state.layout_number + 1, None
    for seat in state.seats:
        seat.out, seat.out_next = seat.out_next, False
        seat.waiting, seat.chose, seat.tried = False, None, ()
    turn.events.append(Event("dealt"))


def _tap(turn: Turn, form: Format, action: do.Steps) -> None:
    state = turn.state
    try:
        first, *rest = merge(hand(state), action.taps).values()
    except InputError as error:
        raise Refusal(error.phrase.key) from None
    if state.phase == "answer":
        state.taps = action.taps
    # A slapper may still undo a total that is not 24. In class it is a free try, for the teacher to see.
    if not rest and (state.phase == "work" or value(first) == 24):
        ms = _time_taken(state, action.seat, action.ms)
        _settle(turn, form, judge(state, action.seat, write(first), ms))


def _settle(turn: Turn, form: Format, attempt: Attempt) -> None:
    seat = turn.state.seats[attempt.seat]
    if form.kind == "work" and attempt.text and len(seat.tried) >= MOST_ATTEMPTS:
        raise Refusal("refusal.too_many_tries", count=MOST_ATTEMPTS)
    seat.tried += (attempt,)
    form.settle(turn, attempt)


def _choose(turn: Turn, form: Format, at: int, choice: int) -> None:
    seat = turn.state.seats[at]
    if choice not in seat.choices:
        raise Refusal("refusal.bad_choice")
    seat.choices, seat.chose = (), choice
    if form.chosen and not any(other.choices for other in turn.state.seats):
        form.chosen(turn)


def _time_taken(state: State, at: int, reported: int = 0) -> int:
    return dict(state.slaps).get(at, reported)
