"""What a host decides before a game: the deck, the clocks and the house rules."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.cards import Deck

MOST_TEAMS = 6


class Rules(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    # "auto" lets the number of players pick.
    format: str = "auto"
    deck: Deck = "plain"
    clocks: Literal["standard", "relaxed"] = "standard"
    # Class and hunt only: a layout has no clock.
    untimed: bool = False
    quick: bool = False
    solvable_only: bool = False
    whole_numbers: bool = False
    lockout: bool = False
    strict: bool = False
    # Where players slap: the answer is said aloud, and a listener judges it.
    spoken: bool = False
    # A party of so many teams, who have no devices. The dealer scores for them.
    teams: Annotated[int, Meta(ge=2, le=MOST_TEAMS)] | None = None
