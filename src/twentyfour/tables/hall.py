"""All the open tables. It stores what they have done, only then lets them speak, and wakes them on time."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom
from typing import Any, Protocol

from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.store import logs
from twentyfour.store.database import Store, StoreError
from twentyfour.tables import saving, wire
from twentyfour.tables.codes import new_code
from twentyfour.tables.commands import handle
from twentyfour.tables.options import Options
from twentyfour.tables.presence import Screen
from twentyfour.tables.race import ALLOWANCE
from twentyfour.tables.roster import Roster
from twentyfour.tables.starting import check_options
from twentyfour.tables.table import Table
from twentyfour.tables.telling import say_goodbye, tell

MOST_TABLES = 100_000
IDLE_SECONDS = 300
DAY = 86_400

log = logging.getLogger("twentyfour")


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """As much of an event loop as the tables need, so that a test can be the clock."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], Any], /) -> Timer: ...


@dataclass
class Hall:
    store: Store
    clock: Clock
    random: Random = field(default_factory=SystemRandom)
    allowance: float = ALLOWANCE
    keep_days: float = 30
    calendar: Callable[[], float] = time.time

    tables: dict[str, Table] = field(default_factory=dict)
    _used: dict[str, float] = field(default_factory=dict)
    _timers: dict[str, tuple[float, Timer]] = field(default_factory=dict)
    _changed: dict[str, Table] = field(default_factory=dict)

    def create(self, options: Options) -> str:
        check_options(options)
        with self.store.writing() as db:
            if logs.count_tables(db) >= MOST_TABLES:
                raise Refusal("refusal.too_many_tables")
            while logs.load_table(db, code := new_code()):
                pass
            table = Table(code, Roster(options), self.random, self.allowance)
            table.roster_changed = True
            saving.save(db, table, self.calendar())
        return code

    def find(self, code: str) -> Table | None:
        """The table, read from the store if it has left memory."""
        if code not in self.tables:
            try:
                with self.store.reading() as db:
                    table = saving.load(db, code, self.random, self.allowance)
            except StoreError:
                raise
            except Exception as error:
                log.error(InputError("serve.table_broken", code=code, detail=repr(error)))
                raise Refusal("refusal.table_broken") from error
            if table is None:
                return None
            self.tables[code] = table
        self._used[code] = self.clock.time()
        return self.tables[code]

    def arrive(self, code: str, screen: Screen, hello: wire.Hello) -> Table:
        table = self.find(code)
        if table is None:
            raise Refusal("refusal.no_table")
        with self._changing(table) as now:
            table.arrive(screen, hello, now)
        if not self._is_open(table):
            say_goodbye(screen, Refusal("refusal.table_fault"), retry=True)
        return table

    def receive(self, table: Table, screen: Screen, request: wire.AnyMove | wire.Command) -> None:
        if isinstance(request, wire.Start | wire.Lobby):
            # These put the last game away, so its end must be stored first.
            self.flush()
        if self._is_open(table) and screen in table.presence.screens.get(screen.member, ()):
            with self._changing(table) as now:
                handle(table, screen.member, request, now)

    def leave(self, table: Table, screen: Screen) -> None:
        if self._is_open(table):
            with self._changing(table) as now:
                table.leave(screen, now)

    def _is_open(self, table: Table) -> bool:
        return self.tables.get(table.code) is table

    @contextmanager
    def _changing(self, table: Table) -> Iterator[float]:
        """Gives the time. Afterwards the table is stored and speaks or, if it has failed, is closed."""
        if not self._changed:
            # Everything that arrives in one turn of the loop shares one commit.
            asyncio.get_running_loop().call_soon(self.flush)
        self._changed[table.code] = table
        now = self._used[table.code] = self.clock.time()
        try:
            yield now
        except Exception:
            self._fail(table)

    def flush(self) -> None:
        changed, self._changed = list(self._changed.values()), {}
        unsaved = [table for table in changed if saving.unsaved(table)]
        try:
            if unsaved:
                with self.store.writing() as db:
                    for table in unsaved:
                        saving.save(db, table, self.calendar())
        except StoreError as error:
            log.error(error)
            # They are ahead of the store now. Their screens reconnect, and find them as they were last told.
            for table in unsaved:
                self._close(table, for_players(error))
        for table in changed:
            if table.code in self.tables:
                try:
                    tell(table, self.clock.time())
                    self._set_timer(table)
                except Exception:
                    self._fail(table)

    def _set_timer(self, table: Table) -> None:
        due = table.due()
        when, timer = self._timers.get(table.code, (None, None))
        if due == when:
            return
        if timer:
            timer.cancel()
            del self._timers[table.code]
        if due is not None:
            self._timers[table.code] = (due, self.clock.call_at(due, lambda: self._wake(table, due)))

    def _wake(self, table: Table, due: float) -> None:
        del self._timers[table.code]
        with self._changing(table) as now:
            # A loop may wake a timer a little early.
            table.tick(max(now, due))

    def _fail(self, table: Table) -> None:
        log.exception(InputError("serve.table_fault", code=table.code))
        self._close(table, Refusal("refusal.table_fault"))

    def _close(self, table: Table, why: InputError) -> None:
        for held in (self.tables, self._used, self._changed):
            held.pop(table.code, None)
        if timer := self._timers.pop(table.code, None):
            timer[1].cancel()
        screens = [screen for screens in table.presence.screens.values() for screen in screens]
        for screen in screens + [screen for screen, _ in table.goodbyes]:
            say_goodbye(screen, why, retry=True)

    def sweep(self) -> None:
        """Let idle tables leave memory, and delete those unused for too long. Call it every few minutes."""
        self.flush()
        today = self.calendar()
        try:
            with self.store.writing() as db:
                logs.mark_used(db, self.tables, today)
                logs.delete_unused(db, today - self.keep_days * DAY)
        except StoreError as error:
            log.error(error)
        for code, table in list(self.tables.items()):
            if not table.presence.screens and self.clock.time() - self._used[code] >= IDLE_SECONDS:
                self._close(table, Refusal("refusal.restarting"))

    def close(self) -> None:
        self.flush()
        for table in list(self.tables.values()):
            self._close(table, Refusal("refusal.restarting"))


def for_players(error: StoreError) -> Refusal:
    """The cause, without the server's paths."""
    cause = error.reason if error.reason in ("full", "locked", "damaged") else "failed"
    return Refusal(f"refusal.store_{cause}")
