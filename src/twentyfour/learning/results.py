"""What a learner did with a hand, and what that counts as."""

from collections.abc import Iterable
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Cards

# The stage of hint that gives a whole answer away.
WHOLE_ANSWER = 4
# In the year 2500. Every calendar can show it.
LAST_SECOND = 2**34

Id = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
Milliseconds = Annotated[int, Meta(ge=0, le=86_400_000)]
Stage = Annotated[int, Meta(ge=0, le=WHOLE_ANSWER)]
Mistakes = Annotated[int, Meta(ge=0, le=1000)]
# Practice picked the hand, at the level that it judged or one that was asked for; or the learner chose it.
Source = Literal["practice", "level", "daily", "chosen"]
Outcome = Literal["right", "gave_up"]
Ending = Literal["unaided", "helped", "missed"]


class Result(NamedTuple):
    """A profile's file has it as it stands here, so its fields stay, in their order."""

    id: Id
    at: Annotated[int, Meta(ge=0, le=LAST_SECOND)]
    cards: Cards
    source: Source
    outcome: Outcome
    ms: Milliseconds
    hints: Stage
    mistakes: Mistakes
    puzzle: Puzzle = STANDARD_PUZZLE


class Tally(NamedTuple):
    """Just the part of a result that decides its ending."""

    outcome: Outcome
    hints: int
    mistakes: int


def ending(result: Result | Tally) -> Ending:
    if result.outcome != "right" or result.hints >= WHOLE_ANSWER:
        return "missed"
    return "helped" if result.hints or result.mistakes else "unaided"


def practised(results: Iterable[Result]) -> list[Result]:
    """The hands that practice picked: a hard hand met elsewhere says little about a level."""
    return [result for result in results if result.source == "practice"]
