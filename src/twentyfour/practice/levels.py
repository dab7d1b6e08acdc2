"""Five levels of hand, and which of them suits a learner. Speed plays no part in that."""

from collections.abc import Iterable, Sequence

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.practice.messages import WHOLE_ANSWER
from twentyfour.store.progress import Ending, Result

LEVELS = 5
RUNGS_PER_LEVEL = 4
# From this many unaided hands in a row, each climbs two rungs.
STREAK = 3


def hand_level(cards: Sequence[int]) -> int | None:
    """The fifth of the difficulty scale that a hand lies in, from 1. None if it has no solution."""
    rating = difficulty(cards)
    return None if rating is None else min(LEVELS, 1 + int(rating * LEVELS))


def unaided(result: Result | Ending) -> bool:
    return result.outcome == "right" and not result.hints and not result.mistakes


def solved(result: Result | Ending) -> bool:
    return result.outcome == "right" and result.hints < WHOLE_ANSWER


def practised(results: Iterable[Result]) -> list[Result]:
    """The hands that practice picked: a hard hand met elsewhere says little about a level."""
    return [result for result in results if result.source == "practice"]


def learner_level(endings: Iterable[Result | Ending]) -> int:
    """A ladder: up for a hand solved unaided, three down for one not solved, and still for one with help."""
    rung = streak = 0
    for result in endings:
        streak = streak + 1 if unaided(result) else 0
        if streak:
            rung = min(rung + (2 if streak >= STREAK else 1), LEVELS * RUNGS_PER_LEVEL - 1)
        elif not solved(result):
            rung = max(rung - 3, 0)
    return 1 + rung // RUNGS_PER_LEVEL
