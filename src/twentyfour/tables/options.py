"""A table's options: the body of POST /api/tables, and of the `configure` message."""

from typing import Literal

from msgspec.structs import asdict

from twentyfour.hands.choice import HandChoice
from twentyfour.rules.options import DEFAULTS, Preset, Rules, TeamCount


class Options(Rules, frozen=True, forbid_unknown_fields=True, kw_only=True):
    # wish: whoever asks to deal; failing that a lot in a pile game, and otherwise the computer.
    # lot: one of the players; where the dealer does not compete, one of the people.
    dealer: Literal["wish", "lot"] = "wish"
    # Party, class and hunt: a teacher's hands in place of a deck.
    hands: HandChoice | None = None
    # Party, class and hunt: a lesson for so many teams, each with one tablet. Only `split_teams` changes it.
    tablets: TeamCount | None = None

    def with_preset(self, preset: Preset) -> "Options":
        """These options, with all that a preset decides as this one has it."""
        kept = {name: value for name, value in asdict(self).items() if name not in (*DEFAULTS, "preset")}
        return Options(preset=preset, **kept)

    def rules(self) -> Rules:
        return Rules(**{name: getattr(self, name) for name in Rules.__struct_fields__})
