"""Which last steps can make a number from a hand. Everything else in the solver is built on this.

The search works backwards. It splits the hand in two, asks what the larger part would have to be worth
for each value of the smaller, and looks that up. So values are listed for three cards at most.

Unless `signed`, no step goes below zero. That loses nothing when the cards are not negative and the
target is positive: a negative step can be turned round, along with the step that uses it.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import combinations
from math import gcd

# Numerator and positive denominator in lowest terms: as exact as a Fraction, and far quicker.
Number = tuple[int, int]
Hand = tuple[Number, ...]  # sorted
# None stands for any value at all, which is what zero may be multiplied by.
Goal = Number | None
# The operator, then the cards and the value of its left side, then those of its right.
LastStep = tuple[str, Hand, Goal, Hand, Goal]

ZERO, ONE, TWENTY_FOUR = (0, 1), (1, 1), (24, 1)
LISTED_CARDS = 3


def hand_of(cards: Iterable[int]) -> Hand:
    return tuple([(card, 1) for card in sorted(cards)])


def outcomes(a: Number, b: Number, signed: bool) -> list[tuple[str, bool, Number]]:
    """All that two numbers make: the operator, whether `a` is on its left, and the result."""
    (a_top, a_bottom), (b_top, b_bottom) = a, b
    first, second, bottom = a_top * b_bottom, b_top * a_bottom, a_bottom * b_bottom
    found = [("+", True, _ratio(first + second, bottom)), ("*", True, _ratio(a_top * b_top, bottom))]
    if signed or first >= second:
        found.append(("-", True, _ratio(first - second, bottom)))
    if signed or second >= first:
        found.append(("-", False, _ratio(second - first, bottom)))
    if second:
        found.append(("/", True, _ratio(first, second)))
    if first:
        found.append(("/", False, _ratio(second, first)))
    return found


def _ratio(top: int, bottom: int) -> Number:
    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
    return top // common, bottom // common


@lru_cache(maxsize=1024)
def splits(hand: Hand) -> list[tuple[Hand, Hand]]:
    """Each way to part the hand in two, the smaller part first."""
    found = []
    for size in range(1, len(hand) // 2 + 1):
        # Listed in opposite orders, the combinations of the two sizes are each other's remainders.
        rests = reversed(list(combinations(hand, len(hand) - size)))
        pairs = zip(combinations(hand, size), rests, strict=True)
        found += [(few, rest) for few, rest in pairs if len(few) < len(rest) or few <= rest]
    return list(dict.fromkeys(found))


@lru_cache(maxsize=1024)
def _values(hand: Hand, signed: bool) -> dict[Number, None]:
    """All that a hand makes. Not a set: the order settles ties, and must be the same everywhere."""
    if len(hand) == 1:
        return {hand[0]: None}
    return {
        result: None
        for few, rest in splits(hand)
        for a in _values(few, signed)
        for b in _values(rest, signed)
        for _, _, result in outcomes(a, b, signed)
    }


# If target ∘ a = b, then the step that makes the target: its operator, and whether `a` is on its left.
_UNDOING = {
    ("+", True): ("-", False),
    ("*", True): ("/", False),
    ("-", True): ("+", False),
    ("-", False): ("-", True),
    ("/", True): ("*", False),
    ("/", False): ("/", True),
}


@lru_cache(maxsize=2048)
def _partners(few: Hand, target: Number, signed: bool) -> dict[Number, list[tuple[str, bool, Number]]]:
    """Each number that makes the target with `few`, and how: operator, whether `few` is left, its value."""
    found: dict[Number, list[tuple[str, bool, Number]]] = {}
    for a in _values(few, signed):
        for undoing, target_first, b in outcomes(target, a, signed):
            op, a_first = _UNDOING[undoing, target_first]
            if op != "/" or (b if a_first else a) != ZERO:
                found.setdefault(b, []).append((op, a_first, a))
    return found


def last_steps(hand: Hand, target: Number, signed: bool) -> Iterator[LastStep]:
    """Every last step that makes the target from two or more cards; + and × in one order only."""
    for few, rest in splits(hand):
        partners = _partners(few, target, signed)
        if len(rest) <= LISTED_CARDS:
            within_reach: Iterable[Number] = filter(_values(rest, signed).__contains__, partners)
        else:
            within_reach = (b for b in partners if makes(rest, b, signed))
        for b in within_reach:
            for op, few_first, a in partners[b]:
                yield (op, few, a, rest, b) if few_first else (op, rest, b, few, a)
        if target == ZERO and ZERO in _values(few, signed):
            yield "*", few, ZERO, rest, None
            yield "/", few, ZERO, rest, None


@lru_cache(maxsize=8192)
def makes(hand: Hand, target: Number, signed: bool) -> bool:
    return hand == (target,) or any(last_steps(hand, target, signed))
