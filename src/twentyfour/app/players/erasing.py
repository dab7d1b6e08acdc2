"""Erasing profiles, so that nothing of them is left in the store's files.

A game that was played with other people is theirs too, and stays as it was played, unless it is a pupil's.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from twentyfour.app.live.hall import Hall
from twentyfour.app.players.erasing_pupils import clear_deleted, erase_from_games
from twentyfour.store import classes, logs, profiles
from twentyfour.store.records import KINDS
from twentyfour.tables.roster import Roster


async def erase_profiles(hall: Hall, ids: Iterable[int]) -> None:
    with hall.store.writing() as db:
        for profile in ids:
            profiles.mark_erased(db, profile)
    await finish_erasing(hall)


async def finish_erasing(hall: Hall) -> None:
    """Also what a restart or a full disk has interrupted."""
    cleared = await clear_deleted(hall)
    with hall.store.reading() as db:
        if not (cleared or profiles.being_erased(db)):
            return
        while waiting := profiles.being_erased(db):
            for code in logs.sat_at(db, waiting[0]):
                await hall.turns.wait()
                hall.flush()
                if _is_nobodys(db, logs.load_table(db, code)):
                    await hall.delete(code)
            if classes.was_pupil(db, waiting[0]):
                await erase_from_games(hall, waiting[0])
            await _erase_records(hall, waiting[0])
            # A teacher's classes have gone with them.
            await clear_deleted(hall)
    hall.store.scrub()


async def _erase_records(hall: Hall, profile: int) -> None:
    steps = [kind.erase_some for kind in reversed(KINDS.values()) if kind.erase_some]
    steps.append(lambda db, _profile: logs.delete_some(db))
    for step in steps:
        more = True
        while more:
            await hall.turns.wait()
            with hall.store.writing() as db:
                more = step(db, profile)
    with hall.store.writing() as db:
        profiles.delete(db, profile)


def _is_nobodys(db: Connection, roster: Roster | None) -> bool:
    """Whether all who sat there were bots, erased profiles, or guests without one at their screens."""
    return roster is not None and not any(
        profiles.load(db, member.profile) if member.profile else member.key
        for member in roster.members.values()
    )
