"""All the open tables. It stores what they have done, only then lets them speak, and wakes them on time."""

import asyncio
import logging
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from functools import partial
from random import Random, SystemRandom
from sqlite3 import Connection
from typing import TypeVar
from weakref import WeakValueDictionary

from twentyfour.app.core.clock import Clock, Timer
from twentyfour.app.core.shares import Shares
from twentyfour.app.core.turns import Turns
from twentyfour.app.live import saving
from twentyfour.locales import InputError
from twentyfour.people.profile import Identity
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store import logs
from twentyfour.store.database import Store, StoreError, used_bytes
from twentyfour.tables import requests, teams
from twentyfour.tables.attendance import Screen
from twentyfour.tables.close_games import even_view
from twentyfour.tables.codes import new_code
from twentyfour.tables.directed import Orders
from twentyfour.tables.lobby import check_options
from twentyfour.tables.options import Options
from twentyfour.tables.race import ALLOWANCE
from twentyfour.tables.roster import Roster
from twentyfour.tables.table import Table
from twentyfour.tables.updates import Letter, goodbye

IDLE_SECONDS = 300
# A gap this long between two signs of life means that the computer was asleep.
ASLEEP_SECONDS = 15

T = TypeVar("T")

log = logging.getLogger("twentyfour")


@dataclass(slots=True)
class _Care:
    """What the hall keeps for an open table."""

    used: float = 0
    # The address that last acted there. What the table stores comes out of its share.
    payer: str = ""
    due: float | None = None
    timer: Timer | None = None

    def stop_timer(self) -> None:
        if self.timer:
            self.timer.cancel()
        self.due = self.timer = None


