"""Record a small store and its games, for every later release to open: python -m scripts.record_store

Run it once for each new version of the store. Files that exist are released, and are not written again.
"""

import asyncio
import json
import shutil
import tempfile
from contextlib import closing
from datetime import date
from pathlib import Path
from random import Random
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from tests.clock import ManualClock
from tests.moves import next_request
from twentyfour import solve
from twentyfour.app.api import call
from twentyfour.app.core.context import App, Caller
from twentyfour.app.games.reviews import game_file
from twentyfour.app.live.hall import Hall
from twentyfour.app.live.visit import Visit
from twentyfour.learning.sprint import KeptRun, Run, sprint_hands
from twentyfour.learning.work import Work
from twentyfour.rules.formats import FORMATS
from twentyfour.store import classes, imports, profiles, work
from twentyfour.store.database import FILE_NAME, VERSION, Store, scrub_later
from twentyfour.store.player_file import Line
from twentyfour.tables import record, requests
from twentyfour.tables.attendance import Screen
from twentyfour.tables.options import Options

RELEASED = Path(__file__).parent.parent / "tests" / "store" / "released"
TOKEN = "a token for the released store"
CLASS = {"key": "released", "name": "5-А", "pupils": ["Оленка", "李明"]}
RECOVERY_CODE = "ACEFHJKMNPRTWXY"
# The first pupil's, on a shared device; and when that ends.
LENT_TOKEN, LENT_UNTIL = "a token on a shared device", 4_000_000_000
ENTRANTS = ["Оленка", "李明", "Ada", "Bo", "Cy", "Di"]
OPTIONS = {"quick": True, "deck": "courts", "solvable_only": True, "hands": {"count": 3, "seed": 24}}


async def play(hall: Hall, clock: ManualClock, name: str) -> dict[str, Any]:
    """One whole game against bots, and a second left in its second layout. Returns the last update."""
    code, random, inbox = (
        hall.create(msgspec.convert({**OPTIONS, "format": name}, Options)),
        Random(name),
        [b""],
    )
    screen = Screen(inbox.append, lambda: None)
    table = await hall.find(code)
    assert table
    hall.arrive(table, screen, requests.Hello(v=1, token=TOKEN, name="Оленка"))
    for at in range(max(1, FORMATS[name].players[0] - 1)):
        hall.receive(table, screen, requests.AddBot(id=f"bot {at}", level="expert"))
    while True:
        hall.flush()
        update: dict[str, Any] = json.loads(next(sent for sent in reversed(inbox) if b'"update"' in sent))
        if table.roster.game_number == 2 and update["game"]["layout_number"] == 2:
            break
        request = next_request(update, random)
        if request and random.random() < 0.7:
            hall.receive(
                table, screen, msgspec.convert({**request, "id": str(len(inbox))}, requests.FromClient)
            )
        if not request or table.playing:
            await clock.advance(1)
    hall.leave(table, screen)
    game = await game_file(App(hall), Caller(TOKEN), code, "1")
    keep(f"game-{record.VERSION}-{name}.json", game.content + b"\n")
    return update


async def ask(app: App, name: str, token: str, body: object = None, **texts: str) -> Any:
    return json.loads((await call(app, name, Caller(token), texts, msgspec.json.encode(body))).content)


class Seat:
    """Someone with a profile, at a table."""

    def __init__(self, app: App) -> None:
        self._app, self._inbox = app, list[bytes]()

    async def take(self, code: str, token: str) -> Self:
        table = await self._app.table(Caller(token), code)
        self._visit = Visit(self._app, table, Screen(self._inbox.append, lambda: None))
        await self._visit.hear(json.dumps({"type": "hello", "v": 1, "token": token, "profile": token}))
        return self

    @property
    def game(self) -> Any:
        self._app.hall.flush()
        return json.loads(next(sent for sent in reversed(self._inbox) if b'"update"' in sent))["game"]

    async def send(self, kind: str, **fields: object) -> None:
        race = {"race": self.game["race"]} if self.game else {}
        await self._visit.hear(json.dumps({"type": kind, "id": str(len(self._inbox)), **race, **fields}))

    async def answer(self) -> None:
        await self.send("answer", text=solve([face["value"] for face in self.game["cards"]])[0])


