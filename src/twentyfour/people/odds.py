"""Choosing the odds that make a game even. docs/bots.md says how well they do.

A head start evens out who wins each hand. Easier hands keep it short, and the piles make up what is left.
"""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import prod, tanh
from statistics import fmean
from typing import NamedTuple

from twentyfour.bots.bot import POUNCE
from twentyfour.bots.levels import level_of
from twentyfour.bots.thinking import chances_by
from twentyfour.cards import full_deck
from twentyfour.people.strength import MISS
from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Format
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.odds import LONGEST_WAIT, MOST_PLAYERS, Ease, Odds, Terms
from twentyfour.rules.options import QUICK_LAYOUTS, Rules

# At each ease: a practised player's seconds of thought on a quick, a middling and a slow hand of the deck.
USUAL_SECONDS = ((4.1, 6.5, 11.5), (3.2, 4.2, 5.2), (2.1, 2.4, 3.2))
# A head start longer than this is dull to sit through, so the hands get easier first.
PATIENT_SECONDS = 12
# The part of a fair share of the hands that a player may miss: with piles to make it up, and without.
SLACK, SLACK_WITHOUT_PILES = 0.2, 0.08
# Someone this far from the weakest towards a player who waits, waits as long.
NEARLY = 0.6
# The piles give back this part of the cards that a player would lose by, as bots' games bear it out.
# They fall short by so many cards: the stronger player stays the favourite, just.
GIVEN_BACK, SHORT_BY, SHORT_BY_WITH_HEAD_START = 0.75, 1.2, 2.8
SMALLEST_PILE = 4
# Below this strength, tapping an answer in is itself slow. Above it, more time would reward slapping blind.
SLOW_FINGERS, EXTRA_SECONDS = 30, 6
# Bluff: someone so much stronger than the weakest waits. Past the head start, a player BLUFF_STEPS below
# the table's mean loses most of BLUFF_LOSS stakes a hand.
BLUFF_GAP, BLUFF_STEPS, BLUFF_LOSS = 8, 30, 0.33

# The moments of a hand at which the race is looked at.
_MOMENTS = [POUNCE + at for at in (*(half / 2 for half in range(12)), *range(6, 23), 25, 29, 34, 40)]


class _Race(NamedTuple):
    """Each seat's chances of being first to slap a hand, with a right answer and with a wrong one."""

    right: list[float]
    wrong: list[float]

    def gains(self) -> list[float]:
        return [right - MISS * wrong for right, wrong in zip(self.right, self.wrong, strict=True)]

    def shortfall(self) -> float:
        """How much of a fair share of the hands is missed by whoever wins fewest."""
        return 1 - min(self.right) / fmean(self.right)


def can_be_even(form: Format, players: int) -> bool:
    return form.traits.races and players <= MOST_PLAYERS


