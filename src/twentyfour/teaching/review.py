"""A finished game as one reader may see it, and the teacher's report on it."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable, Sequence
from itertools import takewhile
from typing import Any, Literal, NamedTuple

from msgspec import Struct

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.arithmetic.solver import answers
from twentyfour.locales import Phrase
from twentyfour.rules.format import Traits
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Final, Played
from twentyfour.rules.setup import Setup
from twentyfour.rules.standings import Standing
from twentyfour.rules.state import Attempt, Face, Found
from twentyfour.slices import Sliced

# right: with no mistake first. corrected: right after a mistake. blank: was there, but offered nothing.
Grade = Literal["right", "corrected", "wrong", "gave_up", "blank", "absent"]


class Reader(NamedTuple):
    seats: Collection[int] = ()
    teacher: bool = False
    # Whether the ranking is open to all.
    ranking: bool = True


class Layout(Struct, frozen=True):
    number: int
    cards: tuple[Face, ...]
    story: list[Phrase]
    # These two are in the order that they were made. A slap is a seat and milliseconds.
    attempts: list[Attempt]
    slaps: list[tuple[int, int]]
    # Every distinct answer. One with no finders was missed.
    answers: list[Found]


class Review(Struct, frozen=True):
    format: str
    kind: str
    traits: Traits
    puzzle: Puzzle
    stopped: bool
    standings: list[Standing]
    layouts: list[Layout]


class Mark(Struct, frozen=True):
    """How one pupil did on one hand."""

    result: Grade
    # More than one only in hunt.
    found: int


class Trouble(Struct, frozen=True):
    number: int
    right: int
    present: int
    mistakes: int


class Report(Struct, frozen=True):
    # By seat, then by layout.
    marks: list[list[Mark]]
    # The hands that someone got wrong or missed, the worst first.
    trouble: list[Trouble]
    # By seat.
    points: list[int]
    # The seats of those who left or were removed. Their marks are kept, but are in no count.
    left: list[int]


def reviewing(
    setup: Setup,
    final: Final,
    hands: Iterable[Played],
    reader: Reader,
    pack: Callable[[Layout], Any],
    cut_short: int = 0,
) -> Sliced[tuple[Review, Report | None]]:
    """A game's review and, for the teacher of a dealer's game, its report. `pack` takes each hand made.

    `cut_short` is the number of the hand, if any, that the end of the game left no time for.
    """
    form = FORMATS[setup.rules.format]
    counted = {standing.seat for standing in final.standings}
    ranked = reader.teacher or reader.ranking
    layouts, columns, trouble = [], [], []
    for played in hands:
        column = _marks_on(played, len(final.points))
        tally = _tally(played, column, counted)
        found = _answers(played, setup.puzzle, counted)
        layouts.append(pack(_as_seen(played, found, tally, form.traits, reader)))
        columns.append(column)
        # A race has one winner at most, so the rest have not failed.
        missed = found and not tally.right if form.traits.races else tally.right < tally.present
        if (tally.mistakes or missed) and played.number != cut_short:
            trouble.append(tally)
        yield
    standings = final.standings if ranked else []
    review = Review(form.name, form.kind, form.traits, setup.puzzle, final.stopped, standings, layouts)
    if not reader.teacher or form.traits.piles:
        return review, None
    trouble.sort(key=lambda one: (one.right / max(one.present, 1), -one.mistakes))
    seats = range(len(final.points))
    marks = [[column[seat] for column in columns] for seat in seats]
    return review, Report(marks, trouble, final.points, [seat for seat in seats if seat not in counted])


def hand_as_known(played: Played, setup: Setup, final: Final, reader: Reader) -> Played:
    """A hand for a reader to take away, with nothing that their review would not show."""
    if reader.teacher:
        return played
    tally = _tally(
        played, _marks_on(played, len(final.points)), {standing.seat for standing in final.standings}
    )
    seen = _as_seen(played, [], tally, FORMATS[setup.rules.format].traits, reader)
    return Played(
        played.number, played.cards, seen.story, seen.attempts, seen.slaps, took_part=played.took_part
    )


def final_as_known(final: Final, reader: Reader) -> Final:
    if reader.teacher or reader.ranking:
        return final
    level = [
        Standing(seat, 0, 1, won=False) for seat in sorted(standing.seat for standing in final.standings)
    ]
    return Final(level, (), final.stopped, [0] * len(final.points))


def is_mistake(attempt: Attempt) -> bool:
    """Whether an attempt is a mistake. Giving up or passing is none, nor is finding an answer twice."""
    return not attempt.correct and attempt.reason not in ("gave_up", "passed", "repeated")


def _as_seen(played: Played, found: list[Found], tally: Trouble, traits: Traits, reader: Reader) -> Layout:
    """A hand as a reader sees it. With the ranking hidden, nothing is told that would give it away."""

    def may_know_of(seat: int | None) -> bool:
        return reader.teacher or reader.ranking or seat is None or seat in reader.seats

    def may_see(attempt: Attempt) -> bool:
        mistakes_too = not traits.private or reader.teacher or attempt.seat in reader.seats
        return (attempt.correct or mistakes_too) and may_know_of(attempt.seat)

    counts = {"count": tally.right, "total": tally.present}
    story = [
        Phrase(line.key, counts) if line.key == "story.got_it_right" else line
        for line in played.story
        if may_know_of(line.params.get("player"))
    ]
    slaps = [slap for slap in played.slaps if may_know_of(slap[0])]
    return Layout(played.number, played.cards, story, list(filter(may_see, played.attempts)), slaps, found)


def _answers(played: Played, puzzle: Puzzle, counted: Collection[int]) -> list[Found]:
    finders = Counter(one.index for one in played.attempts if one.correct and one.seat in counted)
    found = answers([face.value for face in played.cards], puzzle)
    return [Found(write(answer), finders[at]) for at, answer in enumerate(found)]


def _tally(played: Played, column: Sequence[Mark], counted: set[int]) -> Trouble:
    right = sum(column[seat].found > 0 for seat in counted)
    present = sum(column[seat].result != "absent" for seat in counted)
    mistakes = sum(is_mistake(attempt) for attempt in played.attempts if attempt.seat in counted)
    return Trouble(played.number, right, present, mistakes)


def _marks_on(played: Played, seats: int) -> list[Mark]:
    tried = defaultdict(list)
    for attempt in played.attempts:
        tried[attempt.seat].append(attempt)
    there = dict(enumerate(played.took_part))
    return [_mark(tried[seat], there=there.get(seat, False)) for seat in range(seats)]


def _mark(tried: Sequence[Attempt], *, there: bool) -> Mark:
    if found := sum(attempt.correct for attempt in tried):
        before = takewhile(lambda attempt: not attempt.correct, tried)
        return Mark("corrected" if any(map(is_mistake, before)) else "right", found)
    if any(map(is_mistake, tried)):
        return Mark("wrong", 0)
    return Mark("gave_up" if tried else "blank" if there else "absent", 0)
