"""A teacher's choice of hands, for a lesson or a worksheet."""

from typing import Annotated

from msgspec import Meta, Struct

MOST_HANDS = 200

Rank = Annotated[int, Meta(ge=1, le=13)]
Difficulty = Annotated[float, Meta(ge=0, le=1)]


class HandChoice(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    lowest: Rank = 1
    highest: Rank = 10
    courts_ten: bool = False
    easiest: Difficulty = 0.0
    hardest: Difficulty = 1.0
    solvable_only: bool = True
    whole_numbers: bool = False
    count: Annotated[int, Meta(ge=1, le=MOST_HANDS)] = 10
    # The same seed gives the same hands. None draws afresh.
    seed: int | None = None
    # The teacher's own list, used as it stands in place of the choices above.
    own: Annotated[tuple[tuple[Rank, Rank, Rank, Rank], ...], Meta(max_length=MOST_HANDS)] = ()