@dataclass
class Hall:
    store: Store
    clock: Clock
    random: Random = field(default_factory=SystemRandom)
    allowance: float = ALLOWANCE
    keep_days: float = 30
    calendar: Callable[[], float] = time.time

    # It goes on while the computer sleeps, as the tables' clock does on some systems only.
    wall_clock: Callable[[], float] = time.time
    turns: Turns = field(default_factory=Turns)
    tables: dict[str, Table] = field(default_factory=dict)
    # Told of each table whose result has just been stored.
    on_result: Callable[[Table], None] = lambda _table: None
    # One erasure at a time.
    erasing: asyncio.Lock = field(default_factory=asyncio.Lock)
    _cares: dict[Table, _Care] = field(default_factory=dict)
    _changed: dict[Table, _Care] = field(default_factory=dict)
    _loading: WeakValueDictionary[str, asyncio.Lock] = field(default_factory=WeakValueDictionary)
    # The store's count of changes, and its size then.
    _measured: tuple[int, int] = (-1, 0)
    # The wall clock's time, and the tables', at the last sign of life.
    _awake: tuple[float, float] | None = None

    def __post_init__(self) -> None:
        self.shares = Shares(self.clock.time)
        self.store.meter = self.shares.meter

    def create(self, options: Options) -> str:
        check_options(options)
        roster = Roster(options)
        roster.taught = roster.is_lesson()
        if options.tablets:
            teams.split(roster, options.tablets)
        with self.store.writing() as db:
            return self.add(db, [roster])[0]

    def add(self, db: Connection, rosters: Sequence[Roster]) -> list[str]:
        """The codes of new tables, stored within the caller's transaction."""
        if logs.count_tables(db) + len(rosters) > logs.MOST_TABLES:
            raise Refusal("refusal.too_many_tables")
        codes = []
        for roster in rosters:
            while logs.is_taken(db, code := new_code()):
                pass
            logs.save_table(db, code, roster, self.calendar())
            codes.append(code)
        return codes

    async def find(self, code: str) -> Table | None:
        """The table as it is stored, read from the store if it has left memory."""
        if self.tables.get(code) in self._changed:
            self.flush()
        async with self._loading.setdefault(code, asyncio.Lock()):
            if code not in self.tables:
                table = await self.read(code, self._loading_table(code))
                if table is None:
                    return None
                self.tables[code], self._cares[table] = table, _Care()
        self._cares[self.tables[code]].used = self.clock.time()
        return self.tables[code]

    def _loading_table(self, code: str) -> Sliced[Table | None]:
        with self.store.reading() as db:
            roster = logs.load_table(db, code)
        if roster is None:
            return None
        table = Table(code, roster, self.random, self.allowance)
        if roster.seats:
            table.open_game((yield from saving.replaying(self.store, code, roster.game_number, roster)))
        return table

    async def read(self, code: str, reading: Sliced[T]) -> T:
        """Do long work on one table's rows, which may be damaged."""
        try:
            return await self.turns.finish(reading)
        except StoreError:
            raise
        except Exception as error:
            log.error(InputError("serve.table_broken", code=code, detail=repr(error)))
            raise Refusal("refusal.table_broken") from error

    def arrive(
        self,
        table: Table,
        screen: Screen,
        hello: requests.Hello,
        who: Identity | None = None,
        payer: str = "",
    ) -> bool:
        """Bring a screen to a table. False if it is told goodbye instead."""
        if not self._is_open(table):
            deliver([goodbye(screen, Refusal("refusal.table_fault"), retry=True)])
            return False
        self._change(table, lambda now: table.arrive(screen, hello, now, who), payer)
        return self._is_open(table) and table.attendance.holds(screen)

    def receive(
        self,
        table: Table,
        screen: Screen,
        message: requests.AnyMove | requests.Command | requests.Passing,
        who: Identity | None = None,
        payer: str = "",
    ) -> None:
        if isinstance(message, (requests.Start, requests.Lobby)):
            # These put the last game away, so its end must be stored first.
            self.flush()
        if not table.attendance.holds(screen):
            return
        if isinstance(message, requests.Passing):
            self._change(table, lambda now: table.pass_on(screen, message, now), payer)
        else:
            self._change(table, lambda now: table.receive(screen, message, now, who), payer)

    def leave(self, table: Table, screen: Screen) -> None:
        if table.attendance.holds(screen):
            self._change(table, lambda now: table.leave(screen, now))

    def order(self, table: Table, orders: Orders) -> None:
        self._change(table, lambda now: table.obey(orders, now))

    def send_away(self, table: Table, profile: int, *, erased: bool = False) -> None:
        self._change(table, lambda now: table.send_away(profile, now, erased=erased))

    def note_awake(self) -> bool:
        """Note a sign of life, each second. After a sleep it pauses each game as of its start: True."""
        before, self._awake = self._awake, (self.wall_clock(), self.clock.time())
        if before is None or self._awake[0] - before[0] < ASLEEP_SECONDS:
            return False
        for table in [table for table in self.tables.values() if table.playing]:
            if table.roster.director:
                # Only its organiser could resume it. It starts its clocks again, as after a restart.
                self._close(table, Refusal("refusal.restarting"))
            else:
                self._change(table, partial(_pause, table, before[1]))
        return True

    def _is_open(self, table: Table) -> bool:
        return self.tables.get(table.code) is table

    def _change(self, table: Table, change: Callable[[float], None], payer: str | None = None) -> None:
        """Run a change with the time. The table is then stored and speaks or, if it has failed, is closed."""
        if self._awake:
            self.note_awake()
        if not self._is_open(table):
            return
        if not self._changed:
            # Everything that arrives in this turn of the loop shares one commit.
            asyncio.get_running_loop().call_soon(self.flush)
        care = self._changed[table] = self._cares[table]
        care.used, care.payer = self.clock.time(), care.payer if payer is None else payer
        try:
            change(care.used)
            # New odds take milliseconds, and are remembered. One flush could not afford many tables'.
            if table.roster.even and not table.playing:
                even_view(table.roster, table.match)
        except Exception:
            self._fail(table)

    def flush(self) -> None:
        changed, self._changed = self._changed, {}
        self._save(changed)
        for table, care in changed.items():
            if not self._is_open(table):
                continue
            try:
                deliver(table.publish(self.clock.time()))
                self._set_timer(table, care)
                if self.shares.overdrawn(care.payer):
                    self._close(table, Refusal("hosting.share_used"))
            except Exception:
                self._fail(table)

    def _save(self, changed: dict[Table, _Care]) -> None:
        """Store the tables' changes. Failing that, their screens reconnect, and find them as last told."""
        now, date, tables = self.clock.time(), self.calendar(), list(changed)
        try:
            unsaved = {table: changes for table in tables if (changes := table.unsaved(now, date))}
            tables = list(unsaved)
            if unsaved:
                with self.shares.paying(""), self.store.writing() as db:
                    before = self._used_bytes(db)
                    rows = {table: saving.save(db, table.code, unsaved[table], date) for table in tables}
                    # Asking the size for each table would cost as much as storing its move.
                    if (each := (self._used_bytes(db) - before) // max(sum(rows.values()), 1)) > 0:
                        for table, written in rows.items():
                            self.shares.charge(changed[table].payer, "bytes", each * written)
            for table, changes in unsaved.items():
                if changes.result:
                    self.on_result(table)
        except StoreError as error:
            log.error(error)
            for table in tables:
                self._close(table, for_players(error))
        except Exception:
            for table in tables:
                self._fail(table)

    def _used_bytes(self, db: Connection) -> int:
        """The store's size, remembered because one commit mostly begins where the last one ended."""
        if self._measured[0] != db.total_changes:
            self._measured = db.total_changes, used_bytes(db)
        return self._measured[1]

    def _set_timer(self, table: Table, care: _Care) -> None:
        if (due := table.due()) == care.due:
            return
        care.stop_timer()
        if due is not None:
            care.due, care.timer = due, self.clock.call_at(due, partial(self._wake, table, care, due))

    def _wake(self, table: Table, care: _Care, due: float) -> None:
        care.stop_timer()
        # An alarm may ring a little early.
        self._change(table, lambda now: table.tick(max(now, due)))

    def _fail(self, table: Table) -> None:
        log.exception(InputError("serve.table_fault", code=table.code))
        self._close(table, Refusal("refusal.table_fault"))

    def _close(self, table: Table, why: InputError) -> None:
        if self._is_open(table):
            del self.tables[table.code]
            self._changed.pop(table, None)
            self._cares.pop(table).stop_timer()
        deliver(table.farewells(why))

    async def delete(self, code: str) -> None:
        """Delete a table. It is gone at once, and `logs.delete_some` takes its rows."""
        async with self._loading.setdefault(code, asyncio.Lock()):
            with self.store.writing() as db:
                logs.mark_deleted(db, [code])
            if code in self.tables:
                self._close(self.tables[code], Refusal("refusal.no_table"))

    def release_if_idle(self, code: str) -> None:
        """Let an idle table leave memory. It stays in the store."""
        table = self.tables.get(code)
        unused = table and self.clock.time() - self._cares[table].used >= IDLE_SECONDS
        if table and unused and not table.attendance.screens:
            self._close(table, Refusal("refusal.restarting"))

    def is_wanted(self, code: str) -> bool:
        return code in self.tables or code in self._loading

    def close(self) -> None:
        for table in self.tables.values():
            table.put_down()
        self._changed.update(self._cares)
        self.flush()
        for table in list(self.tables.values()):
            self._close(table, Refusal("refusal.restarting"))


def _pause(table: Table, as_of: float, _now: float) -> None:
    table.obey(Orders(paused=True), as_of)


def deliver(letters: Iterable[Letter]) -> None:
    for letter in letters:
        letter.screen.send(letter.frame)
        if letter.answering is not None:
            letter.screen.mind(letter.answering)
        if letter.last:
            letter.screen.close()


def for_players(error: StoreError) -> Refusal:
    """The cause, without the server's paths."""
    cause = error.reason if error.reason in ("full", "locked", "damaged") else "failed"
    return Refusal(f"refusal.store_{cause}")
