"""What a way to play must answer about itself. The formats are in formats/."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from msgspec import Struct

from twentyfour.rules.state import Attempt
from twentyfour.rules.turn import Turn, begin_answer


class Traits(Struct, frozen=True, kw_only=True):
    """What a format is like. Clients are sent these, and ask them in place of its name or kind."""

    # Players hold the cards, and the fewest leads. Otherwise a dealer lays them, and most points leads.
    piles: bool = False
    # Players slap for the right to answer.
    races: bool = False
    # Nobody sees another's attempts.
    private: bool = False
    # The number of answers is shown, so "no solution" is no call, and every hand has an answer.
    counts_answers: bool = False
    # The game stands still for a missing player. Otherwise it goes on without them.
    waits_for_absent: bool = False
    seats_latecomers: Literal["never", "if_a_person_deals", "always"] = "never"
    # The switches of `Rules` that it obeys.
    house_rules: tuple[str, ...] = ()


@dataclass(frozen=True, kw_only=True)
class Format:
    name: str
    players: range
    traits: Traits
    # The numbers of players for which it is picked when the host names no format.
    default_for: range = range(0)
    # Standard and relaxed.
    answer_seconds: tuple[int, int] = (12, 30)
    # A slap is a claim, and only one that is challenged is answered.
    challenges: bool = False

    # Turn up the next hand, or end the game.
    lay: Callable[[Turn], None]
    # An attempt has been judged.
    settle: Callable[[Turn, Attempt], None]
    # The hand's time is up, or nobody wants more of it.
    close: Callable[[Turn], None]
    # A slap has counted.
    slapped: Callable[[Turn, int], None] = begin_answer
    # Everyone who had a choice has made it.
    chosen: Callable[[Turn], None] | None = None

    @property
    def kind(self) -> str:
        """The format's family, for clients that know no traits."""
        return "piles" if self.traits.piles else "slaps" if self.traits.races else "work"
