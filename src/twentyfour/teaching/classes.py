"""A class, its pupils, the work that it is set, and what each pupil did with each hand."""

from collections.abc import Sequence
from datetime import date
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Cards, Hand, Rank
from twentyfour.learning.course import TopicName
from twentyfour.learning.levels import hand_level, learner_level
from twentyfour.learning.results import Ending, Mistakes, Stage, Tally
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Played
from twentyfour.rules.setup import Setup
from twentyfour.slices import Sliced
from twentyfour.teaching.review import Grade, marks_on

MOST_CLASSES = 50
MOST_PUPILS = 100
MOST_ASSIGNMENTS = 1000
MOST_HANDS_SET = 50
LONGEST_TITLE = 60
# Of one hand's wrong answers, so many are kept, and so much of each.
SLIPS_KEPT = 5
LONGEST_SLIP = 100

Title = Annotated[str, Meta(max_length=200)]
Slips = Annotated[tuple[Annotated[str, Meta(max_length=LONGEST_SLIP)], ...], Meta(max_length=SLIPS_KEPT)]

_ENDINGS: dict[Grade, Ending] = {"right": "unaided", "corrected": "helped"}
_TALLIES = {"unaided": Tally("right", 0, 0), "helped": Tally("right", 1, 0), "missed": Tally("gave_up", 0, 0)}


class SchoolClass(NamedTuple):
    id: int
    # Names it to its teacher, here and in a file. It opens nothing.
    key: str
    name: str
    teacher: int


class Pupil(NamedTuple):
    profile: int
    key: str
    name: str
    # Tells two pupils with one name apart.
    twin: int
    face: str
    code: str
    group: int


class Plan(Struct, frozen=True, kw_only=True):
    """What an assignment asks. It is stored, and is in profiles' files, so its fields stay."""

    title: Title = ""
    due: date | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_HANDS_SET)]
    # With none, each pupil is dealt hands at their own level, of cards up to `highest`.
    hands: Annotated[tuple[Cards, ...], Meta(max_length=MOST_HANDS_SET)] = ()
    highest: Rank = 10
    puzzle: Puzzle = STANDARD_PUZZLE
    # The lesson of the course whose idea and hints go with it.
    lesson: TopicName | None = None


class Assignment(NamedTuple):
    id: int
    key: str
    day: date
    plan: Plan


class Work(Struct, frozen=True, kw_only=True):
    """One pupil's work on one hand, in a lesson or an assignment. It is in profiles' files."""

    number: Annotated[int, Meta(ge=1, le=10**6)]
    cards: Cards
    # When it ended; until then, when it was dealt.
    day: date
    ending: Ending | None = None
    hints: Stage = 0
    mistakes: Mistakes = 0
    # The first wrong answers. An empty one is a call of "no solution".
    slips: Slips = ()


class Marked(NamedTuple):
    """A finished hand, as the term view counts it."""

    kind: str
    level: int
    ending: Ending


def rate(cards: Hand, puzzle: Puzzle) -> tuple[str, int]:
    """A hand's kind and level. Seeing that there is no solution counts as middling."""
    return kind(cards, puzzle), hand_level(cards, puzzle) or 3


def endings_in(setup: Setup, played: Played, seats: int, *, cut_short: bool) -> dict[int, Ending]:
    """By seat. Someone who was beaten to a hand, or whom the teacher stopped, has not missed it."""
    silence_counts = not (cut_short or FORMATS[setup.rules.format].traits.races)
    return {
        seat: _ENDINGS.get(mark.result, "missed")
        for seat, mark in enumerate(marks_on(played, seats))
        if mark.result != "absent" and (mark.result != "blank" or silence_counts)
    }


def finding_level(practice: Sequence[Tally], marked: Sequence[Marked]) -> Sliced[int]:
    """Practice's ladder, carried on by class work. An easy hand cannot lift it, nor a hard one lower it."""
    ladder = list(practice)
    for hand in marked:
        level = learner_level(ladder)
        if hand.level <= level if hand.ending == "missed" else hand.level >= level:
            ladder.append(_TALLIES[hand.ending])
        yield
    return learner_level(ladder)
