"""The course: its topics in order, and the hands that yield to each. Players read "lesson" for a topic."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from twentyfour.arithmetic.difficulty import step_points
from twentyfour.arithmetic.expression import Expr, stays_whole, steps, value
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import shown
from twentyfour.arithmetic.solver import answers
from twentyfour.arithmetic.solving.routes import Route, obscurity, routes
from twentyfour.arithmetic.taps import Tap
from twentyfour.hands.choice import Hand, every_hand, shuffled
from twentyfour.learning import ideas
from twentyfour.locales import InputError
from twentyfour.slices import Sliced

HANDS_A_TOPIC = 5
# The times tables end here.
LARGEST_STEP = 100
FEW_ANSWERS = 2

# Stored results name their topic, so these stay.
TopicName = Literal[
    "sums", "three_eights", "four_sixes", "two_twelves", "spare_pair", "near", "division", "fractions"
]


class Example(NamedTuple):
    cards: Hand
    answer: Expr
    # What is said of each step: `course.step_<word>`.
    words: str


class Topic(NamedTuple):
    idea: ideas.Idea
    # The kinds of hand that it is the topic for.
    kinds: tuple[str, ...]
    examples: tuple[Example, ...]


TOPICS: dict[TopicName, Topic] = {
    "sums": Topic(
        ideas.only_sums,
        ("sums",),
        (
            Example((10, 5, 5, 4), ("+", ("+", ("+", 10, 5), 5), 4), "add add_more done"),
            Example((10, 10, 6, 2), ("-", ("+", ("+", 10, 10), 6), 2), "add too_many take_away"),
        ),
    ),
    "three_eights": Topic(
        ideas.product_of(3, 8),
        ("three_eights",),
        (Example((1, 2, 4, 4), ("*", ("+", 1, 2), ("+", 4, 4)), "make make multiply"),),
    ),
    "four_sixes": Topic(
        ideas.product_of(4, 6),
        ("four_sixes",),
        (Example((1, 3, 8, 2), ("*", ("+", 1, 3), ("-", 8, 2)), "make make multiply"),),
    ),
    "two_twelves": Topic(
        ideas.product_of(2, 12),
        ("two_twelves",),
        (Example((5, 3, 10, 2), ("*", ("-", 5, 3), ("+", 10, 2)), "make make multiply"),),
    ),
    "spare_pair": Topic(
        ideas.has_spare_pair,
        ("spare_pair",),
        (
            Example((3, 8, 7, 7), ("+", ("*", 3, 8), ("-", 7, 7)), "early spare same"),
            Example((4, 6, 10, 9), ("*", ("*", 4, 6), ("-", 10, 9)), "early spare same"),
        ),
    ),
    "near": Topic(
        ideas.near_product,
        ("product_plus", "product_minus"),
        (
            Example((5, 5, 4, 3), ("-", ("*", 5, 5), ("-", 4, 3)), "near make take_away"),
            Example((3, 7, 9, 6), ("+", ("*", 3, 7), ("-", 9, 6)), "near make add_on"),
        ),
    ),
    "division": Topic(
        ideas.divided_down,
        ("division",),
        (Example((6, 8, 7, 5), ("/", ("*", 6, 8), ("-", 7, 5)), "big make divide"),),
    ),
    "fractions": Topic(
        ideas.through_fraction,
        ("fractions",),
        (Example((5, 1, 5, 5), ("*", ("-", 5, ("/", 1, 5)), 5), "fraction keep whole"),),
    ),
}

_pools: dict[TopicName, list[Hand]] = {}


def topic_named(text: str) -> TopicName:
    for name in TOPICS:
        if name == text:
            return name
    raise InputError("course.no_lesson", given=shown(text))


def route_by_idea(name: TopicName, cards: Sequence[int], taps: Sequence[Tap] = ()) -> Route | None:
    """The plainest way on from the taps that follows the topic's idea."""
    following = (route for route in routes(cards, taps) if TOPICS[name].idea(route.expr))
    return min(following, key=lambda route: _rank(name, route), default=None)


@lru_cache(maxsize=4096)
def kind_taught(name: TopicName, cards: Hand) -> str | None:
    """The kind of hand that this is when it is met in the topic, even if another way is easier."""
    route, kinds = route_by_idea(name, cards), TOPICS[name].kinds
    return route and kinds[-1 if ideas.arrival(route.expr)[0] == "-" else 0]


def choosing_hands(name: TopicName, count: int = HANDS_A_TOPIC, seed: object = 0) -> Sliced[list[Hand]]:
    """One hand from each stretch of the topic's hands, easiest first. Fewer, if it has not so many."""
    pool = yield from finding_hands(name)
    count = min(count, len(pool))
    stretches = (pool[len(pool) * at // count : len(pool) * (at + 1) // count] for at in range(count))
    return [shuffled(stretch, seed)[0] for stretch in stretches]


def finding_hands(name: TopicName) -> Sliced[list[Hand]]:
    """Every hand from ace to ten that suits the topic, but its examples, easiest first."""
    if name not in _pools:
        examples = {tuple(sorted(example.cards)) for example in TOPICS[name].examples}
        efforts = {}
        for hand in every_hand(1, 10):
            route = route_by_idea(name, hand)
            if route and hand not in examples and _suits(name, hand, route):
                efforts[hand] = _effort(name, route), len(set(hand)), sum(hand)
            yield
        _pools[name] = sorted(efforts, key=efforts.__getitem__)
    return _pools[name]


def _suits(name: TopicName, hand: Hand, route: Route) -> bool:
    """Whether the idea is a hand's easiest way or one of few, and needs nothing from a later topic."""
    if name == "fractions":
        return kind(hand) == "fractions"
    if any(move.result[0] < 0 for move in route.moves) or not stays_whole(route.expr):
        return False
    if name == "spare_pair":
        return 1 not in hand and ideas.ends_with_spare(route.expr)
    if any(ideas.idlers(route.expr)):
        return False
    if sum(move.op == "/" for move in route.moves) > (name == "division"):
        return False
    if max(move.result[0] for move in route.moves) > LARGEST_STEP:
        return False
    return name == "sums" or kind(hand) in TOPICS[name].kinds or len(answers(hand)) <= FEW_ANSWERS


def _effort(name: TopicName, route: Route) -> int:
    """Points for the steps, and for how much the last has to correct or divide by."""
    _, left, right = ideas.arrival(route.expr)
    amount = int(min(value(left), value(right))) if name in ("near", "division") else 0
    return sum(map(step_points, steps(route.expr))) + amount


def _rank(name: TopicName, route: Route) -> tuple[float, ...]:
    """Orders routes: no fraction or negative number; then as the topic's examples go; then least work."""
    idle = any(ideas.idlers(route.expr))
    unlike = not ideas.ends_with_spare(route.expr) if name == "spare_pair" else idle
    fractions, negatives, *rest = obscurity(route)
    return fractions, negatives, unlike, _effort(name, route), *rest
