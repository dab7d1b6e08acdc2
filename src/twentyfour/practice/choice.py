"""A teacher's choice of hands, for a lesson or a worksheet."""

from collections.abc import Iterable, Sequence
from functools import cache
from hashlib import blake2b
from itertools import combinations_with_replacement
from random import Random
from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.solver import needs_fractions, solvable
from twentyfour.locales import InputError

MOST_HANDS = 200
# Where hands with no solution are allowed, at most one in this many has none, while others are left.
# Else they would swamp a narrow band of difficulty, which does not apply to them.
UNSOLVABLE_ONE_IN = 4

Hand = tuple[int, int, int, int]
Rank = Annotated[int, Meta(ge=1, le=13)]
Cards = tuple[Rank, Rank, Rank, Rank]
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


def values(ranks: Sequence[int], courts_ten: bool) -> Hand:
    """What a hand's cards count, lowest first. Hands with equal values are the same hand."""
    a, b, c, d = sorted(min(rank, 10) if courts_ten else rank for rank in ranks)
    return a, b, c, d


@cache
def every_hand(lowest: int, highest: int) -> tuple[Hand, ...]:
    return tuple(combinations_with_replacement(range(lowest, highest + 1), 4))


def shuffled(hands: Iterable[Hand], seed: object) -> list[Hand]:
    """Ordered by a hash: unlike `random.shuffle`, that is the same on every version of Python."""
    return sorted(hands, key=lambda hand: _lot(seed, bytes(hand)))


def count_hands(choice: HandChoice) -> int:
    """How many different hands fit. From cold this solves every hand in range: call it in a thread."""
    return len(_own(choice)) if choice.own else sum(_fits(hand, choice) for hand in _in_range(choice))


def draw_hands(choice: HandChoice, random: Random) -> list[Hand]:
    """The ranks of `choice.count` different hands. Only as many are solved as it takes to find them."""
    if choice.own:
        return _own(choice)
    seed = random.random() if choice.seed is None else choice.seed
    drawn: list[Hand] = []
    spare: list[Hand] = []
    unsolvable_left = -(-choice.count // UNSOLVABLE_ONE_IN)
    for hand in shuffled(_in_range(choice), seed):
        if _fits(hand, choice):
            unsolvable_left -= not solvable(hand)
            (drawn if solvable(hand) or unsolvable_left >= 0 else spare).append(hand)
            if len(drawn) == choice.count:
                break
    drawn += spare
    if len(drawn) < choice.count:
        key = "worksheet.too_few" if drawn else "worksheet.none_fit"
        raise InputError(key, count=len(drawn), wanted=choice.count)
    return [_ranks(hand, choice, seed) for hand in drawn[: choice.count]]


def _lot(seed: object, about: bytes) -> bytes:
    return blake2b(f"{seed}:".encode() + about, digest_size=8).digest()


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
    return every_hand(min(choice.lowest, top), min(choice.highest, top))


def _fits(hand: Hand, choice: HandChoice) -> bool:
    rating = difficulty(hand)
    if rating is None:
        return not choice.solvable_only
    return choice.easiest <= rating <= choice.hardest and not (choice.whole_numbers and needs_fractions(hand))


def _ranks(hand: Hand, choice: HandChoice, seed: object) -> Hand:
    """Where courts count ten, each ten is dealt as any of the cards in range that do."""
    if not choice.courts_ten:
        return hand
    tens = range(max(10, choice.lowest), choice.highest + 1)
    lots = _lot(seed, b"tens" + bytes(hand))
    a, b, c, d = sorted(tens[lots[i] % len(tens)] if card == 10 else card for i, card in enumerate(hand))
    return a, b, c, d
