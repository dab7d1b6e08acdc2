"""Which hand comes next: in practice, and in the daily five."""

from collections.abc import Sequence
from datetime import date
from random import Random

from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.solver import needs_fractions
from twentyfour.cards import with_suits
from twentyfour.practice.choice import Hand, every_hand, shuffled, values
from twentyfour.practice.levels import LEVELS, hand_level, practised, unaided
from twentyfour.practice.messages import Deal
from twentyfour.store.progress import Result

# A deal solves no more hands than this, so a server that has solved none yet still answers at once.
TRIES = 16
TRIES_FOR_KIND = 6
# Hands from the last so many are not dealt again by chance.
RECENT = 30
# A missed hand's kind comes back after this many hands, and once more after this many.
RETURNS = (3, 10)
UNSOLVABLE_FROM_LEVEL = 2
UNSOLVABLE_SHARE = 0.1


def next_deal(level: int, results: Sequence[Result], highest: int, random: Random) -> Deal:
    """A hand of cards up to `highest`, for a learner of this level whose latest results are these."""
    recent = {values(result.cards, False) for result in results[-RECENT:]}
    missed = _due(practised(results), highest, random)
    hand = missed and _like(missed, level, recent, highest, random)
    again = hand is not None
    if not hand:
        unsolvable = level >= UNSOLVABLE_FROM_LEVEL and random.random() < UNSOLVABLE_SHARE
        tries = TRIES - TRIES_FOR_KIND if missed else TRIES
        fresh = _sample(every_hand(1, highest), recent, tries, random)
        hand = _nearest(fresh, None if unsolvable else level)
    a, b, c, d = random.sample(hand, 4)
    return deal((a, b, c, d), level, again=again)


def deal(hand: Hand, level: int, *, again: bool = False) -> Deal:
    return Deal(hand, with_suits(hand), level, again)


def daily_five(day: date) -> list[Deal]:
    """One hand of each level, from the plain deck and in whole numbers. The date alone decides which."""
    hands = shuffled(every_hand(1, 10), day.isoformat())
    return [
        deal(next(hand for hand in hands if hand_level(hand) == level and not needs_fractions(hand)), level)
        for level in range(1, LEVELS + 1)
    ]


def _due(results: Sequence[Result], highest: int, random: Random) -> Hand | None:
    # Else a learner who misses every hand would never be dealt a fresh one.
    if results and not unaided(results[-1]) and random.random() < 0.5:
        return None
    for gap in RETURNS:
        if len(results) < gap or unaided(past := results[-gap]) or max(past.cards) > highest:
            continue
        # Help, or a slip, earns one return. A hand given up earns both.
        if gap == RETURNS[0] or past.outcome == "gave_up":
            return values(past.cards, False)
    return None


def _sample(hands: Sequence[Hand], recent: set[Hand], most: int, random: Random) -> list[Hand]:
    drawn = random.sample(hands, min(most + len(recent), len(hands)))
    return [hand for hand in drawn if hand not in recent][:most]


def _nearest(hands: list[Hand], level: int | None) -> Hand:
    """The first hand of the level, or else the nearest to it. The level None is a hand with no solution."""
    exact = next((hand for hand in hands if hand_level(hand) == level), None)
    return exact or min(hands, key=lambda hand: abs((hand_level(hand) or 2 * LEVELS) - (level or 1)))


def _like(missed: Hand, level: int, recent: set[Hand], highest: int, random: Random) -> Hand | None:
    """A hand of the same kind that differs by a card; or else the missed hand, if it is not too hard now."""
    near = {
        values((*missed[:place], card, *missed[place + 1 :]), False)
        for place in range(4)
        for card in range(1, highest + 1)
    }
    for hand in _sample(sorted(near), recent | {missed}, TRIES_FOR_KIND, random):
        if (hand_level(hand) or 0) <= level and kind(hand) == kind(missed):
            return hand
    return missed if (hand_level(missed) or 0) <= level else None
