"""Pupils on plain WebSockets, for a test that blocks. They run on the server's event loop."""

from contextlib import contextmanager

import aiohttp

from tests.clients import Client


class Pupil:
    def __init__(self, server, client):
        self.server, self.client = server, client

    def do(self, type, **fields):
        self.server.run(self.client.catch_up())
        self.server.run(self.client.do(type, **fields))

    def reconnect(self):
        self.server.run(self.client.close())
        self.server.run(self.client.connect())


@contextmanager
def pupils_at(server, code):
    """Gives a function that seats one more pupil."""
    session = server.call(aiohttp.ClientSession)

    def join(name):
        return Pupil(server, server.run(Client(session, server.url, code, name).connect()))

    try:
        yield join
    finally:
        server.run(session.close())
