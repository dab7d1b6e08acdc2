"""Pupils on plain WebSockets, for a test that blocks. They run on the server's event loop."""

import asyncio
from contextlib import contextmanager, suppress

import aiohttp

from tests.clients import Client
from twentyfour.app.core.limits import HEARTBEAT_SECONDS


class Pupil:
    def __init__(self, server, client):
        self.server, self.client = server, client

    def do(self, type, **fields):
        self.server.run(self.client.catch_up())
        self.server.run(self.client.do(type, **fields))

    def reconnect(self):
        self.server.run(self.client.close())
        self.server.run(self.client.connect())


async def _keep_alive(clients):
    """A pupil reads only when it acts, so on a slow machine it would miss the server's heartbeat."""
    while True:
        await asyncio.sleep(HEARTBEAT_SECONDS / 3)
        for client in clients:
            with suppress(ConnectionError):
                await client.socket.pong()


@contextmanager
def pupils_at(server, code):
    """Gives a function that seats one more pupil."""
    session = server.call(aiohttp.ClientSession)
    clients = []
    beating = asyncio.run_coroutine_threadsafe(_keep_alive(clients), server.loop)

    def join(name):
        clients.append(server.run(Client(session, server.url, code, name).connect()))
        return Pupil(server, clients[-1])

    try:
        yield join
    finally:
        beating.cancel()
        server.run(session.close())