async def learn(app: App) -> None:
    """A hand of the daily five, and a sprint with two hands solved."""
    with app.store.writing() as db:
        profile = profiles.create(db, 1_700_000_000, "Пані Ганна", "owl").id
        profiles.add_secret(db, profile, TOKEN)
        profiles.add_secret(db, profile, RECOVERY_CODE, "code")
        hand = Work(key="a", context="daily", cards=(3, 3, 8, 8), at=1_700_000_000, day=date(2023, 11, 14))
        work.save(db, profile, replace(hand, outcome="right", ms=9000, hints=1, mistakes=2))
    goes = [{"ms": 5000, "text": solve(hand)[0]} for hand, _ in sprint_hands(24)[:2]]
    await ask(app, "sprint_finish", TOKEN, {"seed": 24, "goes": goes})


async def teach(app: App) -> None:
    """The first pupil gets one of an assignment's two hands at the second try, and a lesson's one hand."""
    group = {"class_key": str(CLASS["key"])}
    await ask(app, "open_class", TOKEN, CLASS)
    card = (await ask(app, "pupil_cards", TOKEN, **group))["cards"][0]
    with app.store.writing() as db:
        pupil = classes.pupil_with_code(db, card["code"])
        assert pupil
        profiles.add_secret(db, pupil.profile, LENT_TOKEN, until=LENT_UNTIL)

    hands = {"own": [[1, 2, 3, 4], [2, 3, 6, 9]]}
    await ask(app, "set_assignment", TOKEN, {"key": "week", "title": "Дроби", "hands": hands}, **group)
    hand = await ask(app, "assignment_hand", LENT_TOKEN, assignment="week")
    for text in ("1+2+3+4", "1*2*3*4"):
        attempt = {"id": hand["id"], "cards": [1, 2, 3, 4], "move": "answer", "text": text}
        await ask(app, "assignment_attempt", LENT_TOKEN, attempt, assignment="week")

    options = {"format": "class", "untimed": True, "hands": {"own": [[3, 3, 8, 8]]}}
    code = (await ask(app, "open_lesson", TOKEN, options, **group))["code"]
    teacher, seat = await Seat(app).take(code, TOKEN), await Seat(app).take(code, LENT_TOKEN)
    await teacher.send("start")
    while teacher.game["phase"] != "over":
        await teacher.send("move_on")
        if seat.game["phase"] == "work":
            await seat.answer()
    await ask(app, "show_term", TOKEN, **group)


async def compete(app: App, clock: ManualClock) -> None:
    """In the first round, the first entrant wins the only hand that is played. The second has begun."""
    code = (await ask(app, "open_championship", TOKEN, {"title": "Кубок"}))["code"]
    tokens = [f"the token of entrant {at}" for at in range(len(ENTRANTS))]
    for token, name in zip(tokens, ENTRANTS, strict=True):
        await ask(app, "enter_championship", token, {"name": name}, code=code)
    news = await ask(app, "direct_championship", TOKEN, {"type": "start", "number": 1}, code=code)
    seat = await Seat(app).take(
        (await ask(app, "attend_championship", tokens[0], code=code))["seat"], tokens[0]
    )
    while seat.game["phase"] != "race":
        await clock.skip()
    await seat.send("slap", ms=0)
    while seat.game["phase"] == "race":
        await clock.skip()
    await seat.answer()
    for table in news["tables"]:
        await ask(app, "direct_championship", TOKEN, {"type": "close", "table": table["code"]}, code=code)
    for token in tokens:
        await ask(app, "attend_championship", token, code=code)
    await ask(app, "direct_championship", TOKEN, {"type": "start", "number": 2}, code=code)


def keep(name: str, content: bytes) -> None:
    if not (RELEASED / name).exists():
        (RELEASED / name).write_bytes(content)


async def main() -> None:
    folder, clock = Path(tempfile.mkdtemp()), ManualClock()
    with closing(Store(folder)) as store:
        hall = Hall(store, clock, Random(24))
        updates = [await play(hall, clock, name) for name in FORMATS]
        app = App(hall)
        await learn(app)
        await teach(app)
        await compete(app, clock)
        hall.close()
        with store.writing() as db:
            # As a kill leaves an erasure, and a file that has been accepted.
            scrub_later(db)
            player = profiles.create(db, 0).id
            imports.stage(db, player, [Line(sprint=KeptRun(0, Run(1, ())))])
            imports.accept(db, player)
    keep(f"store-{VERSION}.sqlite3", (folder / FILE_NAME).read_bytes())
    keep(f"store-{VERSION}.jsonl", b"".join(msgspec.json.encode(update) + b"\n" for update in updates))
    shutil.rmtree(folder)


if __name__ == "__main__":
    asyncio.run(main())
