"""One answer, or all the distinct answers, to a hand."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, write
from twentyfour.arithmetic.puzzle import MOST_NUMBERS, STANDARD_PUZZLE, Puzzle, is_whole, puzzle_of, shown
from twentyfour.arithmetic.solving.sameness import Shape, classes, shape_of
from twentyfour.arithmetic.solving.search import Hand, allowed_for, hand_of, makes
from twentyfour.arithmetic.solving.ways import FRACTION, Way, ways
from twentyfour.locales import InputError

LARGEST_NUMBER = 9999
# Up to so many numbers, all the answers are few and quick to list.
SMALL_HAND = 4
# A step's numerator and denominator are at most twice the product of those that go into it.
_OUT_OF_REACH = (2 * LARGEST_NUMBER) ** MOST_NUMBERS


class _Solved(NamedTuple):
    answers: tuple[Expr, ...]
    index_of: dict[Shape, int]
    ease: float


def solve(
    cards: Sequence[int], target: int = STANDARD_PUZZLE.target, operators: str = STANDARD_PUZZLE.operators
) -> list[str]:
    """All distinct answers that use only these signs, easiest first, for one to six numbers from 0 to 9,999.

    >>> solve([3, 3, 8, 8])
    ['8/(3-8/3)']
    >>> solve([2, 5, 7], target=10, operators="+-")
    ['7+5-2']
    """
    validate(cards)
    return [write(answer) for answer in answers(cards, puzzle_of(target, operators))]


def validate(cards: Sequence[int]) -> None:
    """Raise InputError unless the solver takes these.

    The other functions here trust their callers, and take any number of cards whatever the puzzle's is.
    """
    if isinstance(cards, str | bytes | bytearray) or not isinstance(cards, Sequence):
        raise InputError("solver.not_a_list", given=shown(cards))
    if not 1 <= len(cards) <= MOST_NUMBERS:
        raise InputError("solver.hand_size", most=MOST_NUMBERS, given=len(cards))
    for card in cards:
        if not is_whole(card) or not 0 <= card <= LARGEST_NUMBER:
            raise InputError("solver.bad_number", largest=LARGEST_NUMBER, given=shown(card))


def answers(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> tuple[Expr, ...]:
    """The most natural member of each class of answers, easiest first."""
    hand = hand_of(cards)
    return _listed(hand, puzzle)[0] if len(hand) <= SMALL_HAND else _solved(hand, puzzle).answers


def answer_index(cards: Sequence[int], expr: Expr, puzzle: Puzzle = STANDARD_PUZZLE) -> int:
    """Which of `answers` a correct expression is the same as. Raises KeyError if it is like none."""
    return _solved(hand_of(cards), puzzle).index_of[shape_of(expr)]


def total_ease(cards: Sequence[int]) -> float:
    """The summed ease of all routes that solve the sheet's puzzle."""
    return _listed(hand_of(cards), STANDARD_PUZZLE)[1]


def first_answer(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> Expr | None:
    """The easiest answer; for more than four numbers, a natural one that is quick to find."""
    if len(cards) <= SMALL_HAND:
        return next(iter(answers(cards, puzzle)), None)
    found = _neatest_first(hand_of(cards), puzzle, every=False)
    return found[0].expr if found else None


def solvable(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> bool:
    return makes(hand_of(cards), (puzzle.target, 1), allowed_for(puzzle))


def needs_fractions(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> bool:
    """Whether the hand makes the target, but never in whole numbers alone."""
    return _needs_fractions(hand_of(cards), puzzle)


@lru_cache(maxsize=2048)
def _needs_fractions(hand: Hand, puzzle: Puzzle) -> bool:
    found = _neatest_first(hand, puzzle, every=False)
    return bool(found) and found[0].clumsiness >= FRACTION


def _neatest_first(hand: Hand, puzzle: Puzzle, *, every: bool) -> list[Way]:
    if abs(puzzle.target) > _OUT_OF_REACH:
        return []
    return sorted(ways(hand, (puzzle.target, 1), allowed_for(puzzle), every), key=attrgetter("clumsiness"))


# Room for every hand of a deck. Their shapes are not kept: the collector would take long to walk so many.
@lru_cache(maxsize=2048)
def _listed(hand: Hand, puzzle: Puzzle) -> tuple[tuple[Expr, ...], float]:
    solved = _solved(hand, puzzle)
    return solved.answers, solved.ease


def _solved(hand: Hand, puzzle: Puzzle) -> _Solved:
    return (_solve_small if len(hand) <= SMALL_HAND else _solve_large)(hand, puzzle)


def _solve(hand: Hand, puzzle: Puzzle) -> _Solved:
    found = _neatest_first(hand, puzzle, every=True)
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


# Room for every hand of the plain deck, but for one larger hand only: that can have thousands of answers.
_solve_small = lru_cache(maxsize=1024)(_solve)
_solve_large = lru_cache(maxsize=1)(_solve)
