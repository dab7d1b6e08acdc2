"""Which hand comes next in practice."""

from collections.abc import Sequence
from random import Random

from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.cards import with_suits
from twentyfour.hands.choice import Hand, every_hand, values
from twentyfour.learning.levels import hand_level
from twentyfour.learning.messages import Deal
from twentyfour.learning.work import Work
from twentyfour.locales import InputError
from twentyfour.slices import Sliced

TRIES_FOR_KIND = 6
# Hands from the last so many are not dealt again while the level has others.
REMEMBERED = 30
# Rather than one of the last so many, a hand of another level is dealt.
JUST_SEEN = 5
# A missed hand's kind comes back after this many hands, and once more after this many.
RETURNS = (3, 10)
UNSOLVABLE_FROM_LEVEL = 2
UNSOLVABLE_SHARE = 0.1


def dealing(
    level: int,
    past_work: Sequence[Work],
    highest: int,
    random: Random,
    puzzle: Puzzle,
    *,
    fixed: bool = False,
) -> Sliced[Deal]:
    """A hand of cards up to `highest`, for a learner of this level whose latest work is this.

    A learner who has `fixed` the level gets no missed hand back, and is told the level of the hand itself.
    """
    past_work = [one for one in past_work if one.puzzle == puzzle]
    recent = [values(one.cards, False) for one in past_work[-REMEMBERED:]]
    missed = None if fixed else _due([one for one in past_work if one.context == "practice"], highest, random)
    hand = missed and (yield from _finding_like(missed, level, recent, highest, random, puzzle))
    again = hand is not None
    if not hand:
        unsolvable = (
            puzzle == STANDARD_PUZZLE
            and level >= UNSOLVABLE_FROM_LEVEL
            and random.random() < UNSOLVABLE_SHARE
        )
        hand = yield from _finding(None if unsolvable else level, recent, highest, random, puzzle)
    told = (fixed and hand_level(hand, puzzle)) or level
    return deal(tuple(random.sample(hand, len(hand))), told, puzzle, again=again)


def deal(hand: Hand, level: int, puzzle: Puzzle = STANDARD_PUZZLE, *, again: bool = False) -> Deal:
    return Deal(hand, with_suits(hand), level, again, puzzle)


def _due(past_work: Sequence[Work], highest: int, random: Random) -> Hand | None:
    # Else a learner who misses every hand would never be dealt a fresh one.
    if past_work and past_work[-1].ending != "unaided" and random.random() < 0.5:
        return None
    for gap in RETURNS:
        if len(past_work) < gap or (past := past_work[-gap]).ending == "unaided" or max(past.cards) > highest:
            continue
        # Help, or a slip, earns one return. A hand given up earns both.
        if gap == RETURNS[0] or past.outcome == "gave_up":
            return values(past.cards, False)
    return None


def _finding(
    level: int | None, recent: list[Hand], highest: int, random: Random, puzzle: Puzzle
) -> Sliced[Hand]:
    """A fresh hand of the level, where None is a hand with no solution. No hand is looked at twice.

    A junior puzzle may have none. Then it is the nearest hand that has an answer, seen longest ago.
    """
    hands = every_hand(1, highest, puzzle.cards)
    age = {hand: len(recent) - at for at, hand in enumerate(recent)}
    distance: dict[Hand, int] = {}
    for hand in random.sample(hands, len(hands)):
        found = hand_level(hand, puzzle)
        if found == level and hand not in age:
            return hand
        if found:
            distance[hand] = abs(found - (level or 1))
        yield
    if not distance:
        raise InputError("learn.none_qualify", target=puzzle.target)
    ages = {hand: age.get(hand, REMEMBERED + 1) for hand in distance}
    return min(distance, key=lambda hand: (-min(ages[hand], JUST_SEEN + 1), distance[hand], -ages[hand]))


def _finding_like(
    missed: Hand, level: int, recent: list[Hand], highest: int, random: Random, puzzle: Puzzle
) -> Sliced[Hand | None]:
    """A hand of the same kind that differs by a card; or else the missed hand, if it is not too hard now."""
    near = {
        values((*missed[:place], card, *missed[place + 1 :]), False)
        for place in range(len(missed))
        for card in range(1, highest + 1)
    }
    fresh = sorted(near - {missed, *recent})
    for hand in (*random.sample(fresh, min(TRIES_FOR_KIND, len(fresh))), missed):
        if (hand_level(hand, puzzle) or 0) <= level and kind(hand, puzzle) == kind(missed, puzzle):
            return hand
        yield
    return None
