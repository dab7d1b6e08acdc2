"""A teacher's choice of hands, for a lesson or a worksheet."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache
from hashlib import blake2b
from itertools import combinations_with_replacement
from random import Random
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct
from msgspec.structs import force_setattr, replace

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.puzzle import HAND_SIZES, STANDARD_PUZZLE, Puzzle, puzzle_of, shown
from twentyfour.arithmetic.solver import needs_fractions
from twentyfour.locales import InputError
from twentyfour.slices import Sliced, finish

MOST_HANDS = 200
LARGEST_DRAWN_SEED = 999_999
LARGEST_TARGET = 999
# Where hands with no solution are allowed, at most one in this many has none, while others are left.
# Else they would swamp a narrow band of difficulty, which does not apply to them.
UNSOLVABLE_ONE_IN = 4

Hand = tuple[int, ...]
Rank = Annotated[int, Meta(ge=1, le=13)]
Cards = Annotated[tuple[Rank, ...], Meta(min_length=min(HAND_SIZES), max_length=max(HAND_SIZES))]
Difficulty = Annotated[float, Meta(ge=0, le=1)]


class HandChoice(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    lowest: Rank = 1
    highest: Rank = 10
    courts_ten: bool = False
    easiest: Difficulty = 0.0
    hardest: Difficulty = 1.0
    solvable_only: bool = True
    whole_numbers: bool = False
    count: Annotated[int, Meta(ge=1, le=MOST_HANDS)] = 10
    # The same seed gives the same hands. None draws afresh.
    seed: int | None = None
    # The teacher's own list, used as it stands in place of the choices above.
    own: Annotated[tuple[Cards, ...], Meta(max_length=MOST_HANDS)] = ()
    puzzle: Puzzle = STANDARD_PUZZLE

    def __post_init__(self) -> None:
        force_setattr(self, "puzzle", puzzle := puzzle_to_deal(self.puzzle))
        for hand in self.own:
            if len(hand) != puzzle.cards:
                raise InputError("worksheet.wrong_size", count=puzzle.cards, given=len(hand))


class _Rating(NamedTuple):
    difficulty: float | None
    needs_fractions: bool


def puzzle_to_deal(asked: Puzzle) -> Puzzle:
    """The puzzle with its signs in order. Raises InputError unless hands can be dealt for it."""
    if asked.cards not in HAND_SIZES:
        raise InputError("worksheet.bad_size", given=shown(asked.cards))
    if not 0 <= asked.target <= LARGEST_TARGET:
        raise InputError("worksheet.bad_target", most=LARGEST_TARGET, given=shown(asked.target))
    return puzzle_of(asked.target, asked.operators, asked.cards)


def rating_of(hand: Hand, puzzle: Puzzle) -> float | None:
    """`difficulty`, remembered for every hand of a deck. The hand is its values, lowest first."""
    rated = _rated(puzzle)
    if hand not in rated:
        rated[hand] = _rate(hand, puzzle)
    return rated[hand].difficulty


def values(ranks: Sequence[int], courts_ten: bool) -> Hand:
    """What a hand's cards count, lowest first. Hands with equal values are the same hand."""
    return tuple(sorted(min(rank, 10) if courts_ten else rank for rank in ranks))


@cache
def every_hand(lowest: int, highest: int, size: int = STANDARD_PUZZLE.cards) -> tuple[Hand, ...]:
    return tuple(combinations_with_replacement(range(lowest, highest + 1), size))


def shuffled(hands: Iterable[Hand], seed: object) -> list[Hand]:
    """The hands ordered by a hash. Unlike `random.shuffle`, that is the same on every version of Python."""
    return sorted(hands, key=_lots(seed))


def rating_hands(choice: HandChoice) -> Sliced[None]:
    """Solve every hand in range. Straight after it, counting and drawing for this choice are quick."""
    if choice.own:
        return
    puzzle = choice.puzzle
    rated = _rated(puzzle)
    for hand in _in_range(choice):
        if hand not in rated:
            rated[hand] = _rate(hand, puzzle)
            yield
    # Other puzzles may have pushed these out of the cache meanwhile.
    _rated(puzzle).update(rated)


def numbered(choice: HandChoice, random: Random) -> HandChoice:
    """The choice with the seed that draws its hands again, unless they are the teacher's own."""
    if choice.own or choice.seed is None:
        return replace(choice, seed=None if choice.own else random.randint(1, LARGEST_DRAWN_SEED))
    return choice


