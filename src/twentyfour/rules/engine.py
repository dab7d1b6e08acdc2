"""State + action → state + events. What differs between formats is in formats/."""

from twentyfour.arithmetic.expression import value
from twentyfour.rules import actions as do
from twentyfour.rules import judging, spoken
from twentyfour.rules.actions import Refusal
from twentyfour.rules.chance import Chance
from twentyfour.rules.clocks import clocks
from twentyfour.rules.format import Format
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.judging import Judgement
from twentyfour.rules.odds import Odds
from twentyfour.rules.state import Attempt, Event, Seat, State, hand, has_slapped
from twentyfour.rules.turn import Turn, everyone_is_done, finish

# A layout with no clock would otherwise let one player fill the store.
MOST_ATTEMPTS = 100
# The last step and the first. The whole answer is never told.
MOST_HINTS = 2


def can(state: State, at: int) -> tuple[str, ...]:
    """The actions that a seat may take now."""
    moves = _ordinary_moves(state, at)
    if at == state.coached and state.hints in range(MOST_HINTS) and moves and state.phase != "choose":
        moves += ("hint",)
    if state.aloud:
        return (*moves, "dispute" if state.answering == at else "verdict")
    return (*moves, "dispute") if spoken.may_appeal(state, at) else moves


def _ordinary_moves(state: State, at: int) -> tuple[str, ...]:
    seat = state.seats[at]
    match state.phase:
        case "race" if not (seat.out or seat.held):
            return (() if seat.waiting else ("slap",)) + (() if seat.done else ("no_solution",))
        case "follow" if not has_slapped(state, at):
            return ("slap",)
        case "choose" if seat.choices:
            return ("choose",)
        case "answer" if state.answering == at:
            return ("steps", "answer", "give_up")
        case "work" if not seat.done:
            call = () if FORMATS[state.rules.format].traits.counts_answers else ("no_solution",)
            return ("steps", "answer", "give_up", *call)
    return ()


def require(state: State, action: do.Action) -> None:
    """Refuse, with the reason, any action after the end, and one that its seat may not take now."""
    if state.phase == "over":
        raise Refusal("refusal.game_over")
    if not isinstance(action, do.SeatAction):
        return
    if not 0 <= action.seat < len(state.seats):
        raise Refusal("refusal.no_seat")
    name, seat = action.__struct_config__.tag, state.seats[action.seat]
    if name in can(state, action.seat):
        return
    if state.phase == "race" and seat.held:
        raise Refusal("refusal.head_start")
    if name == "slap" and state.phase == "race":
        raise Refusal("refusal.sitting_out" if seat.out else "refusal.wait")
    if name in ("slap", "no_solution") and state.slaps and not has_slapped(state, action.seat):
        raise Refusal("refusal.late")
    raise Refusal("refusal.not_now")


def apply(state: State, action: do.Action, chance: Chance, verdict: Judgement | None) -> list[Event]:
    """Changes the state, which is of no more use if it raises Refusal. An answer needs its verdict."""
    turn, form, race = Turn(state, chance), FORMATS[state.rules.format], state.race
    require(state, action)
    if isinstance(action, do.Slap | do.Join | do.Presence | do.Leave):
        state.before_verdict = None
    if isinstance(action, do.SeatAction):
        _play(turn, form, action, verdict)
    else:
        _run(turn, form, action)
    ends_by_itself = state.phase == "race" or (state.phase == "work" and not state.paced)
    if ends_by_itself and state.race == race and everyone_is_done(state):
        form.close(turn)
    return turn.events


def _play(turn: Turn, form: Format, action: do.PlayerAction, verdict: Judgement | None) -> None:
    state, at = turn.state, action.seat
    match action:
        case do.Slap():
            state.slaps, state.margin = (*state.slaps, (at, action.ms)), action.margin
            turn.events.append(Event("slapped", at))
            form.slapped(turn, at)
        case do.NoSolution() if state.phase == "work":
            _settle(turn, form, judging.called(at, hand(state), state, action.ms))
        case do.NoSolution():
            state.seats[at].done = True
            turn.events.append(Event("called", at))
        case do.Steps():
            _tap(turn, form, action)
        case do.Answer():
            assert verdict
            ms = _time_taken(state, at, action.ms)
            _settle(turn, form, judging.typed(state, at, action.text, verdict, ms))
        case do.GiveUp():
            _settle(turn, form, judging.no_answer(at, "gave_up", _time_taken(state, at)))
        case do.Choose():
            _choose(turn, form, at, action.choice)
        case do.Dispute():
            if not state.aloud:
                spoken.take_back(turn)
            state.aloud = False
        case do.TakeHint():
            state.hints = (state.hints or 0) + 1


