"""Tables, their games and each game's log."""

from collections.abc import Collection, Iterable, Iterator
from sqlite3 import Connection
from typing import NamedTuple
from zlib import crc32

from msgspec import json

from twentyfour.store import names
from twentyfour.tables.erasing import with_names
from twentyfour.tables.match import Logged
from twentyfour.tables.record import Head
from twentyfour.tables.roster import Roster

MOST_TABLES = 100_000
ROWS_AT_ONCE = 500
# A table is first marked with this time of use, and so is gone at once. Its rows follow, a few at a time.
_DELETED = -1
_UPTIME = "(SELECT seconds FROM uptime)"


class Row(NamedTuple):
    """A log entry as JSON, with the member and the request that it came from, if any."""

    entry: str
    member: int | None
    request: str | None


def save_table(db: Connection, code: str, roster: Roster, date: float) -> None:
    stored = json.encode(names.in_roster(roster, names.putting_away(db, code))).decode()
    db.execute(
        f"INSERT INTO tables (code, roster, used, idle_since) VALUES (?, ?, ?, {_UPTIME}) ON CONFLICT (code)"
        " DO UPDATE SET roster = excluded.roster, used = excluded.used, idle_since = excluded.idle_since",
        (code, stored, date),
    )
    sitting = json.encode([member.profile for member in roster.members.values() if member.profile]).decode()
    known = "FROM profiles WHERE id IN (SELECT value FROM json_each(?))"
    query = f"INSERT OR IGNORE INTO sittings SELECT id, ? {known}"
    db.execute(query, (code, sitting))


def sat_at(db: Connection, profile: int, most: int = -1) -> dict[str, float]:
    """The time of last use of each table that a player has been at, by its code; the latest first."""
    query = "SELECT code, used FROM sittings JOIN tables USING (code) WHERE profile = ?"
    return dict(db.execute(f"{query} ORDER BY used DESC LIMIT ?", (profile, most)))


def load_table(db: Connection, code: str) -> Roster | None:
    found = db.execute("SELECT roster FROM tables WHERE code = ? AND used != ?", (code, _DELETED)).fetchone()
    return names.in_roster(json.decode(found[0], type=Roster), names.looking_up(db, code)) if found else None


def has_table(db: Connection, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM tables WHERE code = ? AND used != ?", (code, _DELETED)).fetchone())


def is_taken(db: Connection, code: str) -> bool:
    """Whether a code is in use. A result in a player's records goes by its table's code for ever."""
    return any(
        db.execute(f"SELECT 1 FROM {table} WHERE code = ?", (code,)).fetchone()
        for table in ("tables", "results")
    )


def count_tables(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


def save_head(db: Connection, code: str, game: int, head: Head) -> None:
    db.execute(
        "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT (code, game) DO UPDATE SET head = excluded.head",
        (code, game, json.encode(with_names(head, names.putting_away(db, code))).decode()),
    )


def games_of(db: Connection, code: str) -> list[int]:
    return [game for (game,) in db.execute("SELECT game FROM games WHERE code = ?", (code,))]


def load_head(db: Connection, code: str, game: int) -> Head:
    [(head,)] = db.execute("SELECT head FROM games WHERE code = ? AND game = ?", (code, game)).fetchall()
    return with_names(json.decode(head, type=Head), names.looking_up(db, code))


def append(db: Connection, code: str, game: int, entries: Iterable[Logged]) -> None:
    rows = [
        (code, game, number, json.encode(entry).decode(), *(sender or (None, None)))
        for number, entry, sender in entries
    ]
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", rows)


def blank_answers(db: Connection, code: str, game: int, seats: Iterable[int]) -> None:
    """Takes out what these seats typed. The game replays as before, since the verdicts are logged."""
    db.execute(
        "UPDATE entries SET entry = json_replace(entry, '$.action.text', '?', '$.verdict.of', ?)"
        " WHERE code = ? AND game = ? AND json_extract(entry, '$.action.seat')"
        " IN (SELECT value FROM json_each(?))",
        (crc32(b"?"), code, game, json.encode(list(seats)).decode()),
    )


def rows(db: Connection, code: str, game: int) -> Iterator[Row]:
    """A game's log, with no query left open between rows. Raises LookupError if one is missing."""
    query = (
        "SELECT number, entry, member, request FROM entries"
        " WHERE code = ? AND game = ? AND number >= ? ORDER BY number LIMIT ?"
    )
    wanted = 0
    while page := db.execute(query, (code, game, wanted, ROWS_AT_ONCE)).fetchall():
        wanted += len(page)
        if page[-1][0] != wanted - 1:
            raise LookupError(f"rows of game {game} are missing")
        yield from (Row(*row) for _, *row in page)


def add_uptime(db: Connection, seconds: float) -> None:
    """Ages the tables by how long the server has run, so that no jump of the calendar deletes one."""
    db.execute("UPDATE uptime SET seconds = seconds + ?", (seconds,))


def mark_used(db: Connection, codes: Iterable[str], date: float) -> None:
    query = f"UPDATE tables SET used = ?, idle_since = {_UPTIME} WHERE code = ?"
    db.executemany(query, [(date, code) for code in codes])


def unused(db: Connection, seconds: float, most: int) -> list[str]:
    """The codes of long idle tables. A championship's is in use until its result has been taken in."""
    awaited = (
        "SELECT 1 FROM championships, json_each(record, '$.rounds[#-1].sittings')"
        " WHERE championships.code = json_extract(roster, '$.director')"
        " AND json_extract(value, '$.code') = tables.code AND json_extract(value, '$.outcome') IS NULL"
    )
    idle = f"idle_since < {_UPTIME} - ? AND used != {_DELETED}"
    query = f"SELECT code FROM tables WHERE {idle} AND NOT EXISTS ({awaited}) LIMIT ?"
    return [code for (code,) in db.execute(query, (seconds, most))]


def mark_deleted(db: Connection, codes: Collection[str]) -> None:
    mark_used(db, codes, _DELETED)
    db.executemany("DELETE FROM open_lessons WHERE code = ?", [(code,) for code in codes])


def delete_some(db: Connection) -> bool:
    """Deletes a few milliseconds' worth of the rows of deleted tables. False once there are none.

    A game in a player's records keeps its result and its hands.
    """
    deleted = f"code IN (SELECT code FROM tables WHERE used = {_DELETED})"
    unfiled = (
        f"(code, game) IN (SELECT code, game FROM games WHERE {deleted}"
        " AND NOT EXISTS (SELECT 1 FROM player_games WHERE code = games.code AND game = games.game))"
    )
    for table, key, which, most in (
        ("entries", "code, game, number", deleted, ROWS_AT_ONCE),
        ("hands", "rowid", unfiled, 10),
        ("results", "rowid", unfiled, 100),
        ("games", "rowid", deleted, 100),
        ("tables", "rowid", deleted, 100),
    ):
        some = f"SELECT {key} FROM {table} WHERE {which} LIMIT ?"
        if db.execute(f"DELETE FROM {table} WHERE ({key}) IN ({some})", (most,)).rowcount:
            return True
    return False
