"""The beat of a crowded server, its alarms and its collector."""

import asyncio
import gc
import selectors
import socket
import sys
import weakref
from contextlib import ExitStack, closing

import pytest

from twentyfour.app.core.clock import NEAR_SECONDS, FineClock
from twentyfour.server import collector
from twentyfour.server.pace import BEAT_FOR_EACH_SOCKET, PacedLoop, PacedSelector, beat_for
from twentyfour.tables.race import ALLOWANCE


def test_sockets_are_read_once_a_beat_and_the_beat_grows_with_the_crowd():
    now, rests = [0.0], []

    def rest(seconds):
        rests.append(seconds)
        now[0] += seconds

    with PacedSelector(lambda: now[0], rest) as selector, ExitStack() as sockets:
        for crowd in range(1, 4):
            ours, theirs = map(sockets.enter_context, socket.socketpair())
            selector.register(ours, selectors.EVENT_READ)
            theirs.send(b"x")
            while len(selector.select(20)) < crowd:
                pass
            assert selector.select(0) == []
            assert len(selector.select()) == crowd
            assert rests[-1] == pytest.approx(crowd * BEAT_FOR_EACH_SOCKET)
        # A loop that never runs out of work still reads them.
        now[0] += 2 * BEAT_FOR_EACH_SOCKET
        assert len(selector.select(0)) == 3


def test_a_late_beat_does_not_put_off_the_next():
    now = [0.0]

    def rest(seconds):
        now[0] += seconds

    ours, theirs = socket.socketpair()
    with PacedSelector(lambda: now[0], rest) as selector, ours, theirs:
        selector.register(ours, selectors.EVENT_WRITE)
        selector.select()
        now[0] += 1.5 * BEAT_FOR_EACH_SOCKET
        looks = [selector.select() and now[0] / BEAT_FOR_EACH_SOCKET for _ in range(2)]
    assert looks == pytest.approx([1.5, 2])


@pytest.mark.parametrize("sockets", [3000, 4500, 6000, 10_000])
def test_in_a_crowd_a_look_comes_soon_after_a_race_closes(sockets):
    beat = beat_for(sockets)
    assert beat < 0.03
    assert -ALLOWANCE % beat == pytest.approx(0.008)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows keeps its usual loop")
def test_a_timer_rings_at_the_first_look_after_it_is_due_and_never_before():
    now, rung = [0.0], []
    beat = BEAT_FOR_EACH_SOCKET

    def rest(seconds):
        now[0] += seconds

    async def work():
        await asyncio.sleep(0)
        now[0] += 0.1 * beat
        for delay in (0.1, 0.95):
            loop.call_later(delay * beat, lambda: rung.append(now[0] / beat))
        # The first falls due in the middle of this beat's work.
        now[0] += 0.2 * beat
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        assert rung == []
        await asyncio.sleep(1.2 * beat)

    # Its only socket is the loop's own.
    with closing(PacedLoop(PacedSelector(lambda: now[0], rest))) as loop:
        loop.run_until_complete(work())
    assert rung == pytest.approx([1, 2])


async def test_alarms_ring_in_order_past_one_that_is_cancelled_and_one_that_fails():
    clock, rung, last, faults = FineClock(), [], asyncio.Event(), []
    asyncio.get_running_loop().set_exception_handler(lambda _, fault: faults.append(fault["exception"]))
    past = clock.time() - 10
    clock.call_at(past + 3600, lambda: rung.append("not due"))
    clock.call_at(past + 4, lambda: clock.call_at(clock.time() + NEAR_SECONDS, last.set))
    clock.call_at(past + 3, lambda: rung.append("third"))
    clock.call_at(past + 2, lambda: 1 / 0)
    clock.call_at(past + 1, lambda: rung.append("first"))
    clock.call_at(past, lambda: rung.append("cancelled")).cancel()
    await asyncio.wait_for(last.wait(), 20)
    assert (rung, list(map(type, faults))) == (["first", "third"], [ZeroDivisionError])


@pytest.mark.parametrize(("crowd", "most"), [(0, 200), (10, 6200)])
async def test_old_garbage_is_collected_once_the_heap_is_twice_what_the_crowd_needs(monkeypatch, crowd, most):
    class Cycle:
        def __init__(self):
            self.itself = self

    blocks = [100]
    monkeypatch.setattr(collector, "LOOK_SECONDS", 0)
    monkeypatch.setattr(collector.sys, "getallocatedblocks", lambda: blocks[0])
    gc.disable()
    garbage = weakref.ref(Cycle())
    collecting = asyncio.create_task(collector.collect_when_doubled(range(crowd)))
    collector.pass_over()
    try:
        for blocks[0], left in ((100, True), (most, True), (most + 1, False)):
            await asyncio.sleep(0)
            assert (garbage() is not None) == left
    finally:
        collecting.cancel()
        gc.enable()
