"""A round is one go at the hands of a stop of the path. Their places run on from round to round."""

from collections.abc import Sequence
from itertools import groupby

from twentyfour.learning.course import HANDS_A_TOPIC
from twentyfour.learning.work import Work


def round_to_play(done: Sequence[Work]) -> tuple[int, int]:
    """The number of the round that was left unfinished, or of a new one; and how many of it are over."""
    number = done[-1].place // HANDS_A_TOPIC if done else 0
    over = sum(bool(one.outcome) for one in done if one.place // HANDS_A_TOPIC == number)
    return (number + 1, 0) if over == HANDS_A_TOPIC else (number, over)


def most_solved(done: Sequence[Work]) -> int | None:
    """The most that were solved in a round. None until one has been finished."""
    rounds = groupby((one for one in done if one.ending), lambda one: one.place // HANDS_A_TOPIC)
    solved = ([one.ending != "missed" for one in hands] for _, hands in rounds)
    return max((sum(hands) for hands in solved if len(hands) == HANDS_A_TOPIC), default=None)
