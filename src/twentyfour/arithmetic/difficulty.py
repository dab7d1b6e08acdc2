"""How hard people find a hand.

For the sheet's puzzle, finding an answer is a race between the hand's routes, with their total ease, and its
distractions. The difficulty is the distractions' share of the two. scripts/fit_difficulty.py prints the
constants. That model is of keen players, so other puzzles are rated by points for the easiest answer's steps.
"""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache
from itertools import combinations
from math import exp

from twentyfour.arithmetic.expression import Step, steps
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import first_answer, solvable, total_ease
from twentyfour.arithmetic.solving.ease import weigh
from twentyfour.arithmetic.solving.sameness import idle_sides

HAND_WEIGHTS = {
    "base": -2.518,
    "different_cards": 0.683,
    "total": -0.066,
    "three_make_24": 0.284,
    "primes": -0.164,
}
# Seconds are SHORTEST_SECONDS + SECONDS_AT_EVENS × odds ** SECONDS_GROWTH, up to LONGEST_SECONDS.
SHORTEST_SECONDS = 4.0
SECONDS_AT_EVENS = 4.64
SECONDS_GROWTH = 0.49
LONGEST_SECONDS = 120.0

SIGN_POINTS = {"+": 0, "-": 1, "*": 2, "/": 3}
# A step has a point for each of these that its largest number is above.
SIZES = (10, 30, 100)
AWKWARD_POINTS = 4  # for making a fraction or a negative number
MOST_POINTS = 11


def difficulty(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> float | None:
    """A hand's difficulty, 0 to 1: for the sheet's puzzle, about the share of hands solved sooner.

    None unless the hand is the puzzle's number of cards, from 1 to 13, and has an answer.
    """
    odds = _odds(tuple(sorted(cards)), puzzle)
    return None if odds is None else round(odds / (1 + odds), 3)


def typical_seconds(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> float | None:
    """How long a keen player takes, entry included. None where `difficulty` is."""
    odds = _odds(tuple(sorted(cards)), puzzle)
    if odds is None:
        return None
    seconds: float = SHORTEST_SECONDS + SECONDS_AT_EVENS * odds**SECONDS_GROWTH
    return round(min(seconds, LONGEST_SECONDS), 1)


def hand_features(cards: Sequence[int]) -> dict[str, float]:
    return {
        "base": 1,
        "different_cards": len(set(cards)),
        "total": sum(cards),
        "three_make_24": any(map(solvable, combinations(cards, 3))),
        "primes": sum(card in (5, 7, 11, 13) for card in cards),
    }


@lru_cache(maxsize=2048)
def _odds(cards: tuple[int, ...], puzzle: Puzzle) -> float | None:
    if len(cards) != puzzle.cards or not 1 <= min(cards) <= max(cards) <= 13:
        return None
    if puzzle != STANDARD_PUZZLE:
        easiest = first_answer(cards, puzzle)
        if easiest is None:
            return None
        points = min(sum(map(step_points, steps(easiest))), MOST_POINTS)
        return points / (MOST_POINTS + 1 - points)
    ease = total_ease(cards)
    return exp(weigh(hand_features(cards), HAND_WEIGHTS)) / ease if ease else None


def step_points(step: Step) -> int:
    left, right, result = map(Fraction, (step.left, step.right, step.result))
    if any(idle_sides(step.op, left.as_integer_ratio(), right.as_integer_ratio())):
        return 0
    largest = max(abs(left), abs(right), abs(result))
    awkward = result < 0 or result.denominator > 1
    return SIGN_POINTS[step.op] + sum(largest > size for size in SIZES) + AWKWARD_POINTS * awkward
