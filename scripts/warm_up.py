"""The warm-up's hands, solved beforehand, since on the site it begins before Python has started."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import permutations
from operator import add, mul, sub, truediv

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE

Step = tuple[int, str, int]

# The easiest first, which is the order in which they are suggested.
SIGNS = {"+": add, "*": mul, "-": sub, "/": truediv}
# Each hand as it lies, and the step with which its guide begins.
HANDS: dict[tuple[int, ...], Step] = {
    (2, 5, 8, 6): (2, "*", 5),
    (10, 7, 3, 4): (10, "+", 7),
    (4, 5, 7, 3): (4, "*", 5),
}


def _steps(values: Sequence[int]) -> Iterator[tuple[Step, list[int]]]:
    """Each step that gives a whole number above zero, as a child needs, and the values that it leaves."""
    for sign, operate in SIGNS.items():
        for left, right, *rest in permutations(sorted(values, reverse=True)):
            result = operate(Fraction(left), right)
            if result > 0 and result.denominator == 1:
                yield (left, sign, right), [int(result), *rest]


def _key(values: Sequence[int]) -> str:
    return ",".join(map(str, sorted(values)))


def _leads_to_target(values: Sequence[int], guide: dict[str, Step]) -> bool:
    """Notes in `guide` what to do next, here and wherever a step from here can lead."""
    if len(values) == 1:
        return values[0] == STANDARD_PUZZLE.target
    good = [step for step, left in _steps(values) if _leads_to_target(left, guide)]
    if good:
        guide[_key(values)] = good[0]
    return bool(good)


def warm_up() -> list[dict[str, object]]:
    """Each hand's cards, and the next step for each set of values that can still make the target."""
    hands: list[dict[str, object]] = []
    for cards, opening in HANDS.items():
        guide: dict[str, Step] = {}
        _leads_to_target(cards, guide)
        hands.append({"cards": cards, "guide": guide | {_key(cards): opening}})
    return hands
