"""One action being carried out, and the moves that every format is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, Literal

from msgspec.structs import replace

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import first_answer, needs_fractions, solvable
from twentyfour.locales import Phrase
from twentyfour.rules.chance import Chance
from twentyfour.rules.odds import Odds
from twentyfour.rules.options import Rules
from twentyfour.rules.standings import leaders
from twentyfour.rules.state import Attempt, Event, Found, Outcome, State, hand, layout


@dataclass(slots=True)
class Turn:
    """Changes a state, which is thrown away if the action is refused."""

    state: State
    chance: Chance
    events: list[Event] = field(default_factory=list)

    def tell(self, key: str, **params: Any) -> None:
        """Add a line to the outcome's story."""
        told = self.state.outcome
        assert told is not None
        self.state.outcome = replace(told, story=(*told.story, Phrase(f"story.{key}", params)))

    def moved(self, source: int | str, target: int | str, count: int) -> None:
        self.events.append(Event("moved", source=source, target=target, count=count))


def begin_answer(turn: Turn, at: int) -> None:
    turn.state.phase, turn.state.answering, turn.state.taps = "answer", at, ()
    turn.state.aloud = turn.state.rules.spoken


def qualifies(values: Sequence[int], rules: Rules) -> bool:
    """Whether the house rules let this layout be put to the players."""
    if rules.solvable_only and not solvable(values):
        return False
    return not (rules.whole_numbers and needs_fractions(values))


def always_solvable(rules: Rules, odds: Odds | None) -> bool:
    """Whether every layout is chosen to have an answer. A call of "no solution" is then told as a pass."""
    return rules.solvable_only or bool(odds and odds.ease)


def announce_attempt(turn: Turn, attempt: Attempt) -> None:
    """Open the story of a slapper's answer."""
    kind: Literal["right", "wrong"] = "right" if attempt.correct else "wrong"
    params = {"player": attempt.seat, "answer": attempt.text, "target": turn.state.puzzle.target}
    if attempt.correct and attempt.text:
        story = [Phrase("story.right", params)]
    else:
        story = [Phrase("story.wrong", params)] if attempt.text else []
        story.append(Phrase(attempt.why.key, {**attempt.why.params, "player": attempt.seat}))
    turn.state.outcome = Outcome(kind, layout(turn.state), tuple(story), attempt.seat, attempt.text)
    turn.events.append(Event(kind, attempt.seat))
    if attempt.reason == "said_right":
        reveal(turn)


def announce_pass(turn: Turn) -> None:
    turn.state.outcome = Outcome("pass", layout(turn.state), (Phrase("story.pass"),))
    turn.events.append(Event("pass"))
    reveal(turn)


def announce_answers(turn: Turn, found: Sequence[Found]) -> None:
    turn.state.outcome = Outcome("worked", layout(turn.state), (), answers=tuple(found))
    turn.events.append(Event("worked"))


def reveal(turn: Turn) -> None:
    """Show an answer to the layout, or that it has none."""
    answer = first_answer(hand(turn.state), turn.state.puzzle)
    if answer is None:
        turn.tell("none_exists")
    else:
        turn.tell("an_answer", answer=write(answer), target=turn.state.puzzle.target)


def open_race(turn: Turn) -> None:
    state = turn.state
    state.phase, state.race = "race", state.race + 1
    state.slaps, state.margin, state.answering, state.taps = (), None, None, ()
    for seat in state.seats:
        seat.done = False


def end_head_start(state: State) -> None:
    for seat in state.seats:
        seat.held = 0


def show_result(turn: Turn) -> None:
    state = turn.state
    state.phase, state.race, state.answering = "result", state.race + 1, None
    end_head_start(state)


def finish(turn: Turn) -> None:
    state = turn.state
    state.phase, state.race, state.answering = "over", state.race + 1, None
    state.winners, state.aloud = tuple(leaders(state)), False
    end_head_start(state)
    for seat in state.seats:
        seat.choices = ()
    turn.events.append(Event("over"))


def everyone_is_done(state: State) -> bool:
    seats = state.seats
    return all(seat.done or seat.out or seat.away for seat in seats) and not all(seat.away for seat in seats)
