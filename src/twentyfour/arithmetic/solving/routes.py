"""Routes to 24: the orders in which answers can be worked out, from the cards or from a player's steps."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, value
from twentyfour.arithmetic.solver import answer_index
from twentyfour.arithmetic.solving.ease import Move, step_ease
from twentyfour.arithmetic.solving.sameness import idle_sides
from twentyfour.arithmetic.solving.search import TWENTY_FOUR, Hand, Number, last_steps
from twentyfour.arithmetic.taps import Tap, merge

_Part = tuple[Number, Expr]


class Route(NamedTuple):
    expr: Expr
    moves: tuple[Move, ...]  # those still to make, in order


def routes(cards: Sequence[int], taps: Sequence[Tap] = ()) -> list[Route]:
    """Every route that goes on from the taps. Raises InputError for taps that cannot be made."""
    parts = [(value(expr).as_integer_ratio(), expr) for expr in merge(cards, taps).values()]
    parts.sort(key=lambda part: part[0])
    return _routes(parts, TWENTY_FOUR, signed=parts[0][0][0] < 0)


def plainest_route(cards: Sequence[int], taps: Sequence[Tap] = ()) -> Route | None:
    """The route to teach. With no taps, it leads to the hand's easiest answer."""
    found = sorted(routes(cards, taps), key=_obscurity)
    return next((route for route in found if taps or answer_index(cards, route.expr) == 0), None)


def _obscurity(route: Route) -> tuple[int, int, bool, float]:
    moves = route.moves
    return (
        sum(move.result[1] > 1 for move in moves),
        sum(move.result[0] < 0 for move in moves),
        # "The last step is 24×1" would tell a player nothing.
        any(any(idle_sides(last.op, last.left, last.right)) for last in moves[-1:]),
        -round(prod(map(step_ease, moves)), 9),
    )


def _routes(parts: list[_Part], target: Number, signed: bool) -> list[Route]:
    if len(parts) == 1:
        return [Route(expr, ()) for number, expr in parts if number == target]
    found = []
    for op, left_hand, a, right_hand, b in last_steps(tuple(part[0] for part in parts), target, signed):
        left_parts, right_parts = _share_out(parts, left_hand)
        if a is not None and b is None and op == "*":  # zero times anything: the sum will do
            b = sum(value(expr) for _, expr in right_parts).as_integer_ratio()
        if a is None or b is None:
            continue
        move = Move(op, a, b, target, len(left_hand), len(right_hand))
        rights = _routes(right_parts, b, signed)
        found += [
            Route((op, left.expr, right.expr), (*left.moves, *right.moves, move))
            for left in _routes(left_parts, a, signed)
            for right in rights
        ]
    return found


def _share_out(parts: list[_Part], wanted: Hand) -> tuple[list[_Part], list[_Part]]:
    rest = list(parts)
    return [rest.pop([part[0] for part in rest].index(number)) for number in wanted], rest
