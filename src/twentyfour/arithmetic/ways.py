"""The ways to make a number from a hand, each written as naturally as its shape allows."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr
from twentyfour.arithmetic.sameness import CARD, PRODUCT, SUM, Shape, card_shape, idle_sides, joined
from twentyfour.arithmetic.search import LISTED_CARDS, ZERO, Goal, Hand, Number, last_steps, outcomes, splits

# What makes a way clumsy to write. Each fault outweighs any number of those after it.
FRACTION, NEGATIVE, BRACKET, JUMP, EARLY_IDLING = (10**power for power in (8, 7, 6, 5, 4))


class Way(NamedTuple):
    clumsiness: int  # its faults, then its effort
    expr: Expr
    value: Number
    shape: Shape
    core: Shape


def effort(way: Way) -> tuple[int, int]:
    """What sorts different answers, easiest first: fractions, then the work of the steps."""
    return way.clumsiness // FRACTION, way.clumsiness % EARLY_IDLING


def ways(hand: Hand, target: Goal, signed: bool, every: bool) -> list[Way]:
    """The least clumsy way for `every` pair of shape and core, or else just the best sum and product."""
    if len(hand) == 1:
        shape = card_shape(hand[0])
        return [Way(0, hand[0][0], hand[0], shape, shape)] if target in (hand[0], None) else []
    best: dict[object, Way] = {}
    for way in candidates(hand, target, signed, every):
        key = (way.shape, way.core) if every else way.shape[1][0]
        if way.clumsiness < best.setdefault(key, way).clumsiness:
            best[key] = way
    return list(best.values())


_remembered_ways = lru_cache(maxsize=8192)(ways)


def _part(hand: Hand, target: Goal, signed: bool, every: bool) -> list[Way]:
    # Every way of a larger hand can run to thousands: too much to keep.
    find = ways if every and len(hand) > LISTED_CARDS else _remembered_ways
    return find(hand, target, signed, every)


def candidates(hand: Hand, target: Goal, signed: bool, every: bool) -> Iterator[Way]:
    """Each last step, joined to the ways to make its two sides."""
    if target is None:
        for few, rest in splits(hand):
            others = _part(rest, None, signed, every)
            for a in _part(few, None, signed, every):
                for b in others:
                    for op, a_first, result in outcomes(a.value, b.value, signed):
                        yield from _join(op, a, b, result) if a_first else _join(op, b, a, result)
        return
    for op, left_hand, left_value, right_hand, right_value in last_steps(hand, target, signed):
        rights = _part(right_hand, right_value, signed, every)
        for left in _part(left_hand, left_value, signed, every):
            for right in rights:
                if op != "/" or right.value != ZERO:
                    yield from _join(op, left, right, target)


def _join(op: str, left: Way, right: Way, result: Number) -> list[Way]:
    if op in "+*" and _precedence(op, right) > _precedence(op, left):
        left, right = right, left
    left_idle, right_idle = idle_sides(op, left.value, right.value)
    left_kind, right_kind = left.shape[1][0], right.shape[1][0]
    has_idled = left.core is not left.shape or right.core is not right.shape

    clumsiness = left.clumsiness + right.clumsiness + _work(op, left.value, right.value, result)
    if op in "*/" and left_kind == SUM:
        clumsiness += BRACKET
    if right_kind != CARD:
        clumsiness += JUMP if op in "+-" and right_kind == PRODUCT else BRACKET + JUMP
    if has_idled and not right_idle:
        clumsiness += EARLY_IDLING

    expr, shape = (op, left.expr, right.expr), joined(op, left.shape, right.shape)
    if left_idle or right_idle:
        cores = [left.core] * right_idle + [right.core] * left_idle
        return [Way(clumsiness, expr, result, shape, core) for core in cores]
    return [Way(clumsiness, expr, result, shape, joined(op, left.core, right.core) if has_idled else shape)]


def _precedence(op: str, side: Way) -> tuple[bool, bool, float]:
    """Which side of + or × is written first: a chain that it continues, then a worked part, then by size."""
    kind, size = side.shape[1][0], side.value[0] / side.value[1]
    if op == "+":
        return kind == SUM, kind != CARD, size
    return kind == PRODUCT, kind != CARD, -size if size != 1 else -1e9


@lru_cache(maxsize=4096)
def _work(op: str, left: Number, right: Number, result: Number) -> int:
    work = {"+": 10, "-": 14, "*": 12, "/": 22}[op] + min(max(abs(left[0]), abs(result[0])), 200) // 4
    if result[1] != 1 and left[1] == right[1] == 1:
        work += FRACTION
    if result[0] < 0 <= min(left[0], right[0]):
        work += NEGATIVE
    return work
