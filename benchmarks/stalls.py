"""How long one client can hold the server's event loop, and what reviews cost: python -m benchmarks.stalls

The real server runs in a thread, on loopback, and its own CPU time is taken for each turn of its loop.
"""

import asyncio
import base64
import json
import selectors
import sqlite3
import tempfile
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable, Coroutine
from contextlib import AsyncExitStack, asynccontextmanager, closing
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import aiohttp
import msgspec
import psutil

from tests.clock import ManualClock
from twentyfour.app.live.hall import Hall
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.arithmetic.solver import solve
from twentyfour.rules.state import hand
from twentyfour.server import collector
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings
from twentyfour.store.database import FILE_NAME, Store
from twentyfour.tables import requests
from twentyfour.tables.attendance import Screen
from twentyfour.tables.options import Options

PUPILS = 100
T = TypeVar("T")


class TimedSelector(selectors.DefaultSelector):
    """A loop polls once a turn."""

    longest, total, _since = 0.0, 0.0, 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        spent = time.thread_time() - self._since
        self.longest, self.total = max(self.longest, spent), self.total + spent
        try:
            return super().select(timeout)
        finally:
            self._since = time.thread_time()


def token(person: int) -> str:
    return f"{person:022}"


async def store_lesson(folder: Path, hands: int, tries: int) -> str:
    """Every pupil makes so many tries at each hand, the last of them right."""
    with closing(Store(folder)) as store:
        hall = Hall(store, ManualClock(), Random(0))
        choice = {"format": "class", "hands": {"count": hands, "highest": 13}}
        table = await hall.find(hall.create(msgspec.convert(choice, Options)))
        assert table
        teacher, *pupils = screens = [Screen(lambda _: None, lambda: None) for _ in range(1 + PUPILS)]
        for person, screen in enumerate(screens):
            hall.arrive(table, screen, requests.Hello(v=1, token=token(person), name=f"Pupil {person}"))
        hall.receive(table, teacher, requests.Volunteer(id="deal", on=True))
        hall.receive(table, teacher, requests.Start(id="start"))
        while table.match and not table.match.over:
            race = table.match.state.race
            if table.match.state.phase == "work":
                cards = hand(table.match.state)
                for turn, text in enumerate([f"{cards[0]}+{cards[1]}"] * (tries - 1) + solve(cards)[:1]):
                    for pupil in pupils:
                        hall.receive(
                            table, pupil, requests.TypedAnswer(id=f"{race} {turn}", race=race, text=text)
                        )
            hall.receive(table, teacher, requests.MoveOn(id=str(race), race=race))
            hall.flush()
        hall.close()
        return table.code


class Bench:
    def __init__(self, session: aiohttp.ClientSession, folder: Path) -> None:
        self.session, self.folder, self.selector = session, folder, TimedSelector()
        self.loop = asyncio.SelectorEventLoop(self.selector)
        threading.Thread(target=self.loop.run_forever, daemon=True).start()

    async def on_server(self, work: Coroutine[Any, Any, T]) -> T:
        return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, self.loop))

    @asynccontextmanager
    async def serving(self) -> AsyncIterator[None]:
        stack = AsyncExitStack()
        self.server = await self.on_server(stack.enter_async_context(serving(Settings(data=self.folder))))
        try:
            yield
        finally:
            await self.on_server(stack.aclose())

    async def fetch(self, path: str, body: object = None, person: int = 0) -> bytes:
        """Only the start of the answer is kept, so that the memory measured is the server's."""
        method, headers = "GET" if body is None else "POST", {"Authorization": f"Bearer {token(person)}"}
        async with self.session.request(
            method, self.server.url + path, json=body, headers=headers
        ) as response:
            start = await response.content.read(200)
            async for _ in response.content.iter_any():
                pass
            return start

    async def burst(self, options: dict[str, Any], message: dict[str, Any], count: int) -> None:
        code = json.loads(await self.fetch("/api/tables", options))["code"]
        async with self.session.ws_connect(f"{self.server.url}/api/tables/{code}/ws") as socket:
            await socket.send_json({"type": "hello", "v": 1, "token": token(0)})
            await socket.send_json({"type": "start", "id": "start"})
            await socket.send_json({"type": "move_on", "id": "deal", "race": 0})
            for number in range(count):
                await socket.send_json({**message, "id": str(number), "race": 1})
            await socket.send_json({"type": "stop", "id": "stop"})
            async for frame in socket:
                if '"stopped":true' in frame.data:
                    break

    async def even_tables(self, count: int) -> None:
        """Each has three bots of its own strengths, and all are made even at the same moment."""
        async with AsyncExitStack() as stack:
            sockets = []
            for table in range(count):
                code = json.loads(await self.fetch("/api/tables", {"format": "party"}))["code"]
                connecting = self.session.ws_connect(f"{self.server.url}/api/tables/{code}/ws")
                sockets.append(socket := await stack.enter_async_context(connecting))
                await socket.send_json({"type": "hello", "v": 1, "token": token(0)})
                for bot in range(3):
                    strength = 1 + table + 35 * bot
                    await socket.send_json({"type": "add_bot", "id": str(bot), "strength": strength})
            for socket in sockets:
                await socket.send_json({"type": "even", "id": "even", "on": True})
            for socket in sockets:
                while "even" not in (await socket.receive_json())["done"]:
                    pass

    async def measure(self, name: str, work: Awaitable[object]) -> tuple[float, float]:
        """Gives the server's CPU seconds, and the megabytes that were added at the peak."""
        process, running = psutil.Process(), asyncio.ensure_future(work)
        before = peak = process.memory_info().rss
        self.selector.longest = self.selector.total = 0
        while not running.done():
            await asyncio.wait([running], timeout=0.02)
            peak = max(peak, process.memory_info().rss)
        running.result()
        await self.on_server(asyncio.sleep(0.01))
        longest, total, added = self.selector.longest, self.selector.total, (peak - before) / 1e6
        print(f"{name:<58}{longest * 1000:6.1f} ms{total:8.2f} s{added:6.0f} MB")
        return total, added


