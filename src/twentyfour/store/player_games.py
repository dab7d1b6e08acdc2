"""Which finished games are whose. A result that is filed under a profile outlives its table."""

from collections import defaultdict
from collections.abc import Iterator
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import json

from twentyfour.people.games import Summary
from twentyfour.tables.record import Head

_FILINGS = "SELECT code, game, date, seats, teacher, origin FROM filings WHERE profile = ?"
_ONE = "profile = ? AND code = ? AND game = ?"


class PlayerGame(NamedTuple):
    code: str
    game: int
    date: float
    # The seats that the profile played, and whether it was the host when the game began.
    seats: list[int]
    teacher: bool
    # Names the game wherever the profile is taken, so that it is never filed twice.
    origin: str


def origin_of(code: str, game: int) -> str:
    return f"{code}/{game}"


def file_result(db: Connection, code: str, game: int, head: Head) -> None:
    """Under everyone who played it, and its host. It is filed again if the ranking is hidden or shown."""
    forget_summaries(db, code, game)
    seats: defaultdict[int | None, list[int]] = defaultdict(list, {head.host_profile: []})
    for seat, profile in enumerate(head.profiles):
        seats[profile].append(seat)
    for profile, own in seats.items():
        if profile is not None:
            teacher = profile == head.host_profile
            add(db, profile, PlayerGame(code, game, head.date, own, teacher, origin_of(code, game)))


def add(db: Connection, profile: int, filing: PlayerGame) -> None:
    """Nothing happens if it is filed already, or the profile has been erased."""
    db.execute(
        "INSERT OR IGNORE INTO filings (profile, code, game, date, seats, teacher, origin)"
        " SELECT id, ?, ?, ?, ?, ?, ? FROM profiles WHERE id = ? AND NOT erased",
        (*filing[:3], json.encode(filing.seats).decode(), *filing[4:], profile),
    )


def find(db: Connection, profile: int, code: str, game: int) -> PlayerGame | None:
    found = db.execute(f"{_FILINGS} AND code = ? AND game = ?", (profile, code, game)).fetchone()
    return _filing(found) if found else None


def by_origin(db: Connection, profile: int, origin: str) -> PlayerGame | None:
    found = db.execute(f"{_FILINGS} AND origin = ?", (profile, origin)).fetchone()
    return _filing(found) if found else None


def load_summary(db: Connection, profile: int, filing: PlayerGame) -> Summary | None:
    found = db.execute(
        f"SELECT summary FROM filings WHERE {_ONE}", (profile, filing.code, filing.game)
    ).fetchone()
    return json.decode(found[0], type=Summary) if found and found[0] else None


def save_summary(db: Connection, profile: int, filing: PlayerGame, summary: Summary) -> None:
    row = (json.encode(summary).decode(), profile, filing.code, filing.game)
    db.execute(f"UPDATE filings SET summary = ? WHERE {_ONE}", row)


def forget_summaries(db: Connection, code: str, game: int) -> None:
    db.execute("UPDATE filings SET summary = NULL WHERE code = ? AND game = ?", (code, game))


def last_game(db: Connection, profile: int, code: str) -> int:
    query = "SELECT coalesce(max(game), 0) FROM filings WHERE profile = ? AND code = ?"
    return int(db.execute(query, (profile, code)).fetchone()[0])


def every(db: Connection, profile: int) -> Iterator[PlayerGame]:
    """The latest first. No query stays open between them."""
    query = (
        f"{_FILINGS} AND (date, code, game) < (?, ?, ?) ORDER BY date DESC, code DESC, game DESC LIMIT 100"
    )
    before = (float("inf"), "", 0)
    while page := list(map(_filing, db.execute(query, (profile, *before)))):
        before = (page[-1].date, page[-1].code, page[-1].game)
        yield from page


def drop(db: Connection, profile: int, code: str, game: int) -> None:
    """Its result goes too, unless another profile or its table still has it."""
    db.execute(f"DELETE FROM filings WHERE {_ONE}", (profile, code, game))
    wanted = " UNION ".join(
        f"SELECT 1 FROM {table} WHERE code = :code AND game = :game" for table in ("filings", "games")
    )
    if not db.execute(wanted, {"code": code, "game": game}).fetchone():
        for table in ("hands", "results"):
            db.execute(f"DELETE FROM {table} WHERE code = ? AND game = ?", (code, game))


def drop_for_all(db: Connection, code: str, game: int) -> None:
    for table in ("filings", "hands", "results"):
        db.execute(f"DELETE FROM {table} WHERE code = ? AND game = ?", (code, game))


def erase_some(db: Connection, profile: int) -> bool:
    """False once there are none."""
    found = db.execute("SELECT code, game FROM filings WHERE profile = ? LIMIT 5", (profile,)).fetchall()
    for code, game in found:
        drop(db, profile, code, game)
    return bool(found)


def _filing(row: tuple[Any, ...]) -> PlayerGame:
    code, game, date, seats, teacher, origin = row
    return PlayerGame(code, game, date, json.decode(seats), bool(teacher), origin)
