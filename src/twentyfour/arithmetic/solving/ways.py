"""The ways to make a number from a hand, each written as naturally as its shape allows."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from twentyfour.arithmetic.expression import Expr
from twentyfour.arithmetic.solving.ease import Move, step_ease
from twentyfour.arithmetic.solving.sameness import CARD, PRODUCT, SUM, Shape, card_shape, idle_sides, joined
from twentyfour.arithmetic.solving.search import (
    LISTED_CARDS,
    ONE,
    ZERO,
    Allowed,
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
# Sizes are squeezed to lie between 0 and 1, with this one halfway.
MIDDLING = 24


class Way:
    # Slots, not a NamedTuple: the solver spends much of its time making and reading these.
    __slots__ = ("clumsiness", "core", "ease", "expr", "kind", "shape", "value")

    def __init__(self, expr: Expr, value: Number, shape: Shape, core: Shape, clumsiness: float, ease: float):
        self.expr = expr
        self.value = value
        self.shape = shape
        self.kind = shape[1][0]
        self.core = core  # the very same object as the shape, if no step is idle
        self.clumsiness = clumsiness
        self.ease = ease  # summed over all the routes that this way stands for


def ways(hand: Hand, goal: Goal, allowed: Allowed, every: bool) -> list[Way]:
    """The least clumsy way for `every` pair of shape and core, or else just the best sum and product."""
    if len(hand) == 1:
        shape = card_shape(hand[0])
        return [Way(hand[0][0], hand[0], shape, shape, 0, 1)] if goal in (hand[0], None) else []
    best: dict[object, Way] = {}
    for way in (
        _making_anything(hand, allowed, every) if goal is None else _making(hand, goal, allowed, every)
    ):
        key = (way.shape, way.core) if every else way.kind
        kept = best.setdefault(key, way)
        if kept is not way:
            kept.ease = way.ease = kept.ease + way.ease
            if way.clumsiness < kept.clumsiness:
                best[key] = way
    return list(best.values())


_remembered_ways = lru_cache(maxsize=8192)(ways)


def _side_finder(hand: Hand, every: bool) -> Callable[[Hand, Goal, Allowed, bool], list[Way]]:
    # Every way of four or five cards can run to thousands: too much to keep.
    return ways if every and len(hand) > LISTED_CARDS + 1 else _remembered_ways


def _making(hand: Hand, target: Number, allowed: Allowed, every: bool) -> Iterator[Way]:
    side = _side_finder(hand, every)
    for op, left_hand, left_goal, right_hand, right_goal in last_steps(hand, target, allowed):
        rights = side(right_hand, right_goal, allowed, every)
        for left in side(left_hand, left_goal, allowed, every):
            for right in rights:
                if op != "/" or right.value != ZERO:
                    yield from _join(op, left, right, target, len(left_hand), len(right_hand))


def _making_anything(hand: Hand, allowed: Allowed, every: bool) -> Iterator[Way]:
    side = _side_finder(hand, every)
    for few, rest in splits(hand):
        others = side(rest, None, allowed, every)
        for a in side(few, None, allowed, every):
            for b in others:
                for op, a_first, result in outcomes(a.value, b.value, allowed):
                    if a_first:
                        yield from _join(op, a, b, result, len(few), len(rest))
                    else:
                        yield from _join(op, b, a, result, len(rest), len(few))


def _join(op: str, left: Way, right: Way, result: Number, left_cards: int, right_cards: int) -> list[Way]:
    """The way that joins two others; or two for 1×1 and 0+0, where either side may be deleted."""
    clumsiness, ease = _judge(op, left.value, right.value, result, left_cards, right_cards)
    if op in "+*" and _claim_to_lead(op, right) > _claim_to_lead(op, left):
        left, right = right, left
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
        return [Way(expr, result, shape, core, clumsiness, ease)]

    match expr:
        case ("+", first, ("-", int(card), twin)) if card == twin:
            # Nothing is neater than a spare pair at the end: 13+11+12−12, not 13+12+11−12.
            clumsiness, expr = left.clumsiness, ("-", ("+", first, card), card)
    if left_idle and right_idle:
        return [Way(expr, result, shape, side.core, clumsiness, ease / 2) for side in (left, right)]
    return [Way(expr, result, shape, left.core if right_idle else right.core, clumsiness, ease)]


def _claim_to_lead(op: str, side: Way) -> tuple[bool, bool, bool, float]:
    """Which side of + or × comes first: one that matters, a chain, a worked part, then as in 9+6 and 3×8."""
    size = side.value[0] / side.value[1]
    if op == "+":
        return side.value != ZERO, side.kind == SUM, side.kind != CARD, size
    return side.value != ONE, side.kind == PRODUCT, side.kind != CARD, -size


def _writing_faults(op: str, left: Way, right: Way) -> int:
    faults = BRACKET if op in "*/" and left.kind == SUM else 0
    if right.core[1][0] != CARD:
        faults += JUMP
    if right.kind == SUM or (op in "*/" and right.kind == PRODUCT):
        faults += BRACKET
    if op == "+" and right.value != ZERO and not isinstance(left.expr, int) and left.expr[0] == "-":
        faults += LATE_ADDING
    return faults


@lru_cache(maxsize=8192)
def _judge(op: str, left: Number, right: Number, result: Number, *cards: int) -> tuple[float, float]:
    """A step's clumsiness and its ease, as far as its numbers decide them."""
    top, bottom = result
    # Between orders with no faults: add and take away large numbers first, and keep products small.
    size = abs(top) / (abs(top) + MIDDLING * bottom)
    clumsiness = {"+": 1 - size, "-": size, "*": 1 + size, "/": 2 + size}[op]
    if bottom > 1 and left[1] == right[1] == 1:
        clumsiness += FRACTION
    if top < 0 <= min(left[0], right[0]):
        clumsiness += NEGATIVE
    return clumsiness, step_ease(Move(op, left, right, result, *cards))