def odds_for(strengths: Sequence[int], rules: Rules, *, own_hands: bool = False) -> Odds:
    """The odds for these strengths. `rules` names its format. A teacher's hands are not made easier."""
    form = FORMATS[rules.format]
    if not can_be_even(form, len(strengths)):
        raise Refusal("refusal.cannot_be_even")
    slack = SLACK if form.traits.piles else SLACK_WITHOUT_PILES
    ease = 0 if own_hands else _ease(min(strengths), max(strengths), slack)
    deck, players = len(full_deck(rules.deck)), len(strengths)
    if form.challenges:
        waits, piles = _unchallenged_start(strengths, ease), [deck // players] * players
    else:
        waits, race = _head_start(tuple(strengths), ease, slack, LONGEST_WAIT)
        short_by = SHORT_BY_WITH_HEAD_START if any(waits) else SHORT_BY
        layouts = rules.length or QUICK_LAYOUTS
        piles = _piles(race, deck, short_by, layouts) if form.traits.piles else [0] * players
    helped = [wait < max(waits) and one < SLOW_FINGERS for wait, one in zip(waits, strengths, strict=True)]
    return Odds(tuple(map(Terms, waits, piles, (EXTRA_SECONDS * slow for slow in helped))), ease)


def _ease(weakest: int, strongest: int, slack: float) -> Ease:
    eases: tuple[Ease, ...] = (0, 1)
    for ease in eases:
        if _head_start((weakest, strongest), ease, slack, PATIENT_SECONDS)[1].shortfall() <= slack:
            return ease
    return 2


@lru_cache(maxsize=256)
def _head_start(strengths: tuple[int, ...], ease: Ease, slack: float, most: int) -> tuple[list[int], _Race]:
    """Hold back whoever wins most, and all who are as strong, a second at a time."""
    chances = [
        [[chances_by(level_of(strength), usual, moment) for strength in strengths] for moment in _MOMENTS]
        for usual in USUAL_SECONDS[ease]
    ]
    waits = [0] * len(strengths)
    tried = [(waits, race := _race(chances, waits))]
    while race.shortfall() > slack:
        best = race.right.index(max(race.right))
        if waits[best] == most or strengths[best] == min(strengths):
            break
        # Of two who both have the answer, the one let go a second sooner wins every time.
        wait = waits[best] + 1
        near = [one - min(strengths) > (strengths[best] - min(strengths)) * NEARLY for one in strengths]
        waits = [max(old, wait) if held else old for old, held in zip(waits, near, strict=True)]
        tried.append((waits, race := _race(chances, waits)))
    return min(tried, key=lambda one: one[1].shortfall())


def _unchallenged_start(strengths: Sequence[int], ease: Ease) -> list[int]:
    """Each seat's wait in bluff, where the weakest must win enough in a head start to pay for the rest."""
    weakest = min(strengths)
    held = [strength - weakest >= BLUFF_GAP for strength in strengths]
    free, gap = held.count(False), fmean(strengths) - weakest
    for wait in range(LONGEST_WAIT + 1):
        chances = [chances_by(level_of(weakest), usual, wait) for usual in USUAL_SECONDS[ease]]
        right, wrong = map(fmean, zip(*chances, strict=True))
        ordinary = (1 - right - wrong) ** free
        gain = (1 - ordinary) * (right - wrong) / (right + wrong or 1)
        if gain >= ordinary * BLUFF_LOSS * tanh(gap / BLUFF_STEPS):
            break
    return [wait * one for one in held]


def _race(chances: list[list[list[tuple[float, float]]]], waits: list[int]) -> _Race:
    seats, nothing = range(len(waits)), (0.0, 0.0)
    race = _Race([0] * len(waits), [0] * len(waits))
    for hand in chances:
        slapped = [
            [by_then[at] if moment > waits[at] else nothing for at in seats]
            for moment, by_then in zip(_MOMENTS, hand, strict=True)
        ]
        for before, after in pairwise(slapped):
            silent = [1 - (sum(before[at]) + sum(after[at])) / 2 for at in seats]
            all_silent = prod(silent)
            for at in seats:
                first = all_silent / silent[at] / len(chances)
                race.right[at] += first * (after[at][0] - before[at][0])
                race.wrong[at] += first * (after[at][1] - before[at][1])
    return race


def _piles(race: _Race, deck: int, short_by: float, layouts: int) -> list[int]:
    """Each seat's pile at the start. A hand that is won moves two cards from its winner to the others."""
    gains = race.gains()
    players = len(gains)
    each_hand = [2 * (gain - (sum(gains) - gain) / (players - 1)) for gain in gains]
    lost = GIVEN_BACK * layouts * -min(each_hand)
    hands = (lost - short_by) / -min(each_hand) if lost > short_by else 0
    wanted = [deck // players + hands * cards for cards in each_hand]
    # A duel's cards go in pairs.
    piles, step = [SMALLEST_PILE] * players, 2 if players == 2 else 1
    while sum(piles) + step <= deck - deck % players:
        piles[max(range(players), key=lambda at: wanted[at] - piles[at])] += step
    return piles
