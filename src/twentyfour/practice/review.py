"""A finished game as one reader may see it, and the teacher's report on it."""

from collections import Counter
from collections.abc import Container, Iterable, Sequence
from functools import lru_cache
from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import answers
from twentyfour.locales import Phrase
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Played, history
from twentyfour.rules.log import Entry
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import Attempt, Face, Found, holding

# right: with no mistake first. corrected: right after a mistake. blank: was there, but offered nothing.
Result = Literal["right", "corrected", "wrong", "blank", "absent"]


class Layout(Struct, frozen=True):
    number: int
    cards: tuple[Face, ...]
    story: list[Phrase]
    attempts: list[Attempt]
    # Every distinct answer. One with no finders was missed.
    answers: list[Found]


class Standing(Struct, frozen=True):
    seat: int
    # Cards held in a pile game, and otherwise points.
    score: int
    won: bool


class Review(Struct, frozen=True):
    format: str
    kind: str
    # The best first.
    standings: list[Standing]
    layouts: list[Layout]


class Mark(Struct, frozen=True):
    """How one pupil did on one hand."""

    result: Result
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


# A whole class opens the same review at once, and a long lesson takes a good part of a second to replay.
_history = lru_cache(maxsize=4)(history)


def review(
    setup: Setup, entries: Iterable[Entry], *, own: Container[int], teacher: bool, ranking: bool = True
) -> tuple[Review, Report | None]:
    """What the holder of the `own` seats may see. Only a teacher gets a report, and only of a dealt game.

    Without `ranking`, others get no standings either, nor the right answers that they could be counted from.
    """
    played, last = _history(setup, tuple(entries))
    kind = FORMATS[setup.rules.format].kind

    def shown(attempt: Attempt) -> bool:
        return kind != "work" or teacher or attempt.seat in own or (attempt.correct and ranking)

    layouts = [
        Layout(one.number, one.cards, one.story, [*filter(shown, one.attempts)], _answers(one))
        for one in played
    ]
    standings = [
        Standing(at, holding(seat) if kind == "piles" else seat.points, at in last.winners)
        for at, seat in enumerate(last.seats)
        if teacher or ranking
    ]
    standings.sort(key=lambda one: (not one.won, one.score if kind == "piles" else -one.score))
    report = _report(played, len(last.seats), racing=kind == "slaps") if teacher and kind != "piles" else None
    return Review(setup.rules.format, kind, standings, layouts), report


def is_mistake(attempt: Attempt) -> bool:
    """Giving up is none, nor is finding an answer twice."""
    return not attempt.correct and attempt.reason not in ("gave_up", "repeated")


def _answers(played: Played) -> list[Found]:
    finders = Counter(attempt.index for attempt in played.attempts if attempt.correct)
    found = answers([face.value for face in played.cards])
    return [Found(write(answer), finders[at]) for at, answer in enumerate(found)]


def _report(played: Sequence[Played], seats: int, *, racing: bool) -> Report:
    columns = [[_mark(one, seat) for seat in range(seats)] for one in played]
    trouble = []
    for one, marks in zip(played, columns, strict=True):
        right = sum(mark.found > 0 for mark in marks)
        present = sum(mark.result != "absent" for mark in marks)
        mistakes = sum(map(is_mistake, one.attempts))
        # A race has one winner at most, so the rest have not failed.
        missed = not right and _answers(one) if racing else right < present
        if mistakes or missed:
            trouble.append(Trouble(one.number, right, present, mistakes))
    trouble.sort(key=lambda one: (one.right / max(one.present, 1), -one.mistakes))
    return Report([[column[seat] for column in columns] for seat in range(seats)], trouble)


def _mark(played: Played, seat: int) -> Mark:
    tried = [attempt for attempt in played.attempts if attempt.seat == seat]
    found = sum(attempt.correct for attempt in tried)
    if found:
        return Mark("right" if tried[0].correct else "corrected", found)
    if any(map(is_mistake, tried)):
        return Mark("wrong", 0)
    there = tried or (seat < len(played.away) and not played.away[seat])
    return Mark("blank" if there else "absent", 0)
