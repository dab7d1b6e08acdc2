"""The one record of learning: a player's go at one hand, wherever it was met."""

from datetime import date
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta, Struct

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Cards
from twentyfour.learning.course import TopicName

# The stage of hint that gives a whole answer away.
WHOLE_ANSWER = 4
# In the year 2500. Every calendar can show it.
LAST_SECOND = 2**34
LONGEST_MS = 86_400_000
MOST_MISTAKES = 1000
# Of one hand's wrong answers, so many are kept, and so much of each.
SLIPS_KEPT, LONGEST_SLIP = 50, 100

Id = Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
Second = Annotated[int, Meta(ge=0, le=LAST_SECOND)]
Place = Annotated[int, Meta(ge=0, le=10**6)]
Milliseconds = Annotated[int, Meta(ge=0, le=LONGEST_MS)]
Stage = Annotated[int, Meta(ge=0, le=WHOLE_ANSWER)]
Mistakes = Annotated[int, Meta(ge=0, le=MOST_MISTAKES)]
Slips = Annotated[tuple[Annotated[str, Meta(max_length=LONGEST_SLIP)], ...], Meta(max_length=SLIPS_KEPT)]

# Practice picked the hand, at the level that it judged or one that was asked for; or the player chose it.
Source = Literal["practice", "level", "daily", "chosen"]
# The path's hands are of the "course", but for its mixed practice, which moves the level.
Context = Literal[Source, "course", "path", "friend", "assignment", "lesson"]
Outcome = Literal["right", "gave_up"]
Ending = Literal["unaided", "helped", "missed"]

# Strength and bests go by these. Any other hand may be one whose answer the player had seen.
UNSEEN_HANDS = ("practice", "level", "daily")


class Work(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """One go at one hand, from the moment that it is dealt. Players' files have it, so its fields stay."""

    # Names it among the player's work. A client sends it as `id`.
    key: Id
    context: Context
    # What it is one of: a daily five's date, a stop of the path, a friend's link, or practice's settings.
    subject: Annotated[str, Meta(max_length=200)] = ""
    # The assignment, or the game of a lesson, while that counts in the term.
    task: int | None = None
    place: Place = 0
    cards: Cards
    puzzle: Puzzle = STANDARD_PUZZLE
    # The idea that its hints and answers follow.
    topic: TopicName | None = None
    # It is a kind of hand that the player missed, come back.
    again: bool = False
    # When it came to count; until then, when it was dealt. In a class the day is the teacher's.
    at: Second
    day: date
    ms: Milliseconds = 0
    # The furthest stage that was shown.
    hints: Stage = 0
    mistakes: Mistakes = 0
    # The wrong answers. An empty one is a call of "no solution".
    slips: Slips = ()
    # The teacher marked it from a printed sheet. It has no time, and she may correct it.
    paper: bool = False
    # None while it can still be answered.
    outcome: Outcome | None = None

    @property
    def ending(self) -> Ending | None:
        """How it counts. Once the whole answer has been shown it counts, even if the player walks away."""
        if self.outcome == "gave_up" or self.hints >= WHOLE_ANSWER:
            return "missed"
        return self.outcome and ("helped" if self.hints or self.mistakes else "unaided")


class Counted(NamedTuple):
    """The facts about a counted hand that levels, Progress and the term need."""

    context: Context
    kind: str
    level: int
    ending: Ending
    ms: int = 0
    # As `puzzle_text` writes it.
    puzzle: str = ""
