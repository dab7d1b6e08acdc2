"""A game of bots, played on a clock that jumps from each action to the next."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.bots.bot import Bot
from twentyfour.rules import actions as do
from twentyfour.rules.clocks import Timekeeper, clocks
from twentyfour.rules.log import play
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start
from twentyfour.rules.state import State
from twentyfour.rules.view import own, view


class Moment(NamedTuple):
    """An action, the game's time in seconds, and the state that follows."""

    now: float
    action: do.Action
    state: State


def moments(rules: Rules, bots: Sequence[Bot], random: Random) -> Iterator[Moment]:
    """Every action of one game. Raises Refusal if the rules do not allow this many players."""
    state = start(shuffle_up(rules, len(bots), random))
    timekeeper = Timekeeper()
    now = race_began = 0.0
    while state.phase != "over":
        timekeeper.follow(clocks(state).items(), now)
        seen = view(state)
        plans = [
            timekeeper.next_timeout(),
            *(bot.plan(seen, own(state, at), now) for at, bot in enumerate(bots)),
        ]
        due: list[tuple[float, do.Action]] = [plan for plan in plans if plan]
        now, action = min(due, key=lambda plan: plan[0])
        if isinstance(action, do.Slap | do.NoSolution | do.Steps):
            action = replace(action, ms=round(1000 * (now - race_began)))
        race = state.race
        state, _, _ = play(state, action, random)
        race_began = race_began if state.race == race else now
        yield Moment(now, action, state)


def simulate(rules: Rules, bots: Sequence[Bot], random: Random) -> Moment:
    """The last moment of one game."""
    *_, last = moments(rules, bots, random)
    return last
