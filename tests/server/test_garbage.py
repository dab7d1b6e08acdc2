"""What a server is done with is freed at once, since a crowded one cannot afford to look for cycles."""

import asyncio
import gc
import json
import socket
import struct
import sys
from base64 import b64encode
from collections import Counter
from random import Random
from unittest.mock import Mock

import msgspec
import pytest

from tests.moves import next_request
from tests.notation.test_list_kinds import workbook
from twentyfour.app.core import limits
from twentyfour.app.live.hall import IDLE_SECONDS
from twentyfour.rules.formats import FORMATS
from twentyfour.server import collector
from twentyfour.tables import requests
from twentyfour.tables.attendance import Screen
from twentyfour.tables.options import Options
from twentyfour.teaching import term_files

TOKEN = "t" * 22
UPGRADE = (
    "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
    f"Sec-WebSocket-Key: {'A' * 22}==\r\n"
)


class Line:
    """A client on a bare socket, so that any garbage is the server's."""

    def __init__(self, room):
        self.socket = socket.create_connection(("127.0.0.1", room.server.port))
        self.socket.setblocking(False)

    async def send(self, data, awaited=b""):
        loop, heard = asyncio.get_running_loop(), b""
        await loop.sock_sendall(self.socket, data)
        while awaited not in heard:
            heard += (more := await loop.sock_recv(self.socket, 2**16))
            assert more, heard

    async def ask(self, path, body=None, *, status=200, headers=""):
        content = b"" if body is None else json.dumps(body).encode()
        head = (
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1\r\nHost: localhost\r\n{headers}"
            f"Authorization: Bearer {TOKEN}\r\nContent-Length: {len(content)}\r\n\r\n"
        )
        await self.send(head.encode() + content, b"HTTP/1.1 %d" % status)
        return self

    async def say(self, awaited, **message):
        """With a mask of zeros."""
        text = json.dumps(message).encode()
        await self.send(bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text, awaited)
        return self

    def reset(self):
        self.socket.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        self.socket.close()


@pytest.fixture(scope="module", autouse=True)
def without_earlier_tests():
    """Else each collection walks all that they left in caches."""
    gc.collect()
    gc.freeze()


async def cycles_left_by(room, use):
    """The objects that only a collection frees, by type. It is used twice, since the first use imports."""
    gc.disable()
    try:
        for _ in range(2):
            gc.collect()
            tasks = len(asyncio.all_tasks())
            await use()
            while len(asyncio.all_tasks()) > tasks:
                await asyncio.sleep(0.001)
            await asyncio.sleep(0)
        gc.set_debug(gc.DEBUG_SAVEALL)
        gc.collect()
        return Counter(type(one).__name__ for one in gc.garbage)
    finally:
        gc.set_debug(0)
        gc.garbage.clear()
        gc.enable()


@pytest.mark.parametrize("ending", ["close", "cut", "reset", "goodbye", "no hello", "deleted"])
async def test_a_connection_leaves_no_cycle(room, ending):
    async def use():
        code = room.hall.create(Options())
        line = await Line(room).ask(f"/api/tables/{code}/ws", status=101, headers=UPGRADE)
        if ending == "goodbye":
            await line.say(b"goodbye", type="ping")
        elif ending != "no hello":
            await line.say(b"update", type="hello", v=1, token=TOKEN)
            await line.say(b"refused", type="stop", id="1")
            await line.say(b"refused", type="nonsense")
        if ending == "close":
            await line.send(b"\x88\x80\0\0\0\0", b"\x88")
        elif ending == "deleted":
            await room.hall.delete(code)
            await line.send(b"", b"\x88")
        line.reset() if ending == "reset" else line.socket.close()

    assert not await cycles_left_by(room, use)


