"""Routes to 24: the orders in which answers can be worked out, from the cards or from a player's steps."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, value, write_as_worked
from twentyfour.arithmetic.solver import answer_index, answers
from twentyfour.arithmetic.solving.ease import Move, step_ease
from twentyfour.arithmetic.solving.search import ONE, TWENTY_FOUR, Hand, Number, last_steps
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
    """The route to teach. With no taps it leads to the easiest answer, if it can as that is printed."""
    if not taps and (found := answers(cards)):
        printed = Route(found[0], _moves(found[0]))
        # People find (7+1)×9÷3 as 8×3, not as 72÷3.
        if printed.moves and printed.moves[-1].op != "/" and not _makes_24_early(printed):
            return printed
    by_plainness = sorted(routes(cards, taps), key=_obscurity)
    return next((route for route in by_plainness if taps or answer_index(cards, route.expr) == 0), None)


def _moves(expr: Expr) -> tuple[Move, ...]:
    if isinstance(expr, int):
        return ()
    op, left, right = expr
    first, second = _moves(left), _moves(right)
    a, b, result = (value(part).as_integer_ratio() for part in (left, right, expr))
    return (*first, *second, Move(op, a, b, result, len(first) + 1, len(second) + 1))


def _makes_24_early(route: Route) -> bool:
    """To hear that the last step is 24×1, or the 35−11 of 24+11−11, would tell a player nothing."""
    return any(TWENTY_FOUR in (move.left, move.right) for move in route.moves)


def _obscurity(route: Route) -> tuple[float, ...]:
    moves = route.moves
    return (
        sum(move.result[1] > 1 for move in moves),
        sum(move.result[0] < 0 for move in moves),
        _makes_24_early(route),
        sum(move.op == "/" and move.right == ONE for move in moves),
        write_as_worked(route.expr).count("("),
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
