"""Erases players, classes and lessons, so that nothing of them is left in the store's files.

A game that was played with other people is theirs too, and stays as it was played, unless it is a pupil's.
"""

from collections.abc import Callable
from contextlib import suppress
from sqlite3 import Connection

from msgspec.structs import replace

from twentyfour.app.live.ending_lessons import has_teacher
from twentyfour.app.live.hall import Hall
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import (
    classes,
    classwork,
    lessons,
    logs,
    names,
    player_games,
    profiles,
    results,
    sprints,
    work,
)
from twentyfour.store.database import scrub_later
from twentyfour.tables.erasing import final_without, hand_without
from twentyfour.tables.roster import Roster

HANDS_AT_ONCE = 5


async def erase_player(hall: Hall, profile: int) -> None:
    with hall.store.writing() as db:
        profiles.mark_erased(db, profile)
    await finish_erasing(hall)


async def finish_erasing(hall: Hall) -> None:
    """Takes away whatever is marked as deleted, also if a restart or a full disk has interrupted that."""
    async with hall.erasing:
        with hall.store.reading() as db:
            while True:
                await hall.turns.wait()
                if codes := lessons.of_class(db, None):
                    await _erase_lesson(hall, codes[0])
                elif pupils := classes.without_class(db):
                    with hall.store.writing():
                        for profile in pupils:
                            profiles.mark_erased(db, profile)
                elif waiting := profiles.being_erased(db):
                    await _erase(hall, waiting[0])
                else:
                    break
        await until_done(hall, logs.delete_some)
        hall.store.scrub()


async def until_done(hall: Hall, step: Callable[[Connection], bool]) -> None:
    """Repeats a step, each time in a transaction of its own, until it gives False."""
    more = True
    while more:
        await hall.turns.wait()
        with hall.store.writing() as db:
            more = step(db)


async def _erase_lesson(hall: Hall, code: str) -> None:
    hall.flush()
    await hall.delete(code)
    with hall.store.reading() as db:
        for game in results.games_of(db, code):
            with hall.store.writing():
                player_games.drop_for_all(db, code, game)
            await hall.turns.wait()
    with hall.store.writing() as db:
        lessons.drop(db, code)
        scrub_later(db)


async def _erase(hall: Hall, profile: int) -> None:
    with hall.store.reading() as db:
        pupil = classes.was_pupil(db, profile)
        for code in {*logs.sat_at(db, profile), *names.codes_using(db, profile)}:
            await hall.turns.wait()
            hall.flush()
            # A table whose rows are damaged is no reason to keep a player.
            with suppress(Refusal, ValueError):
                if _is_nobodys(db, logs.load_table(db, code)):
                    await hall.delete(code)
                elif pupil:
                    await _take_pupil_out(hall, code, profile)
    for erase_some in (work.erase_some, sprints.erase_some, player_games.erase_some):
        await until_done(hall, lambda db: erase_some(db, profile))  # noqa: B023
    await until_done(hall, logs.delete_some)
    with hall.store.writing() as db:
        if pupil:
            # Again, for a table may have been stored with her name before it heard of this.
            names.blank(db, profile)
        profiles.delete(db, profile)
        classwork.delete_forgotten(db)


def _is_nobodys(db: Connection, roster: Roster | None) -> bool:
    """Whether all who sit there are bots, erased players, or companions with no profile."""
    return roster is not None and not any(
        profiles.load(db, member.profile) if member.profile else member.key and not member.gone
        for member in roster.members.values()
    )


async def _take_pupil_out(hall: Hall, code: str, profile: int) -> None:
    """Take a pupil off a table, and her answers out of a class's lesson. Elsewhere scores rest on them."""
    with hall.store.reading() as db:
        of_class = lessons.is_of_class(db, code)
        going_on = any(lesson.code == code for lesson in lessons.going_on(db))
        table = await hall.find(code) if going_on or not of_class else None
        if table and (table.playing or has_teacher(hall, code) or not of_class):
            # A lesson goes on for the rest. Its log goes when it ends.
            hall.send_away(table, profile, erased=True)
            hall.flush()
            table = None
    if of_class:
        await hall.turns.finish(_leaving_out(hall, code))
        if table or not going_on:
            await hall.delete(code)


def _leaving_out(hall: Hall, code: str) -> Sliced[None]:
    """Rewrites a lesson's games as if its deleted pupils had been absent."""
    with hall.store.reading() as db:
        for game in {*logs.games_of(db, code), *results.games_of(db, code)}:
            result = results.load(db, code, game)
            seats = (result.head if result else logs.load_head(db, code, game)).deleted_seats()
            with hall.store.writing():
                logs.blank_answers(db, code, game, seats)
            for first in range(1, results.count_hands(db, code, game) + 1, HANDS_AT_ONCE):
                hands = filter(
                    None, (results.hand(db, code, game, first + at) for at in range(HANDS_AT_ONCE))
                )
                with hall.store.writing():
                    results.save_hands(db, code, game, [hand_without(hand, seats) for hand in hands])
                yield
            if result := results.load(db, code, game):
                with hall.store.writing():
                    results.save(db, code, game, replace(result, final=final_without(result.final, seats)))
                    player_games.sum_up(db, code, game)