def many(count: int, make: Callable[[int], Awaitable[object]]) -> Awaitable[object]:
    return asyncio.gather(*map(make, range(count)))


async def abuse(bench: Bench) -> None:
    lesson = {"format": "class", "untimed": True}
    hunt = {"format": "hunt", "deck": "courts", "whole_numbers": True}
    quoted = {"file": base64.b64encode(b'"' + b"a" * 180_000 + b',\nb",1\n').decode()}
    slow_answer = {"type": "answer", "text": "1) " + "‼" * 497}
    abuses: dict[str, Callable[[], Awaitable[object]]] = {
        "a first request, for comparison": lambda: bench.fetch("/api/about"),
        "a hunt with courts and whole numbers, cold": lambda: bench.burst(hunt, {}, 0),
        "counting all 1,820 hands, cold": lambda: bench.fetch("/api/hands/count", {"highest": 13}),
        "a table whose seed has 4,300 digits": lambda: bench.fetch(
            "/api/tables", {"hands": {"seed": 10**4299}}
        ),
        "a worksheet of 200 hands": lambda: bench.fetch("/api/worksheet", {"highest": 13, "count": 200}),
        "a list with one cell of 180 KB": lambda: bench.fetch("/api/hands/read", quoted),
        "a body of 250 KB of brackets": lambda: bench.fetch("/api/tables", [[""]] * 31_000),
        "10 tables of four, made even together": lambda: bench.even_tables(10),
        "5 connections, each with 90 unreadable answers": lambda: many(
            5, lambda _: bench.burst(lesson, slow_answer, 90)
        ),
    }
    for name, work in abuses.items():
        await bench.measure(name, work())
    with closing(sqlite3.connect(bench.folder / FILE_NAME, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        await bench.measure(
            "50 new tables, the store locked", many(50, lambda _: bench.fetch("/api/tables", {}))
        )


async def reviews(bench: Bench, code: str, lesson: str) -> tuple[float, float]:
    game = f"/api/tables/{code}/games/1"
    await bench.measure(f"{lesson}: read back after a restart", bench.fetch(f"/api/tables/{code}"))
    cost = await bench.measure(
        f"{lesson}: all open the review",
        many(1 + PUPILS, lambda at: bench.fetch(f"{game}/review", person=at)),
    )
    await bench.measure(
        f"{lesson}: the CSV and the file", many(2, lambda at: bench.fetch(game + "/report.csv" * at))
    )
    return cost


async def main() -> None:
    collector.tame()
    print(f"{'':<52}{'longest turn':>15}{'CPU':>10}{'memory':>9}")
    with tempfile.TemporaryDirectory() as folder:
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            bench = Bench(session, Path(folder))
            async with bench.serving():
                await abuse(bench)
            codes = [await store_lesson(bench.folder, *size) for size in ((30, 3), (150, 6))]
            async with bench.serving():
                small = await reviews(bench, codes[0], "100 pupils, 9,000 tries")
                large = await reviews(bench, codes[1], "100 pupils, 90,000 tries")
            async with bench.serving():
                bench.server.hall.keep_days = -1
                await bench.measure(
                    "deleting all of those tables", bench.on_server(sweep_tables(bench.server.hall))
                )
    print(f"Ten times the lesson took {large[0] / small[0]:.1f} times the CPU to review.")


if __name__ == "__main__":
    asyncio.run(main())
