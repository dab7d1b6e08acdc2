"""A learner's work, summed up over time and by kind of hand."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from twentyfour.learning.messages import Progress, Stretch
from twentyfour.learning.work import Counted

MOST_STRETCHES = 6
SHORTEST_STRETCH = 5
# Kinds are judged on the latest hands only, so that a weakness can be outgrown.
HANDS_FOR_KINDS = 200


def summed_up(level: int, hands: Sequence[Counted]) -> Progress:
    """A learner's progress over these hands, which are oldest first."""
    runs = min(MOST_STRETCHES, max(1, len(hands) // SHORTEST_STRETCH))
    edges = sorted({len(hands) * run // runs for run in range(runs + 1)})
    by_kind = defaultdict(list)
    for hand in hands[-HANDS_FOR_KINDS:]:
        by_kind[hand.kind].append(hand)
    kinds = {name: _stretch(alike) for name, alike in by_kind.items()}
    return Progress(
        level,
        _stretch(hands),
        [_stretch(hands[start:end]) for start, end in pairwise(edges)],
        dict(sorted(kinds.items(), key=lambda item: _mastery(item[1]))),
    )


def _stretch(hands: Sequence[Counted]) -> Stretch:
    # Store 2 kept no times of lessons, and a mark on paper has none.
    timed = (hand for hand in hands if hand.ms or hand.context not in ("lesson", "assignment"))
    times = [hand.ms / 1000 for hand in timed if hand.ending != "missed"]
    unaided = sum(hand.ending == "unaided" for hand in hands)
    return Stretch(len(hands), unaided, round(median(times), 1) if times else None)


def _mastery(stretch: Stretch) -> tuple[bool, float]:
    # Laplace's rule: one miss in one hand is weaker evidence than eight in ten.
    return stretch.unaided == stretch.hands, (stretch.unaided + 1) / (stretch.hands + 2)
