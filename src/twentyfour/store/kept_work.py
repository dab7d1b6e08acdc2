"""A player's own work as records in their file."""

import re
from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from hashlib import sha256
from sqlite3 import Connection
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import Cards
from twentyfour.learning.challenge import read_turn
from twentyfour.learning.course import HANDS_A_TOPIC
from twentyfour.learning.levels import rate
from twentyfour.learning.match import seed_of
from twentyfour.learning.path import STOPS
from twentyfour.learning.puzzles import puzzle_for
from twentyfour.learning.work import (
    SLIPS_KEPT,
    Id,
    Milliseconds,
    Mistakes,
    Outcome,
    Second,
    Source,
    Stage,
    Work,
)
from twentyfour.store import work


class PracticeResult(NamedTuple):
    """A finished hand as store 2 and player file 1 have it. Only its id says what it was one of."""

    id: Id
    at: Second
    cards: Cards
    source: Source
    outcome: Outcome
    ms: Milliseconds
    hints: Stage
    mistakes: Mistakes
    puzzle: Puzzle = STANDARD_PUZZLE

    def as_work(self) -> Work:
        fields = self._asdict()
        return placed(
            Work(
                key=fields.pop("id"), context=fields.pop("source"), day=date.fromtimestamp(self.at), **fields
            )
        )


def placed(plain: Work) -> Work:
    """Gives a hand that the log has not seen dealt the context that its key was made from, if any."""
    if daily := re.fullmatch(r"daily-([12]\d{3}-\d\d-\d\d)-([1-5])", plain.key):
        with suppress(ValueError):
            return replace(
                plain, context="daily", subject=str(date.fromisoformat(daily[1])), place=int(daily[2])
            )
    course = re.fullmatch(rf"course-({'|'.join(STOPS)})-(\d{{5}})-([0-4])", plain.key)
    if course and not (stop := STOPS[course[1]]).bot and plain.puzzle == stop.puzzle:
        place = int(course[2]) * HANDS_A_TOPIC + int(course[3])
        return replace(plain, context=stop.context, subject=course[1], place=place, topic=stop.topic)
    return plain


def every(db: Connection, profile: int) -> Iterator[Work]:
    return (replace(one, task=None) for one in work.every(db, profile))


def checked(kept: Work) -> Work:
    """The work from a file. Raises InputError or ValueError unless all that reads the log can read it."""
    kept = replace(kept, task=None, puzzle=puzzle_for(kept.cards, kept.puzzle))
    if kept.context == "daily" and kept.subject and str(date.fromisoformat(kept.subject)) != kept.subject:
        raise ValueError("subject")
    if kept.context == "friend":
        seed_of(kept)
        read_turn(kept.subject)
    if kept.topic and kept.puzzle != STANDARD_PUZZLE:
        raise ValueError("topic")
    # Ratings are remembered, so `add` will be quick.
    rate(kept)
    return kept


def add(db: Connection, profile: int, kept: Work) -> bool:
    """Adds work, unless the player has it: False. Another go at a played hand is kept beside it."""
    known = work.find(db, profile, kept.key)
    if known is None:
        return work.save(db, profile, kept)
    if known.outcome is None and known.cards == kept.cards:
        return catch_up(db, profile, known, replace(kept, task=known.task))
    if (
        kept.outcome is None
        or kept.paper
        or (known.at, known.cards, known.ms) == (kept.at, kept.cards, kept.ms)
    ):
        return False
    key = sha256(f"{kept.key} {kept.at} {kept.cards} {kept.ms}".encode()).hexdigest()[:32]
    return work.save(db, profile, replace(kept, key=key, context="chosen", subject="", place=0))


def catch_up(db: Connection, profile: int, known: Work, kept: Work) -> bool:
    """Brings an open hand up to date from a file's copy of it. No help is forgotten, and it counts once."""
    most = {name: max(getattr(known, name), getattr(kept, name)) for name in ("ms", "hints", "mistakes")}
    slips = tuple(dict.fromkeys(known.slips + kept.slips))[:SLIPS_KEPT]
    dated = kept if kept.ending and not known.ending else known
    merged = replace(dated, task=kept.task, outcome=kept.outcome, slips=slips, **most)
    return merged != known and work.save(db, profile, merged)
