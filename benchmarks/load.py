"""How long players wait on a crowded server: python -m benchmarks.load [--size 0.1] [PART…]

The parts are tap, release, large, full, collections and soak. Each takes under three minutes, and needs two
free cores: one for the real server, with its store on, and one for the players. A smaller size scales the
crowds and the times down, to try a part out.
"""

import argparse
import asyncio
import base64
import gc
import io
import statistics
import subprocess
import tarfile
import tempfile
import time
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager
from itertools import combinations_with_replacement
from typing import NamedTuple

import aiohttp
from openpyxl import Workbook

from benchmarks.crowd import SEATS, Crowd
from benchmarks.watched import Watched, watched
from twentyfour.arithmetic.solver import answers
from twentyfour.cli.serve import allow_many_connections

RELEASE = "88c8958"
# The longest that a player thinks before starting a game, and a little more.
WARM_UP_SECONDS, MEASURED_SECONDS = 18, 30
# How much faster than people play those who time a tap, and those who fill the core.
TAPPERS_HASTE, FILLERS_HASTE = 10, 5
FILLING_SECONDS, FILLING_A_SECOND = 100, 40
SOAK_ROUNDS, VISITS_A_ROUND = 400, 50
HANDS = list(combinations_with_replacement(range(1, 14), 4))


class Wait(NamedTuple):
    p50: float
    p99: float

    def __str__(self) -> str:
        return f"p50 {self.p50:.2f} ms, p99 {self.p99:.1f} ms"


def wait_of(delays: list[float]) -> Wait:
    found = statistics.quantiles(delays, n=100, method="inclusive")
    return Wait(found[49] * 1000, found[98] * 1000)


@asynccontextmanager
async def crowded(players: float, source: str = "", haste: float = 1) -> AsyncIterator[tuple[Watched, Crowd]]:
    with watched(source) as server:
        async with Crowd(server.url, haste) as crowd:
            await crowd.fill(round(players / SEATS))
            yield server, crowd


async def measure(name: str, server: Watched, crowd: Crowd, size: float) -> Wait:
    """Where the players' share of a core nears the whole, some of the wait is their own."""
    await asyncio.sleep(WARM_UP_SECONDS / crowd.haste)
    tally, seconds = crowd.count_afresh(), MEASURED_SECONDS * max(size, 0.2)
    theirs, ours = server.cpu(), time.process_time()
    await asyncio.sleep(seconds)
    theirs, ours, wait = server.cpu() - theirs, time.process_time() - ours, wait_of(tally.delays)
    print(
        f"{name}, {crowd.tables * SEATS:,} players: {wait}; {tally.actions / seconds:.0f} actions a second;"
        f" errors {dict(tally.errors)}\n  the server took {theirs / seconds:.0%} of a core"
        f" ({theirs / tally.actions * 1e6:.0f} µs an action) and {server.megabytes():.0f} MB,"
        f" the players {ours / seconds:.0%}; longest collection {server.longest_collection() * 1000:.1f} ms;"
        f" {crowd.refused} tables refused",
        flush=True,
    )
    return wait


async def tap(size: float) -> None:
    """One table taps on an empty server, and one beside 1,500 who play, over the same seconds."""
    async with (
        AsyncExitStack() as stack,
        crowded(1500 * size) as (server, others),
        Crowd(server.url, TAPPERS_HASTE, dithers=True) as beside,
        Crowd(stack.enter_context(watched()).url, TAPPERS_HASTE, dithers=True) as alone,
    ):
        await asyncio.gather(alone.fill(1), beside.fill(1))
        measuring = asyncio.create_task(measure("The others", server, others, size))
        await asyncio.sleep(WARM_UP_SECONDS)
        tallies = alone.count_afresh(), beside.count_afresh()
        await measuring
    empty, busy = (wait_of(tally.taps).p50 for tally in tallies)
    print(
        f"A tap's median is {busy:.2f} ms beside them, and {empty:.2f} ms on an empty server"
        f" ({len(tallies[1].taps)} and {len(tallies[0].taps)} taps): {busy / empty:.2f} times"
    )


async def release(size: float) -> None:
    with tempfile.TemporaryDirectory() as folder:
        archive = io.BytesIO(subprocess.check_output(["git", "archive", RELEASE, "src"]))
        with tarfile.open(fileobj=archive) as tree:
            tree.extractall(folder, filter="data")
        async with crowded(6000 * size, f"{folder}/src") as run:
            old = await measure(RELEASE, *run, size)
    gc.collect()
    async with crowded(6000 * size) as run:
        new = await measure("This tree", *run, size)
    print(f"The median is {new.p50 / old.p50:.2f} of {RELEASE}'s, and the p99 {new.p99 / old.p99:.2f}")


