"""One answer, or all the distinct answers, to a hand."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, write
from twentyfour.arithmetic.solving.sameness import Shape, classes, shape_of
from twentyfour.arithmetic.solving.search import TWENTY_FOUR, Hand, hand_of, makes
from twentyfour.arithmetic.solving.ways import FRACTION, Way, ways
from twentyfour.locales import InputError

MOST_NUMBERS = 6
LARGEST_NUMBER = 9999
LAYOUT_SIZE = 4
# A step's numerator and denominator are at most twice the product of those that go into it.
_OUT_OF_REACH = (2 * LARGEST_NUMBER) ** MOST_NUMBERS


class _Solved(NamedTuple):
    answers: tuple[Expr, ...]
    index_of: dict[Shape, int]
    ease: float


def solve(cards: Sequence[int], target: int = 24) -> list[str]:
    """All distinct answers, easiest first, for one to six whole numbers from 0 to 9,999.

    >>> solve([3, 3, 8, 8])
    ['8/(3-8/3)']
    """
    validate(cards, target)
    return [write(answer) for answer in answers(cards, target)]


def validate(cards: Sequence[int], target: int = 24) -> None:
    """Raise InputError unless the solver takes these. The other functions here trust their callers."""
    if isinstance(cards, str | bytes | bytearray) or not isinstance(cards, Sequence):
        raise InputError("solver.not_a_list", given=_shown(cards))
    if not 1 <= len(cards) <= MOST_NUMBERS:
        raise InputError("solver.hand_size", most=MOST_NUMBERS, given=len(cards))
    for card in cards:
        if not _is_whole(card) or not 0 <= card <= LARGEST_NUMBER:
            raise InputError("solver.bad_number", largest=LARGEST_NUMBER, given=_shown(card))
    if not _is_whole(target):
        raise InputError("solver.bad_target", given=_shown(target))


def _is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def _shown(given: object) -> str:
    try:
        shown = repr(given)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "…"
    return shown if len(shown) <= 30 else f"{shown[:29]}…"


def answers(cards: Sequence[int], target: int = 24) -> tuple[Expr, ...]:
    """The most natural member of each class of answers, easiest first."""
    return _solved(cards, target).answers


def answer_index(cards: Sequence[int], expr: Expr) -> int:
    """Which of `answers(cards)` a correct expression is the same as. Raises KeyError for any other."""
    return _solved(cards, 24).index_of[shape_of(expr)]


def total_ease(cards: Sequence[int]) -> float:
    """The summed ease of all routes to 24."""
    return _solved(cards, 24).ease


def first_answer(cards: Sequence[int], target: int = 24) -> Expr | None:
    """The easiest answer; for more than four numbers, a natural one that is quick to find."""
    if len(cards) <= LAYOUT_SIZE:
        return next(iter(answers(cards, target)), None)
    found = _neatest_first(hand_of(cards), target, every=False)
    return found[0].expr if found else None


def solvable(cards: Sequence[int]) -> bool:
    return makes(hand_of(cards), TWENTY_FOUR, False)


def needs_fractions(cards: Sequence[int]) -> bool:
    """Whether the hand makes 24, but never in whole numbers alone."""
    return _needs_fractions(hand_of(cards))


@lru_cache(maxsize=2048)
def _needs_fractions(hand: Hand) -> bool:
    found = _neatest_first(hand, 24, every=False)
    return bool(found) and found[0].clumsiness >= FRACTION


def _neatest_first(hand: Hand, target: int, *, every: bool) -> list[Way]:
    if abs(target) > _OUT_OF_REACH:
        return []
    return sorted(ways(hand, (target, 1), target <= 0, every), key=attrgetter("clumsiness"))


def _solved(cards: Sequence[int], target: int) -> _Solved:
    return (_solve_small if len(cards) <= LAYOUT_SIZE else _solve_large)(hand_of(cards), target)


def _solve(hand: Hand, target: int) -> _Solved:
    found = _neatest_first(hand, target, every=True)
    leaders = classes((way.shape, way.core) for way in found)
    ease = dict.fromkeys(leaders, 0.0)
    for way, leader in zip(found, leaders, strict=True):
        ease[leader] += way.ease
    # Rounded, so that the last digit of one platform's exp() cannot break a tie.
    order = sorted(ease, key=lambda at: (found[at].clumsiness >= FRACTION, -round(ease[at], 9)))
    index = {leader: number for number, leader in enumerate(order)}
    return _Solved(
        tuple([found[leader].expr for leader in order]),
        {way.shape: index[leader] for way, leader in zip(found, leaders, strict=True)},
        sum(ease.values()),
    )


# Room for every layout of a deck, but for one larger hand only: that can have thousands of answers.
_solve_small = lru_cache(maxsize=2048)(_solve)
_solve_large = lru_cache(maxsize=1)(_solve)
