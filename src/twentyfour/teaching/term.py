"""A term's work summed up: who is improving, who is stuck and on what, and the hands to try next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from datetime import date
from math import sqrt
from random import Random
from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Hand, every_hand
from twentyfour.learning.course import finding_hands
from twentyfour.learning.levels import hand_level
from twentyfour.learning.work import Counted
from twentyfour.slices import Sliced

# A trend compares the two halves of the latest so many hands. Kinds go by fewer.
HANDS_FOR_TREND, HANDS_FOR_KINDS = 200, 100
FEWEST_FOR_TREND = 16
# A level harder is taken to cost this share of right answers.
SHARE_A_LEVEL = 0.1
# A change counts if it is this large, and so many times what luck gives.
LEAST_CHANGE, TIMES_LUCK = 0.1, 2
# Stuck: under this share of the latest so many.
STUCK_SHARE, HANDS_FOR_STUCK = 0.5, 30
# A weak kind: under this share of at least so many.
WEAK_SHARE, FEWEST_FOR_KIND = 0.6, 4
# The next hands: so many of the weakest kind and of the one after it, and the rest mixed.
NEXT_HANDS, QUOTAS, MOST_UNSOLVABLE = 10, (5, 3), 3

Trend = Literal["stuck", "slipping", "improving", "steady", "too_few"]


class Week(Struct, frozen=True):
    monday: date
    hands: int
    # Right first time, with no hint.
    unaided: int


class KindShare(Struct, frozen=True):
    kind: str
    hands: int
    unaided: int
    weak: bool


class TermProgress(Struct, frozen=True):
    """How a pupil, or a whole class, is getting on."""

    hands: int
    unaided: int
    trend: Trend
    # Those with any work, oldest first.
    weeks: list[Week]
    # Of late, the weakest first.
    kinds: list[KindShare]


def summed_up(weeks: Iterable[Week], latest: Sequence[Counted]) -> TermProgress:
    """One pupil's progress over the term. `latest` is oldest first."""
    lately = latest[-HANDS_FOR_KINDS:]
    hands = Counter(one.kind for one in lately)
    unaided = Counter(one.kind for one in lately if one.ending == "unaided")
    return _progress(weeks, _trend(latest), hands, unaided)


def together(pupils: Sequence[TermProgress]) -> TermProgress:
    """A whole class's progress. It has the trend that most of its pupils have."""
    hands, unaided = Counter[str](), Counter[str]()
    for share in (share for pupil in pupils for share in pupil.kinds):
        hands[share.kind] += share.hands
        unaided[share.kind] += share.unaided
    trends = Counter(pupil.trend for pupil in pupils if pupil.trend != "too_few")
    trend: Trend = "steady" if trends else "too_few"
    trend = next((name for name, count in trends.items() if 2 * count > trends.total()), trend)
    return _progress((week for pupil in pupils for week in pupil.weeks), trend, hands, unaided)


def _progress(
    parts: Iterable[Week], trend: Trend, hands: Counter[str], unaided: Counter[str]
) -> TermProgress:
    weeks: dict[date, Week] = {}
    for part in parts:
        if known := weeks.get(part.monday):
            weeks[part.monday] = Week(part.monday, known.hands + part.hands, known.unaided + part.unaided)
        else:
            weeks[part.monday] = part
    kinds = [
        KindShare(name, count, unaided[name], count >= FEWEST_FOR_KIND and unaided[name] < WEAK_SHARE * count)
        for name, count in hands.items()
    ]
    # Laplace's rule: one miss in one hand is weaker evidence than eight in ten.
    kinds.sort(key=lambda one: (not one.weak, (one.unaided + 1) / (one.hands + 2), one.kind))
    ordered = [weeks[monday] for monday in sorted(weeks)]
    return TermProgress(
        sum(one.hands for one in ordered), sum(one.unaided for one in ordered), trend, ordered, kinds
    )


def _trend(latest: Sequence[Counted]) -> Trend:
    if len(latest) < FEWEST_FOR_TREND:
        return "too_few"
    half = len(latest) // 2
    before, since = latest[:half], latest[-half:]
    harder = (sum(one.level for one in since) - sum(one.level for one in before)) / half
    change, share = _share(since) - _share(before) + SHARE_A_LEVEL * harder, _share(latest)
    enough = max(LEAST_CHANGE, TIMES_LUCK * sqrt(2 * share * (1 - share) / half))
    if change >= enough:
        return "improving"
    if _share(latest[-HANDS_FOR_STUCK:]) < STUCK_SHARE:
        return "stuck"
    return "slipping" if change <= -enough else "steady"


def _share(hands: Sequence[Counted]) -> float:
    return [one.ending for one in hands].count("unaided") / len(hands)


def choosing_next(
    kinds: Sequence[KindShare], level: int, puzzle: Puzzle, random: Random
) -> Sliced[list[Hand]]:
    """The hands to try next, easiest first: mostly of the weakest kinds, as near the level as they come."""
    hands, rated = every_hand(1, 10, puzzle.cards), {}
    for hand in random.sample(hands, len(hands)):
        rated[hand] = kind(hand, puzzle), hand_level(hand, puzzle) or 3
        yield
    # Only the course sorts hands into this kind.
    if puzzle == STANDARD_PUZZLE and any(share.kind == "spare_pair" for share in kinds):
        rated |= {hand: ("spare_pair", rated[hand][1]) for hand in (yield from finding_hands("spare_pair"))}
    nearest = sorted(rated, key=lambda hand: abs(rated[hand][1] - level))
    chosen: list[Hand] = []
    for share, quota in zip((one for one in kinds if one.unaided < one.hands), QUOTAS, strict=False):
        most = min(quota, MOST_UNSOLVABLE) if share.kind == "none" else quota
        chosen += [hand for hand in nearest if rated[hand][0] == share.kind][:most]
    chosen += [hand for hand in nearest if hand not in chosen and rated[hand][0] != "none"]
    return sorted(chosen[:NEXT_HANDS], key=lambda hand: rated[hand][1])
