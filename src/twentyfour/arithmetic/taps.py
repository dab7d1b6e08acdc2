"""Answers built by tapping card, operator, card.

The cards lie in places counted from 0. The tap (0, "+", 2) empties place 0 and leaves the sum in place 2.
"""

from collections.abc import Sequence

from twentyfour.arithmetic.expression import OPERATORS, Expr, value
from twentyfour.locales import InputError

Tap = tuple[int, str, int]


def merge(cards: Sequence[int], taps: Sequence[Tap]) -> dict[int, Expr]:
    """What lies in each place that is still filled after the taps."""
    places: dict[int, Expr] = dict(enumerate(cards))
    for left, op, right in taps:
        if left == right or left not in places or right not in places or op not in OPERATORS:
            raise InputError("refusal.bad_step")
        if op == "/" and value(places[right]) == 0:
            raise InputError("refusal.zero_divisor")
        places[right] = (op, places.pop(left), places[right])
    return places


def taps_for(cards: Sequence[int], expr: Expr) -> list[Tap]:
    """The taps that build an expression from the cards."""
    taps: list[Tap] = []
    _place_of(expr, list(cards), taps)
    return taps


def _place_of(part: Expr, unused: list[int | None], taps: list[Tap]) -> int:
    if isinstance(part, int):
        unused[place := unused.index(part)] = None
        return place
    taps.append((_place_of(part[1], unused, taps), part[0], _place_of(part[2], unused, taps)))
    return taps[-1][2]
