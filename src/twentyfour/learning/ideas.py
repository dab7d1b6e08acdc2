"""The ways of finding an answer that the course teaches. Each tests whether an answer goes that way."""

from collections.abc import Callable, Iterator
from fractions import Fraction

from twentyfour.arithmetic.expression import Expr, stays_whole, steps, value
from twentyfour.arithmetic.solving.sameness import idle_sides

Idea = Callable[[Expr], bool]
Joined = tuple[str, Expr, Expr]

# A product is near the target when it is at most so far off.
NEAR = 6


def only_sums(answer: Expr) -> bool:
    return all(step.op in "+-" for step in steps(answer))


def product_of(*factors: int) -> Idea:
    def idea(answer: Expr) -> bool:
        op, left, right = arrival(answer)
        return op == "*" and {value(left), value(right)} == set(factors)

    return idea


def near_product(answer: Expr) -> bool:
    """Whether the answer corrects a product that is near the target, as 5×5−1 and 3×7+3 do."""
    op, left, right = arrival(answer)
    big, small = sorted((left, right), key=value, reverse=True)
    return op in "+-" and 0 < value(small) <= NEAR and _multiplies(big)


def divided_down(answer: Expr) -> bool:
    op, _, right = arrival(answer)
    return op == "/" and value(right) > 1 and stays_whole(answer)


def through_fraction(answer: Expr) -> bool:
    return not stays_whole(answer)


def has_spare_pair(answer: Expr) -> bool:
    return spare_pair(answer) is not None


def ends_with_spare(answer: Expr) -> bool:
    """Whether the last step is +0 or ×1, and that side is a pair of cards."""
    return (
        not isinstance(answer, int)
        and answer[0] in "+*"
        and any(_idle(answer))
        and len(steps(answer[1])) == 1
    )


def spare_pair(answer: Expr) -> Fraction | None:
    """The 1 or 0 that two of the cards are turned into, to be rid of them."""
    return next((value(side) for side in idlers(answer) if len(steps(side)) == 1), None)


def idlers(expr: Expr) -> Iterator[Expr]:
    """The parts that change nothing, as in ×1 and +0, from the last step back."""
    if not isinstance(expr, int):
        yield from (side for side, idle in zip(expr[1:], _idle(expr), strict=True) if idle)
        yield from idlers(expr[1])
        yield from idlers(expr[2])


def arrival(answer: Expr) -> Joined:
    """The step that makes the answer's value, before any that only use cards up."""
    if isinstance(answer, int):
        return "+", answer, 0
    left_idle, right_idle = _idle(answer)
    return arrival(answer[1] if right_idle else answer[2]) if left_idle or right_idle else answer


def _multiplies(expr: Expr) -> bool:
    return arrival(expr)[0] == "*"


def _idle(step: Joined) -> tuple[bool, bool]:
    op, left, right = step
    return idle_sides(op, value(left).as_integer_ratio(), value(right).as_integer_ratio())
