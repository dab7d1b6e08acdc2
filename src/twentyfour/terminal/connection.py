"""A table's WebSocket. It comes back by itself, and sends each request until it is answered."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from itertools import count
from typing import Any

import aiohttp
import msgspec

from twentyfour.locales import Phrase
from twentyfour.tables import requests, wire
from twentyfour.terminal.api import TIMEOUT, Api

HEARTBEAT_SECONDS = 4
# Before each attempt since the last good connection. The last is repeated.
RETRY_SECONDS = (0.05, 0.25, 0.5, 1, 2)

_decode = msgspec.json.Decoder(wire.FromServer).decode


class Connection:
    def __init__(self, api: Api, code: str, hello: requests.Hello) -> None:
        self.api, self.code, self.hello = api, code, hello
        self.online = False
        self._other_version = Phrase("terminal.other_server", {"address": api.origin})
        self.unanswered: dict[str, requests.Request] = {}
        # The server takes an id that it has seen for a resend, even from an earlier run.
        prefix = secrets.token_hex(6)
        self._ids = (f"{prefix}{number}" for number in count())
        self._outbox: asyncio.Queue[requests.Message] = asyncio.Queue()

    def send(self, kind: type[requests.Request], **fields: Any) -> None:
        request = kind(id=next(self._ids), **fields)
        self.unanswered[request.id] = request
        self._outbox.put_nowait(request)

    def show_typing(self, race: int, text: str) -> None:
        if self.online:
            self._outbox.put_nowait(requests.Typing(race=race, text=text))

    async def run(
        self, updated: Callable[[wire.Update], None], refused: Callable[[requests.Request, Phrase], None]
    ) -> Phrase:
        """Stay connected until there is no use in trying again, and return the reason."""
        failures = 0
        while True:
            try:
                if last_word := await self._converse(updated, refused):
                    return last_word
            except aiohttp.WSServerHandshakeError as error:
                if error.status == 404:
                    return Phrase("refusal.no_table")
            except msgspec.DecodeError:
                return self._other_version
            except (aiohttp.ClientError, OSError):
                pass
            failures, self.online = 0 if self.online else failures + 1, False
            await asyncio.sleep(RETRY_SECONDS[min(failures, len(RETRY_SECONDS) - 1)])

    async def _converse(
        self, updated: Callable[[wire.Update], None], refused: Callable[[requests.Request, Phrase], None]
    ) -> Phrase | None:
        url = f"{self.api.origin}/api/tables/{self.code}/ws"
        async with asyncio.timeout(TIMEOUT.total):
            socket = await self.api.session.ws_connect(url, heartbeat=HEARTBEAT_SECONDS)
        self._outbox = asyncio.Queue()
        for message in (self.hello, *self.unanswered.values()):
            self._outbox.put_nowait(message)
        writer = asyncio.create_task(self._write(socket))
        try:
            async for frame in socket:
                match _decode(frame.data) if frame.type is aiohttp.WSMsgType.TEXT else None:
                    case wire.UpdateOf() as update:
                        self.online = True
                        for done in update.done:
                            self.unanswered.pop(done, None)
                        updated(update)
                    case wire.Refused(reason="malformed") | wire.Goodbye(reason="malformed"):
                        return self._other_version
                    case wire.Refused(id=str(request), why=why) if request in self.unanswered:
                        refused(self.unanswered.pop(request), why)
                    case wire.Goodbye(retry=False, why=why):
                        return why
        finally:
            writer.cancel()
            # A dead link would otherwise hold up Ctrl-C.
            with suppress(TimeoutError):
                await asyncio.wait_for(socket.close(), 0.5)
        return None

    async def _write(self, socket: aiohttp.ClientWebSocketResponse) -> None:
        with suppress(aiohttp.ClientError, OSError):
            while True:
                await socket.send_str(msgspec.json.encode(await self._outbox.get()).decode())
