"""Decides when garbage is collected. A collection stops every table while it looks at objects.

Only new objects are looked at during play. So what outlives a turn of the loop must end in no cycle, as
tests/server/test_garbage.py checks for connections, requests, uploads and tables.
"""

import asyncio
import gc
import sys
from collections.abc import Sized
from itertools import count

YOUNG_SECONDS, LOOK_EVERY = 0.1, 300
BURST, NEVER = 20_000, 2**30
# About what a connected player holds, with their part of a table.
BLOCKS_EACH = 300
# How many times the heap may grow before all of it is collected: with nobody connected, and as a last resort.
GROWTH_IF_EMPTY, GROWTH_IN_PLAY = 1.5, 10


def tame() -> None:
    """Leaves collections to `keep_collecting`, but for the young ones that a burst of new objects needs."""
    gc.freeze()
    gc.set_threshold(BURST, 0, NEVER)


async def keep_collecting(connections: Sized) -> None:
    """Collects by the clock. Python goes by growth, and play replaces objects without adding any."""
    needed = at_start = sys.getallocatedblocks()
    for times in count(1):
        await asyncio.sleep(YOUNG_SECONDS)
        gc.collect(1)
        crowd, growth = BLOCKS_EACH * len(connections), GROWTH_IN_PLAY if connections else GROWTH_IF_EMPTY
        if times % LOOK_EVERY == 0 and sys.getallocatedblocks() > growth * needed + crowd:
            gc.collect()
            needed = max(at_start, sys.getallocatedblocks() - crowd)
