"""How long the server takes over a practice hand, a hint and a result, beside /healthz in the same run.

Usage: python benchmarks/practice.py

Times are round trips on loopback, with the client in the same process; the CPU time is of both, and
is the figure to trust on a busy machine. "Cold" empties the solver's caches before each request. The
learner has as many results as a level is made from, in a store of 250,000.
"""

import asyncio
import gc
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import closing
from datetime import date
from functools import _lru_cache_wrapper
from pathlib import Path
from random import Random
from statistics import median
from typing import Any

from aiohttp import ClientSession

from twentyfour.hands.choice import every_hand
from twentyfour.learning.work import Outcome, Work
from twentyfour.server import collector
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings
from twentyfour.store import profiles, work
from twentyfour.store.database import Store

TARGET_MS = 20
OTHER_PROFILES = 2500
REQUESTS = 300
HANDS = list(every_hand(1, 13))
# By token, the share of hands given up. The first stays on level 1, whose hands take the longest to find.
LEARNERS = {"a-beginner-who-misses-much": 0.6, "an-expert-who-misses-little": 0.1}

random = Random(1)
Call = Callable[[], tuple[str, dict[str, Any] | None]]
Caches = list["_lru_cache_wrapper[Any]"]
CALLS: dict[str, Call] = {
    "healthz (baseline)": lambda: ("/healthz", None),
    "hand": lambda: ("/api/practice/hand?courts=true", None),
    "hint": lambda: ("/api/practice/hints", {"cards": random.choice(HANDS)}),
    "hint after a step": lambda: (
        "/api/practice/hints",
        {"cards": random.choice(HANDS), "taps": [[0, "*", 1]]},
    ),
    "result, stored": lambda: (
        "/api/practice/attempts",
        {"id": f"{random.getrandbits(64):x}", "cards": random.choice(HANDS), "move": "give_up"},
    ),
}


def fill_store(folder: Path) -> None:
    with closing(Store(folder)) as store, store.writing() as db:
        for _ in range(OTHER_PROFILES):
            other = profiles.create(db, 0).id
            for number in range(100):
                work.save(db, other, practised(number, (1, 2, 3, 4), "right"))
        for token, missed in LEARNERS.items():
            profile = profiles.create(db, 0).id
            profiles.add_secret(db, profile, token)
            for number in range(work.RECENT):
                # The last three make a missed kind due, which is the slower way to a hand.
                left = work.RECENT - number
                gave_up = left == 3 or (left > 3 and random.random() < missed)
                outcome: Outcome = "gave_up" if gave_up else "right"
                work.save(db, profile, practised(number, random.choice(HANDS), outcome))


def practised(number: int, cards: tuple[int, ...], outcome: Outcome) -> Work:
    return Work(key=str(number), context="practice", cards=cards, at=0, day=date.min, ms=9, outcome=outcome)


def solver_caches() -> Caches:
    caches = [found for found in gc.get_objects() if isinstance(found, _lru_cache_wrapper)]
    return [cache for cache in caches if cache.__module__.startswith("twentyfour.arithmetic")]


async def measure(session: ClientSession, call: Call, caches: Caches) -> tuple[list[float], list[float]]:
    """Each request's milliseconds by the clock, and of CPU."""
    times, cpu = [], []
    for _ in range(REQUESTS):
        for cache in caches:
            cache.cache_clear()
        path, body = call()
        headers = {"Authorization": f"Bearer {random.choice(list(LEARNERS))}"}
        start, cpu_start = time.perf_counter(), time.process_time()
        async with session.request("POST" if body else "GET", path, json=body, headers=headers) as response:
            await response.read()
        times.append((time.perf_counter() - start) * 1000)
        cpu.append((time.process_time() - cpu_start) * 1000)
    return times, cpu


def p99(times: list[float]) -> float:
    return sorted(times)[len(times) * 99 // 100 - 1]


async def main(folder: Path) -> bool:
    fill_store(folder)
    met, baseline = True, 0.0
    print(f"{'request':26}{'median ms':>10}{'p99 ms':>8}{'p99 CPU ms':>12}{'x baseline':>12}")
    async with (
        serving(Settings(data=folder, port=0)) as server,
        ClientSession(server.url, raise_for_status=True) as session,
    ):
        caches = solver_caches()
        collector.tame()
        for name, call in CALLS.items():
            for cold in (True, False) if baseline else (False,):
                times, cpu = await measure(session, call, caches if cold else [])
                middle = median(times)
                baseline = baseline or middle
                met &= p99(times) < TARGET_MS
                figures = f"{middle:10.2f}{p99(times):8.2f}{p99(cpu):12.2f}{middle / baseline:12.1f}"
                print(f"{name + ', cold' * cold:26}{figures}")
    print(f"Every p99 under {TARGET_MS} ms: {'yes' if met else 'NO'}")
    return met


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(0 if asyncio.run(main(Path(scratch))) else 1)
