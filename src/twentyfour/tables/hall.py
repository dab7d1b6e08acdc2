"""All the open tables. It stores what they have done, only then lets them speak, and wakes them on time."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from random import Random, SystemRandom
from sqlite3 import Connection
from typing import Any, Protocol
from weakref import WeakValueDictionary

from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.store import logs
from twentyfour.store.database import Store, StoreError
from twentyfour.tables import door, saving, wire
from twentyfour.tables.codes import new_code
from twentyfour.tables.options import Options
from twentyfour.tables.presence import Screen
from twentyfour.tables.race import ALLOWANCE
from twentyfour.tables.requests import handle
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
    _loading: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)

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

    async def find(self, code: str) -> Table | None:
        """The table as it is stored, read from the store if it has left memory."""
        if code in self._changed:
            self.flush()
        async with self._loading.setdefault(code, asyncio.Lock()):
            if code not in self.tables:
                table = await self._load(code)
                if table is None:
                    return None
                self.tables[code] = table
        self._used[code] = self.clock.time()
        return self.tables[code]

    async def _load(self, code: str) -> Table | None:
        with self._reading(code) as db:
            roster = saving.load_roster(db, code)
            if roster is None:
                return None
            table = Table(code, roster, self.random, self.allowance)
            if roster.seats:
                stored = logs.load_game(db, code, roster.game_number)
                # In a thread: replaying a long lesson would hold up other tables' races.
                game = await asyncio.to_thread(saving.replay, stored)
                table.open_match(game.head.setup, game.state, len(game.entries))
                saving.restore_receipts(roster, stored.rows)
            return table

    async def finished(self, table: Table, number: int, token: str) -> saving.Finished:
        """One of the games of a table that `find` has just given."""
        if not 1 <= number <= table.roster.game_number - table.playing:
            raise Refusal("refusal.no_game")
        known = table.match.state if table.match and number == table.roster.game_number else None
        with self._reading(table.code) as db:
            game = await asyncio.to_thread(saving.replay, logs.load_game(db, table.code, number), known)
        return saving.finished(game, table.roster, token)

    @contextmanager
    def _reading(self, code: str) -> Iterator[Connection]:
        try:
            with self.store.reading() as db:
                yield db
        except StoreError:
            raise
        except Exception as error:
            log.error(InputError("serve.table_broken", code=code, detail=repr(error)))
            raise Refusal("refusal.table_broken") from error

    def arrive(self, table: Table, screen: Screen, hello: wire.Hello) -> bool:
        """False if the screen has been told goodbye instead."""
        if refusal := door.turned_away(table, hello):
            # The lock or the removal is stored before anyone hears of it.
            self.flush()
            if self._is_open(table):
                say_goodbye(screen, refusal, retry=False)
                return False
        if self._is_open(table):
            with self._changing(table) as now:
                door.arrive(table, screen, hello, now)
        # A table that fails says goodbye to its own screens.
        if not self._is_open(table) and not table.presence.holds(screen):
            say_goodbye(screen, Refusal("refusal.table_fault"), retry=True)
        return self._is_open(table)

    def receive(self, table: Table, screen: Screen, request: wire.AnyMove | wire.Command) -> None:
        if isinstance(request, wire.Start | wire.Lobby):
            # These put the last game away, so its end must be stored first.
            self.flush()
        if self._is_open(table) and table.presence.holds(screen):
            with self._changing(table) as now:
                handle(table, screen.member, request, now)

    def leave(self, table: Table, screen: Screen) -> None:
        if self._is_open(table) and table.presence.holds(screen):
            with self._changing(table) as now:
                table.presence.leave(screen, now)
                table.direct(now)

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
        if unsaved := [table for table in changed if saving.unsaved(table)]:
            self._save(unsaved)
        for table in filter(self._is_open, changed):
            try:
                tell(table, self.clock.time())
                self._set_timer(table)
            except Exception:
                self._fail(table)

    def _save(self, tables: list[Table]) -> None:
        """Failing that, they are ahead of the store. Their screens reconnect, and find them as last told."""
        try:
            with self.store.writing() as db:
                for table in tables:
                    saving.save(db, table, self.calendar())
        except StoreError as error:
            log.error(error)
            for table in tables:
                self._close(table, for_players(error))
        except Exception:
            for table in tables:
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
