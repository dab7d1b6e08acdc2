"""Telling when the core is full, so that new tables are refused before the games under way slow down."""

import asyncio
import time
from collections import deque
from collections.abc import Awaitable, Callable

from twentyfour.app.core.context import App

LOOK_SECONDS, LOOKS_KEPT = 0.1, 30
# A look is late by about as long as a move waits.
LATE_SECONDS = 0.004
# Below this share there is room to spare, or the loop is held by another program or the computer's sleep.
BUSY_SHARE = 0.8


async def keep_watching(
    app: App,
    clock: Callable[[], float] = time.perf_counter,
    cpu: Callable[[], float] = time.thread_time,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> None:
    """Set `app.full` while most recent looks came late through the loop's own work.

    Long work does not count, since it gives way to moves.
    """
    strained = deque([False], LOOKS_KEPT)
    while True:
        began, before = clock(), cpu() - app.turns.sliced_seconds
        await sleep(LOOK_SECONDS)
        passed, worked = clock() - began, cpu() - app.turns.sliced_seconds - before
        strained.append(passed > LOOK_SECONDS + LATE_SECONDS and worked > BUSY_SHARE * passed)
        app.full = sum(strained) > LOOKS_KEPT / 2
