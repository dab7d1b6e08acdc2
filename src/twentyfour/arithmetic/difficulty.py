"""How hard people find a layout. The constants are printed by scripts/fit_difficulty.py.

Finding an answer is a race between the hand's routes to 24, with their total ease, and its distractions.
The difficulty is the distractions' share of the two.
"""

from collections.abc import Sequence
from itertools import combinations
from math import exp

from twentyfour.arithmetic.solver import LAYOUT_SIZE, solvable, total_ease
from twentyfour.arithmetic.solving.ease import weigh

HAND_WEIGHTS = {
    "base": -2.518,
    "different_cards": 0.683,
    "total": -0.066,
    "three_make_24": 0.284,
    "primes": -0.164,
}
# Seconds are ENTRY_SECONDS + SECONDS_AT_EVENS × odds ** SECONDS_GROWTH, up to LONGEST_SECONDS.
ENTRY_SECONDS = 4.0
SECONDS_AT_EVENS = 4.64
SECONDS_GROWTH = 0.49
LONGEST_SECONDS = 120.0


def difficulty(cards: Sequence[int]) -> float | None:
    """Roughly the share of solvable layouts that people solve sooner, from 0 to 1.

    None unless the hand is four cards from 1 to 13 that make 24.
    """
    odds = _odds(cards)
    return None if odds is None else round(odds / (1 + odds), 3)


def typical_seconds(cards: Sequence[int]) -> float | None:
    """How long a keen player takes, entry included. None where `difficulty` is."""
    odds = _odds(cards)
    if odds is None:
        return None
    seconds: float = ENTRY_SECONDS + SECONDS_AT_EVENS * odds**SECONDS_GROWTH
    return round(min(seconds, LONGEST_SECONDS), 1)


def hand_features(cards: Sequence[int]) -> dict[str, float]:
    return {
        "base": 1,
        "different_cards": len(set(cards)),
        "total": sum(cards),
        "three_make_24": any(map(solvable, combinations(cards, 3))),
        "primes": sum(card in (5, 7, 11, 13) for card in cards),
    }


def _odds(cards: Sequence[int]) -> float | None:
    if len(cards) != LAYOUT_SIZE or not 1 <= min(cards) <= max(cards) <= 13:
        return None
    ease = total_ease(cards)
    return exp(weigh(hand_features(cards), HAND_WEIGHTS)) / ease if ease else None
