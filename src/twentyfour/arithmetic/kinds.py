"""Kinds of hand that a child or a teacher would recognise. Each is named by `solver.kind_<kind>`."""

from collections.abc import Sequence
from fractions import Fraction
from functools import lru_cache

from twentyfour.arithmetic.expression import Expr, steps, value
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import needs_fractions
from twentyfour.arithmetic.solving.routes import route_as_found
from twentyfour.arithmetic.solving.sameness import idle_sides

KINDS = (
    "sums",
    "three_eights",
    "four_sixes",
    "two_twelves",
    "product",
    "product_plus",
    "product_minus",
    "division",
    "fractions",
    "none",
)
_BY_FACTORS = {
    frozenset(("3", "8")): "three_eights",
    frozenset(("4", "6")): "four_sixes",
    frozenset(("2", "12")): "two_twelves",
}


def kind(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> str:
    """What the easiest answer takes, leaving aside steps that only use cards up."""
    return _kind(tuple(sorted(cards)), puzzle)


@lru_cache(maxsize=2048)
def _kind(cards: tuple[int, ...], puzzle: Puzzle) -> str:
    route = route_as_found(cards, puzzle)
    if route is None:
        return "none"
    if needs_fractions(cards, puzzle):
        return "fractions"
    worked = steps(_without_idling(route.expr))
    scalings = [step for step in worked if step.op in "*/"]
    if not scalings:
        return "sums"
    last = scalings[-1]
    if last.op == "/":
        return "division"
    if last is worked[-1]:
        return _BY_FACTORS.get(frozenset((last.left, last.right)), "product")
    short = max(Fraction(step.result) for step in scalings) < puzzle.target
    return "product_plus" if short else "product_minus"


def _without_idling(expr: Expr) -> Expr:
    if isinstance(expr, int):
        return expr
    op, left, right = expr
    left_idle, right_idle = idle_sides(op, value(left).as_integer_ratio(), value(right).as_integer_ratio())
    if left_idle or right_idle:
        return _without_idling(left if right_idle else right)
    return op, _without_idling(left), _without_idling(right)
