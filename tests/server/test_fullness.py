"""A full core refuses new play, and nothing else makes it seem full."""

import asyncio
from contextlib import suppress
from types import SimpleNamespace

import pytest

from tests.server.school import User
from twentyfour.app.core.turns import Turns
from twentyfour.server.fullness import keep_watching
from twentyfour.server.requests import APP
from twentyfour.tables.options import Options
from twentyfour.tables.roster import Roster

# For each look: the seconds that passed, the loop's CPU seconds, and those of them that were long work.
IDLE, STRAINED = (0.101, 0.001, 0), (0.105, 0.09, 0)


async def is_full_after(looks):
    app, left, now = SimpleNamespace(turns=Turns(), full=False), list(looks), [0, 0]

    async def sleep(_seconds):
        if not left:
            raise asyncio.CancelledError
        passed, worked, sliced = left.pop(0)
        now[:] = now[0] + passed, now[1] + worked
        app.turns.sliced_seconds += sliced

    with suppress(asyncio.CancelledError):
        await keep_watching(app, lambda: now[0], lambda: now[1], sleep)
    return app.full


@pytest.mark.parametrize(
    ("looks", "full"),
    [
        pytest.param([STRAINED] * 16, True, id="games keep it late"),
        pytest.param([STRAINED, STRAINED, IDLE] * 20, True, id="most of the time"),
        pytest.param([STRAINED] * 99 + [IDLE] * 15, False, id="no more"),
        pytest.param([STRAINED] * 15, False, id="a school arrives at once"),
        pytest.param([(0.101, 0.09, 0)] * 99, False, id="busy and on time"),
        pytest.param([(0.105, 0.075, 0)] * 99, False, id="a slow core with room to spare"),
        pytest.param([IDLE, (20, 20, 0)], False, id="one long request"),
        pytest.param([(0.105, 0.105, 0.1)] * 99, False, id="long work in slices"),
        pytest.param([IDLE, (3600, 0, 0)], False, id="a sleep"),
        pytest.param([(0.2, 0.05, 0)] * 99, False, id="other programs"),
    ],
)
async def test_what_fills_the_core(looks, full):
    assert await is_full_after(looks) == full


async def test_new_play_is_refused_and_play_under_way_goes_on(room):
    teacher, app = await User(room).called("Oak"), room.server.app[APP]
    ann, _ = await room.game(2)
    app.full = True
    await teacher.do("open_class", {"key": "a", "name": "A", "pupils": ["Ada"]})
    openings = {"open_table": {}, "open_championship": {}, "open_lesson": {"class_key": "a"}}
    for name, texts in openings.items():
        status, content = await teacher.raw(name, {}, **texts)
        assert (status, b'"server_busy"' in content) == (503, True)
    await room.win_layout(ann)
    await ann.do("stop")
    await ann.do("start")
    assert (await room.join(ann.code)).goodbye is None
    # This is how a championship's director opens a round.
    with app.store.writing() as db:
        assert room.hall.add(db, [Roster(Options())])
    app.full = False
    await teacher.do("open_table", {})
