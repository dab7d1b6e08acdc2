"""What a host decides before a game: the deck, the clocks and the house rules."""

from typing import Literal

from msgspec import Struct

from twentyfour.cards import Deck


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
