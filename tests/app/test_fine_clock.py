"""The alarms that tables and connections set."""

import asyncio

from twentyfour.app.core.clock import NEAR_SECONDS, FineClock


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
