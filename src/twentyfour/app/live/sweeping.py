"""Letting idle tables leave memory, and deleting those that have been unused for too long."""

from twentyfour.app.core.clock import DAY
from twentyfour.app.live.hall import Hall, log
from twentyfour.slices import Sliced
from twentyfour.store import logs, profiles
from twentyfour.store.database import StoreError, used_bytes

SWEPT_AT_ONCE = 100


async def sweep_tables(hall: Hall) -> None:
    """Call it every few minutes."""
    try:
        await hall.turns.finish(_sweeping(hall))
    except StoreError as error:
        log.error(error)


def _sweeping(hall: Hall) -> Sliced[None]:
    today, codes = hall.calendar(), list(hall.tables)
    for code in codes:
        hall.release_if_idle(code)
        yield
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
                unused = logs.unused(db, today - hall.keep_days * DAY, SWEPT_AT_ONCE)
                # One may have been asked for since the sweep began.
                wanted = set(filter(hall.is_wanted, unused))
                logs.mark_used(db, wanted, today)
                logs.mark_deleted(db, set(unused) - wanted)
                more = bool(unused)
        yield
