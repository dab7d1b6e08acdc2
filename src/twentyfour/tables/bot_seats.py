"""The seats of one game that bots play, and what each means to do next."""

from collections.abc import Mapping
from random import Random

from twentyfour.bots.bot import Bot, Plan
from twentyfour.rules.actions import PlayerAction
from twentyfour.rules.state import State
from twentyfour.rules.view import own, view


class BotSeats:
    def __init__(self, random: Random) -> None:
        self._random = random
        self._bots: dict[int, Bot] = {}
        # The soonest first.
        self._plans: list[Plan] = []

    def seat(self, strengths: Mapping[int, int]) -> None:
        """Put bots of these strengths in these seats. One that keeps its seat keeps its thoughts."""
        self._bots = {at: self._bots.get(at) or Bot(one, self._random) for at, one in strengths.items()}

    def plan(self, state: State, now: float, *, face_down: bool) -> None:
        self._plans = []
        if self._bots:
            seen = view(state, face_down=face_down)
            plans = (
                bot.plan(seen, own(state, at, face_down=face_down), now) for at, bot in self._bots.items()
            )
            self._plans = sorted(filter(None, plans), key=lambda plan: plan[0])

    def due(self) -> float | None:
        return self._plans[0][0] if self._plans else None

    def take_next(self) -> PlayerAction:
        return self._plans.pop(0)[1]
