"""The time that tables keep."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from time import perf_counter
from typing import Protocol

DAY = 86_400
NEAR_SECONDS = 0.25


class Timer(Protocol):
    def cancel(self) -> None: ...


class Clock(Protocol):
    """The part of an event loop that the tables need, so that a test can be the clock."""

    def time(self) -> float: ...

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer: ...


@dataclass(slots=True)
class _Alarm:
    when: float
    callback: Callable[[], object] | None

    def cancel(self) -> None:
        self.callback = None


class FineClock:
    """A clock fine enough for a race: on Windows before Python 3.13 the loop's own ticks every 15.6 ms.

    Its alarms share one of the loop's timers, which are slow to set and to sort by the thousand. Most are
    cancelled, so they are sorted only once they are near.
    """

    time = staticmethod(perf_counter)

    def __init__(self) -> None:
        self._near: list[tuple[float, int, _Alarm]] = []
        self._far: dict[float, list[_Alarm]] = {}
        self._serials = count()
        self._timer: Timer | None = None

    def call_at(self, when: float, callback: Callable[[], object], /) -> Timer:
        alarm, near = _Alarm(when, callback), when - when % NEAR_SECONDS
        if near in self._far:
            self._far[near].append(alarm)
        elif near > self.time():
            self._far[near] = [alarm]
            self._sort_in(_Alarm(near, lambda: self._sort_in(*self._far.pop(near))))
        else:
            self._sort_in(alarm)
        return alarm

    def _sort_in(self, *alarms: _Alarm) -> None:
        for alarm in alarms:
            if alarm.callback:
                heappush(self._near, (alarm.when, next(self._serials), alarm))
                if self._near[0][2] is alarm:
                    self._wind()

    def _wind(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._near:
            due = self._near[0][0]
            self._timer = asyncio.get_running_loop().call_later(due - self.time(), self._ring, due)

    def _ring(self, due: float) -> None:
        # A loop may wake a timer a little early.
        now = max(self.time(), due)
        try:
            while self._near and self._near[0][0] <= now:
                if callback := heappop(self._near)[2].callback:
                    callback()
        finally:
            self._wind()
