"""How hard people find a layout."""

from collections.abc import Sequence

from twentyfour.arithmetic.solver import answers, needs_fractions


def typical_seconds(cards: Sequence[int]) -> float | None:
    """How long a practised player takes, entry included; None where `difficulty` is."""
    if len(cards) != 4 or not all(1 <= card <= 13 for card in cards) or not answers(cards):
        return None
    return round(4.5 + 5 / len(answers(cards)) + 20 * needs_fractions(cards), 1)


def difficulty(cards: Sequence[int]) -> float | None:
    """From 0 to 1 for four cards from 1 to 13 that make 24, else None."""
    seconds = typical_seconds(cards)
    return None if seconds is None else round(1 - 4.5 / seconds, 2)
