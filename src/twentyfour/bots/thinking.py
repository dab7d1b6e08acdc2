"""What will go through a bot's head as it looks at one layout, all drawn when it first sees the cards."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import NamedTuple

from twentyfour.arithmetic.difficulty import typical_seconds
from twentyfour.arithmetic.expression import value
from twentyfour.arithmetic.solver import answers
from twentyfour.arithmetic.taps import Tap, merge, taps_for
from twentyfour.bots.levels import Level
from twentyfour.locales import InputError

# People's times include entering the answer, which bots do after the slap.
ENTRY_SECONDS = 3.0
# A practised player's thinking on an ordinary layout, and on the hardest.
ORDINARY_SECONDS = 4.0
HARDEST_SECONDS = 25.0
# One person's times on one layout are taken to be log-normal, with this deviation.
SPREAD = 0.7
# Each further answer to a layout takes this much longer to find than the one before.
FURTHER = 1.35


class Idea(NamedTuple):
    """An answer that comes to mind after so many seconds of looking."""

    seconds: float
    taps: tuple[Tap, ...]
    right: bool


def thinking_seconds(cards: Sequence[int]) -> float:
    """A practised player's typical thinking. A layout with no answer looks like one of the hardest."""
    typical = typical_seconds(cards)
    return HARDEST_SECONDS if typical is None else max(typical - ENTRY_SECONDS, 1.0)


def think(level: Level, cards: Sequence[int], random: Random, *, every_answer: bool = False) -> list[Idea]:
    """The ideas in the order that they come. There are none if the bot is stuck."""
    usual = thinking_seconds(cards)
    stuck = 1 - (1 - level.stuck) ** (usual / ORDINARY_SECONDS)

    def spell() -> float:
        return level.pace * usual * random.lognormvariate(0, SPREAD)

    # Mostly the easiest answer first, as with people.
    unseen = sorted(enumerate(answers(cards)), key=lambda pair: (pair[0] + 1) * random.expovariate(1))
    ideas: list[Idea] = []
    seconds = level.glance
    for _, answer in unseen if every_answer else unseen[:1]:
        if random.random() >= stuck:
            seconds += spell() * FURTHER ** len(ideas)
            ideas.append(Idea(seconds, tuple(taps_for(cards, answer)), right=True))
    if random.random() < level.slip:
        until = ideas[0].seconds if ideas else level.patience
        when = level.glance + (until - level.glance) * random.uniform(0.5, 1)
        ideas.insert(0, Idea(when, near_miss(cards, random), right=False))
    return ideas


def near_miss(cards: Sequence[int], random: Random) -> tuple[Tap, ...]:
    """Steps that use every card and come close to 24, but not to it."""
    misses: list[tuple[float, tuple[Tap, ...]]] = []
    while len(misses) < 12:
        first, second, third, fourth = random.sample(range(4), 4)
        ops = random.choices("+-*/", (4, 3, 4, 1), k=3)
        taps = ((first, ops[0], second), (second, ops[1], third), (third, ops[2], fourth))
        with suppress(InputError):
            total = value(merge(cards, taps)[fourth])
            if total != 24:
                misses.append((float(abs(total - 24)) + 10 * (total.denominator > 1), taps))
    return min(misses)[1]
