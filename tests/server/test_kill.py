"""A few kills of the real server, amid games, assignments and championships."""

import multiprocessing

from tests.kills import killing
from twentyfour.rules.formats import FORMATS

# Windows starts each server from nothing, which takes seconds.
KILLS = 50 if killing.CAN_FORK else 15


async def test_nothing_acknowledged_is_lost_or_counted_twice(tmp_path):
    if killing.CAN_FORK:
        multiprocessing.set_forkserver_preload(["pytest", "tests.kills.warm"])
    done = await killing.run(tmp_path, KILLS)
    assert all(done[f"moves acknowledged: {name}"] for name in (*FORMATS, "championship"))
    assert done["assignments finished"]
    assert done["championship rounds finished"] or not killing.CAN_FORK
