"""Stores that released versions wrote, made by scripts/record_store.py. They must open whole, for ever."""

import json
import shutil
import sqlite3
from collections import defaultdict
from contextlib import closing
from pathlib import Path

import pytest

from scripts.record_store import CLASS, ENTRANTS, LENT_TOKEN, LENT_UNTIL, RECOVERY_CODE, RELEASED, TOKEN
from tests.server.school import User
from twentyfour.store import profiles, work
from twentyfour.store.database import FILE_NAME, VERSION, Store
from twentyfour.tables import record


def holds(found, expected):
    """Equal, but for fields that have been added since."""
    if isinstance(expected, dict):
        return all(key in found and holds(found[key], value) for key, value in expected.items())
    if isinstance(expected, list):
        return len(found) == len(expected) and all(map(holds, found, expected))
    return found == expected


async def start_on(room, version):
    await room.stop()
    shutil.copy(RELEASED / f"store-{version}.sqlite3", room.data / FILE_NAME)
    await room.start(keep_days=36_500)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
async def test_a_released_store_opens_whole(room, version):
    await start_on(room, version)
    updates = (RELEASED / f"store-{version}.jsonl").read_text(encoding="utf-8").splitlines()
    assert len(updates) >= 6
    for last in map(json.loads, updates):
        code, name = last["table"]["code"], last["game"]["rules"]["format"]
        client = await room.join(code, token=TOKEN)
        # An open race is run again, under a new number.
        del last["game"]["race"]
        assert holds(client.update, {part: last[part] for part in ("table", "game")})
        own = last["you"]["seats"][0]
        # Every hand here has an answer, so private work offers no call that it has none.
        own["can"] = [move for move in own["can"] if move != "no_solution" or name != "class"]
        assert holds(client.own, own)
        headers = {"Authorization": f"Bearer {TOKEN}"}
        game = await (await room.session.get(f"{room.url}/api/tables/{code}/games/1", headers=headers)).json()
        downloaded = json.loads((RELEASED / f"game-{min(version, record.VERSION)}-{name}.json").read_bytes())
        assert holds(game, {part: downloaded[part] for part in ("setup", "players", "entries", "winners")})
        while client.game["phase"] != "over":
            await room.wait(600, client)
    with room.hall.store.reading() as db:
        kept = work.latest(db, profiles.find(db, TOKEN).id)
    assert [(result.cards, result.ms) for result in kept] == [((3, 3, 8, 8), 9000)]


def test_the_latest_has_every_kind_of_thing_that_is_stored(tmp_path):
    def contents(folder):
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            made = dict(db.execute("SELECT name, sql FROM sqlite_master WHERE type = 'table'"))
            return made, [name for name in made if not db.execute(f"SELECT 1 FROM {name}").fetchone()]

    Store(tmp_path / "new").close()
    shutil.copy(RELEASED / f"store-{VERSION}.sqlite3", tmp_path / FILE_NAME)
    assert contents(tmp_path) == (contents(tmp_path / "new")[0], [])


@pytest.mark.parametrize("version", range(2, VERSION + 1))
async def test_a_released_store_keeps_its_players_classes_and_championships(room, version):
    await start_on(room, version)
    teacher, pupil, group = User(room, TOKEN), User(room, LENT_TOKEN), CLASS["key"]
    assert holds(
        await teacher.do("recover_profile", {"code": RECOVERY_CODE}), {"name": "Пані Ганна", "face": "owl"}
    )
    assert (await teacher.do("show_career"))["sprint"] == 2

    cards = (await teacher.do("pupil_cards", class_key=group))["cards"]
    assert [card["pupil"]["name"] for card in cards] == CLASS["pupils"]
    assert (await teacher.do("sign_in", {"code": cards[1]["code"]}))["name"] == "李明"
    assert holds(
        (await pupil.do("show_pupil_page"))["assignments"], [{"title": "Дроби", "done": 1, "count": 2}]
    )
    work = (await teacher.do("show_assignment", class_key=group, assignment="week"))["pupils"][0]["hands"]
    assert holds(work, [{"cards": [1, 2, 3, 4], "ending": "helped", "slips": [{"text": "1+2+3+4"}]}])
    [lesson] = (await teacher.do("list_lessons", group=group))["lessons"]
    status, report = await teacher.raw("report_csv", code=lesson["code"], number=1)
    assert (status, lesson["hands"]) == (200, 1) and "Оленка" in report.decode()
    room.hall.calendar = lambda: LENT_UNTIL
    assert await pupil.refused("show_pupil_page") == "signed_out"

    [listed] = await teacher.do("my_championships")
    news = await teacher.do("attend_championship", code=listed["code"])
    assert holds(news, {"title": "Кубок", "phase": "playing", "rounds": 2})
    assert {one["name"] for one in news["standings"]} == set(ENTRANTS)
    assert holds(news["standings"][0], {"name": "Оленка", "placing": {"heats": [24, None]}})
    assert (await teacher.sit(news["tables"][0]["code"])).game["layout_number"] == 0
    with room.hall.store.reading() as db:
        assert not db.execute("SELECT 1 FROM chores").fetchall()


FIRST_ROUTES = """
    GET /healthz, GET /api/about, POST /api/check, POST /api/tables, GET /api/tables/CODE,
    GET /api/tables/CODE/ws, GET /api/tables/CODE/qr.svg, GET /api/tables/CODE/games/N,
    GET /api/tables/CODE/games/N/review, GET /api/tables/CODE/games/N/report.csv, GET /api/practice/hand,
    POST /api/practice/hints, POST /api/practice/attempts, POST /api/practice/solution, GET /api/daily/DAY,
    GET /api/progress, DELETE /api/progress, POST /api/hands/count, POST /api/hands/read, POST /api/worksheet
"""


async def test_every_route_of_the_first_release_is_served_and_promised(room):
    protocol = (Path(__file__).parents[2] / "docs/protocol.md").read_text(encoding="utf-8")
    served = {
        f"{route.method} {route.resource.canonical}".format_map(
            defaultdict(str, code="CODE", number="N", day="DAY")
        )
        for route in room.server.app.router.routes()
    }
    for route in map(str.strip, FIRST_ROUTES.split(",")):
        assert route in served
        assert f"`{route}`" in protocol
