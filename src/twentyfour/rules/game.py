"""A game to play from Python, with no server and no real time."""

from collections.abc import Sequence
from random import Random
from typing import Any

import msgspec

from twentyfour.rules import actions as do
from twentyfour.rules.clocks import clocks
from twentyfour.rules.log import play
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start
from twentyfour.rules.view import Own, View, own, view


class Game:
    """A game played from Python. Seats count from 0. A refused move raises `Refusal` and changes nothing."""

    def __init__(self, players: int = 2, *, seed: int | None = None, **rules: Any) -> None:
        try:
            chosen = msgspec.convert(rules, Rules)
        except msgspec.ValidationError as error:
            raise do.Refusal("refusal.bad_option", detail=str(error)) from None
        self._random = Random(seed)
        self._state = start(shuffle_up(chosen, players, self._random))

    @property
    def view(self) -> View:
        return view(self._state)

    def can(self, seat: int) -> Sequence[str]:
        """The names of the moves open to a seat."""
        return [move for move in self._own(seat).can if move != "steps"]

    def choices(self, seat: int) -> Sequence[int]:
        return self._own(seat).choices

    def slap(self, seat: int) -> None:
        self._apply(do.Slap(seat))

    def answer(self, seat: int, text: str) -> None:
        self._apply(do.Answer(seat, text))

    def no_solution(self, seat: int) -> None:
        self._apply(do.NoSolution(seat))

    def give_up(self, seat: int) -> None:
        self._apply(do.GiveUp(seat))

    def choose(self, seat: int, choice: int) -> None:
        self._apply(do.Choose(seat, choice))

    def verdict(self, seat: int | None, right: bool) -> None:
        """Judge an answer that was said aloud. `seat` is the one who judges, or None for a party's dealer."""
        self._apply(do.Verdict(seat, bool(right)))

    def dispute(self, seat: int) -> None:
        """Have the referee judge this seat's `answer`, in place of a listener."""
        self._apply(do.Dispute(seat))

    def score(self, team: int, *, no_solution: bool = False) -> None:
        """Score for a team that has said a right answer, or has rightly said that there is none."""
        self._apply(do.Score(team, no_solution))

    def unscore(self) -> None:
        """Take back the score just given, and open its hand again."""
        self._apply(do.Unscore())

    def wait(self) -> None:
        """Let the shortest running clock run out. Between layouts, that deals the next."""
        running = [clock for clock, on in clocks(self._state).items() if on]
        self._apply(min(running, key=lambda clock: clock.seconds).timeout if running else do.MoveOn())

    def _own(self, seat: int) -> Own:
        if seat not in range(len(self._state.seats)):
            raise do.Refusal("refusal.no_seat")
        return own(self._state, seat)

    def _apply(self, action: do.Action) -> None:
        self._state, _, _ = play(self._state, action, self._random)
