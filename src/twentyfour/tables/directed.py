"""A table that a director opens, with its players seated and its game begun."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from msgspec.structs import asdict, replace

from twentyfour.rules.setup import Setup
from twentyfour.tables.options import Options
from twentyfour.tables.record import Head
from twentyfour.tables.roster import Member, Roster

GAME = 1
# No token has this key. A seat is opened by its profile alone, and so by any of that profile's devices.
_NO_TOKEN = "kept"


class Orders(NamedTuple):
    """How a director wants its table to stand. Given twice, they change nothing more."""

    paused: bool = False
    # The seats whose players have left.
    vacated: Collection[int] = ()
    stopped: bool = False
    # Who each seat is. With these, a seat that is not vacated is its player's again.
    players: Sequence[Member] = ()
    # The date to give a game that is stopped long after it was left.
    as_of: float | None = None


def seated_table(director: str, setup: Setup, players: Iterable[Member]) -> tuple[Roster, Head]:
    """The roster and the head of a director's table. The players are given ids and keys here."""
    members = {at: replace(player, id=at, key=_NO_TOKEN) for at, player in enumerate(players, 1)}
    roster = Roster(
        Options(**asdict(setup.rules)),
        members,
        next_id=len(members) + 1,
        game_number=GAME,
        seats=list(members),
        director=director,
    )
    head = Head(setup, chosen_hands=True)
    return roster, replace(head, **roster.as_played(head))
