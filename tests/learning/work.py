from datetime import date

from msgspec.structs import replace

from twentyfour.learning.levels import rate
from twentyfour.learning.work import Counted, Work

SOLVED = Work(
    key="id", context="practice", cards=(1, 2, 3, 4), at=0, day=date(1970, 1, 1), ms=10_000, outcome="right"
)


def result(cards=(1, 2, 3, 4), **changes):
    """A practice hand solved unaided in ten seconds, but for the changes."""
    return replace(SOLVED, cards=cards, **changes)


def counted(results):
    return [Counted(one.context, *rate(one), one.ending, one.ms) for one in results]
