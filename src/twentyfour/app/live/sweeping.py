"""What the app does by itself as time passes: ending lessons and loans, and clearing away old tables."""

import asyncio
from itertools import count

from twentyfour.app.core.clock import DAY
from twentyfour.app.core.context import App
from twentyfour.app.live.ending_lessons import end_lessons
from twentyfour.app.live.hall import IDLE_SECONDS, Hall, log
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.app.players.files import finish_imports
from twentyfour.slices import Sliced
from twentyfour.store import logs, profiles
from twentyfour.store.database import StoreError, used_bytes

SWEPT_AT_ONCE = 100
LOOK_SECONDS = 30


async def keep_sweeping(app: App) -> None:
    """End and clear away what is due, for as long as the app runs."""
    async with asyncio.TaskGroup() as tasks:
        tasks.create_task(_stay_awake(app.hall))
        swept = app.hall.clock.time()
        for looks in count():
            try:
                await end_what_is_over(app)
            except StoreError as error:
                log.error(error)
            # Apart, since a store that cannot be written must not stop memory from being freed.
            try:
                if looks % (IDLE_SECONDS // LOOK_SECONDS) == 0:
                    before, swept = swept, app.hall.clock.time()
                    await sweep(app, swept - before)
            except StoreError as error:
                log.error(error)
            await asyncio.sleep(LOOK_SECONDS)


async def _stay_awake(hall: Hall) -> None:
    while True:
        hall.note_awake()
        await asyncio.sleep(1)


async def end_what_is_over(app: App) -> None:
    """Ends the loans that have run out, and the lessons that their teachers have left."""
    for visit in list(app.visits):
        visit.end_if_due()
    await end_lessons(app.hall)


async def sweep(app: App, seconds: float) -> None:
    """Do the chores. `seconds` is how long the app has run since the last sweep."""
    for brake in (app.brake, app.pupil_brake, app.key_brake):
        brake.sweep()
    await app.directors.sweep()
    await sweep_tables(app.hall, seconds)
    await finish_imports(app)
    await finish_erasing(app.hall)


async def sweep_tables(hall: Hall, seconds: float = 0) -> None:
    """Let idle tables leave memory, and delete those that have been unused for too long."""
    try:
        await hall.turns.finish(_sweeping(hall, seconds))
    except StoreError as error:
        log.error(error)


def _sweeping(hall: Hall, seconds: float) -> Sliced[None]:
    today, codes = hall.calendar(), list(hall.tables)
    for code in codes:
        hall.release_if_idle(code)
        yield
    with hall.store.writing() as db:
        logs.add_uptime(db, seconds)
    for first in range(0, len(codes), SWEPT_AT_ONCE):
        with hall.store.writing() as db:
            logs.mark_used(db, codes[first : first + SWEPT_AT_ONCE], today)
        yield
    with hall.store.reading() as db:
        fullness = max(logs.count_tables(db) / logs.MOST_TABLES, used_bytes(db) / profiles.MOST_BYTES)
    hall.shares.sweep(crowded=fullness > 0.5)
    more = True
    while more:
        with hall.store.writing() as db:
            if not (more := logs.delete_some(db)):
                unused = logs.unused(db, hall.keep_days * DAY, SWEPT_AT_ONCE)
                # One may have been asked for since the sweep began.
                wanted = set(filter(hall.is_wanted, unused))
                logs.mark_used(db, wanted, today)
                logs.mark_deleted(db, set(unused) - wanted)
                more = bool(unused)
        yield
