"""A whole championship on a real server process, which is killed in mid-round and again between rounds."""

import asyncio
import multiprocessing
import secrets
from collections import defaultdict
from contextlib import suppress
from random import Random

import aiohttp
import pytest

from tests.clients import Client
from tests.kills.killing import CAN_FORK
from twentyfour.arithmetic.solver import solve
from twentyfour.rules import clocks
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings


def serve(data, pipe):
    # Time is real, but for the pause between hands.
    clocks.SECONDS["result"] = (0.05, 0.05)

    async def for_a_while():
        async with serving(Settings(data=data, port=0, allowance=0.01)) as server:
            pipe.send(server.url)
            # Ends by itself, should the test die before it can kill.
            await asyncio.sleep(300)

    asyncio.run(for_a_while())


class ServerProcess:
    def __init__(self, data):
        self.data = data

    def start(self):
        context = multiprocessing.get_context("forkserver" if CAN_FORK else "spawn")
        if CAN_FORK:
            # As test_kill.py has it: the first test to start the fork server decides for both.
            context.set_forkserver_preload(["pytest", "tests.kills.warm"])
        ours, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(self.data, theirs))
        self.process.start()
        assert ours.poll(60)
        self.url = ours.recv()

    def kill(self):
        self.process.kill()
        self.process.join()


class Field:
    """The organiser and the entrants."""

    def __init__(self, server, session, size):
        self.server, self.session, self.organiser, self.code = server, session, secrets.token_hex(16), ""
        self.tokens = {f"E{at}": secrets.token_hex(16) for at in range(size)}
        # What the players themselves know: the hands that each has won, by round.
        self.won = defaultdict(set)

    async def post(self, token, path, body=None):
        url = f"{self.server.url}/api/championships{self.code and '/'}{self.code}{path}"
        async with self.session.post(url, json=body, headers={"Authorization": f"Bearer {token}"}) as reply:
            assert reply.status == 200, await reply.text()
            return await reply.json()

    async def news(self):
        return await self.post(self.organiser, "/attendance")

    async def start_round(self):
        for token in self.tokens.values():
            await self.post(token, "/attendance")
        order = {"type": "start", "number": (await self.news())["rounds"] + 1}
        return await self.post(self.organiser, "/orders", order)

    async def play_round(self, kill_after=None):
        """With `kill_after`, the server dies once that many tables have finished, with others in play."""
        self.finished, self.kill_after = set(), kill_after
        # One table stops short of its last hand, so that the kill is sure to find it in play.
        self.held = kill_after and (await self.news())["tables"][-1]["code"]
        async with asyncio.timeout(120):
            await asyncio.gather(*map(self._play, self.tokens))

    async def _play(self, name):
        with suppress(*([ConnectionError, aiohttp.ClientError] if self.kill_after else [])):
            news = await self.post(self.tokens[name], "/attendance")
            if news["seat"]:
                client = Client(self.session, self.server.url, news["seat"], profile=self.tokens[name])
                await client.connect()
                while client.game["phase"] != "over":
                    await self._move(client, name, news["rounds"])
                self.finished.add(client.code)
                if len(self.finished) == self.kill_after:
                    self.server.process.kill()
                await client.close()

    async def _move(self, client, name, round):
        """A lot says whose each hand is."""
        hand, can = client.game["layout_number"], client.own["can"]
        seated = [one["name"] for one in client.table["members"] if one["id"] in client.table["seats"]]
        held = client.code == self.held and hand == client.game["layouts"]
        if "slap" in can and not held and Random(f"{client.code} {hand}").choice(seated) == name:
            await client.ask("slap", ms=1e6)
        elif "answer" in can:
            self.won[name, round].add(hand)
            await client.ask("answer", text=solve(client.hand)[0])
        else:
            await client.receive()


@pytest.fixture
def server(tmp_path):
    server = ServerProcess(tmp_path)
    server.start()
    yield server
    server.kill()


@pytest.fixture
async def field(server, size):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True)) as session:
        yield Field(server, session, size)


@pytest.mark.parametrize("size", [16, pytest.param(60, marks=pytest.mark.slow)])
async def test_a_field_plays_through_two_kills(server, field, size):
    tables, finished = size // 4, size // 16
    field.code = (await field.post(field.organiser, "", {"clocks": "relaxed"}))["code"]
    for name, token in field.tokens.items():
        await field.post(token, "/entry", {"name": name})

    await field.start_round()
    await field.play_round(kill_after=finished)
    server.kill()
    server.start()
    assert 1 <= len((await field.news())["tables"]) <= tables - finished
    await field.play_round()

    # Nobody has asked since the last results were stored, so the director has not taken them in.
    server.kill()
    server.start()
    rounds = ["first"]
    while (await field.news())["phase"] != "over":
        rounds.append((await field.start_round())["round"])
        await field.play_round()

    standings = (await field.news())["standings"]
    assert [one["placing"]["place"] for one in standings] == list(range(1, size + 1))
    assert [name for name in rounds if name != "playoff"] == ["first", "second", "semi", "final"]
    for one in standings:
        placing = one["placing"]
        points = dict(zip(("first", "second"), placing["heats"], strict=True)) | placing
        for name in ("first", "second", "semi", "final"):
            assert (points[name] or 0) == 24 * len(field.won[one["name"], rounds.index(name) + 1])
    assert sum(one["placing"]["total"] for one in standings) == 2 * tables * 10 * 24
