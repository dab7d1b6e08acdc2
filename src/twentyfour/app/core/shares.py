"""How much of the store one address may take. A share is sized for a school, which may have just one.

What is counted is how much the store really grows, so a new kind of thing to store needs nothing here.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from sqlite3 import Connection
from typing import Literal

from twentyfour.app.core.limits import Bucket
from twentyfour.rules.actions import Refusal
from twentyfour.store.database import used_bytes

Stored = Literal["tables", "bytes"]

# A tenth of what the store holds, at once; and as much again in a month.
SHARES: dict[Stored, int] = {"tables": 10_000, "bytes": 400 * 2**20}
RENEWED_SECONDS = 30 * 86_400
# The server's own computer, and an app with no server.
UNCOUNTED = ("127.0.0.1", "")


class Shares:
    def __init__(self, time: Callable[[], float]) -> None:
        self._time, self._swept = time, time()
        # For how long shares have been renewing.
        self._age = 0.0
        self._taken: dict[tuple[str, Stored], Bucket] = {}
        self._payers: dict[object, str] = {}

    def check(self, address: str, kind: Stored = "bytes") -> None:
        if self._left(address, kind) < 1:
            raise Refusal("hosting.share_used")

    def overdrawn(self, address: str) -> bool:
        """Whether an address is a tenth over its share. Games may use that, so no lesson is cut short."""
        return self._left(address, "bytes") < -SHARES["bytes"] / 10

    def charge(self, address: str, kind: Stored, amount: int) -> None:
        if amount > 0 and address not in UNCOUNTED:
            fresh = Bucket(SHARES[kind], SHARES[kind] / RENEWED_SECONDS, self._age)
            self._taken.setdefault((address, kind), fresh).spend(self._age, amount)

    @contextmanager
    def paying(self, address: str) -> Iterator[None]:
        """Charge what this task stores meanwhile to the address's share, or refuse it."""
        task = _task()
        outer, self._payers[task] = self._payers.get(task), address
        try:
            yield
        finally:
            del self._payers[task]
            if outer is not None:
                self._payers[task] = outer

    @contextmanager
    def meter(self, db: Connection) -> Iterator[None]:
        """Measure the writing within it, and charge whoever is paying."""
        payer = self._payers.get(_task(), "")
        before = None if payer in UNCOUNTED else used_bytes(db)
        yield
        if before is not None and (grown := used_bytes(db) - before) > 0:
            self.check(payer)
            self.charge(payer, "bytes", grown)

    def sweep(self, *, crowded: bool) -> None:
        """Renew the shares, but not in a crowded store, or patience alone would fill it."""
        now = self._time()
        self._age, self._swept = self._age + (0 if crowded else now - self._swept), now
        self._taken = {key: one for key, one in self._taken.items() if one.left(self._age) < one.burst}

    def _left(self, address: str, kind: Stored) -> float:
        taken = self._taken.get((address, kind))
        return taken.left(self._age) if taken else SHARES[kind]


def _task() -> object:
    """The running task. A context variable will not do: the timers that a task sets would inherit it."""
    with suppress(RuntimeError):
        return asyncio.current_task()
    return None
