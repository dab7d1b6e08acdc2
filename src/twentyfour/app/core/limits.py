"""The limits, all well above real use. docs/hosting.md lists them."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from twentyfour.rules.actions import Refusal

MESSAGE_BYTES = 16 * 1024
BODY_BYTES = 256 * 1024
NESTING = 8
MESSAGE_BURST, MESSAGES_A_SECOND = 100, 20
CONNECTIONS = 20_000
UNSENT_BYTES = 1024 * 1024
HELLO_SECONDS = 10
CLOSING_SECONDS = 3
HEARTBEAT_SECONDS = 10
# A school of a thousand, half of whom mistype, is not slowed.
MISS_BURST, MISSES_A_SECOND = 500, 1
GUESS_DELAY_SECONDS = 2
DELAYED_AT_ONCE = 250
# So many such groups may queue. The last is answered before a page gives up, at 10 s.
GROUPS_WAITING = 4
# A personal code opens a child's records.
PUPILS_DELAYED_AT_ONCE = 100
# A person chose the host's key, so it is easier to guess than a code.
KEY_LENGTHS = range(8, 201)
WRONG_KEY_BURST, WRONG_KEYS_A_SECOND, KEYS_DELAYED_AT_ONCE = 10, 1 / 60, 4

# A string that never closes is taken to the end, so that no text is scanned twice.
_NO_BRACKET = re.compile(r'(?:[^"\[\]{}]++|"(?:[^"\\]++|\\.?)*+"?)++', re.DOTALL)


def check_size(text: str, most_bytes: int) -> None:
    """Refuse JSON that is too long, or nested too deeply."""
    if len(text.encode("utf-8", "replace")) > most_bytes:
        raise Refusal("refusal.too_large", kb=most_bytes // 1024)
    if text.count("[") + text.count("{") > NESTING:
        brackets = _NO_BRACKET.sub("", text).replace("{", "[").replace("}", "]")
        for _ in range(NESTING):
            brackets = brackets.replace("[]", "")
        if "[]" in brackets or "[" * (NESTING + 1) in brackets:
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

    def spend(self, now: float, amount: float = 1) -> float:
        """Spend some, and give what is left. It goes below zero, as far as one more burst."""
        self.spent = min(self.burst - self.left(now) + amount, 2 * self.burst)
        return self.burst - self.spent


@dataclass
class _Guesser:
    """One address's wrong codes, and its look-ups that wait."""

    misses: Bucket
    turns: asyncio.Semaphore
    waiting: int = 0
    # Hashes of the latest wrong codes, the oldest first.
    tried: dict[int, None] = field(default_factory=dict)


@dataclass
class GuessBrake:
    """Slows an address that keeps trying new wrong codes. It is never banned: a whole school may share it.

    Right codes are slowed as well, or a guesser would need only to stop waiting.
    """

    time: Callable[[], float]
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep
    burst: float = MISS_BURST
    rate: float = MISSES_A_SECOND
    at_once: int = DELAYED_AT_ONCE
    refusal: str = "refusal.too_many_guesses"
    guessers: dict[str, _Guesser] = field(default_factory=dict)

    async def wait_turn(self, address: str) -> None:
        guesser = self.guessers.get(address)
        if guesser is None or guesser.misses.left(self.time()) >= 1:
            return
        if guesser.waiting >= GROUPS_WAITING * self.at_once:
            raise Refusal(self.refusal)
        guesser.waiting += 1
        try:
            async with guesser.turns:
                await self.sleep(GUESS_DELAY_SECONDS)
        finally:
            guesser.waiting -= 1

    def missed(self, address: str, code: str) -> None:
        """Count a wrong code, unless it is the same again: a page open on something deleted keeps asking."""
        new = _Guesser(Bucket(self.burst, self.rate, self.time()), asyncio.Semaphore(self.at_once))
        guesser = self.guessers.setdefault(address, new)
        if hash(code) not in guesser.tried:
            guesser.misses.spend(self.time())
            guesser.tried[hash(code)] = None
            if len(guesser.tried) > self.burst:
                del guesser.tried[next(iter(guesser.tried))]

    def sweep(self) -> None:
        now = self.time()
        self.guessers = {at: one for at, one in self.guessers.items() if one.misses.left(now) < self.burst}
