"""A round is one go at a lesson's hands. They are kept as practice results, whose ids say which round."""

from collections.abc import Sequence
from typing import NamedTuple

from twentyfour.learning.course import HANDS_A_TOPIC, TopicName
from twentyfour.learning.results import Ending


class TopicRound(NamedTuple):
    number: int
    # By hand, with None for one that is yet to be played.
    endings: list[Ending | None]


def result_id(name: TopicName, number: int, hand: int) -> str:
    return f"course-{name}-{number:05}-{hand}"


def new_round(number: int) -> TopicRound:
    return TopicRound(number, [None] * HANDS_A_TOPIC)


def to_play(rounds: Sequence[TopicRound]) -> TopicRound:
    """The latest, if it was left unfinished."""
    if rounds and not all(rounds[-1].endings):
        return rounds[-1]
    return new_round(rounds[-1].number + 1 if rounds else 0)


def most_solved(rounds: Sequence[TopicRound]) -> int | None:
    """None until a round has been finished."""
    finished = (one.endings for one in rounds if all(one.endings))
    return max((len(endings) - endings.count("missed") for endings in finished), default=None)
