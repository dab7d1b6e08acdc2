"""The organiser and the entrants of championships."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field
from random import Random
from sqlite3 import Connection

import msgspec

from tests.kills.witnesses import Broken, Line, require, together
from tests.kills.witnesses.games import Table
from tests.moves import Json
from twentyfour.championship.record import Championship
from twentyfour.championship.scores import outcome_of
from twentyfour.championship.summary import summary
from twentyfour.store import championships, results

# Enough for two rounds of two tables, and a final.
ENTRANTS = 8


@dataclass
class Cup:
    """What was told of one championship."""

    code: str
    entered: int = 0
    rounds: int = 0
    tables: dict[str, Table] = field(default_factory=dict)
    # The organiser's news after each round, by its number: each entrant's scores, and place.
    placings: dict[int, dict[int, Json]] = field(default_factory=dict)
    over: bool = False


class League:
    """One championship after another. The organiser closes some tables early."""

    def __init__(self, random: Random, tally: Counter[str]) -> None:
        self._random, self._tally = random, tally
        self._organiser, *self._entrants = (random.randbytes(16).hex() for _ in range(ENTRANTS + 1))
        self._cups: list[Cup] = []
        self._checked = 0
        self._closed_at: defaultdict[str, int] = defaultdict(lambda: random.randrange(2, 14))

    async def play(self, line: Line) -> None:
        while True:
            if not self._cups or self._cups[-1].over:
                self._cups.append(Cup((await line.call("open_championship", self._organiser, {}))["code"]))
            cup = self._cups[-1]
            for token in self._entrants[cup.entered :]:
                await line.call("enter_championship", token, {"name": f"P{cup.entered}"}, code=cup.code)
                cup.entered += 1
            news = await line.call("attend_championship", self._organiser, code=cup.code)
            cup.rounds, cup.over = news["rounds"], news["phase"] == "over"
            if news["phase"] == "playing":
                await together(self._play(line, cup, table) for table in news["tables"])
                continue
            placings = {one["id"]: one["placing"] for one in news["standings"] if one["placing"]}
            require(cup.placings.setdefault(cup.rounds, placings) == placings, f"{cup.code}: places changed")
            if not cup.over:
                await together(self._attend(line, cup, token) for token in self._entrants)
                order = {"type": "start", "number": cup.rounds + 1}
                cup.rounds = (await line.call("direct_championship", self._organiser, order, code=cup.code))[
                    "rounds"
                ]

    async def _attend(self, line: Line, cup: Cup, token: str) -> None:
        await line.call("attend_championship", token, code=cup.code)

    async def _play(self, line: Line, cup: Cup, listed: Json) -> None:
        code, tokens = listed["code"], [self._entrants[one["id"]] for one in listed["players"]]
        table = cup.tables.setdefault(code, Table(code, tokens, self._random, self._tally))
        last = self._closed_at[code]
        await table.play(line, lambda game: bool(game["phase"] == "over" or game["layout_number"] > last))
        await line.call(
            "direct_championship", self._organiser, {"type": "close", "table": code}, code=cup.code
        )

    def check(self, db: Connection) -> None:
        for cup in self._cups[self._checked :]:
            self._check_record(db, cup)
            for table in cup.tables.values():
                table.check(db)
        self._checked = sum(cup.over for cup in self._cups)

    def check_all(self, db: Connection) -> None:
        for cup in self._cups:
            self._check_record(db, cup)
            for table in cup.tables.values():
                table.check_all(db, "championship")
            self._tally["championship rounds finished"] += max(cup.placings, default=0)
            self._tally["championships finished"] += cup.over
        query = "SELECT count(*) FROM tables WHERE json_extract(roster, '$.director') != ''"
        seated = sum(len(self._record(db, cup).sittings()) for cup in self._cups)
        require(db.execute(query).fetchone() == (seated,), "a round was seated twice")

    def _record(self, db: Connection, cup: Cup) -> Championship:
        if not (found := championships.load(db, cup.code)):
            raise Broken(f"lost the championship {cup.code}")
        return found[1]

    def _check_record(self, db: Connection, cup: Cup) -> None:
        record = self._record(db, cup)
        entrants = {len(record.entrants), len(championships.people(db, cup.code))}
        require(entrants in ({cup.entered}, {min(cup.entered + 1, ENTRANTS)}), f"{cup.code}: other entrants")
        require(len(record.rounds) - cup.rounds in (0, 1), f"{cup.code}: other rounds")
        require(set(cup.tables) <= {one.code for one in record.sittings()}, f"{cup.code}: lost a table")
        for sitting in record.sittings():
            played = sitting.outcome and outcome_of(len(sitting.entrants), results.hands(db, sitting.code, 1))
            require(sitting.outcome == played, f"{cup.code}: {sitting.code} was miscounted")
        for rounds, told in cup.placings.items():
            then = summary(msgspec.structs.replace(record, rounds=record.rounds[:rounds])).placings
            require(
                not rounds or msgspec.to_builtins(then) == told, f"{cup.code}: round {rounds} has changed"
            )
