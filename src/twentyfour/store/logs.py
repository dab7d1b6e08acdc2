"""Tables, their games and each game's log. The bodies are JSON, which tables/saving.py reads and writes."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

SCHEMA = """
CREATE TABLE tables (
    code TEXT PRIMARY KEY,
    roster TEXT NOT NULL,
    used REAL NOT NULL
);
CREATE TABLE games (
    code TEXT NOT NULL REFERENCES tables ON DELETE CASCADE,
    game INTEGER NOT NULL,
    head TEXT NOT NULL,
    PRIMARY KEY (code, game)
);
CREATE TABLE entries (
    code TEXT NOT NULL,
    game INTEGER NOT NULL,
    number INTEGER NOT NULL,
    entry TEXT NOT NULL,
    member INTEGER,
    request TEXT,
    PRIMARY KEY (code, game, number),
    FOREIGN KEY (code, game) REFERENCES games ON DELETE CASCADE
) WITHOUT ROWID;
"""


class Row(NamedTuple):
    """A log entry, with the member and the request that it came from, if any."""

    number: int
    entry: str
    member: int | None
    request: str | None


class Game(NamedTuple):
    head: str
    rows: list[Row]


def save_table(db: Connection, code: str, roster: str, now: float) -> None:
    db.execute(
        "INSERT INTO tables VALUES (?, ?, ?)"
        " ON CONFLICT (code) DO UPDATE SET roster = excluded.roster, used = excluded.used",
        (code, roster, now),
    )


def save_game(db: Connection, code: str, game: int, head: str) -> None:
    db.execute(
        "INSERT INTO games VALUES (?, ?, ?) ON CONFLICT (code, game) DO UPDATE SET head = excluded.head",
        (code, game, head),
    )


def append(db: Connection, code: str, game: int, rows: Iterable[Row]) -> None:
    db.executemany("INSERT INTO entries VALUES (?, ?, ?, ?, ?, ?)", [(code, game, *row) for row in rows])


def load_table(db: Connection, code: str) -> str | None:
    found = db.execute("SELECT roster FROM tables WHERE code = ?", (code,)).fetchone()
    return str(found[0]) if found else None


def load_game(db: Connection, code: str, game: int) -> Game:
    """Raises LookupError if any of it is missing."""
    found = db.execute("SELECT head FROM games WHERE code = ? AND game = ?", (code, game)).fetchone()
    query = "SELECT number, entry, member, request FROM entries WHERE code = ? AND game = ? ORDER BY number"
    rows = [Row(*row) for row in db.execute(query, (code, game))]
    if not found or (rows and rows[-1].number != len(rows) - 1):
        raise LookupError(f"rows of game {game} are missing")
    return Game(found[0], rows)


def count_tables(db: Connection) -> int:
    return int(db.execute("SELECT count(*) FROM tables").fetchone()[0])


def mark_used(db: Connection, codes: Iterable[str], now: float) -> None:
    db.executemany("UPDATE tables SET used = ? WHERE code = ?", [(now, code) for code in codes])


def delete_unused(db: Connection, since: float) -> None:
    db.execute("DELETE FROM tables WHERE used < ?", (since,))
