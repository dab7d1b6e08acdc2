import secrets
from contextlib import AsyncExitStack

import aiohttp
import pytest

from tests.clients import Client, open_table
from twentyfour.app.core import shares
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.store import logs
from twentyfour.store.database import used_bytes

SHARE = 40_000
GREEDY, NEIGHBOUR = "192.0.2.1", "192.0.2.2"


@pytest.fixture
async def coming_from(room, monkeypatch):
    """Gives a session that a proxy says comes from an address."""
    monkeypatch.setattr(shares, "SHARES", {"tables": 3, "bytes": SHARE})
    await room.restart(public_url="https://24.example.org")
    async with AsyncExitStack() as sessions:

        def session(address):
            made = aiohttp.ClientSession(headers={"X-Forwarded-For": f"{secrets.token_hex(2)}, {address}"})
            return sessions.push_async_exit(made)

        yield session


def size(room):
    with room.hall.store.reading() as db:
        return used_bytes(db)


async def opens(room, session):
    return (await session.post(f"{room.url}/api/tables", json={})).status


async def test_one_address_can_open_only_its_share_of_tables(room, coming_from):
    statuses = [await opens(room, coming_from(f"2001:db8:0:1::{n}")) for n in range(4)]
    assert statuses == [201, 201, 201, 429]
    assert await opens(room, coming_from("2001:db8:0:2::1")) == 201


async def test_the_servers_own_computer_is_not_counted(room, monkeypatch):
    monkeypatch.setattr(shares, "SHARES", {"tables": 1, "bytes": 1})
    assert [await opens(room, room.session) for _ in range(3)] == [201] * 3


@pytest.mark.parametrize(("most_tables", "status"), [(100, 201), (5, 429)])
async def test_a_share_is_renewed_unless_the_store_is_crowded(
    room, coming_from, monkeypatch, most_tables, status
):
    monkeypatch.setattr(logs, "MOST_TABLES", most_tables)
    greedy = coming_from(GREEDY)
    assert [await opens(room, greedy) for _ in range(4)][-1] == 429
    await room.clock.advance(shares.RENEWED_SECONDS / 2)
    await sweep_tables(room.hall)
    assert await opens(room, greedy) == status


async def test_past_its_share_practice_goes_on_unsaved_and_can_be_erased(room, coming_from):
    async def saved(session, headers):
        attempt = {"id": secrets.token_hex(20), "cards": [3, 3, 8, 8], "move": "give_up"}
        response = await session.post(f"{room.url}/api/practice/attempts", json=attempt, headers=headers)
        return not (await response.json())["unsaved"]

    greedy, before = coming_from(GREEDY), size(room)
    for _ in range(500):
        token = {"Authorization": f"Bearer {secrets.token_hex(16)}"}
        if not await saved(greedy, token):
            break
    assert SHARE <= size(room) - before < SHARE + 20_000
    assert await saved(coming_from(NEIGHBOUR), token)
    assert (await greedy.delete(f"{room.url}/api/progress", headers=token)).status == 200


async def test_a_game_that_bots_play_by_themselves_is_counted_and_stopped(room, coming_from):
    greedy = coming_from(GREEDY)
    code = await open_table(greedy, room.url, format="party")
    host, before = await Client(greedy, room.url, code).connect(), size(room)
    for _ in range(20):
        await host.do("add_bot", level="novice")
    for _ in range(50):
        if refusal := await host.ask("start"):
            break
        while not host.goodbye and host.game["phase"] != "over":
            await room.clock.skip()
            await (host.catch_up() if code in room.hall.tables else host.until(lambda seen: seen.goodbye))
        if host.goodbye:
            refusal = host.goodbye["reason"]
            break
    assert refusal == "share_used"
    assert SHARE / 2 < size(room) - before < SHARE * 2
    assert await opens(room, greedy) == 429
    assert (await Client(coming_from(NEIGHBOUR), room.url, code).connect()).update


async def test_a_game_under_way_may_run_a_little_over_the_share(room, coming_from):
    greedy = coming_from(GREEDY)
    host = await Client(greedy, room.url, await open_table(greedy, room.url)).connect()
    await host.do("add_bot", level="novice")
    await host.do("start")
    room.hall.shares.sweep(crowded=False)
    room.hall.shares.charge(GREEDY, "bytes", room.hall.shares._left(GREEDY, "bytes"))
    await host.do("pause", on=True)
    room.hall.shares.charge(GREEDY, "bytes", SHARE // 5)
    await host.post("pause", on=False)
    await host.until(lambda seen: seen.goodbye)
    assert (await host.connect()).goodbye["reason"] == "share_used"
