"""One answer, or all the distinct answers, to a hand."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, write
from twentyfour.arithmetic.sameness import Shape, classes, shape_of
from twentyfour.arithmetic.search import Hand, hand_of
from twentyfour.arithmetic.ways import FRACTION, effort, ways
from twentyfour.locales import InputError

MOST_NUMBERS = 6
LARGEST_NUMBER = 9999
LAYOUT_SIZE = 4


class _Solved(NamedTuple):
    answers: tuple[Expr, ...]
    index_of: dict[Shape, int]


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


def first_answer(cards: Sequence[int], target: int = 24) -> Expr | None:
    """The easiest answer; for more than four numbers, a natural one that is quick to find."""
    if len(cards) <= LAYOUT_SIZE:
        return next(iter(answers(cards, target)), None)
    found = ways(hand_of(cards), (target, 1), target <= 0, False)
    return min(found, key=_clumsiness).expr if found else None


def solvable(cards: Sequence[int]) -> bool:
    return first_answer(cards) is not None


def needs_fractions(cards: Sequence[int]) -> bool:
    """Whether the hand makes 24, but never in whole numbers alone."""
    return _needs_fractions(hand_of(cards))


@lru_cache(maxsize=2048)
def _needs_fractions(hand: Hand) -> bool:
    return min((way.clumsiness for way in ways(hand, (24, 1), False, False)), default=0) >= FRACTION


_clumsiness = attrgetter("clumsiness")


def _solved(cards: Sequence[int], target: int) -> _Solved:
    return (_solve_small if len(cards) <= LAYOUT_SIZE else _solve_large)(hand_of(cards), target)


def _solve(hand: Hand, target: int) -> _Solved:
    found = sorted(ways(hand, (target, 1), target <= 0, True), key=_clumsiness)
    firsts = classes((way.shape, way.core) for way in found)
    easiest_first = sorted(set(firsts), key=lambda first: (effort(found[first]), first))
    index = {first: number for number, first in enumerate(easiest_first)}
    return _Solved(
        tuple(found[first].expr for first in easiest_first),
        {way.shape: index[first] for way, first in zip(found, firsts, strict=True)},
    )


# Room for every layout of a deck, but for one larger hand only: that can have thousands of answers.
_solve_small = lru_cache(maxsize=2048)(_solve)
_solve_large = lru_cache(maxsize=1)(_solve)
