"""The real server under load, with its store on, against a bare relay: python -m benchmarks.load [PART…]

The parts are cost, crowds, lesson and duel. The server and the relay each run in a process of their own,
on loopback. The whole takes about a quarter of an hour.
"""

import asyncio
import gc
import io
import os
import re
import statistics
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from random import Random
from subprocess import PIPE

import aiohttp
import msgspec
import psutil

from benchmarks.crowd import Tally, seat_table
from benchmarks.stalls import store_lesson
from tests.clock import ManualClock
from tests.moves import Json, next_request
from twentyfour.app.live.hall import Hall
from twentyfour.cli.serve import allow_many_connections
from twentyfour.store.database import Store
from twentyfour.tables import wire
from twentyfour.tables.attendance import Screen
from twentyfour.tables.options import Options

SEATING_SECONDS, WARM_UP_SECONDS, MEASURED_SECONDS = 120, 25, 40
# How many tables are being opened at any moment, until all are.
ARRIVING = 10
FIRST_RELEASE = "8f1b3de"


@dataclass
class Run:
    tally: Tally
    cpu_seconds: float
    idle_mb: float
    loaded_mb: float

    @property
    def cost(self) -> float:
        return self.cpu_seconds / self.tally.actions


@contextmanager
def started(*arguments: str, source: str = "") -> Iterator[tuple[str, psutil.Process]]:
    command, env = [sys.executable, "-m", *arguments], os.environ | ({"PYTHONPATH": source} if source else {})
    with subprocess.Popen(command, stdout=PIPE, text=True, env=env) as process:
        try:
            assert process.stdout
            yield re.findall(r"http://[\d.:]+", process.stdout.readline())[0], psutil.Process(process.pid)
        finally:
            process.kill()


def cpu(process: psutil.Process) -> float:
    return float(process.cpu_times().user + process.cpu_times().system)


def megabytes(process: psutil.Process) -> float:
    return float(process.memory_info().rss / 1e6)


async def load(tables: int, seats: int, options: Json, source: str = "", *, school: bool = False) -> Run:
    """With `school`, a class opens its reviews and a teacher uploads a list while it is measured."""
    tally, random = Tally(), Random(0)
    playing: list[asyncio.Task[None]] = []

    async def seat(count: int) -> None:
        for _ in range(count):
            players = await seat_table(session, url, seats, options, tally, random)
            playing.extend(asyncio.create_task(player.play()) for player in players)

    with tempfile.TemporaryDirectory(dir=".") as folder:
        lesson = await store_lesson(Path(folder), hands=30, tries=3) if school else ""
        serve = ("twentyfour", "--no-browser", "--port", "0", "--data", folder)
        with started(*serve, source=source) as (url, server):
            idle = megabytes(server)
            school_run = (sys.executable, "-m", "benchmarks.reviewers", url, lesson)
            visitors = school and await asyncio.create_subprocess_exec(*school_run, stdin=PIPE, stdout=PIPE)
            async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
                async with asyncio.timeout(SEATING_SECONDS):
                    await asyncio.gather(*(seat(len(range(at, tables, ARRIVING))) for at in range(ARRIVING)))
                await asyncio.sleep(WARM_UP_SECONDS)
                tally.counting, before = True, cpu(server)
                ending = asyncio.create_task(asyncio.sleep(MEASURED_SECONDS))
                disturbing = asyncio.create_task(disturb(visitors, tally)) if visitors else ending
                await ending
                tally.counting = False
                run = Run(tally, cpu(server) - before, idle, megabytes(server))
                await disturbing
                for task in asyncio.all_tasks() - {asyncio.current_task()}:
                    task.cancel()
    return run


async def disturb(visitors: asyncio.subprocess.Process, tally: Tally) -> None:
    began, first = time.monotonic(), len(tally.delays)
    told, _ = await visitors.communicate(b"\n")
    assert visitors.returncode == 0
    print(
        f"{told.decode().strip()} took {time.monotonic() - began:.0f} s;"
        f" meanwhile {percentiles(tally.delays[first:])}"
    )


async def relay(tables: int, seats: int, like: Tally) -> float:
    """The CPU seconds that a relay needs for as many actions, messages and bytes, at the same pace."""
    random, size, broadcasts = Random(0), like.bytes // like.messages, like.messages / seats / like.actions

    async def read(socket: aiohttp.ClientWebSocketResponse) -> None:
        async for _ in socket:
            pass

    with started("benchmarks.relay") as (url, process):
        async with aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0)) as session:
            sockets = [await session.ws_connect(f"{url}/{at // seats}") for at in range(tables * seats)]
            readers = [asyncio.create_task(read(socket)) for socket in sockets]
            before, began = cpu(process), time.monotonic()
            for at in range(like.actions):
                await asyncio.sleep(began + at * MEASURED_SECONDS / like.actions - time.monotonic())
                count = int((at + 1) * broadcasts) - int(at * broadcasts)
                await random.choice(sockets).send_str(f"{size} " * count)
            spent = cpu(process) - before
            for reader in readers:
                reader.cancel()
    return spent


