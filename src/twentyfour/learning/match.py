"""A match with a friend far away. In a turn, a player races the friend's five and then sets a new one.

Links hold only seeds, times and the score, so the hands and the scoring here must stay as they are.
"""

import re
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from twentyfour.hands.choice import Hand, shuffled
from twentyfour.learning.daily import released_levels
from twentyfour.learning.work import Work

LEVELS = (1, 2, 2, 3, 4)
FIVE = len(LEVELS)
SEEDS = 10**14
MOST_POINTS = 10**6
TENTH_MS = 100
PASSED = 0

Seed = Annotated[int, Meta(ge=0, lt=SEEDS)]
# Tenths of a second, as players are shown them, so that times which look equal are equal.
Time = Annotated[int, Meta(ge=PASSED, le=864_000)]
Times = Annotated[tuple[Time, ...], Meta(min_length=FIVE, max_length=FIVE)]
Points = Annotated[int, Meta(ge=0, le=MOST_POINTS)]
Taker = Literal["you", "friend", "nobody"]


class Race(NamedTuple):
    """A five that both have played."""

    seed: Seed
    receiver: Times
    sender: Times


class Turn(Struct, frozen=True, array_like=True):
    """What a link gives to whoever opens it. Of all earlier turns it holds only the score."""

    seed: Seed
    # The sender's, to be raced. A match begins with a turn that has none.
    times: Times | None = None
    # The hands that the receiver and the sender have taken, with those of `answered`.
    score: tuple[Points, Points] = (0, 0)
    answered: Race | None = None


def match_hands(seed: int) -> list[Hand]:
    """Five different hands, easiest first. All have an answer in whole numbers."""
    level_of = released_levels()
    hands = iter(shuffled(level_of, f"match {seed}"))
    return [next(hand for hand in hands if level_of[hand] == level) for level in LEVELS]


def key_of(seed: int, at: int) -> str:
    return f"friend-{seed}-{at}"


def seed_of(hand: Work) -> int:
    """The seed in a hand's key. Raises ValueError."""
    if not (parts := re.fullmatch(r"friend-(\d{1,14})-[0-4]", hand.key)):
        raise ValueError("key")
    return int(parts[1])


def time_of(hand: Work) -> int:
    """A hand's time in a match. A wrong answer costs only its time, and one looked up counts as passed."""
    return max(1, round(hand.ms / TENTH_MS)) if hand.outcome == "right" and not hand.hints else PASSED


def taker(own: int, friends: int) -> Taker:
    if own == friends:
        return "nobody"
    return "you" if friends == PASSED or PASSED < own < friends else "friend"


def score_after(turn: Turn, raced: tuple[int, ...]) -> tuple[int, int]:
    """The receiver's score and the sender's, once the receiver has made these times."""
    takers = list(map(taker, raced, turn.times or ()))
    own, friends = turn.score
    return min(own + takers.count("you"), MOST_POINTS), min(friends + takers.count("friend"), MOST_POINTS)


def reply(turn: Turn, raced: tuple[int, ...], seed: int, times: tuple[int, ...]) -> Turn:
    own, friends = score_after(turn, raced)
    return Turn(seed, times, (friends, own), Race(turn.seed, turn.times, raced) if turn.times else None)
