"""Kills a real server again and again, in the middle of games, assignments and championships.

The seed picks the moves, and the acknowledgement after which each kill comes. What else is in flight then is
up to the machine.
"""

import asyncio
import multiprocessing
import sqlite3
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from itertools import cycle, islice
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from pathlib import Path
from random import Random

import aiohttp

from tests.kills.witnesses import Line, require, together
from tests.kills.witnesses.games import Club
from tests.kills.witnesses.league import League
from tests.kills.witnesses.school import School
from twentyfour.app.core.clock import Timer
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings
from twentyfour.store.database import FILE_NAME, read_only_uri

CAN_FORK = "forkserver" in multiprocessing.get_all_start_methods()
MOST_ACKNOWLEDGED = 40
# Half of the kills come at once, and half up to so many seconds later, in the middle of something else.
LONGEST_DELAY = 0.005
# Wine now and then leaves a killed process's connection open and silent, as a power cut would.
HANG_UP_SECONDS = 1
# A server that has not been killed by then ends by itself.
LIFE_SECONDS = 60

Party = Club | School | League


class HurriedClock:
    SPEED = 100

    def time(self) -> float:
        return time.perf_counter() * self.SPEED

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer:
        return asyncio.get_running_loop().call_later((when - self.time()) / self.SPEED, callback)


def serve(data: Path, seed: float, pipe: Connection) -> None:
    async def for_a_while() -> None:
        async with serving(Settings(data=data, clock=HurriedClock(), random=Random(seed))) as server:
            pipe.send(server.url)
            await asyncio.sleep(LIFE_SECONDS)

    asyncio.run(for_a_while())


@contextmanager
def doomed_server(data: Path, seed: float) -> Iterator[tuple[str, BaseProcess]]:
    context = multiprocessing.get_context("forkserver") if CAN_FORK else multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=serve, args=(data, seed, theirs))
    process.start()
    theirs.close()
    try:
        yield ours.recv(), process
    finally:
        process.kill()
        process.join()


async def play_until_killed(data: Path, parties: Sequence[Party], random: Random) -> None:
    left, delay = random.randint(1, MOST_ACKNOWLEDGED), max(0, random.uniform(-1, 1)) * LONGEST_DELAY
    loop, hanging_up = asyncio.get_running_loop(), asyncio.timeout(None)
    with doomed_server(data, random.random()) as (url, process):

        def kill() -> None:
            process.kill()
            hanging_up.reschedule(loop.time() + HANG_UP_SECONDS)

        def count_down() -> None:
            nonlocal left
            left -= 1
            if left == 0 and delay:
                loop.call_later(delay, kill)
            elif left == 0:
                kill()

        async with aiohttp.ClientSession() as session:
            with suppress(ConnectionError, TimeoutError):
                async with hanging_up:
                    await together(party.play(Line(session, url, count_down)) for party in parties)
    require(hanging_up.when(), "the server ended before it was killed")


async def run(data: Path, kills: int, seed: int = 24) -> Counter[str]:
    """Counts what was done. Raises Broken at the first thing that is lost, or counted twice."""
    random, tally = Random(seed), Counter[str]()
    parties: list[Party] = [kind(Random(random.random()), tally) for kind in (Club, School, League)]
    # Each also has the server to itself, or the quickest would take all the acknowledgements.
    for playing in islice(cycle([parties, *([party] for party in parties)]), kills):
        await play_until_killed(data, playing, random)
        with closing(sqlite3.connect(read_only_uri(data / FILE_NAME), uri=True)) as db:
            for party in playing:
                party.check(db)
    with closing(sqlite3.connect(read_only_uri(data / FILE_NAME), uri=True)) as db:
        require(db.execute("PRAGMA integrity_check").fetchall() == [("ok",)], "the store is damaged")
        for party in parties:
            party.check_all(db)
    return tally
