"""What each learner did with each hand. Plain facts only: levels and kinds are worked out from them."""

from collections.abc import Iterator
from hashlib import sha256
from sqlite3 import Connection
from typing import Literal, NamedTuple

MOST_PER_LEARNER = 1000
MOST_IN_ALL = 250_000
# Counting a full table takes milliseconds, so it is done once in this many results.
COUNT_EVERY = 500

SCHEMA = """
CREATE TABLE practice_results (
    number INTEGER PRIMARY KEY,
    learner BLOB NOT NULL,  -- the SHA-256 of the learner's token
    id TEXT NOT NULL,  -- chosen by the client, so that a result sent twice counts once
    at INTEGER NOT NULL,  -- seconds since 1970, UTC
    cards TEXT NOT NULL,  -- four values, as in "3 3 8 8"
    source TEXT NOT NULL,  -- "practice", "daily", or "chosen" by the learner
    outcome TEXT NOT NULL,  -- "right" or "gave_up"
    ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,  -- 0 to 4: the furthest stage seen, where 4 is a whole answer
    mistakes INTEGER NOT NULL,  -- wrong answers and wrong calls of "no solution"
    UNIQUE (learner, id)
);
CREATE INDEX practice_results_in_order ON practice_results (learner, number);
"""

Source = Literal["practice", "daily", "chosen"]
Outcome = Literal["right", "gave_up"]


class Result(NamedTuple):
    id: str
    at: int
    cards: tuple[int, ...]
    source: Source
    outcome: Outcome
    ms: int
    hints: int
    mistakes: int


class Ending(NamedTuple):
    outcome: Outcome
    hints: int
    mistakes: int


def add(db: Connection, token: str, result: Result) -> None:
    """Keep a result, once. Past either limit, the oldest make room."""
    learner = _learner(token)
    added = db.execute(
        "INSERT INTO practice_results (learner, id, at, cards, source, outcome, ms, hints, mistakes)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) ON CONFLICT (learner, id) DO NOTHING",
        (learner, result.id, result.at, " ".join(map(str, result.cards)), *result[3:]),
    )
    db.execute(
        "DELETE FROM practice_results WHERE number IN"
        " (SELECT number FROM practice_results WHERE learner = ? ORDER BY number DESC LIMIT -1 OFFSET ?)",
        (learner, MOST_PER_LEARNER),
    )
    if (added.lastrowid or 0) % COUNT_EVERY == 0:
        db.execute(
            "DELETE FROM practice_results WHERE number IN (SELECT number FROM practice_results"
            " ORDER BY number LIMIT max(0, (SELECT count(*) FROM practice_results) - ?))",
            (MOST_IN_ALL - COUNT_EVERY + 1,),
        )


def latest(db: Connection, token: str, most: int = MOST_PER_LEARNER) -> list[Result]:
    """A learner's latest results, oldest first."""
    rows = db.execute(
        "SELECT id, at, cards, source, outcome, ms, hints, mistakes FROM practice_results"
        " WHERE learner = ? ORDER BY number DESC LIMIT ?",
        (_learner(token), most),
    )
    return [Result(id_, at, tuple(map(int, cards.split())), *rest) for id_, at, cards, *rest in rows][::-1]


def practice_endings(db: Connection, token: str) -> Iterator[Ending]:
    """Just what a level needs, oldest first. Every deal reads them all, so they are kept light."""
    rows = db.execute(
        "SELECT outcome, hints, mistakes FROM practice_results"
        " WHERE learner = ? AND source = 'practice' ORDER BY number",
        (_learner(token),),
    )
    return map(Ending._make, rows)


def erase(db: Connection, token: str) -> None:
    db.execute("DELETE FROM practice_results WHERE learner = ?", (_learner(token),))


def _learner(token: str) -> bytes:
    return sha256(token.encode()).digest()
