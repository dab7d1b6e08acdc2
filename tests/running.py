"""The real server for tests, on a clock that stands still until the test moves it."""

import asyncio
import json
import tempfile
import threading
from contextlib import AsyncExitStack, ExitStack
from dataclasses import replace
from pathlib import Path
from random import Random
from urllib.request import Request, urlopen

from tests.clock import ManualClock
from twentyfour.app.api import call
from twentyfour.app.core.context import Caller
from twentyfour.server.requests import APP
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings


class RunningServer:
    """The server in a thread of its own, for tests that block, as a browser's do."""

    def __init__(self, data=None, *, seed=0, **settings):
        self.cleanup = ExitStack()
        data = data or self.cleanup.enter_context(tempfile.TemporaryDirectory())
        self.clock = ManualClock()
        self.settings = Settings(data=Path(data), random=Random(seed), **{"clock": self.clock, **settings})

    def __enter__(self):
        self.loop = asyncio.new_event_loop()
        thread = threading.Thread(target=self.loop.run_forever, daemon=True)
        thread.start()
        with self.cleanup as cleanup:
            cleanup.callback(self.loop.close)
            cleanup.callback(thread.join)
            cleanup.callback(self.loop.call_soon_threadsafe, self.loop.stop)
            self.start()
            cleanup.callback(self.stop)
            self.cleanup = cleanup.pop_all()
        return self

    def __exit__(self, *_):
        self.cleanup.close()

    def start(self):
        """After `stop`, it comes back on the same port with the same store."""
        self.stack = AsyncExitStack()
        self.server = self.run(self.stack.enter_async_context(serving(self.settings)))
        self.settings = replace(self.settings, port=self.server.port)
        self.url = self.server.url

    def stop(self):
        self.run(self.stack.aclose())

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self.loop).result(30)

    def call(self, function):
        """Call a function on the server's thread."""

        async def called():
            return function()

        return self.run(called())

    def advance(self, seconds):
        self.run(self.clock.advance(seconds))

    def skip(self):
        return self.run(self.clock.skip())

    def open_table(self, options):
        headers = {"Content-Type": "application/json"}
        with urlopen(Request(f"{self.url}/api/tables", json.dumps(options).encode(), headers)) as reply:
            return json.load(reply)["code"]

    def do(self, token, name, body=None, **texts):
        """Call an operation as a player, to set the scene without the screens."""
        asking = call(self.server.app[APP], name, Caller(token), texts, json.dumps(body).encode())
        return json.loads(self.run(asking).content)

    def table(self, code):
        return self.run(self.server.hall.find(code))

    def state(self, code):
        match = self.table(code).match
        return match and match.state
