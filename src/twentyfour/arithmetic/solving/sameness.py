"""Decides when two answers are the same.

An expression's *shape* is its algebra with one variable a card: sums and products are flattened and
sorted, and minus signs are drawn out to the front. Its *core* is the shape that is left once every
"× or ÷ by 1" and "+ or − 0" is deleted. Answers are the same if a chain of equal shapes and cores links them.
"""

from collections.abc import Iterable
from typing import Any

from twentyfour.arithmetic.expression import Expr
from twentyfour.arithmetic.solving.search import ONE, ZERO, Number

CARD, SUM, PRODUCT = range(3)
# A kind, the bodies added or multiplied (or a card's number), and those subtracted or divided by.
Body = tuple[int, tuple[Any, ...], tuple[Any, ...]]
# The sign is 0 where swapping equal cards turns the body into its own negative, as in 5−5.
Shape = tuple[int, Body]


def card_shape(card: Number) -> Shape:
    return 1, (CARD, card, ())


def shape_of(expr: Expr) -> Shape:
    if isinstance(expr, int):
        return card_shape((expr, 1))
    op, left, right = expr
    return joined(op, shape_of(left), shape_of(right))


def joined(op: str, left: Shape, right: Shape) -> Shape:
    parts = _terms if op in "+-" else _factors
    (ups, downs), (more_ups, more_downs) = parts(left), parts(right)
    if op in "-/":
        more_ups, more_downs = more_downs, more_ups
    ups, downs = tuple(sorted(ups + more_ups)), tuple(sorted(downs + more_downs))
    if op in "*/":
        return left[0] * right[0], (PRODUCT, ups, downs)
    if ups < downs:
        return -1, (SUM, downs, ups)
    return int(ups != downs), (SUM, ups, downs)


def _terms(shape: Shape) -> tuple[tuple[Body, ...], tuple[Body, ...]]:
    sign, body = shape
    if body[0] == SUM:
        return (body[1], body[2]) if sign >= 0 else (body[2], body[1])
    # A term with no sign stands on both sides, so that adding it is the same as subtracting it.
    return (body,) if sign >= 0 else (), (body,) if sign <= 0 else ()


def _factors(shape: Shape) -> tuple[tuple[Body, ...], tuple[Body, ...]]:
    body = shape[1]
    return (body[1], body[2]) if body[0] == PRODUCT else ((body,), ())


def idle_sides(op: str, left: Number, right: Number) -> tuple[bool, bool]:
    """Whether the left side of a step changes nothing, and whether the right does not."""
    neutral = ZERO if op in "+-" else ONE
    return left == neutral and op in "+*", right == neutral


def classes(links: Iterable[tuple[Shape, Shape]]) -> list[int]:
    """Gives each (shape, core) the position of the first one that a chain links it to."""
    first_with: dict[Shape, int] = {}
    earlier: list[int] = []

    def first(position: int) -> int:
        while earlier[position] != position:
            earlier[position] = position = earlier[earlier[position]]
        return position

    for position, (shape, core) in enumerate(links):
        earlier.append(position)
        by_shape = first(first_with.setdefault(shape, position))
        by_core = by_shape if core is shape else first(first_with.setdefault(core, position))
        earlier[position] = earlier[by_shape] = earlier[by_core] = min(by_shape, by_core)
    return [first(position) for position in range(len(earlier))]
