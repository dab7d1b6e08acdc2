"""Five levels of hand, and which of them suits a learner. Speed plays no part in that."""

from collections.abc import Iterable, Sequence

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import rating_of, values
from twentyfour.learning.results import Result, Tally, ending

LEVELS = 5
RUNGS_PER_LEVEL = 4
# From this many unaided hands in a row, each climbs two rungs.
IN_A_ROW = 3


def hand_level(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> int | None:
    """The fifth of the difficulty scale that a hand lies in, from 1. None if it has no solution."""
    # A junior deal may look at every hand, which is more than the solver remembers.
    rating = difficulty(cards) if puzzle == STANDARD_PUZZLE else rating_of(values(cards, False), puzzle)
    return None if rating is None else min(LEVELS, 1 + int(rating * LEVELS))


def learner_level(results: Iterable[Result | Tally]) -> int:
    """A ladder: up for a hand solved unaided, three down for one not solved, and still for one with help."""
    rung = unaided = 0
    for end in map(ending, results):
        unaided = unaided + 1 if end == "unaided" else 0
        if unaided:
            rung = min(rung + (2 if unaided >= IN_A_ROW else 1), LEVELS * RUNGS_PER_LEVEL - 1)
        elif end == "missed":
            rung = max(rung - 3, 0)
    return 1 + rung // RUNGS_PER_LEVEL
