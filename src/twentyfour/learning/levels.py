"""Five levels of hand, and which of them suits a learner. Speed plays no part in that."""

from collections.abc import Iterable, Sequence

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import rating_of, values
from twentyfour.learning.course import kind_taught
from twentyfour.learning.work import Counted, Work

LEVELS = 5
RUNGS_PER_LEVEL = 4
# From this many unaided hands in a row, each climbs two rungs.
IN_A_ROW = 3
# The contexts whose hands move the level.
LADDER = ("practice", "path", "assignment", "lesson")


def hand_level(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> int | None:
    """The fifth of the difficulty scale that a hand lies in, from 1. None if it has no solution."""
    # A junior deal may look at every hand, which is more than the solver remembers.
    rating = difficulty(cards) if puzzle == STANDARD_PUZZLE else rating_of(values(cards, False), puzzle)
    return None if rating is None else min(LEVELS, 1 + int(rating * LEVELS))


def rate(work: Work) -> tuple[str, int]:
    """The kind and level under which a hand counts. Seeing that there is no solution is middling."""
    taught = work.topic and kind_taught(work.topic, work.cards)
    return taught or kind(work.cards, work.puzzle), hand_level(work.cards, work.puzzle) or 3


def learner_level(hands: Iterable[Counted]) -> int:
    """The level on a ladder: up for a hand solved unaided, three down for a miss, and still with help.

    Practice moves it. So do the path and class work, where no easy hand lifts it and no hard one lowers it.
    """
    rung = unaided = 0
    for hand in hands:
        level = 1 + rung // RUNGS_PER_LEVEL
        telling = hand.level <= level if hand.ending == "missed" else hand.level >= level
        if hand.context == "practice" or (telling and hand.context in LADDER):
            unaided = unaided + 1 if hand.ending == "unaided" else 0
            if unaided:
                rung = min(rung + (2 if unaided >= IN_A_ROW else 1), LEVELS * RUNGS_PER_LEVEL - 1)
            elif hand.ending == "missed":
                rung = max(rung - 3, 0)
    return 1 + rung // RUNGS_PER_LEVEL
