"""Finished games, and the hands of every game as each ends. Neither needs its table or its log."""

from collections.abc import Iterable, Iterator
from sqlite3 import Connection

from msgspec import json

from twentyfour.rules.history import Played
from twentyfour.store import names
from twentyfour.tables.erasing import with_names
from twentyfour.tables.record import GameResult

# The hands of a game of this size take a few milliseconds to read. A lesson of 30 has about 50,000.
SHORT_BYTES = 300_000

_read_hand = json.Decoder(Played).decode


def save(db: Connection, code: str, game: int, result: GameResult) -> None:
    stored = GameResult(with_names(result.head, names.putting_away(db, code)), result.final)
    row = (code, game, result.head.date, json.encode(stored).decode())
    db.execute("INSERT OR REPLACE INTO results VALUES (?, ?, ?, ?)", row)


def load(db: Connection, code: str, game: int) -> GameResult | None:
    found = db.execute("SELECT result FROM results WHERE code = ? AND game = ?", (code, game)).fetchone()
    if not found:
        return None
    stored = json.decode(found[0], type=GameResult)
    return GameResult(with_names(stored.head, names.looking_up(db, code)), stored.final)


def games_of(db: Connection, code: str) -> list[int]:
    return [game for (game,) in db.execute("SELECT game FROM results WHERE code = ?", (code,))]


def save_hands(db: Connection, code: str, game: int, hands: Iterable[Played]) -> None:
    rows = [(code, game, hand.number, json.encode(hand).decode()) for hand in hands]
    db.executemany("INSERT OR REPLACE INTO hands VALUES (?, ?, ?, ?)", rows)


def count_hands(db: Connection, code: str, game: int) -> int:
    query = "SELECT coalesce(max(number), 0) FROM hands WHERE code = ? AND game = ?"
    return int(db.execute(query, (code, game)).fetchone()[0])


def hand(db: Connection, code: str, game: int, number: int) -> Played | None:
    query = "SELECT played FROM hands WHERE code = ? AND game = ? AND number = ?"
    found = db.execute(query, (code, game, number)).fetchone()
    return _read_hand(found[0]) if found else None


def hands(db: Connection, code: str, game: int) -> Iterator[Played]:
    """A game's hands. Each is read as it is wanted, and no query stays open in between."""
    return filter(None, (hand(db, code, game, number + 1) for number in range(count_hands(db, code, game))))


def hands_if_short(db: Connection, code: str, game: int) -> list[Played] | None:
    stored, size = [], 0
    for (played,) in db.execute(
        "SELECT played FROM hands WHERE code = ? AND game = ? ORDER BY number", (code, game)
    ):
        stored.append(played)
        if (size := size + len(played)) > SHORT_BYTES:
            return None
    return list(map(_read_hand, stored))