def count_hands(choice: HandChoice) -> int:
    """How many different hands fit."""
    if choice.own:
        return len(_own(choice))
    finish(rating_hands(choice))
    rated = _rated(choice.puzzle)
    return sum(_fits(rated[hand], choice) for hand in _in_range(choice))


def difficulties(choice: HandChoice) -> Sliced[dict[Hand, float]]:
    """The difficulty of every hand in range that fits and has an answer."""
    yield from rating_hands(choice)
    rated = _rated(choice.puzzle)
    fitting = ((hand, rated[hand].difficulty) for hand in _in_range(choice) if _fits(rated[hand], choice))
    return {hand: rating for hand, rating in fitting if rating is not None}


def draw_hands(choice: HandChoice, random: Random) -> list[Hand]:
    return finish(drawing_hands(choice, random))


def drawing_hands(choice: HandChoice, random: Random) -> Sliced[list[Hand]]:
    """The ranks of `choice.count` different hands. Only as many are solved as it takes to find them."""
    if choice.own:
        return _own(choice)
    puzzle = choice.puzzle
    rated = _rated(puzzle)
    lot = _lots(random.random() if choice.seed is None else choice.seed)
    drawn: list[Hand] = []
    spare: list[Hand] = []
    unsolvable_left = -(-choice.count // UNSOLVABLE_ONE_IN)
    for hand in sorted(_in_range(choice), key=lot):
        if hand not in rated:
            rated[hand] = _rate(hand, puzzle)
            yield
        if _fits(rated[hand], choice):
            solvable = rated[hand].difficulty is not None
            unsolvable_left -= not solvable
            (drawn if solvable or unsolvable_left >= 0 else spare).append(hand)
            if len(drawn) == choice.count:
                break
    drawn += spare
    if len(drawn) < choice.count:
        key = "worksheet.too_few" if drawn else "worksheet.none_fit"
        raise InputError(key, count=len(drawn), wanted=choice.count)
    return [_ranks(hand, choice, lot) for hand in drawn[: choice.count]]


def _lots(seed: object) -> Callable[[Iterable[int]], bytes]:
    """A lot for any bytes. The seed is written out and hashed once, since it may have thousands of digits."""
    seeded = blake2b(f"{seed}:".encode(), digest_size=8)

    def lot(about: Iterable[int]) -> bytes:
        hashed = seeded.copy()
        hashed.update(bytes(about))
        return hashed.digest()

    return lot


@lru_cache(maxsize=16)
def _rated(puzzle: Puzzle) -> dict[Hand, _Rating]:
    """The hands rated so far, which its callers add to. The solver's own caches hold too few for this."""
    return {}


def _rate(hand: Hand, puzzle: Puzzle) -> _Rating:
    rating = difficulty(hand, puzzle)
    return _Rating(rating, rating is not None and needs_fractions(hand, puzzle))


def _own(choice: HandChoice) -> list[Hand]:
    firsts: dict[Hand, Hand] = {}
    for hand in choice.own:
        firsts.setdefault(values(hand, choice.courts_ten), hand)
    return list(firsts.values())


def _in_range(choice: HandChoice) -> Iterable[Hand]:
    if choice.lowest > choice.highest:
        raise InputError("worksheet.cards_reversed", lowest=choice.lowest, highest=choice.highest)
    if choice.easiest > choice.hardest:
        raise InputError("worksheet.band_reversed", easiest=choice.easiest, hardest=choice.hardest)
    top = 10 if choice.courts_ten else 13
    return every_hand(min(choice.lowest, top), min(choice.highest, top), choice.puzzle.cards)


def _fits(rating: _Rating, choice: HandChoice) -> bool:
    if rating.difficulty is None:
        return not choice.solvable_only
    in_band = choice.easiest <= rating.difficulty <= choice.hardest
    return in_band and not (choice.whole_numbers and rating.needs_fractions)


def _ranks(hand: Hand, choice: HandChoice, lot: Callable[[Iterable[int]], bytes]) -> Hand:
    """A hand's ranks. Where courts count ten, each ten is dealt as any of the cards in range that do."""
    if not choice.courts_ten:
        return hand
    tens = range(max(10, choice.lowest), choice.highest + 1)
    lots = lot(b"tens" + bytes(hand))
    return tuple(sorted(tens[lots[i] % len(tens)] if card == 10 else card for i, card in enumerate(hand)))
