"""What a host decides before a game: a preset, the deck, the clocks and the house rules."""

from typing import Annotated, Any, Literal

from msgspec import UNSET, Meta, Struct
from msgspec.structs import force_setattr

from twentyfour.cards import Deck

Preset = Literal["gentle", "sheet", "fast"]

# What holds with no preset. Games logged before a field existed were played by its value here.
DEFAULTS: dict[str, object] = {
    "deck": "plain",
    "clocks": "standard",
    "quick": False,
    "length": None,
    "solvable_only": False,
    "whole_numbers": False,
    "lockout": False,
    "strict": False,
    "no_waiting": False,
    "hints": False,
    "touch_slaps": False,
}
PRESETS: dict[Preset, dict[str, object]] = {
    "gentle": {
        "clocks": "relaxed",
        "quick": True,
        "length": 10,
        "solvable_only": True,
        "whole_numbers": True,
        "hints": True,
    },
    "sheet": {"clocks": "none", "no_waiting": True},
    "fast": {"deck": "courts", "quick": True, "length": 20, "touch_slaps": True},
}
QUICK_LAYOUTS = 20
MOST_TEAMS = 6
TeamCount = Annotated[int, Meta(ge=2, le=MOST_TEAMS)]

# Tells a field that was left out from one that was given its default, which wins over a preset.
_BY_PRESET: Any = UNSET


class Rules(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    # "auto" lets the number of players pick.
    format: str = "auto"
    # It only fills in the fields that are left out.
    preset: Preset | None = None
    deck: Deck = _BY_PRESET
    # With none, a hand, an answer and a choice take as long as they take.
    clocks: Literal["standard", "relaxed", "none"] = _BY_PRESET
    # Class and hunt only: a layout has no clock.
    untimed: bool = False
    quick: bool = _BY_PRESET
    # The layouts of a quick game, in place of QUICK_LAYOUTS. A party is a quick game only with it.
    length: Annotated[int, Meta(ge=1, le=200)] | None = _BY_PRESET
    solvable_only: bool = _BY_PRESET
    whole_numbers: bool = _BY_PRESET
    lockout: bool = _BY_PRESET
    strict: bool = _BY_PRESET
    # Where players slap: the answer is said aloud, and a listener judges it.
    spoken: bool = False
    # A party of so many teams, who have no devices. The dealer scores for them.
    teams: TeamCount | None = None
    # After a wrong answer nobody waits to slap again, or sits out the next layout.
    no_waiting: bool = _BY_PRESET
    # A table offers them to one person against bots.
    hints: bool = _BY_PRESET
    # On a screen with one seat, touching a card is the slap and the first pick.
    touch_slaps: bool = _BY_PRESET

    def __post_init__(self) -> None:
        for name, value in (DEFAULTS | (PRESETS[self.preset] if self.preset else {})).items():
            if getattr(self, name) is UNSET:
                force_setattr(self, name, value)

    def most_layouts(self, *, piles: bool) -> int | None:
        """The number of layouts in a race that is not tied. None if it goes to the last card."""
        return (self.length or (QUICK_LAYOUTS if piles else None)) if self.quick else None
