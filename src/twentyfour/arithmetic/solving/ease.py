"""How readily people think of a step. The weights are printed by scripts/fit_difficulty.py."""

from collections.abc import Mapping
from math import exp, log
from typing import NamedTuple

from twentyfour.arithmetic.solving.sameness import idle_sides
from twentyfour.arithmetic.solving.search import Number

# A step's cost is the weighted sum of its features, and its ease is exp(−cost).
STEP_WEIGHTS = {
    "+": -0.701,
    "-": -0.383,
    "*": -0.816,
    "/": 0.17,
    "size": 0.654,
    "fraction": 2.249,
    "idle": -1.377,
    "doubling": -0.765,
    "by_one": -1.084,
    "smaller_term": 0.459,
    "third_card_term": 0.256,
    "two_pairs": -1.29,
    "factor_card_last": -0.57,
}


class Move(NamedTuple):
    """A step, with the number of cards that went into each side."""

    op: str
    left: Number
    right: Number
    result: Number
    left_cards: int
    right_cards: int


def step_features(move: Move) -> dict[str, float]:
    op, left, right, result, left_cards, right_cards = move
    a, b, made = abs(left[0] / left[1]), abs(right[0] / right[1]), abs(result[0] / result[1])
    features = {"size": log(1 + max(a, b, made))}
    if result[1] > 1:
        features["fraction"] = 1
    if op == "+" and left == right:
        features["doubling"] = 1
    if op in "+-" and left_cards * right_cards == 3 and (a if left_cards == 1 else b) in (2, 3, 4, 6, 8, 12):
        features["factor_card_last"] = 1
    if any(idle_sides(op, left, right)):
        features["idle"] = 1
    elif made and left[1] == right[1] == result[1] == 1 and not (op == "/" and left == right):
        # Whole numbers that have to be worked out, unlike 5−5, 5÷5 or 0×5.
        features[op] = 1
        if op in "+-":
            smaller = min(a, b)
            features["by_one"] = smaller == 1
            if op == "+":
                features["smaller_term"] = log(1 + smaller)
                features["two_pairs"] = left_cards == right_cards == 2
            if left_cards + right_cards == 3:
                features["third_card_term"] = log(1 + smaller)
    return features


def step_ease(move: Move) -> float:
    return exp(-weigh(step_features(move), STEP_WEIGHTS))


def weigh(features: Mapping[str, float], weights: Mapping[str, float]) -> float:
    return sum([weights[name] * amount for name, amount in features.items()])
