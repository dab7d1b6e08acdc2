"""Kinds of layout that a child or a teacher would recognise. Each is named by `solver.kind_<kind>`."""

from collections.abc import Sequence
from functools import lru_cache

from twentyfour.arithmetic.expression import Expr, steps, value
from twentyfour.arithmetic.solver import needs_fractions
from twentyfour.arithmetic.solving.routes import plainest_route
from twentyfour.arithmetic.solving.sameness import idle_sides

KINDS = (
    "sums",
    "three_eights",
    "four_sixes",
    "two_twelves",
    "product_plus",
    "product_minus",
    "division",
    "fractions",
    "none",
)
_BY_FACTOR = {3: "three_eights", 4: "four_sixes", 2: "two_twelves"}


def kind(cards: Sequence[int]) -> str:
    """What the easiest answer takes, leaving aside steps that only use cards up."""
    return _kind(tuple(sorted(cards)))


@lru_cache(maxsize=2048)
def _kind(cards: tuple[int, ...]) -> str:
    route = plainest_route(cards)
    if route is None:
        return "none"
    if needs_fractions(cards):
        return "fractions"
    worked = steps(_without_idling(route.expr))
    scalings = [step for step in worked if step.op in "*/"]
    if not scalings:
        return "sums"
    last = scalings[-1]
    if last.op == "/":
        return "division"
    if last is worked[-1]:
        return _BY_FACTOR[min(int(last.left), int(last.right))]
    return "product_plus" if max(int(step.result) for step in scalings) < 24 else "product_minus"


def _without_idling(expr: Expr) -> Expr:
    if isinstance(expr, int):
        return expr
    op, left, right = expr
    left_idle, right_idle = idle_sides(op, value(left).as_integer_ratio(), value(right).as_integer_ratio())
    if left_idle or right_idle:
        return _without_idling(left if right_idle else right)
    return op, _without_idling(left), _without_idling(right)
