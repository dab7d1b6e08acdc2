"""A few set reactions between hands, in place of a chat. They are passed on once, and never stored."""

from typing import Literal

from msgspec import Struct

from twentyfour.tables.match import Match

Feeling = Literal["bravo", "wow", "oops", "thanks"]

SECONDS_APART = 2
# Each goes to every screen, so a whole class is held to this many in that time.
MOST_AT_ONCE = 5


class Reaction(Struct, frozen=True):
    member: int
    feeling: Feeling


def is_time_to_react(match: Match | None) -> bool:
    """Whether reactions are allowed now: never while there are cards to think about."""
    return match is not None and match.state.phase in ("result", "over")


class Reactions:
    def __init__(self) -> None:
        # When each member who has lately reacted may do so again.
        self._resting: dict[int, float] = {}
        self._untold: list[Reaction] = []

    def hear(self, reaction: Reaction, now: float) -> None:
        """Take a reaction. One that comes too soon is dropped."""
        self._resting = {member: until for member, until in self._resting.items() if until > now}
        if reaction.member not in self._resting and len(self._resting) < MOST_AT_ONCE:
            self._resting[reaction.member] = now + SECONDS_APART
            self._untold.append(reaction)

    def take(self) -> list[Reaction]:
        untold, self._untold = self._untold, []
        return untold