def _run(turn: Turn, form: Format, action: do.Action) -> None:
    """Apply an action that comes from the table and not from a seat."""
    state, dealt = turn.state, not form.traits.piles
    match action:
        case do.Timeout() if any(on and clock.timeout == action for clock, on in clocks(state).items()):
            _time_out(turn, form, action)
        case do.Verdict() | do.Score():
            said = (
                spoken.scored(state, action) if isinstance(action, do.Score) else spoken.judged(state, action)
            )
            state.before_verdict = state.copy()
            _settle(turn, form, said)
        case do.Unscore() if spoken.may_unscore(state):
            spoken.take_back(turn)
        case do.MoveOn() if dealt and state.phase == "result":
            _deal(turn, form)
        case do.MoveOn() if dealt and state.phase in ("race", "work"):
            form.close(turn)
        case do.Rerun() if state.phase in ("race", "follow"):
            state.race += 1
        case do.Join() if dealt and not state.rules.teams and len(state.seats) + 1 in form.players:
            state.seats.append(Seat(held=max(seat.held for seat in state.seats)))
        case do.Presence() if dealt and 0 <= action.seat < len(state.seats):
            state.seats[action.seat].away = action.away
        case do.Leave() if dealt and 0 <= action.seat < len(state.seats):
            state.seats[action.seat].away = state.seats[action.seat].gone = True
        case do.Stop():
            _stop(turn, form)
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
            _settle(turn, form, judging.no_answer(state.answering, "out_of_time", ms))
        case "choose":
            for at, seat in enumerate(state.seats):
                if seat.choices:
                    _choose(turn, form, at, turn.chance.pick(seat.choices))
        case "hint":
            state.hints = 0
        case "wait" if timeout.seat is not None:
            state.seats[timeout.seat].waiting, state.seats[timeout.seat].held = False, 0


def _deal(turn: Turn, form: Format) -> None:
    state = turn.state
    state.before_verdict = None
    form.lay(turn)
    if state.phase == "over":
        return
    state.layout_number, state.outcome, state.hints = state.layout_number + 1, None, None
    for seat in state.seats:
        seat.out, seat.out_next = seat.out_next, False
        seat.waiting, seat.chose, seat.tried = False, None, ()
    if state.odds:
        _give_head_start(state, state.odds)
    turn.events.append(Event("dealt"))


def _give_head_start(state: State, odds: Odds) -> None:
    """Hold seats back by the odds. Nobody waits for the sake of someone who is not playing this hand."""
    waits = {at: odds.terms(at).wait for at, seat in enumerate(state.seats) if not seat.out}
    first = min((wait for at, wait in waits.items() if not state.seats[at].away), default=0)
    for at, wait in waits.items():
        state.seats[at].held = max(wait - first, 0)


def _tap(turn: Turn, form: Format, action: do.Steps) -> None:
    state, at = turn.state, action.seat
    whole = judging.built(state, action.taps)
    if state.phase == "answer":
        state.taps, state.aloud = action.taps, False
    # A slapper may still undo a total that misses. In class it is a free try, for the teacher to see.
    if whole is not None and (state.phase == "work" or value(whole) == state.puzzle.target):
        _settle(turn, form, judging.tapped(state, at, whole, _time_taken(state, at, action.ms)))


def _stop(turn: Turn, form: Format) -> None:
    state = turn.state
    if state.phase == "work":
        form.close(turn)
    elif state.phase != "result":
        # It speaks of a hand that will not go on.
        state.outcome = None
    state.stopped = True
    finish(turn)


def _settle(turn: Turn, form: Format, attempt: Attempt) -> None:
    seat = turn.state.seats[attempt.seat]
    if form.traits.private and attempt.text and len(seat.tried) >= MOST_ATTEMPTS:
        raise Refusal("refusal.too_many_tries", count=MOST_ATTEMPTS)
    seat.tried += (attempt,)
    turn.state.aloud = False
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
