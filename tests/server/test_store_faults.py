"""Trouble with the store, while tables are being played."""

import sqlite3
from contextlib import closing

from twentyfour.app.core.clock import DAY
from twentyfour.app.live import hall
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.store.database import FILE_NAME


def database(room):
    return closing(sqlite3.connect(room.data / FILE_NAME, isolation_level=None))


async def test_nobody_is_told_of_an_action_before_it_is_stored(room):
    ann, bob = await room.game(2)
    stored_when_told = []

    def spy(_message):
        with database(room) as db:
            stored_when_told.extend(db.execute("SELECT count(*) FROM entries WHERE request = 'call'"))

    room.hall.tables[ann.code].attendance.screens[bob.member][0].send = spy
    await ann.do("no_solution", id="call")
    assert stored_when_told == [(1,)]


async def test_a_locked_database_stops_the_game_with_a_reason_and_loses_nothing(room, caplog):
    ann, bob = await room.game(2)
    await room.win_layout(ann)
    await room.wait(3, ann, bob)
    players = ann.game["players"]
    with database(room) as db:
        db.execute("BEGIN IMMEDIATE")
        assert await ann.ask("no_solution", id="call") == "store_locked"
        assert ann.goodbye["retry"]
        assert (await bob.until(lambda bob: bob.goodbye)).game["players"] == players
        assert (await room.session.post(f"{room.url}/api/tables", json={})).status == 503
    assert "has locked" in caplog.text
    await room.settle(await ann.connect(), await bob.connect(), ann)
    assert ann.game["players"] == players
    await ann.do("no_solution", id="call")


async def test_a_full_disk_does_the_same(room):
    (ann,) = await room.game(1, format="hunt")
    with room.hall.store.reading() as db:
        db.execute("PRAGMA max_page_count = 1")
        accepted = 0
        while (reason := await ann.ask("answer", text="1+" * 200 + "1")) is None:
            accepted += 1
        assert reason == "store_full"
        db.execute("PRAGMA max_page_count = 100000")
    await ann.connect()
    assert len(room.state(ann).seats[0].tried) == accepted


async def test_one_damaged_table_does_not_take_the_others_down(room):
    (broken, _), (gappy, _), (ann, bob) = [await room.game(2) for _ in range(3)]
    await gappy.do("no_solution")
    await room.stop()
    with database(room) as db:
        db.execute("UPDATE entries SET entry = 'x' WHERE code = ?", [broken.code])
        db.execute("DELETE FROM entries WHERE code = ? AND number = 0", [gappy.code])
    await room.start(port=room.server.port)
    for client in (broken, gappy):
        response = await room.session.get(f"{room.url}/api/tables/{client.code}")
        assert (response.status, (await response.json())["reason"]) == (500, "table_broken")
    await room.settle(await ann.connect(), await bob.connect(), ann)
    await room.win_layout(ann)


async def test_a_table_that_fails_comes_back_from_the_store(room, caplog):
    (ann, bob), (cy, _) = await room.game(2), await room.game(2)
    hand = ann.hand
    room.hall.tables[ann.code].match.timekeeper = None
    assert await ann.ask("no_solution") == "table_fault"
    assert ann.code in caplog.text
    await room.win_layout(cy)
    await room.settle(await ann.connect(), await bob.connect(), ann)
    assert ann.hand == hand


async def test_idle_tables_leave_memory_and_are_deleted_after_the_stated_time(room):
    await room.restart(keep_days=3)
    (ann,), (stayer,) = await room.game(1, bots=1), await room.lobby(1)
    await ann.close()
    while room.hall.tables[ann.code].attendance.screens:
        await room.wait(0)

    async def stored_after(days):
        await room.wait(hall.IDLE_SECONDS)
        await sweep_tables(room.hall, days * DAY)
        with database(room) as db:
            return {code for (code,) in db.execute("SELECT code FROM tables UNION SELECT code FROM entries")}

    assert await stored_after(0) == {ann.code, stayer.code}
    assert set(room.hall.tables) == {stayer.code}
    # No jump of the calendar makes a table old.
    for date in (1e9, 4e9):
        room.hall.calendar = lambda date=date: date
        assert await stored_after(0) == {ann.code, stayer.code}
    assert await stored_after(2.9) == {ann.code, stayer.code}
    assert await stored_after(0.2) == {stayer.code}
