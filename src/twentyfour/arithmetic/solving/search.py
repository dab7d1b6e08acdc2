"""Which last steps can make a number from a hand. Everything else in the solver is built on this.

The search works backwards. It splits the hand in two, asks what the larger part would have to be worth
for each value of the smaller, and looks that up. So values are listed for three cards at most.
"""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from itertools import combinations
from math import gcd

from twentyfour.arithmetic.puzzle import SIGNS, Puzzle

# Numerator and positive denominator in lowest terms: as exact as a Fraction, and far quicker.
Number = tuple[int, int]
Hand = tuple[Number, ...]  # sorted
# None stands for any value at all, which is what zero may be multiplied by.
Goal = Number | None
# The operator, then the cards and the value of its left side, then those of its right.
LastStep = tuple[str, Hand, Goal, Hand, Goal]

ZERO, ONE = (0, 1), (1, 1)
LISTED_CARDS = 3


class Allowed:
    """The steps to try. There is one object for each case, as that is the quickest key for the caches."""

    __slots__ = ("negatives", "operators")

    def __init__(self, operators: str, negatives: bool) -> None:
        self.operators = operators
        self.negatives = negatives


_allowed = cache(Allowed)


def allowed_for(puzzle: Puzzle, *, from_negative: bool = False) -> Allowed:
    """The steps to try for a puzzle. Those below zero are tried only where they may be needed.

    On the way to a positive target a negative step can be turned round, along with the step that uses it.
    But that can take a plus: 9−(2−5) becomes 9+(5−2).
    """
    cannot_turn = "-" in puzzle.operators and "+" not in puzzle.operators
    return _allowed(puzzle.operators, from_negative or cannot_turn or puzzle.target <= 0)


def hand_of(cards: Iterable[int]) -> Hand:
    return tuple([(card, 1) for card in sorted(cards)])


def outcomes(a: Number, b: Number, allowed: Allowed) -> list[tuple[str, bool, Number]]:
    """All that two numbers make: the operator, whether `a` is on its left, and the result."""
    (a_top, a_bottom), (b_top, b_bottom) = a, b
    first, second, bottom = a_top * b_bottom, b_top * a_bottom, a_bottom * b_bottom
    found = [("+", True, _ratio(first + second, bottom)), ("*", True, _ratio(a_top * b_top, bottom))]
    if allowed.negatives or first >= second:
        found.append(("-", True, _ratio(first - second, bottom)))
    if allowed.negatives or second >= first:
        found.append(("-", False, _ratio(second - first, bottom)))
    if second:
        found.append(("/", True, _ratio(first, second)))
    if first:
        found.append(("/", False, _ratio(second, first)))
    return found if allowed.operators == SIGNS else [step for step in found if step[0] in allowed.operators]


def _ratio(top: int, bottom: int) -> Number:
    common = gcd(top, bottom) if bottom > 0 else -gcd(top, bottom)
    return (top, bottom) if common == 1 else (top // common, bottom // common)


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
def _values(hand: Hand, allowed: Allowed) -> dict[Number, None]:
    """All that a hand makes. Not a set: the order settles ties, and must be the same everywhere."""
    return dict.fromkeys(_made(hand, allowed))


def _made(hand: Hand, allowed: Allowed) -> Iterable[Number]:
    if len(hand) == 1:
        return hand
    return (
        result
        for few, rest in splits(hand)
        for a in _values(few, allowed)
        for b in _values(rest, allowed)
        for _, _, result in outcomes(a, b, allowed)
    )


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
def _partners(few: Hand, target: Number, allowed: Allowed) -> dict[Number, list[tuple[str, bool, Number]]]:
    """Each number that makes the target with `few`, and how: operator, whether `few` is left, its value."""
    found: dict[Number, list[tuple[str, bool, Number]]] = {}
    any_sign = _allowed(SIGNS, allowed.negatives)
    for a in _values(few, allowed):
        for undoing, target_first, b in outcomes(target, a, any_sign):
            op, a_first = _UNDOING[undoing, target_first]
            if op in allowed.operators and (op != "/" or (b if a_first else a) != ZERO):
                found.setdefault(b, []).append((op, a_first, a))
    return found


def last_steps(hand: Hand, target: Number, allowed: Allowed) -> Iterator[LastStep]:
    """Every last step that makes the target from two or more cards; + and × in one order only."""
    for few, rest in splits(hand):
        partners = _partners(few, target, allowed)
        if len(rest) <= LISTED_CARDS:
            within_reach: Iterable[Number] = filter(_values(rest, allowed).__contains__, partners)
        else:
            within_reach = (b for b in partners if makes(rest, b, allowed))
        for b in within_reach:
            for op, few_first, a in partners[b]:
                yield (op, few, a, rest, b) if few_first else (op, rest, b, few, a)
        if target == ZERO and ZERO in _values(few, allowed):
            if "*" in allowed.operators:
                yield "*", few, ZERO, rest, None
            if "/" in allowed.operators and any_but_zero(rest, allowed):
                yield "/", few, ZERO, rest, None


def any_but_zero(hand: Hand, allowed: Allowed) -> Number | None:
    """Some number other than zero that the hand makes, if there is one."""
    return next((number for number in _made(hand, allowed) if number != ZERO), None)


@lru_cache(maxsize=8192)
def makes(hand: Hand, target: Number, allowed: Allowed) -> bool:
    return hand == (target,) or any(last_steps(hand, target, allowed))
