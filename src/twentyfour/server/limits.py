"""The server's limits, all well above real use. docs/hosting.md lists them."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from itertools import accumulate

from twentyfour.rules.actions import Refusal

MESSAGE_BYTES = 16 * 1024
BODY_BYTES = 256 * 1024
NESTING = 8
MESSAGE_BURST, MESSAGES_A_SECOND = 100, 20
CONNECTIONS = 10_000
UNSENT_MESSAGES = 200
HELLO_SECONDS = 10
CLOSING_SECONDS = 3
HEARTBEAT_SECONDS = 10
MISS_BURST, MISSES_A_SECOND = 100, 1
GUESS_DELAY_SECONDS = 2
DELAYED_AT_ONCE = 250

# A string that never closes is taken to the end, so that no text is scanned twice.
_STRING_OR_BRACKET = re.compile(r'"(?:[^"\\]|\\.?)*+"?|([\[\]{}])', re.DOTALL)


def check_nesting(text: str) -> None:
    if text.count("[") + text.count("{") > NESTING:
        steps = (1 if found in "[{" else -1 for found in _STRING_OR_BRACKET.findall(text) if found)
        if max(accumulate(steps), default=0) > NESTING:
            raise Refusal("refusal.too_deep", depth=NESTING)


@dataclass(slots=True)
class Bucket:
    """Allows a burst, and then a steady rate."""

    burst: float
    rate: float
    at: float
    spent: float = 0

    def left(self, now: float) -> float:
        self.spent, self.at = max(0, self.spent - (now - self.at) * self.rate), now
        return self.burst - self.spent

    def spend(self, now: float) -> float:
        """What is left afterwards. It goes below zero, as far as one more burst."""
        self.spent = min(self.burst - self.left(now) + 1, 2 * self.burst)
        return self.burst - self.spent


@dataclass
class GuessBrake:
    """Slows an address that keeps trying wrong codes. It is never banned: a whole school may share it.

    Right codes are slowed as well, or a guesser would need only to stop waiting.
    """

    time: Callable[[], float]
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    misses: dict[str, Bucket] = field(default_factory=dict)
    delayed: dict[str, int] = field(default_factory=dict)

    async def wait_turn(self, address: str) -> None:
        if address not in self.misses or self.misses[address].left(self.time()) > 0:
            return
        if self.delayed.get(address, 0) >= DELAYED_AT_ONCE:
            raise Refusal("refusal.too_many_guesses")
        self.delayed[address] = self.delayed.get(address, 0) + 1
        try:
            await self.sleep(GUESS_DELAY_SECONDS)
        finally:
            self.delayed[address] -= 1

    def missed(self, address: str) -> None:
        self.misses.setdefault(address, Bucket(MISS_BURST, MISSES_A_SECOND, self.time())).spend(self.time())

    def sweep(self) -> None:
        now = self.time()
        self.misses = {
            address: spent for address, spent in self.misses.items() if spent.left(now) < MISS_BURST
        }
        self.delayed = {address: count for address, count in self.delayed.items() if count}
