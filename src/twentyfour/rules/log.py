"""A game's log: its setup, then each action with the lots that it drew. The log alone replays the game."""

from collections import deque
from collections.abc import Iterable, Iterator
from random import Random

from msgspec import Struct

from twentyfour.rules.actions import Action
from twentyfour.rules.chance import Drawn, Logged, Lot
from twentyfour.rules.engine import apply
from twentyfour.rules.setup import Setup, start
from twentyfour.rules.state import Event, State


class Entry(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    action: Action
    lots: tuple[Lot, ...] = ()


def play(state: State, action: Action, random: Random) -> tuple[State, list[Event], Entry]:
    """Apply an action, drawing any lots from `random`. Raises Refusal."""
    chance = Drawn(random)
    state, events = apply(state, action, chance)
    return state, events, Entry(action, tuple(chance.lots))


def replay(setup: Setup, entries: Iterable[Entry]) -> Iterator[tuple[State, list[Event]]]:
    """The first state, then the state and events after each entry. Raises Refusal at one that is illegal."""
    state = start(setup)
    yield state, []
    for entry in entries:
        state, events = apply(state, entry.action, Logged(entry.lots))
        yield state, events


def last_state(setup: Setup, entries: Iterable[Entry]) -> State:
    [(state, _)] = deque(replay(setup, entries), maxlen=1)
    return state
