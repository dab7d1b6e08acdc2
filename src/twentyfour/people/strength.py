"""How strong a player is: as strong as the bot that they would have broken even with, on the same hands.

Each hand is raced again, on paper, against a bot of any strength. So it does not matter whom the player
really met, nor whether their times are spread as a bot's are, and one wild time counts as one lost hand.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from math import tanh
from typing import Literal, NamedTuple

from twentyfour.arithmetic.difficulty import typical_seconds
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.bots.levels import BANDS, STRONGEST, WEAKEST, level_of
from twentyfour.bots.thinking import chances_by, thinking_seconds
from twentyfour.locales import Phrase
from twentyfour.rules.history import RECENT, Played
from twentyfour.rules.setup import Setup

# Each of the RECENT hands counts a little less than the one after it.
FADING = 0.985
# Fewer hands than this say nothing.
FEWEST_HANDS = 4
# As in a duel, a wrong slap costs what two hands win.
MISS = 2
# A slap this soon after a head start ends was waiting for it.
REACTION_SECONDS = 1.5
# How much of a hand one step of strength is worth, between near equals.
STEP = 0.03


class Observation(NamedTuple):
    """One player on one hand, until their first answer or until they had to stop."""

    cards: Sequence[int]
    seconds: float
    # missed: a wrong answer. cut_short: no answer yet when another slapped, or when the player gave up.
    ending: Literal["solved", "missed", "cut_short"]
    # The seconds include entering the answer, as in practice. In a race they end at the slap.
    entered: bool = False
    # Seconds for which another's head start kept this player from slapping.
    held: float = 0
    puzzle: Puzzle = STANDARD_PUZZLE


class Rating(NamedTuple):
    """A strength, and how many hands' worth of play it rests on."""

    strength: int
    hands: int


# Taken of a newcomer, lightly. It matters for someone who was beaten to every hand.
NEWCOMER = Rating(BANDS["novice"], 1)

Age = Literal["child", "grown_up"]
# For odds, until a strength is known. With these, the child and the adult of benchmarks/bots.py break even.
USUAL_STRENGTH: dict[Age, int] = {"child": 32, "grown_up": 40}


def estimate(observations: Iterable[Observation]) -> int | None:
    """A strength from 1 to 100, or None if there is too little to go on. Give the oldest hand first."""
    rating = revise(None, observations)
    return rating.strength if rating else None


def revise(before: Rating | None, observations: Iterable[Observation]) -> Rating | None:
    """A rating after more hands. What went before fades as they come."""
    seen = [
        (one, thinking_seconds(one.cards, one.puzzle))
        for one in list(observations)[-RECENT:]
        if one.seconds >= one.held and typical_seconds(one.cards, one.puzzle)
    ]
    if len(seen) < FEWEST_HANDS:
        return before
    past = before or NEWCOMER
    earlier = past.hands * FADING ** len(seen)

    @cache
    def races(strength: int) -> list[tuple[float, float]]:
        raced = (_race(one, usual, strength) for one, usual in reversed(seen))
        return [(won * FADING**age, lost * FADING**age) for age, (won, lost) in enumerate(raced)]

    def behind(strength: int) -> float:
        lately = sum(lost - won for won, lost in races(strength))
        return lately + earlier * tanh(STEP * (strength - past.strength))

    above = WEAKEST + bisect_left(range(WEAKEST, STRONGEST), 0.0, key=behind)
    strength = min(max(above - 1, WEAKEST), above, key=lambda near: abs(behind(near)))
    hands = earlier + sum(min(1, abs(won) + abs(lost)) for won, lost in races(strength))
    return Rating(strength, round(hands))


def _race(one: Observation, usual: float, strength: int) -> tuple[float, float]:
    """The hands that the player, and a bot, could each expect to gain by this one."""
    level = level_of(strength)
    waited = one.held and one.ending != "cut_short" and one.seconds < one.held + REACTION_SECONDS
    seconds = one.seconds - one.entered * (one.puzzle.cards - 1) * level.step
    right, wrong = chances_by(level, usual, seconds)
    worth = {"solved": 1, "missed": -MISS, "cut_short": 0}[one.ending]
    # Nobody knows when an answer that had to wait was found, so a bot that was ready too has not won.
    return worth * (1 - right - wrong), 0 if waited else right - MISS * wrong


def observed(setup: Setup, hands: Iterable[Played], seat: int) -> Iterator[Observation]:
    """What the hands of a game say of one seat."""
    return filter(None, hand_by_hand(setup, hands, seat))


def hand_by_hand(setup: Setup, hands: Iterable[Played], seat: int) -> Iterator[Observation | None]:
    """What each hand says of a seat, or None. Give them all: one hand may bar it from the next."""
    sits_out = False
    for hand in hands:
        plays = not sits_out and seat < len(hand.took_part) and hand.took_part[seat]
        yield _observation(setup, hand, seat) if plays and is_a_fair_test(setup, hand, seat) else None
        sits_out = Phrase("story.sits_out", {"player": seat}) in hand.story


def is_a_fair_test(setup: Setup, hand: Played, seat: int) -> bool:
    """Whether a time says how quick a player is. With no clock one can slap first and think afterwards."""
    return setup.rules.clocks != "none" and not hand.hinted(seat)


def _observation(setup: Setup, hand: Played, seat: int) -> Observation | None:
    cards, tried = [face.value for face in hand.cards], [at for at in hand.attempts if at.seat == seat]
    ending: Literal["solved", "missed", "cut_short"] = "cut_short"
    if hand.slaps:
        slapper, ms = hand.slaps[0]
        answers = [attempt for attempt in tried if attempt.reason not in ("one_exists", "passed")]
        if slapper == seat:
            # In bluff, a first slap that nobody challenged is believed.
            ending = "missed" if answers and not answers[0].correct else "solved"
    elif tried and tried[0].text:
        ms, ending = tried[0].ms, "solved" if tried[0].correct else "missed"
    else:
        ms = max((attempt.ms for attempt in tried or hand.attempts), default=0)
    entered = not hand.slaps and ending != "cut_short"
    held = setup.odds.terms(seat).wait if setup.odds else 0
    return Observation(cards, ms / 1000, ending, entered, held, setup.puzzle) if ms else None
