from contextlib import AsyncExitStack
from random import Random

import aiohttp
import pytest

from tests.clients import Client, open_table
from tests.clock import ManualClock
from twentyfour.arithmetic.solver import solve
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings


class Room:
    """A real server on the test's own loop and clock, and ways to sit people at it."""

    def __init__(self, data, session):
        self.data, self.session, self.clock = data, session, ManualClock()

    async def start(self, **settings):
        self.stack = AsyncExitStack()
        settings = Settings(data=self.data, clock=self.clock, random=Random(4), **settings)
        self.server = await self.stack.enter_async_context(serving(settings))
        self.url, self.hall = self.server.url, self.server.hall

    async def stop(self):
        await self.stack.aclose()

    async def restart(self, **settings):
        await self.stop()
        await self.start(**{"port": self.server.port, **settings})

    async def join(self, code, name="", **hello):
        return await Client(self.session, self.url, code, name, **hello).connect()

    async def lobby(self, people, **options):
        code = await open_table(self.session, self.url, **options)
        return await self.settle(*[await self.join(code, f"P{at}") for at in range(people)])

    async def game(self, people, bots=0, *, dealer=False, **options):
        """The first layout has just been dealt, and it has an answer."""
        clients = await self.lobby(people, **{"solvable_only": True, **options})
        for _ in range(bots):
            await clients[0].do("add_bot", level="expert")
        if dealer:
            await clients[0].do("deal", on=True)
        await clients[0].do("start")
        await (clients[0].do("move_on") if dealer else self.clock.skip())
        return await self.settle(*clients)

    async def settle(self, *clients):
        return [await client.catch_up() for client in clients]

    async def wait(self, seconds, *clients):
        await self.clock.advance(seconds)
        await self.settle(*clients)

    async def drop(self, client, witness):
        await client.close()
        await witness.until(lambda seen: seen.about(client).get("away"))

    async def slap(self, client, ms=0):
        """Slap, and let the race close."""
        request = await client.post("slap", ms=ms)
        await client.catch_up()
        await self.clock.advance(0.25)
        return await client.answer_to(request)

    async def win_layout(self, client):
        assert await self.slap(client) is None
        await client.do("answer", text=solve(client.hand)[0])

    def state(self, client):
        return self.hall.tables[client.code].match.state


@pytest.fixture
async def room(tmp_path):
    async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
        room = Room(tmp_path, session)
        await room.start()
        yield room
        await session.close()
        await room.stop()
