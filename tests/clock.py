"""A clock for the server that stands still until it is moved."""

import asyncio
import math
from collections.abc import Callable
from dataclasses import dataclass


@dataclass(eq=False)
class Alarm:
    when: float
    callback: Callable[[], object]
    clock: "ManualClock"

    def cancel(self) -> None:
        if self in self.clock.alarms:
            self.clock.alarms.remove(self)


class ManualClock:
    def __init__(self) -> None:
        self.now = 1000.0
        self.alarms: list[Alarm] = []

    def time(self) -> float:
        return self.now

    def call_at(self, when: float, callback: Callable[[], object]) -> Alarm:
        self.alarms.append(Alarm(when, callback, self))
        return self.alarms[-1]

    async def skip(self, until: float = math.inf) -> float | None:
        """Jump to the next timer. Returns the seconds that passed, or None if none is due."""
        await asyncio.sleep(0)
        alarm = min(self.alarms, key=lambda alarm: alarm.when, default=None)
        if alarm is None or alarm.when > until:
            return None
        self.alarms.remove(alarm)
        before, self.now = self.now, max(self.now, alarm.when)
        alarm.callback()
        await asyncio.sleep(0)
        return self.now - before

    async def advance(self, seconds: float) -> None:
        until = self.now + seconds
        while await self.skip(until) is not None:
            pass
        self.now = until
