"""Noticing that a connection has died without a word: within two seconds, while it matters.

Not aiohttp's heartbeat, which has one pace, and sends all of a second's pings at the same moment.
"""

from collections.abc import Callable

from twentyfour.app.core.clock import Clock
from twentyfour.app.core.limits import HEARTBEAT_SECONDS
from twentyfour.app.live.visit import Visit

ANSWERING_SECONDS = 1
# A probe is waited for twice, so that a stall of the server's own condemns nobody.
WAITS = 2


class Pulse:
    """Watches one connection. Silence in an answer leaves only the table, so a false alarm costs little."""

    def __init__(
        self, clock: Clock, probe: Callable[[], None], drop: Callable[[], None], visit: Visit
    ) -> None:
        self._clock, self._probe, self._drop, self._visit = clock, probe, drop, visit
        self._closely = self._left = False
        self._heard = clock.time()
        self._expect()

    def mind(self, closely: bool) -> None:
        if closely != self._closely:
            self._closely, self._heard = closely, self._clock.time()
            self.stop()
            self._expect()

    def heard(self) -> None:
        self._heard = self._clock.time()
        if self._waited:
            # Cancelling a timer costs less than letting it ring.
            self.stop()
            self._expect()
        if self._left:
            self._left = False
            self._visit.arrive()

    def stop(self) -> None:
        self._timer.cancel()

    def _expect(self) -> None:
        self._quiet_since, self._waited = self._heard, 0
        quiet = ANSWERING_SECONDS if self._closely else HEARTBEAT_SECONDS
        self._timer = self._clock.call_at(self._heard + quiet, self._check)

    def _check(self) -> None:
        if self._heard != self._quiet_since:
            self._expect()
        elif self._waited < WAITS:
            if not self._waited:
                self._probe()
            self._waited += 1
            patience = ANSWERING_SECONDS if self._closely else HEARTBEAT_SECONDS / 2
            self._timer = self._clock.call_at(self._clock.time() + patience / WAITS, self._check)
        elif self._closely:
            self._closely, self._left = False, True
            self._expect()
            self._visit.leave()
        else:
            self._drop()
