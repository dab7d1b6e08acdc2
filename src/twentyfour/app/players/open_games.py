"""Finds what a player is in the middle of, for the first screen."""

from contextlib import suppress

from msgspec import Struct

from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.operations import operation
from twentyfour.app.games.championships import ListedChampionship, list_championships
from twentyfour.store import logs, results

# So many of the latest tables, and championships.
LOOKED_AT = 10
# For so long after it was last used, a table with no game under way is still worth going back to.
LINGERS_SECONDS = 3600


class OpenTable(Struct, frozen=True):
    code: str
    playing: bool


class OpenGames(Struct, frozen=True):
    # The latest first.
    tables: list[OpenTable]
    championships: list[ListedChampionship]


@operation("GET", "/api/profile/open")
async def list_open(app: App, caller: Caller) -> OpenGames:
    player, tables = caller.player.id, []
    with app.store.reading() as db:
        for code, used in logs.sat_at(db, player, LOOKED_AT).items():
            # A table whose rows are damaged is nothing to go back to.
            with suppress(ValueError):
                roster = logs.load_table(db, code)
                if (
                    roster
                    and not roster.director
                    and (member := roster.member_for(player))
                    and not member.gone
                ):
                    playing = bool(roster.seats) and not results.load(db, code, roster.game_number)
                    if playing or app.hall.calendar() - used < LINGERS_SECONDS:
                        tables.append(OpenTable(code, playing))
    return OpenGames(
        tables, [one for one in await list_championships(app, player, LOOKED_AT) if not one.over]
    )
