"""A table's WebSocket: passing on a client's frames, and writing without ever waiting."""

import asyncio
from contextlib import suppress
from struct import pack
from time import perf_counter

from aiohttp import WSMsgType, web

from twentyfour.app.core import limits
from twentyfour.app.live.visit import Visit
from twentyfour.rules.actions import Refusal
from twentyfour.server.pulse import Pulse
from twentyfour.server.requests import APP, SETTINGS, caller_of
from twentyfour.tables.attendance import Screen
from twentyfour.tables.table import Table

PILED_UP_SECONDS = 0.005
_ENDINGS = (WSMsgType.CLOSE, WSMsgType.CLOSING, WSMsgType.CLOSED)

routes = web.RouteTableDef()


class Outbox:
    """Writes to one connection. A client that lets too much pile up is dropped."""

    __slots__ = ("socket", "transport")

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self.transport = socket, transport

    def send(self, message: bytes, kind: WSMsgType = WSMsgType.TEXT) -> None:
        """Write a frame at once. aiohttp's `send_frame` may wait, and so would cost a task for each."""
        if self.transport.get_write_buffer_size() > limits.UNSENT_BYTES:
            self.transport.abort()
        elif not (self.socket.closed or self.transport.is_closing()):
            self.transport.write(_frame_head(kind, len(message)) + message)

    def ping(self) -> None:
        self.send(b"", WSMsgType.PING)

    async def close(self) -> None:
        """Wait for the client to close too: cutting the line could lose the goodbye on its way."""
        try:
            async with asyncio.timeout(limits.CLOSING_SECONDS):
                await self.socket.close()
        except TimeoutError:
            self.transport.abort()
        # The socket keeps its error, whose frames would keep the socket.
        if error := self.socket.exception():
            error.__traceback__ = error.__context__ = None


def _frame_head(kind: WSMsgType, size: int) -> bytes:
    """The head of a whole message from a server: RFC 6455, section 5.2."""
    first = 0x80 | kind
    if size < 126:
        return pack("!BB", first, size)
    return pack("!BBH", first, 126, size) if size < 2**16 else pack("!BBQ", first, 127, size)


OUTBOXES = web.AppKey("outboxes", set[Outbox])


@routes.get("/api/tables/{code}/ws")
async def connect(request: web.Request) -> web.WebSocketResponse:
    caller = caller_of(request)
    table = await request.app[APP].table(caller, request.match_info["code"])
    outboxes = request.app[OUTBOXES]
    if len(outboxes) >= limits.CONNECTIONS:
        raise Refusal("refusal.too_many_connections")
    # Compression would cost over 150 KB a connection. Past max_msg_size aiohttp closes with code 1009.
    socket = web.WebSocketResponse(autoping=False, compress=False, max_msg_size=4 * limits.MESSAGE_BYTES)
    await socket.prepare(request)
    if request.transport is not None:
        outbox = Outbox(socket, request.transport)
        outboxes.add(outbox)
        try:
            # In a task of its own, so that each frame does not wake every handler above this one.
            await asyncio.create_task(_converse(request.app, outbox, table, caller.address))
            await outbox.close()
        finally:
            outboxes.discard(outbox)
    return socket


async def _converse(app: web.Application, outbox: Outbox, table: Table, address: str) -> None:
    """Pass on a client's frames, until it has gone or has been told goodbye."""
    ending = asyncio.timeout(limits.HELLO_SECONDS)

    def end() -> None:
        # It may have ended already.
        with suppress(RuntimeError):
            ending.reschedule(0)

    screen = Screen(outbox.send, end)
    visit = Visit(app[APP], table, screen, address)
    pulse = Pulse(app[SETTINGS].link_clock, outbox.ping, outbox.transport.abort, visit)
    screen.mind, finished = pulse.mind, 0.0
    try:
        async with ending:
            while (frame := await outbox.socket.receive()).type not in _ENDINGS:
                # Frames that have piled up would otherwise all be read in this one turn of the loop.
                if perf_counter() - finished < PILED_UP_SECONDS:
                    await asyncio.sleep(0)
                pulse.heard()
                if frame.type is WSMsgType.PING:
                    outbox.send(bytes(frame.data), WSMsgType.PONG)
                elif frame.type is not WSMsgType.PONG:
                    if visit.hello is None:
                        ending.reschedule(None)
                    if not await visit.hear(frame.data if frame.type is WSMsgType.TEXT else None):
                        break
                finished = perf_counter()
    except TimeoutError:
        if visit.hello is None:
            visit.dismiss(Refusal("refusal.hello_first"), retry=True)
    finally:
        pulse.stop()
        screen.mind = lambda _answering: None
        visit.leave()
