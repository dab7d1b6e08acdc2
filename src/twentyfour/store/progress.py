"""What each profile did with each hand. Plain facts only: levels and kinds are worked out from them."""

from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.learning.puzzles import puzzle_for, puzzle_text, read_puzzle
from twentyfour.learning.results import Result, Tally
from twentyfour.people.days import Day
from twentyfour.rules.actions import Refusal
from twentyfour.slices import Sliced
from twentyfour.store.profiles import require_room

MOST_EACH = 50_000
# So many of the latest results make a level and a summary.
RECENT = 1000

_COLUMNS = "id, at, cards, source, outcome, ms, hints, mistakes, puzzle"
_RESULTS = f"SELECT {_COLUMNS} FROM practice_results WHERE profile = ?"
_LATEST = "ORDER BY at DESC, number DESC LIMIT ?"


def add(db: Connection, profile: int, result: Result) -> bool:
    """False if it is kept already. Raises Refusal if there is no room: nothing makes way for it."""
    if find(db, profile, result.id):
        return False
    require_room(db)
    if count(db, profile) >= MOST_EACH:
        raise Refusal("people.profile_full")
    cards = " ".join(map(str, result.cards))
    db.execute(
        f"INSERT INTO practice_results (profile, {_COLUMNS}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        (profile, result.id, result.at, cards, *result[3:-1], puzzle_text(result.puzzle)),
    )
    return True


def checking(result: Result) -> Sliced[Result]:
    """A result from a file. Raises InputError."""
    yield
    return result._replace(puzzle=puzzle_for(result.cards, result.puzzle))


def count(db: Connection, profile: int) -> int:
    return int(
        db.execute("SELECT count(*) FROM practice_results WHERE profile = ?", (profile,)).fetchone()[0]
    )


def latest(db: Connection, profile: int, most: int = RECENT) -> list[Result]:
    """Oldest first."""
    return list(map(_result, db.execute(f"{_RESULTS} {_LATEST}", (profile, most))))[::-1]


def every(db: Connection, profile: int) -> Iterator[Result]:
    """Oldest first. No query stays open between them."""
    query = (
        f"SELECT at, number, {_COLUMNS} FROM practice_results"
        " WHERE profile = ? AND (at, number) > (?, ?) ORDER BY at, number LIMIT 500"
    )
    after = (-1, 0)
    while page := db.execute(query, (profile, *after)).fetchall():
        after = page[-1][:2]
        yield from (_result(row[2:]) for row in page)


def find(db: Connection, profile: int, result_id: str) -> Result | None:
    rows = db.execute(f"{_RESULTS} AND id = ?", (profile, result_id))
    return next(map(_result, rows.fetchall()), None)


def practice_endings(db: Connection, profile: int, puzzle: Puzzle = STANDARD_PUZZLE) -> list[Tally]:
    """Just what a level needs, oldest first. Every deal reads them, so they are kept light."""
    rows = db.execute(
        f"SELECT source, puzzle, outcome, hints, mistakes FROM practice_results WHERE profile = ? {_LATEST}",
        (profile, RECENT),
    )
    ladder = "practice", puzzle_text(puzzle)
    return [Tally(*row[2:]) for row in rows if row[:2] == ladder][::-1]


def counting_days(db: Connection, profile: int) -> Sliced[list[Day]]:
    """Oldest first, a year at a time. A daily hand's id has the player's own date: "daily-2026-09-01-3"."""
    first = (
        "SELECT substr(min(id), 1, 10) FROM practice_results WHERE profile = ? AND id > ? AND id < 'daily-3'"
    )
    query = (
        "SELECT substr(id, 7, 10) AS day, count(*), sum(outcome = 'right' AND hints + mistakes = 0), sum(ms)"
        " FROM practice_results WHERE profile = ? AND id BETWEEN ? AND ?"
        " AND day || '-' = date(day, '+0 days') || substr(id, 17, 1) AND substr(id, 18) GLOB '[1-5]'"
        " GROUP BY day ORDER BY day"
    )
    days: list[Day] = []
    after = "daily-1"
    while year := db.execute(first, (profile, after)).fetchone()[0]:
        after = f"{year}~"
        days += (Day(*row) for row in db.execute(query, (profile, year, after)).fetchall())
        yield
    return days


def erase_some(db: Connection, profile: int) -> bool:
    """False once there are none."""
    some = "SELECT number FROM practice_results WHERE profile = ? LIMIT 500"
    return bool(db.execute(f"DELETE FROM practice_results WHERE number IN ({some})", (profile,)).rowcount)


def _result(row: tuple[Any, ...]) -> Result:
    result_id, at, cards, source, outcome, ms, hints, mistakes, puzzle = row
    hand = tuple(map(int, cards.split()))
    return Result(result_id, at, hand, source, outcome, ms, hints, mistakes, read_puzzle(puzzle))
