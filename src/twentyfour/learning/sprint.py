"""The sprint: as many hands as one can against the clock.

Challenge links hold only a seed and times, so the hands and the figures here must stay as they are.
"""

from collections.abc import Iterator
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from twentyfour.hands.choice import Hand, shuffled
from twentyfour.learning.daily import released_levels
from twentyfour.learning.work import Second
from twentyfour.locales import InputError

TOTAL_MS = 180_000
SKIP_MS = 10_000
# By level, easiest first. Nobody gets to the end: that is two seconds a hand.
HANDS_BY_LEVEL = {1: 4, 2: 4, 3: 4, 4: 8, 5: 70}
MOST_HANDS = sum(HANDS_BY_LEVEL.values())
# Of each deck. Those of the 52 cards follow those of the 40.
SEEDS = 2**32

Seed = Annotated[int, Meta(ge=0, lt=2 * SEEDS)]
Thinking = Annotated[int, Meta(ge=0, le=TOTAL_MS)]
Pauses = Annotated[int, Meta(ge=0, le=1000)]
Versus = Literal["won", "lost", "drawn"]


class Lap(NamedTuple):
    """A hand that was solved or skipped, and how long it was in sight."""

    ms: Thinking
    solved: bool


Laps = Annotated[tuple[Lap, ...], Meta(max_length=MOST_HANDS)]


class Run(Struct, frozen=True):
    """One sprint, as players' files have it. The hand that the clock cut short has no lap."""

    seed: Seed
    laps: Laps
    pauses: Pauses = 0

    def __post_init__(self) -> None:
        if any(at > TOTAL_MS for at, _ in _ends(self)):
            raise InputError("sprint.too_long")


class KeptRun(NamedTuple):
    at: Second
    run: Run


def has_courts(seed: int) -> bool:
    return seed >= SEEDS


def sprint_hands(seed: int) -> list[tuple[Hand, int]]:
    """A sprint's hands, each with its level. All have an answer in whole numbers."""
    level_of = released_levels(courts=has_courts(seed))
    hands = shuffled(level_of, f"sprint {seed}")
    return [
        (hand, level)
        for level, count in HANDS_BY_LEVEL.items()
        for hand in [hand for hand in hands if level_of[hand] == level][:count]
    ]


def pace(run: Run) -> list[int]:
    """How much of the clock had gone as each hand was solved."""
    return [at for at, lap in _ends(run) if lap.solved]


def merit(run: Run) -> tuple[int, int]:
    """A key that orders runs: more hands are better, and then getting there sooner."""
    solved = pace(run)
    return len(solved), -max(solved, default=0)


def versus(run: Run, rival: Run) -> Versus:
    own, other = merit(run), merit(rival)
    return "won" if own > other else "lost" if own < other else "drawn"


def _ends(run: Run) -> Iterator[tuple[int, Lap]]:
    gone = 0
    for lap in run.laps:
        gone += lap.ms
        yield gone, lap
        gone += 0 if lap.solved else SKIP_MS