async def long_game(folder: Path, actions: int = 20_000) -> tuple[float, float]:
    """Microseconds of CPU for an action, in the first and the last tenth of one duel that nobody wins."""
    with closing(Store(folder)) as store:
        clock = ManualClock()
        hall = Hall(store, clock, Random(0), allowance=0)
        code, random = hall.create(Options(solvable_only=True)), Random(0)
        costs: list[float] = []
        inboxes: list[list[bytes]] = [[], []]
        screens = [Screen(inbox.append, lambda: None) for inbox in inboxes]
        table = await hall.find(code)
        assert table
        for at, screen in enumerate(screens):
            hall.arrive(table, screen, wire.Hello(v=1, token=str(at) * 22))
        hall.receive(table, screens[0], wire.Start(id="start"))
        assert table.match
        while len(costs) < actions:
            state = table.match.state
            hall.flush()
            # Whoever holds more cards wins the layout.
            behind = max((0, 1), key=lambda at: len(state.seats[at].pile))
            seat = behind if state.answering is None else state.answering
            request = next_request(msgspec.json.decode(inboxes[seat][-1]), random, slips=0)
            if request is None:
                await clock.skip()
                continue
            message = msgspec.convert({**request, "id": str(len(costs))}, wire.AnyMove)
            before = time.process_time()
            hall.receive(table, screens[seat], message)
            hall.flush()
            costs.append((time.process_time() - before) * 1e6)
        assert table.match.logged > actions
    return statistics.mean(costs[: actions // 10]), statistics.mean(costs[-actions // 10 :])


def percentiles(delays: list[float]) -> str:
    found = statistics.quantiles(delays, n=100)
    return f"p50 {found[49] * 1000:.1f} ms, p99 {found[98] * 1000:.1f} ms"


def report(name: str, tables: int, run: Run) -> None:
    tally = run.tally
    print(
        f"{name}: {tally.actions / MEASURED_SECONDS:.0f} actions a second ({len(tally.delays)} timed),"
        f" {percentiles(tally.delays)}, errors {dict(tally.errors)}\n"
        f"  CPU {run.cost * 1e6:.0f} µs an action,"
        f" {run.cpu_seconds / MEASURED_SECONDS / tables * 1000:.2f} ms a second a table;"
        f" memory {run.loaded_mb:.0f} MB, {(run.loaded_mb - run.idle_mb) / tables * 1000:.0f} KB a table",
        flush=True,
    )


def cost() -> None:
    """Ours runs before and after the first release, for the machine's speed drifts."""
    with tempfile.TemporaryDirectory() as folder:
        archive = io.BytesIO(subprocess.check_output(["git", "archive", FIRST_RELEASE, "src"]))
        with tarfile.open(fileobj=archive) as tree:
            tree.extractall(folder, filter="data")
        before, first, after = (
            asyncio.run(load(1000, 3, {}, source)) for source in ("", f"{folder}/src", "")
        )
    bare = asyncio.run(relay(1000, 3, after.tally)) / after.tally.actions
    for name, run in (("now", before), ("first release", first), ("now, again", after)):
        report(f"1,000 tables of 3, {name}", 1000, run)
    ours = (before.cost + after.cost) / 2
    print(
        f"An action takes {ours / first.cost:.2f} of the first release's CPU,"
        f" and {after.cost / bare:.1f} times the relay's {bare * 1e6:.0f} µs"
    )


def crowds() -> None:
    for tables, school in ((2000, False), (2000, True), (2667, False), (3334, False)):
        try:
            report(f"{tables:,} tables of 3", tables, asyncio.run(load(tables, 3, {}, school=school)))
        except TimeoutError:
            print(f"{tables:,} tables of 3: not all were seated in {SEATING_SECONDS} s")


def lesson() -> None:
    report("1 class of 100", 1, asyncio.run(load(1, 100, {"format": "class"})))


def duel() -> None:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        early, late = asyncio.run(long_game(Path(folder)))
    print(f"One duel of 20,000 actions: {early:.0f} µs an action early, {late:.0f} µs late")


def main() -> None:
    allow_many_connections()
    # A pause in this process would be counted against the server.
    gc.disable()
    parts = {part.__name__: part for part in (cost, crowds, lesson, duel)}
    for name in sys.argv[1:] or parts:
        parts[name]()


if __name__ == "__main__":
    main()