@pytest.mark.parametrize(
    ("path", "body", "status"),
    [
        ("/", None, 200),
        ("/api/about", None, 200),
        ("/api/tables", {}, 201),
        ("/api/tables", {"format": 3}, 400),
        ("/api/tables", "x" * limits.BODY_BYTES, 413),
        ("/api/tables/12345678", None, 404),
        ("/api/nothing/here", None, 404),
        ("/healthz", {}, 405),
        ("/api/worksheet", {"count": 3}, 200),
        ("/api/hands/read", {"text": "hand,note\n3 3 8 8,hard\nnonsense"}, 200),
        ("/api/hands/read", {"file": b64encode(b"\0\1\2" * 9).decode()}, 400),
        ("/api/names/read", {"file": b64encode("Ім'я\nОлена Коваль\nІван".encode("cp1251")).decode()}, 200),
        ("/static/none/nothing.js", None, 404),
    ],
    ids=lambda given: str(given)[:20],
)
async def test_a_request_leaves_no_cycle(room, path, body, status):
    async def use():
        (await Line(room).ask(path, body, status=status)).socket.close()

    assert not await cycles_left_by(room, use)


@pytest.mark.parametrize("name", FORMATS)
async def test_a_table_that_is_played_at_and_closed_leaves_no_cycle(room, name):
    hall, random = room.hall, Random(0)

    async def use():
        table, inbox = await hall.find(hall.create(Options(format=name))), []
        hall.arrive(table, screen := Screen(inbox.append, lambda: None), requests.Hello(v=1, token=TOKEN))
        for bot in range(max(1, FORMATS[name].players[0] - 1)):
            hall.receive(table, screen, requests.AddBot(id=f"bot {bot}"))
        for number in range(40):
            hall.flush()
            update = next(one for one in map(json.loads, reversed(inbox)) if one["type"] == "update")
            if request := next_request(update, random, slips=0.2):
                hall.receive(
                    table, screen, msgspec.convert({**request, "id": str(number)}, requests.FromClient)
                )
            hall.receive(table, screen, requests.Slap(id=f"stale {number}", race=0, ms=0))
            await room.clock.skip()
        assert table.match.logged
        hall.receive(table, screen, requests.Stop(id="stop"))
        hall.leave(table, screen)
        await room.clock.advance(IDLE_SECONDS)
        hall.release_if_idle(table.code)
        assert not hall.tables

    assert not await cycles_left_by(room, use)


@pytest.mark.parametrize("rows", [1, 1000])
async def test_a_workbook_leaves_only_a_few_of_its_librarys_own(room, rows):
    """Those end within milliseconds, so they are nearly always collected young."""
    file = {"file": b64encode(workbook([[f"Ann {at}", "Lee"] for at in range(rows)])).decode()}

    async def use():
        (await Line(room).ask("/api/names/read", file)).socket.close()

    left = await cycles_left_by(room, use)
    # Later releases of Python also keep the archive in `iterparse`'s cycle.
    assert left.total() < (120 if sys.version_info < (3, 11, 8) else 160)
    assert not left["ReadOnlyWorksheet"]


async def test_a_workbook_that_is_written_leaves_no_cycle(room):
    async def use():
        term_files.workbook({"pupils": [["Ann", 3]] * 50}, "en")

    assert not await cycles_left_by(room, use)


@pytest.mark.parametrize(("crowd", "most"), [(0, 150), (10, 4000)])
async def test_old_garbage_waits_until_the_heap_has_grown_and_longer_in_play(monkeypatch, crowd, most):
    blocks, collected = [100], []
    monkeypatch.setattr(collector, "YOUNG_SECONDS", 0)
    monkeypatch.setattr(collector, "LOOK_EVERY", 1)
    monkeypatch.setattr(collector, "sys", Mock(getallocatedblocks=lambda: blocks[0]))
    monkeypatch.setattr(collector, "gc", Mock(collect=lambda generation=2: collected.append(generation)))
    collecting = asyncio.create_task(collector.keep_collecting(range(crowd)))
    for blocks[0] in (100, most, most + 1, most + 1):
        await asyncio.sleep(0)
    await asyncio.sleep(0)
    collecting.cancel()
    assert collected == [1, 1, 2, 1, 1]
