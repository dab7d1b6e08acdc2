"""Running championships: opening each round's tables, and taking in their results.

The stored record says how things should stand. The tables are brought in line with it after each change,
and again when it is read from the store, so a kill between the two loses nothing. Each table's result
fills one place in the record, so none can be counted twice.
"""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from sqlite3 import Connection

from msgspec import json

from twentyfour.app.live.hall import IDLE_SECONDS, Hall
from twentyfour.championship.dealing import setup_of
from twentyfour.championship.draw import drawing
from twentyfour.championship.plan import Plan, planning
from twentyfour.championship.record import Championship, Sitting
from twentyfour.championship.scores import outcome_of
from twentyfour.championship.summary import ChampionshipSummary, summary
from twentyfour.rules.actions import Refusal
from twentyfour.store import championships, logs, results
from twentyfour.store.championships import Person
from twentyfour.store.database import StoreError
from twentyfour.tables.absence import is_deserted
from twentyfour.tables.directed import GAME, Orders, seated_table
from twentyfour.tables.roster import Member
from twentyfour.tables.table import Table

# An entrant whose device has not asked for news for this long is missing.
HERE_SECONDS = 15
# Once the other tables have finished, one that stands empty for this long is closed.
DESERTED_SECONDS = 60


class Director:
    """Runs one championship. Whoever changes it holds `lock`."""

    def __init__(self, hall: Hall, code: str, organiser: int, record: Championship, started: float) -> None:
        self.hall, self.code, self.organiser, self.record = hall, code, organiser, record
        self.lock = asyncio.Lock()
        self.asked = hall.clock.time()
        # Tables whose results may not be in the record yet.
        self.heard: set[str] = set()
        self.swept = False
        # No device could ask before the server started.
        self._seen = dict.fromkeys(record.here, started)
        self._deserted_since: float | None = None
        self._summary: ChampionshipSummary | None = None
        self._planned: tuple[Championship, Plan] | None = None
        self._read_people()

    @property
    def summary(self) -> ChampionshipSummary:
        self._summary = self._summary or summary(self.record)
        return self._summary

    def _read_people(self) -> None:
        with self.hall.store.reading() as db:
            self.people = championships.people(db, self.code)
        self.entrant_of = {person.profile: entrant for entrant, person in self.people.items()}

    def person(self, entrant: int) -> Person:
        """Who an entrant is. One whose profile has been erased has no name."""
        return self.people.get(entrant, Person(0, "", 1, ""))

    def see(self, entrant: int) -> None:
        self._seen[entrant] = self.hall.clock.time()

    async def plan(self) -> Plan:
        """The plan for the next round, with those who are here just now. Hold `lock`."""
        lately = self.hall.clock.time() - HERE_SECONDS
        here = {at for at, time in self._seen.items() if time >= lately}
        record, missing = self.record, set(range(len(self.record.entrants))) - here
        if here != record.here:
            record.here = here
            # A full disk is not to keep the news from anyone.
            with suppress(StoreError), self.hall.store.writing() as db:
                championships.save(db, self.code, record, self.hall.calendar())
        if not (self._planned and self._planned[0] is record and self._planned[1].missing == missing):
            self._planned = record, await self.hall.turns.finish(planning(record, self.summary, missing))
        return self._planned[1]

    def expects(self, entrant: int | None) -> bool:
        """Whether they may have a table to come, if only as a reserve whom the plan has called."""
        record, plan = self._planned or (None, None)
        return entrant in self.summary.contenders or bool(
            record is self.record and plan and entrant in plan.contenders
        )

    @contextmanager
    def changing(self, *, people: bool = False) -> Iterator[tuple[Championship, Connection]]:
        """Gives a copy of the record, which takes its place once it is stored. So may the `people`."""
        record = json.decode(json.encode(self.record), type=Championship)
        with self.hall.store.writing() as db:
            yield record, db
            championships.save(db, self.code, record, self.hall.calendar())
        self.record, self._summary = record, None
        if people:
            self._read_people()

    async def catch_up(self, people: int) -> None:
        """Bring it up to date, before any request. `people` is how many entrants still have a profile."""
        self.asked = self.hall.clock.time()
        if self.swept and not self.heard and people == len(self.people) and not self._is_abandoned():
            return
        async with self.lock:
            if people != len(self.people):
                self._withdraw_erased()
            if not self.swept:
                await self.align()
            if self._is_abandoned():
                await self.close(self.record.unfinished())
            await self._collect()

    async def start_round(self, plan: Plan) -> None:
        drawn = await self.hall.turns.finish(drawing(self.record, plan, self.hall.random))
        sittings, tables = [sitting for sitting in drawn.sittings if not sitting.outcome], []
        for sitting in sittings:
            await self.hall.turns.wait()
            players = map(self._member, sitting.entrants)
            tables.append(seated_table(self.code, setup_of(self.record, sitting), players))
        await asyncio.sleep(0)
        with self.changing() as (record, db):
            codes = self.hall.add(db, [roster for roster, _ in tables])
            for sitting, code, (_, head) in zip(sittings, codes, tables, strict=True):
                sitting.code = code
                logs.save_head(db, code, GAME, head)
            record.rounds.append(drawn)
            record.paused, record.date = False, self.hall.calendar()

    def _member(self, entrant: int) -> Member:
        profile, name, twin, face = self.person(entrant)
        return Member(0, name=name, twin=twin, profile=profile or None, face=face)

    async def align(self) -> None:
        """Bring the tables in line with the record, and look for results that were not heard of."""
        self.swept = False
        for sitting in self.record.unfinished():
            self.heard.add(sitting.code)
            with suppress(Refusal):
                await self._order(sitting, stopped=False)
        self.swept = True

    async def tell_name(self, entrant: int) -> None:
        """Give an entrant's name to each of their tables, also the finished ones."""
        for sitting in self.record.sittings():
            if sitting.code and entrant in sitting.entrants:
                with suppress(Refusal):
                    await self._order(sitting, stopped=False)

    async def close(self, sittings: list[Sitting]) -> None:
        """Close tables, which count as far as they have got. So does one that is too damaged to open."""
        for sitting in sittings:
            try:
                await self._order(sitting, stopped=True)
            except Refusal:
                await self._take_in([sitting])
        self.hall.flush()
        self._deserted_since = None
        await self._collect()

    async def _order(self, sitting: Sitting, *, stopped: bool) -> None:
        await self.hall.turns.wait()
        if table := await self.hall.find(sitting.code):
            entrants = self.record.entrants
            vacated = [seat for seat, at in enumerate(sitting.entrants) if entrants[at].status != "in"]
            players = list(map(self._member, sitting.entrants))
            self.hall.order(table, Orders(self.record.paused, vacated, stopped, players))
        else:
            self.heard.add(sitting.code)

    async def _collect(self) -> None:
        heard = set(self.heard)
        with self.hall.store.reading() as db:
            over = [
                sitting
                for sitting in self.record.unfinished()
                if sitting.code in heard
                and (results.load(db, sitting.code, GAME) or not logs.has_table(db, sitting.code))
            ]
        # One that ends while these are being read is heard of anew.
        self.heard.clear()
        try:
            await self._take_in(over)
        except BaseException:
            self.heard |= heard
            raise

    async def _take_in(self, sittings: Iterable[Sitting]) -> None:
        outcomes = {}
        for sitting in sittings:
            await self.hall.turns.wait()
            with self.hall.store.reading() as db:
                hands = results.hands(db, sitting.code, GAME)
                outcomes[sitting.code] = outcome_of(len(sitting.entrants), hands)
        if outcomes:
            with self.changing() as (record, _):
                for sitting in record.unfinished():
                    sitting.outcome = outcomes.get(sitting.code)

    def _is_abandoned(self) -> bool:
        """Whether the last tables have long stood empty. If none has finished, it may be the network."""
        unfinished, now = self.record.unfinished(), self.hall.clock.time()
        tables = (self.hall.tables.get(sitting.code) for sitting in unfinished)
        if (
            self.record.paused
            or not unfinished
            or len(unfinished) == len(self.record.rounds[-1].sittings)
            or not all(table is None or is_deserted(table.roster, table.attendance) for table in tables)
        ):
            self._deserted_since = None
        elif self._deserted_since is None:
            self._deserted_since = now
        return self._deserted_since is not None and now - self._deserted_since >= DESERTED_SECONDS

    def _withdraw_erased(self) -> None:
        self._read_people()
        erased = [at for at in self.record.having("in", "invited", "asking") if at not in self.people]
        if erased and not self.summary.over:
            with self.changing() as (record, _):
                for at in erased:
                    record.entrants[at].status = "withdrawn"
            self.swept = False


class Directors:
    """The directors of the championships that are in use."""

    def __init__(self, hall: Hall) -> None:
        self._hall, self._started = hall, hall.clock.time()
        self._open: dict[str, Director] = {}
        hall.on_result = self._hear

    def _hear(self, table: Table) -> None:
        if director := self._open.get(table.roster.director):
            director.heard.add(table.code)

    async def find(self, code: str) -> Director | None:
        with self._hall.store.reading() as db:
            if (people := championships.count_people(db, code)) is None:
                self._open.pop(code, None)
                return None
            if code not in self._open and (stored := championships.load(db, code)):
                self._open[code] = Director(self._hall, code, *stored, self._started)
        director = self._open[code]
        await director.catch_up(people)
        return director

    async def sweep(self) -> None:
        """Let idle ones leave memory. The store keeps each until its organiser deletes it."""
        for code, director in list(self._open.items()):
            director.swept = False
            if self._hall.clock.time() - director.asked >= IDLE_SECONDS and not director.lock.locked():
                del self._open[code]
