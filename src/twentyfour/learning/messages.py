"""What the practice routes take and give, as JSON. A hand is the values of its cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from twentyfour.arithmetic.expression import Step
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.taps import Tap
from twentyfour.cards import Card
from twentyfour.hands.choice import Cards, Hand
from twentyfour.learning.course import TopicName
from twentyfour.learning.puzzles import puzzle_for
from twentyfour.learning.work import WHOLE_ANSWER, Ending, Id, Milliseconds, Mistakes, Source, Stage
from twentyfour.locales import Phrase

Taps = Annotated[tuple[Tap, ...], Meta(max_length=STANDARD_PUZZLE.cards - 1)]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Cards
    taps: Taps = ()
    puzzle: Puzzle = STANDARD_PUZZLE

    def __post_init__(self) -> None:
        if (puzzle := puzzle_for(self.cards, self.puzzle)) != self.puzzle:
            force_setattr(self, "puzzle", puzzle)


class Question(Position, frozen=True, kw_only=True):
    """Asks for hints or answers. What is shown is noted on the hand, if the asker has it open."""

    id: Id | None = None
    # The furthest stage of hint to show.
    stage: Stage = WHOLE_ANSWER
    topic: TopicName | None = field(default=None, name="lesson")


class Submission(Position, frozen=True, kw_only=True):
    # The id that the hand was dealt with. For a hand of its own, a client makes one up.
    id: Id
    move: Literal["answer", "no_solution", "give_up"]
    # An answer is its taps or, without those, its text.
    text: str = ""
    source: Source = "practice"
    ms: Milliseconds = 0
    # The app counts these. A client may add help that it gave by itself.
    hints: Stage = 0
    mistakes: Mistakes = 0


class Deal(Struct, frozen=True):
    cards: Hand
    faces: list[Card]
    # The learner's level, from 1 to 5; in the daily five, the hand's.
    level: int
    # True when this is a kind of hand that the learner missed.
    again: bool = False
    puzzle: Puzzle = STANDARD_PUZZLE


class DealtHand(Deal, frozen=True, kw_only=True):
    """A hand, with what the player who asks has done with it."""

    id: str
    topic: TopicName | None = field(default=None, name="lesson")
    # It can still be answered. It has an ending all the same once the whole answer has been shown.
    open: bool = True
    right: bool = False
    ending: Ending | None = None
    ms: int = 0
    hints: int = 0
    mistakes: int = 0


class Hints(Struct, frozen=True):
    stages: list[Phrase]
    # The stage of the last of them; and of the hint that would come next, or 0.
    stage: int
    next: int


class WorkedAnswer(Struct, frozen=True):
    text: str
    steps: list[Step]


class Solution(Struct, frozen=True):
    """Every distinct answer, easiest first. `level` is None where there is none."""

    answers: list[WorkedAnswer]
    kind: str
    level: int | None


class Ruling(Struct, frozen=True, kw_only=True):
    right: bool = False
    # Whether it adds to `mistakes`: text that cannot be read is not yet an answer.
    mistake: bool = False
    why: Phrase | None = None
    # Given once the hand is over, with the index of the answer that was found.
    solution: Solution | None = None
    found: int | None = None
    ending: Ending | None = None
    # As the app has counted them.
    hints: int = 0
    mistakes: int = 0
    # Set when the hand is over and its result could not be stored.
    unsaved: bool = False


class Stretch(Struct, frozen=True):
    """Some results taken together. `seconds` is the median of the hands solved, if any were."""

    hands: int
    unaided: int
    seconds: float | None


class Progress(Struct, frozen=True):
    level: int
    overall: Stretch
    # Runs of about equal length, oldest first.
    stretches: list[Stretch]
    # By kind of hand, weakest first.
    kinds: dict[str, Stretch]
