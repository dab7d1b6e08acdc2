"""A game layout by layout, read from its log, for reviews and replays."""

from collections.abc import Iterable

from msgspec import Struct

from twentyfour.locales import Phrase
from twentyfour.rules.log import Entry, replay
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import Attempt, Face, State, holding, layout


class Played(Struct):
    """One layout. In class and hunt the attempts are private: only a teacher may see other players'."""

    number: int
    cards: tuple[Face, ...]
    story: list[Phrase]
    attempts: list[Attempt]
    # By seat, once the layout was over. A seat that joined later is missing.
    cards_held: list[int]
    points: list[int]
    away: list[bool]


def history(setup: Setup, entries: Iterable[Entry]) -> tuple[list[Played], State]:
    """Every layout that was dealt, and the last state."""
    layouts: list[Played] = []
    # A layout that stays after a wrong answer has several outcomes; `told` is how much of the last was read.
    told = 0
    for state, events in replay(setup, entries):
        kinds = {event.kind for event in events}
        if "dealt" in kinds:
            layouts.append(Played(state.layout_number, layout(state), [], [], [], [], []))
        # The end of a dealer's game, which comes after its last layout, changes nothing in it.
        if not layouts or kinds <= {"over"}:
            continue
        played, outcome = layouts[-1], state.outcome
        if kinds & {"right", "wrong", "pass", "worked"}:
            told = 0
        if outcome is not None:
            played.story += outcome.story[told:]
            told = len(outcome.story)
        played.attempts = [attempt for seat in state.seats for attempt in seat.tried]
        played.cards_held = [holding(seat) for seat in state.seats]
        played.points = [seat.points for seat in state.seats]
        played.away = [seat.away for seat in state.seats]
    return layouts, state
