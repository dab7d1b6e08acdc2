"""Sharing the one event loop, so that no client can make the others wait.

A thread would not help: this work holds the GIL.
"""

import asyncio
from time import perf_counter
from typing import TypeVar

from twentyfour.slices import Sliced

# The seconds of one turn of the loop in which a move may begin, or any other request; and for all long work.
# Moves have longer, so that they do not queue behind a burst of requests.
MOVES_SECONDS, REQUESTS_SECONDS, SLICE_SECONDS = 0.012, 0.002, 0.002
# A move is read, played and stored in three turns, and should wait for one slice at most.
TURNS_OF_A_MOVE = 3
# Of those who wait, so many try in each turn. If thousands did, trying would take all the time.
AWAKE = 64

T = TypeVar("T")


class Turns:
    def __init__(self) -> None:
        self._began: float | None = None
        # How long all long work has taken.
        self.sliced_seconds = 0.0
        self._slicing = asyncio.Lock()
        self._queues = {seconds: asyncio.Semaphore(AWAKE) for seconds in (MOVES_SECONDS, REQUESTS_SECONDS)}

    async def wait(self, seconds: float = REQUESTS_SECONDS) -> None:
        """Wait for a turn before a short piece of work, so that a burst is spread over several turns."""
        if self._is_past(seconds):
            async with self._queues[seconds]:
                while self._is_past(seconds):
                    await asyncio.sleep(0)
        if self._began is None:
            self._began = perf_counter()
            asyncio.get_running_loop().call_soon(self._end)

    def _is_past(self, seconds: float) -> bool:
        return self._began is not None and perf_counter() - self._began > seconds

    def _end(self) -> None:
        self._began = None

    async def finish(self, work: Sliced[T]) -> T:
        """Do long work a slice at a time, in turn with any other."""
        try:
            while True:
                async with self._slicing:
                    began = perf_counter()
                    try:
                        next(work)
                        while perf_counter() - began < SLICE_SECONDS:
                            next(work)
                    finally:
                        self.sliced_seconds += perf_counter() - began
                    for _ in range(TURNS_OF_A_MOVE):
                        await asyncio.sleep(0)
        except StopIteration as done:
            result: T = done.value
            # Or a crowd of short ones could all finish in the same turn.
            await self.wait()
            return result
        finally:
            work.close()
