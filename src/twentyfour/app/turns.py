"""Sharing the one event loop, so that no client can make the others wait.

A thread would not help: this work holds the GIL.
"""

import asyncio
from time import perf_counter
from typing import TypeVar

from twentyfour.slices import Sliced

# The seconds that one turn of the loop gives to requests, and to all long work together.
REQUESTS_SECONDS = 0.010
SLICE_SECONDS = 0.002
# A move is read, played and stored in three turns, and should wait for one slice at most.
TURNS_OF_A_MOVE = 3

T = TypeVar("T")


class Turns:
    def __init__(self) -> None:
        self._began: float | None = None
        self._slicing = asyncio.Lock()

    async def wait(self) -> None:
        """Before a short piece of work. A burst of them is spread over several turns of the loop."""
        while self._began is not None and perf_counter() - self._began > REQUESTS_SECONDS:
            await asyncio.sleep(0)
        if self._began is None:
            self._began = perf_counter()
            asyncio.get_running_loop().call_soon(self._end)

    def _end(self) -> None:
        self._began = None

    async def finish(self, work: Sliced[T]) -> T:
        """Do long work a slice at a time, in turn with any other."""
        try:
            while True:
                async with self._slicing:
                    until = perf_counter() + SLICE_SECONDS
                    next(work)
                    while perf_counter() < until:
                        next(work)
                    for _ in range(TURNS_OF_A_MOVE):
                        await asyncio.sleep(0)
        except StopIteration as done:
            result: T = done.value
            # Or a crowd of short ones could all finish in the same turn.
            await self.wait()
            return result
        finally:
            work.close()
