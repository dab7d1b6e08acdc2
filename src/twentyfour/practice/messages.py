"""What the practice routes take and give, as JSON. A hand is the values of its four cards."""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.arithmetic.expression import Step
from twentyfour.arithmetic.taps import Tap
from twentyfour.cards import Card
from twentyfour.locales import Phrase
from twentyfour.practice.choice import Cards, Hand
from twentyfour.store.progress import Source

# The stage of hint that gives a whole answer away.
WHOLE_ANSWER = 4

Taps = Annotated[tuple[Tap, ...], Meta(max_length=3)]


class Position(Struct, frozen=True, forbid_unknown_fields=True):
    cards: Cards
    taps: Taps = ()


class Attempt(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    # One id for all the attempts at a hand: the first that ends it is the one that is kept.
    id: Annotated[str, Meta(pattern=r"\A[A-Za-z0-9_-]{1,40}\Z")]
    cards: Cards
    move: Literal["answer", "no_solution", "give_up"]
    # An answer is its three taps or, without those, its text.
    taps: Taps = ()
    text: str = ""
    source: Source = "practice"
    ms: Annotated[int, Meta(ge=0, le=86_400_000)] = 0
    hints: Annotated[int, Meta(ge=0, le=WHOLE_ANSWER)] = 0
    mistakes: Annotated[int, Meta(ge=0, le=1000)] = 0


class Upload(Struct, frozen=True, forbid_unknown_fields=True):
    """A list of hands as it was saved, in base64."""

    file: bytes
    courts_ten: bool = False


class Deal(Struct, frozen=True):
    cards: Hand
    faces: list[Card]
    # The learner's level, from 1 to 5; in the daily five, the hand's.
    level: int
    # True when this is a kind of hand that the learner missed.
    again: bool = False


class Hints(Struct, frozen=True):
    stages: list[Phrase]


class Answer(Struct, frozen=True):
    text: str
    steps: list[Step]


class Solution(Struct, frozen=True):
    """Every distinct answer, easiest first. `level` is None where there is none."""

    answers: list[Answer]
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
