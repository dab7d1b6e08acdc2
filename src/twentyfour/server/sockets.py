"""A table's WebSocket: reading a client's messages within the limits, and writing without ever waiting."""

import asyncio
from collections import deque
from contextlib import suppress

import msgspec
from aiohttp import WSMessage, WSMsgType, web

from twentyfour.rules.actions import Refusal
from twentyfour.server import limits
from twentyfour.server.requests import HALL, named_table, solve_ahead
from twentyfour.tables import wire
from twentyfour.tables.hall import Hall
from twentyfour.tables.presence import Screen
from twentyfour.tables.table import Table
from twentyfour.tables.telling import encode, refuse, say_goodbye

routes = web.RouteTableDef()

_decode = msgspec.json.Decoder(wire.FromClient).decode
_PONG = encode(wire.Pong())


class Outbox:
    """One connection's unsent messages. A client that lets too many pile up is dropped."""

    def __init__(self, socket: web.WebSocketResponse, transport: asyncio.Transport) -> None:
        self.socket, self.transport = socket, transport
        self.waiting: deque[bytes] = deque()
        self.writer: asyncio.Task[None] | None = None

    def send(self, message: bytes) -> None:
        if len(self.waiting) >= limits.UNSENT_MESSAGES:
            self.transport.abort()
            return
        self.waiting.append(message)
        if self.writer is None:
            self.writer = asyncio.create_task(self._write())

    async def _write(self) -> None:
        with suppress(ConnectionError):
            while self.waiting:
                await self.socket.send_frame(self.waiting.popleft(), WSMsgType.TEXT)
            self.writer = None

    async def close(self) -> None:
        """Wait for the client to close too: cutting the line could lose the goodbye on its way."""
        try:
            async with asyncio.timeout(limits.CLOSING_SECONDS):
                if self.writer:
                    await self.writer
                await self.socket.close()
        except TimeoutError:
            self.transport.abort()


OUTBOXES = web.AppKey("outboxes", set[Outbox])


@routes.get("/api/tables/{code}/ws")
async def connect(request: web.Request) -> web.WebSocketResponse:
    table, outboxes = await named_table(request), request.app[OUTBOXES]
    if len(outboxes) >= limits.CONNECTIONS:
        raise Refusal("refusal.too_many_connections")
    # Compression would cost over 150 KB a connection. Past max_msg_size aiohttp closes with code 1009.
    socket = web.WebSocketResponse(
        heartbeat=limits.HEARTBEAT_SECONDS, compress=False, max_msg_size=4 * limits.MESSAGE_BYTES
    )
    await socket.prepare(request)
    if request.transport is not None:
        outbox = Outbox(socket, request.transport)
        outboxes.add(outbox)
        try:
            await _converse(socket, outbox, request.app[HALL], table)
            await outbox.close()
        finally:
            outboxes.discard(outbox)
    return socket


async def _converse(socket: web.WebSocketResponse, outbox: Outbox, hall: Hall, table: Table) -> None:
    """Returns when the client has gone, or has been told goodbye."""
    ending = asyncio.timeout(None)

    def end() -> None:
        # It may have ended already.
        with suppress(RuntimeError):
            ending.reschedule(0)

    screen = Screen(outbox.send, end)
    try:
        with suppress(TimeoutError):
            async with ending:
                hello = await _hello(socket, screen)
                if hello and hall.arrive(table, screen, hello):
                    await _listen(socket, screen, hall, table)
    finally:
        hall.leave(table, screen)


async def _hello(socket: web.WebSocketResponse, screen: Screen) -> wire.Hello | None:
    try:
        async with asyncio.timeout(limits.HELLO_SECONDS):
            frame = await socket.receive()
        version = _field(frame, "v")
        if isinstance(version, int) and version != wire.VERSION:
            raise Refusal("refusal.version", theirs=str(version)[:20], ours=wire.VERSION)
        hello = _read(frame)
        if not isinstance(hello, wire.Hello):
            raise Refusal("refusal.hello_first")
        return hello
    except TimeoutError:
        say_goodbye(screen, Refusal("refusal.hello_first"), retry=True)
    except Refusal as refusal:
        say_goodbye(screen, refusal, retry=False)
    return None


async def _listen(socket: web.WebSocketResponse, screen: Screen, hall: Hall, table: Table) -> None:
    bucket = limits.Bucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND, hall.clock.time())
    async for frame in socket:
        left = bucket.spend(hall.clock.time())
        if left <= -limits.MESSAGE_BURST:
            say_goodbye(screen, Refusal("refusal.too_fast"), retry=True)
            return
        try:
            if left < 0:
                raise Refusal("refusal.too_fast")
            message = _read(frame)
            if isinstance(message, wire.Hello):
                raise Refusal("refusal.hello_first")
        except Refusal as refusal:
            request = _field(frame, "id")
            refuse(screen, request[:40] if isinstance(request, str) else None, refusal)
            continue
        if isinstance(message, wire.Ping):
            screen.send(_PONG)
            continue
        if isinstance(message, wire.Configure | wire.Start):
            await solve_ahead(
                message.options if isinstance(message, wire.Configure) else table.roster.options
            )
        hall.receive(table, screen, message)


def _read(frame: WSMessage) -> wire.FromClient:
    if frame.type is not WSMsgType.TEXT:
        raise Refusal("refusal.malformed", detail="not a text frame")
    if len(frame.data.encode()) > limits.MESSAGE_BYTES:
        raise Refusal("refusal.too_large", kb=limits.MESSAGE_BYTES // 1024)
    limits.check_nesting(frame.data)
    try:
        message: wire.FromClient = _decode(frame.data)
    except msgspec.DecodeError as error:
        raise Refusal("refusal.malformed", detail=str(error)[:200]) from None
    return message


def _field(frame: WSMessage, name: str) -> object:
    """One field of a message that may make no other sense."""
    with suppress(msgspec.DecodeError, RecursionError):
        if frame.type is WSMsgType.TEXT:
            return msgspec.json.decode(frame.data, type=dict[str, object]).get(name)
    return None
