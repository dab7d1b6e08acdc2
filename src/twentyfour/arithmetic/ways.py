"""The ways to make a number from a hand, each written as naturally as its shape allows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from twentyfour.arithmetic.ease import Move, step_ease
from twentyfour.arithmetic.expression import Expr
from twentyfour.arithmetic.sameness import CARD, PRODUCT, SUM, Shape, card_shape, idle_sides, joined
from twentyfour.arithmetic.search import (
    LISTED_CARDS,
    ONE,
    ZERO,
    Goal,
    Hand,
    Number,
    last_steps,
    outcomes,
    splits,
)

# What makes a way clumsy to write. Each fault outweighs any number of those below it.
FRACTION = 10**6  # leaving the whole numbers
NEGATIVE = 10**5  # going below zero
BRACKET = 10**4
JUMP = 10**3  # setting the running total aside: 4+4×5 rather than 4×5+4
EARLY_IDLING = 10**2  # 1×3×8 rather than 3×8×1
LATE_ADDING = 10  # 13−1+12 rather than 13+12−1


class Way(NamedTuple):
    clumsiness: float
    ease: float  # summed over all the orders of working that this way stands for
    expr: Expr
    value: Number
    shape: Shape
    core: Shape


def ways(hand: Hand, goal: Goal, signed: bool, every: bool) -> list[Way]:
    """The least clumsy way for `every` pair of shape and core, or else just the best sum and product."""
    if len(hand) == 1:
        shape = card_shape(hand[0])
        return [Way(0, 1, hand[0][0], hand[0], shape, shape)] if goal in (hand[0], None) else []
    best: dict[object, Way] = {}
    for way in _making_anything(hand, signed, every) if goal is None else _making(hand, goal, signed, every):
        key = (way.shape, way.core) if every else way.shape[1][0]
        rival = best.setdefault(key, way)
        if rival is not way:
            neater = way if way.clumsiness < rival.clumsiness else rival
            best[key] = Way(neater.clumsiness, way.ease + rival.ease, *neater[2:])
    return list(best.values())


_remembered_ways = lru_cache(maxsize=8192)(ways)


def _side(hand: Hand, goal: Goal, signed: bool, every: bool) -> list[Way]:
    # Every way of a larger hand can run to thousands: too much to keep.
    find = ways if every and len(hand) > LISTED_CARDS else _remembered_ways
    return find(hand, goal, signed, every)


def _making(hand: Hand, target: Number, signed: bool, every: bool) -> Iterator[Way]:
    for op, left_hand, left_goal, right_hand, right_goal in last_steps(hand, target, signed):
        rights = _side(right_hand, right_goal, signed, every)
        for left in _side(left_hand, left_goal, signed, every):
            for right in rights:
                if op != "/" or right.value != ZERO:
                    move = Move(op, left.value, right.value, target, len(left_hand), len(right_hand))
                    yield from _join(move, left, right)


def _making_anything(hand: Hand, signed: bool, every: bool) -> Iterator[Way]:
    for few, rest in splits(hand):
        others = _side(rest, None, signed, every)
        for a in _side(few, None, signed, every):
            for b in others:
                for op, a_first, result in outcomes(a.value, b.value, signed):
                    if a_first:
                        yield from _join(Move(op, a.value, b.value, result, len(few), len(rest)), a, b)
                    else:
                        yield from _join(Move(op, b.value, a.value, result, len(rest), len(few)), b, a)


def _join(move: Move, left: Way, right: Way) -> list[Way]:
    """One way, or two for 1×1 and 0+0, where either side may be the one that is deleted."""
    op = move.op
    if op in "+*" and _claim_to_lead(op, right) > _claim_to_lead(op, left):
        left, right = right, left
    clumsiness, ease = _judge(move)
    clumsiness += left.clumsiness + right.clumsiness + _writing_faults(op, left, right)
    ease *= left.ease * right.ease
    expr: Expr = (op, left.expr, right.expr)
    shape = joined(op, left.shape, right.shape)

    left_idle, right_idle = idle_sides(op, left.value, right.value)
    has_idled = left.core is not left.shape or right.core is not right.shape
    if has_idled and not right_idle:
        clumsiness += EARLY_IDLING
    if not (left_idle or right_idle):
        core = joined(op, left.core, right.core) if has_idled else shape
        return [Way(clumsiness, ease, expr, move.result, shape, core)]

    match expr:
        case ("+", first, ("-", int(card), twin)) if card == twin:
            # Nothing is neater than a spare pair at the end: 13+11+12−12, not 13+12+11−12.
            clumsiness, expr = left.clumsiness, ("-", ("+", first, card), card)
    cores = [left.core] * right_idle + [right.core] * left_idle
    return [Way(clumsiness, ease / len(cores), expr, move.result, shape, core) for core in cores]


def _claim_to_lead(op: str, side: Way) -> tuple[bool, bool, bool, float]:
    """Which side of + or × comes first: one that matters, a chain, a worked part, then as in 9+6 and 3×8."""
    kind, size = side.shape[1][0], side.value[0] / side.value[1]
    if op == "+":
        return side.value != ZERO, kind == SUM, kind != CARD, size
    return side.value != ONE, kind == PRODUCT, kind != CARD, -size


def _writing_faults(op: str, left: Way, right: Way) -> int:
    faults = BRACKET if op in "*/" and left.shape[1][0] == SUM else 0
    if right.core[1][0] != CARD:
        faults += JUMP
    if right.shape[1][0] == SUM or (op in "*/" and right.shape[1][0] == PRODUCT):
        faults += BRACKET
    if op == "+" and right.value != ZERO and not isinstance(left.expr, int) and left.expr[0] == "-":
        faults += LATE_ADDING
    return faults


@lru_cache(maxsize=8192)
def _judge(move: Move) -> tuple[float, float]:
    """A step's clumsiness and its ease, as far as its numbers decide them."""
    op, left, right, (top, bottom), _, _ = move
    # Between orders with no faults: add and take away large numbers first, and keep products small.
    size = abs(top) / (abs(top) + 24 * bottom)
    clumsiness = {"+": 1 - size, "-": size, "*": 1 + size, "/": 2 + size}[op]
    if bottom > 1 and left[1] == right[1] == 1:
        clumsiness += FRACTION
    if top < 0 <= min(left[0], right[0]):
        clumsiness += NEGATIVE
    return clumsiness, step_ease(move)
