"""A crowded server works in beats.

Waking for each message costs more than taking several in a row, with the processor's caches warm and one
commit for them all.
"""

import asyncio
import selectors
import sys
import time
from collections.abc import Callable
from contextvars import Context
from typing import TypeVarTuple

from twentyfour.server import collector
from twentyfour.tables.race import ALLOWANCE

# Seconds. A family or a class waits for nothing that it could notice.
BEAT_FOR_EACH_SOCKET = 0.000_010
# A whole number of beats just outlasts a race, so that it does not close just after a look.
RACE_SECONDS = ALLOWANCE + 0.008
FEWEST_BEATS, SOCKETS_FOR_ONE_MORE = 9, 400

Given = TypeVarTuple("Given")


def beat_for(sockets: int) -> float:
    """It grows with the crowd, and shrinks again once its own work would add too much to the wait."""
    beats = max(FEWEST_BEATS, sockets // SOCKETS_FOR_ONE_MORE)
    return min(sockets * BEAT_FOR_EACH_SOCKET, RACE_SECONDS / beats)


class PacedSelector(selectors.DefaultSelector):
    """Looks at the sockets once a beat. They are then read in the order that their data arrived."""

    def __init__(
        self, clock: Callable[[], float] = time.monotonic, sleep: Callable[[float], None] = time.sleep
    ) -> None:
        super().__init__()
        self.clock, self._sleep, self.looked, self._beat = clock, sleep, clock(), 0.0

    def select(self, timeout: float | None = None) -> list[tuple[selectors.SelectorKey, int]]:
        """The timeout counts from the last look, as the loop's time does."""
        # The loop may still have work. If that is long work, it would add to the wait, so the beat is halved.
        beat = self._beat / 2 if timeout == 0 else self._beat
        # Beats keep to a grid, so one that is late does not put off the rest.
        if beat and (early := (self.looked // beat + 1) * beat - self.clock()) > 0:
            collector.pass_over()
            if timeout == 0:
                return []
            self._sleep(early)
        ready = super().select(timeout and max(0, self.looked + timeout - self.clock()))
        self.looked = self.clock()
        self._beat = beat_for(len(self.get_map()))
        return ready


class PacedLoop(asyncio.SelectorEventLoop):
    """Its time stands still between looks, so that timers too ring once a beat, and share its commit."""

    def __init__(self, selector: PacedSelector) -> None:
        self._paced = selector
        super().__init__(selector)

    def time(self) -> float:
        return self._paced.looked

    def call_later(
        self,
        delay: float,
        callback: Callable[[*Given], object],
        *args: *Given,
        context: Context | None = None,
    ) -> asyncio.TimerHandle:
        """From the true time, or a race could close early."""
        return self.call_at(self._paced.clock() + delay, callback, *args, context=context)


def paced_loop() -> asyncio.AbstractEventLoop:
    """On Windows a selector takes only 512 sockets, so the usual loop stays."""
    return asyncio.new_event_loop() if sys.platform == "win32" else PacedLoop(PacedSelector())