async def large(size: float) -> None:
    async with crowded(10_000 * size) as run:
        await measure("A large crowd", *run, size)


async def full(size: float) -> None:
    """Hasty players keep asking for tables, also once they are refused."""

    async def keep_asking() -> None:
        for _ in range(round((FILLING_SECONDS + MEASURED_SECONDS) * FILLING_A_SECOND * size)):
            await asyncio.gather(crowd.seat_table(), asyncio.sleep(1 / FILLING_A_SECOND))

    async with crowded(300 * size, haste=FILLERS_HASTE) as (server, crowd):
        light = await measure("A light load", server, crowd, size / 3)
        asking, until = crowd.start(keep_asking()), time.monotonic() + FILLING_SECONDS * size
        while not crowd.refused and time.monotonic() < until:
            await asyncio.sleep(0.1)
        heavy = await measure(
            "A full core" if crowd.refused else "The core never filled", server, crowd, size
        )
        asking.cancel()
    print(f"Over the light load's: median {heavy.p50 / light.p50:.1f}, p99 {heavy.p99 / light.p99:.1f}")


async def come_and_go(url: str, rounds: int) -> AsyncIterator[int]:
    """In each round people visit a table, half of whom lose their line, and two lists are uploaded."""
    book, file = Workbook(write_only=True), io.BytesIO()
    sheet = book.create_sheet()
    for hand in HANDS[:200]:
        sheet.append([" ".join(map(str, hand)), f"a note on {hand}"])
    book.save(file)
    names = "\n".join(f"Олена Коваль {chr(0x430 + at)}" for at in range(30)).encode("cp1251")
    async with aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(force_close=True)) as session:
        code = (await (await session.post("/api/tables", json={}, raise_for_status=True)).json())["code"]
        for number in range(1, rounds + 1):
            for visit in range(VISITS_A_ROUND):
                socket = await session.ws_connect(f"/api/tables/{code}/ws")
                await socket.send_json({"type": "hello", "v": 1, "token": f"{visit % 4:022}"})
                assert (await socket.receive_json())["type"] == "update"
                if visit % 2:
                    socket.get_extra_info("socket").shutdown(2)
                await socket.close()
            for path, content in (("hands", file.getvalue()), ("names", names)):
                body = {"file": base64.b64encode(content).decode()}
                await (await session.post(f"/api/{path}/read", json=body, raise_for_status=True)).read()
            yield number


async def collections(size: float) -> None:
    """3,000 play, while others come, go and upload. Then the 3,000 leave at once."""

    async def disturb() -> None:
        async for _ in come_and_go(server.url, SOAK_ROUNDS):
            await asyncio.sleep(1)

    with watched() as server:
        async with Crowd(server.url) as staying:
            await staying.fill(1)
            async with Crowd(server.url) as crowd:
                await crowd.fill(round(3000 * size / SEATS))
                disturbing = crowd.start(disturb())
                await measure("With visitors and uploads", server, crowd, size)
                assert not disturbing.done(), disturbing.exception()
            await asyncio.sleep(3)
            print(f"The longest collection, their leaving too: {server.longest_collection() * 1000:.1f} ms")


async def soak(size: float) -> None:
    """One table stays, so that the server never has the leisure for a full collection."""
    quarter = max(1, round(SOAK_ROUNDS * size / 4))
    with watched() as server:
        async with Crowd(server.url, haste=0.001) as crowd:
            await crowd.fill(1)
            sizes = [
                server.megabytes() async for at in come_and_go(server.url, 4 * quarter) if at % quarter == 0
            ]
            longest = server.longest_collection()
    print(
        f"{4 * quarter * VISITS_A_ROUND:,} connections and {8 * quarter} uploads."
        f" After each quarter: {', '.join(f'{one:.1f}' for one in sizes)} MB;"
        f" the last is {sizes[-1] / sizes[0]:.3f} of the first. Longest collection {longest * 1000:.1f} ms"
    )


def main() -> None:
    parts = {part.__name__: part for part in (tap, release, large, full, collections, soak)}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", type=float, default=1)
    parser.add_argument("parts", nargs="*", default=list(parts))
    given = parser.parse_args()
    if unknown := set(given.parts) - set(parts):
        parser.error(f"no such part: {', '.join(unknown)}")
    allow_many_connections()
    # A pause in this process would be counted against the server.
    for hand in HANDS:
        if max(hand) <= 10:
            answers(hand)
    gc.disable()
    for name in given.parts:
        asyncio.run(parts[name](given.size))
        gc.collect()


if __name__ == "__main__":
    main()
