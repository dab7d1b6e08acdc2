"""Routes to the target: the orders in which answers can be worked, from the cards or a player's steps."""

from collections.abc import Sequence
from math import prod
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, value, write_as_worked
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import answer_index, first_answer
from twentyfour.arithmetic.solving.ease import Move, step_ease
from twentyfour.arithmetic.solving.search import (
    ONE,
    ZERO,
    Allowed,
    Hand,
    Number,
    allowed_for,
    any_but_zero,
    last_steps,
)
from twentyfour.arithmetic.taps import Tap, merge

_Part = tuple[Number, Expr]


class Route(NamedTuple):
    expr: Expr
    moves: tuple[Move, ...]  # those still to make, in order


def routes(cards: Sequence[int], taps: Sequence[Tap] = (), puzzle: Puzzle = STANDARD_PUZZLE) -> list[Route]:
    """Every route that goes on from the taps. Raises InputError for taps that cannot be made."""
    parts = [(value(expr).as_integer_ratio(), expr) for expr in merge(cards, taps).values()]
    if any(op not in puzzle.operators for _, op, _ in taps):
        return []
    parts.sort(key=lambda part: part[0])
    return _routes(parts, (puzzle.target, 1), allowed_for(puzzle, from_negative=parts[0][0][0] < 0))


def route_to_hint(cards: Sequence[int], taps: Sequence[Tap], puzzle: Puzzle) -> Route | None:
    """The easiest answer as it is listed, while the taps keep to it. After that, the plainest way on."""
    easiest = first_answer(cards, puzzle)
    if not taps:
        return None if easiest is None else Route(easiest, _moves(easiest))
    found = routes(cards, taps, puzzle)
    listed = [route for route in found if easiest is not None and _but_for_order(route.expr, easiest)]
    return min(listed or found, key=obscurity, default=None)


def route_as_found(cards: Sequence[int], puzzle: Puzzle) -> Route | None:
    """The easiest answer, in the order in which people think of it."""
    listed = route_to_hint(cards, (), puzzle)
    # People find (7+1)×9÷3 as 8×3, not as 72÷3.
    if listed is None or not listed.moves or (listed.moves[-1].op != "/" and not _arrives_early(listed)):
        return listed
    same = [route for route in routes(cards, (), puzzle) if answer_index(cards, route.expr, puzzle) == 0]
    return min(same, key=obscurity, default=listed)


def _but_for_order(one: Expr, other: Expr) -> bool:
    """Whether they are the same steps, with the sides of + and × either way round."""
    if isinstance(one, int) or isinstance(other, int):
        return one == other
    orders = [other[1:], other[:0:-1]] if one[0] in "+*" else [other[1:]]
    return one[0] == other[0] and any(all(map(_but_for_order, one[1:], sides)) for sides in orders)


def _moves(expr: Expr) -> tuple[Move, ...]:
    if isinstance(expr, int):
        return ()
    op, left, right = expr
    first, second = _moves(left), _moves(right)
    a, b, result = (value(part).as_integer_ratio() for part in (left, right, expr))
    return (*first, *second, Move(op, a, b, result, len(first) + 1, len(second) + 1))


def _arrives_early(route: Route) -> bool:
    """Whether the target is made before the last step, as in 3×8×1 or 3×8+11−11."""
    return any(route.moves[-1].result in (move.left, move.right) for move in route.moves)


def obscurity(route: Route) -> tuple[float, ...]:
    moves = route.moves
    return (
        sum(move.result[1] > 1 for move in moves),
        sum(move.result[0] < 0 for move in moves),
        _arrives_early(route),
        sum(move.op == "/" and move.right == ONE for move in moves),
        write_as_worked(route.expr).count("("),
        -round(prod(map(step_ease, moves)), 9),
    )


def _routes(parts: list[_Part], target: Number, allowed: Allowed) -> list[Route]:
    if len(parts) == 1:
        return [Route(expr, ()) for number, expr in parts if number == target]
    found = []
    for op, left_hand, a, right_hand, b in last_steps(tuple(part[0] for part in parts), target, allowed):
        left_parts, right_parts = _share_out(parts, left_hand)
        # Zero times anything, or over it: one value will do.
        a, b = a or ZERO, b or any_but_zero(right_hand, allowed) or ZERO
        move = Move(op, a, b, target, len(left_hand), len(right_hand))
        rights = _routes(right_parts, b, allowed)
        found += [
            Route((op, left.expr, right.expr), (*left.moves, *right.moves, move))
            for left in _routes(left_parts, a, allowed)
            for right in rights
        ]
    return found


def _share_out(parts: list[_Part], wanted: Hand) -> tuple[list[_Part], list[_Part]]:
    rest = list(parts)
    return [rest.pop([part[0] for part in rest].index(number)) for number in wanted], rest
