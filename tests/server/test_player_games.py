"""Games are filed under the profiles that played them, and outlive their table."""

from tests.clients import open_table
from twentyfour.app.core.clock import DAY
from twentyfour.app.live.hall import IDLE_SECONDS
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.store import logs

ANN, BO, CY = (name * 12 for name in ("ann", "bo", "cy"))


async def review(room, code, token, part="/review"):
    headers = {"Authorization": f"Bearer {token}"}
    response = await room.session.get(f"{room.url}/api/tables/{code}/games/1{part}", headers=headers)
    return response.status, await response.json()


async def sweep_tables_away(room, *clients):
    for client in clients:
        await client.close()
    await room.restart()
    await room.clock.advance(IDLE_SECONDS)
    await sweep_tables(room.hall, 31 * DAY)


async def test_each_at_one_screen_keeps_the_game_after_its_table_has_gone(room):
    code = await open_table(room.session, room.url, solvable_only=True)
    ann = await room.join(code, "Ann", profile=ANN)
    await ann.do("add_guest", name="Bo", profile=BO)
    await ann.do("start")
    await room.clock.skip()
    await ann.do("stop")
    [guest] = await room.game(1, bots=1)
    await guest.do("stop")
    assert not any("profile" in frame for frame in ann.frames)

    await sweep_tables_away(room, ann, guest)
    for token, seats in ((ANN, [0]), (BO, [1])):
        status, seen = await review(room, code, token)
        assert (status, seen["own"], seen["downloadable"]) == (200, seats, False)
        assert len(seen["review"]["layouts"]) == 1
        assert seen["shared_screen"]
    assert (await review(room, code, CY))[0] == (await review(room, code, ANN, ""))[0] == 404
    with room.hall.store.reading() as db:
        assert (logs.is_taken(db, code), logs.is_taken(db, guest.code)) == (True, False)
        assert db.execute("SELECT DISTINCT code FROM hands").fetchall() == [(code,)]


async def test_a_filed_lesson_shows_mistakes_only_to_their_maker_and_the_teacher(room):
    code = await open_table(room.session, room.url, format="class")
    teacher, bo, cy = [await room.join(code, profile=token) for token in (ANN, BO, CY)]
    await teacher.do("deal", on=True)
    await teacher.do("start")
    await teacher.do("move_on")
    await (await bo.catch_up()).do("answer", text="+".join(map(str, bo.hand)) + "+99")
    await teacher.do("stop")
    await sweep_tables_away(room, teacher, bo, cy)
    seen = [(await review(room, code, token))[1] for token in (ANN, BO, CY)]
    assert [len(one["review"]["layouts"][0]["attempts"]) for one in seen] == [1, 1, 0]
    assert [one["report"] is not None for one in seen] == [True, False, False]
