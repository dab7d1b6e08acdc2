"""Which finished games are whose. A result in a player's records outlives its table."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from sqlite3 import Connection
from typing import Any, NamedTuple

from msgspec import json

from twentyfour.bots.levels import BANDS
from twentyfour.people.games import Summary, summarising
from twentyfour.rules.history import Played
from twentyfour.slices import Sliced, finish
from twentyfour.store import results
from twentyfour.tables.record import GameResult, Head

_COLUMNS = "code, game, date, seats, teacher, origin, summary"
_GAMES = f"SELECT {_COLUMNS} FROM player_games WHERE profile = ?"
_ONE = "profile = ? AND code = ? AND game = ?"
_read_summary = json.Decoder(Summary).decode


class PlayerGame(NamedTuple):
    code: str
    game: int
    date: float
    # The seats that the profile played, and whether it was the host when the game began.
    seats: list[int]
    teacher: bool
    # Names the game wherever the profile is taken, so that it is never added twice.
    origin: str
    summary: Summary | None = None


def origin_of(code: str, game: int) -> str:
    return f"{code}/{game}"


def add_for_all(db: Connection, code: str, game: int, head: Head) -> None:
    """Adds a game for all who played it, and its host; and again if the ranking is hidden or shown."""
    seats: defaultdict[int | None, list[int]] = defaultdict(list, {head.host_profile: []})
    for seat, profile in enumerate(head.profiles):
        seats[profile].append(seat)
    for profile, own in seats.items():
        if profile is not None:
            teacher = profile == head.host_profile
            add(db, profile, PlayerGame(code, game, head.date, own, teacher, origin_of(code, game)))
    sum_up(db, code, game)


def sum_up(db: Connection, code: str, game: int) -> None:
    """Stores what a game was for each of its players. Call it whenever its result or its hands change.

    A game that is too long to read at once gets none, and is summed up each time that it is asked for.
    """
    if not (result := results.load(db, code, game)):
        return
    hands, which = results.hands_if_short(db, code, game), "code = ? AND game = ?"
    for profile, *row in db.execute(
        f"SELECT profile, {_COLUMNS} FROM player_games WHERE {which}", (code, game)
    ).fetchall():
        played = _player_game(row)
        summary = (
            finish(summarising_for(played, result, hands)) if played.seats and hands is not None else None
        )
        stored = summary and json.encode(summary).decode()
        db.execute(f"UPDATE player_games SET summary = ? WHERE {_ONE}", (stored, profile, code, game))
    _note_duel(db, code, game, result)
    _note_lesson(db, code, game, result.head)


def summarising_for(played: PlayerGame, result: GameResult, hands: Iterable[Played]) -> Sliced[Summary]:
    head = result.head
    return summarising(
        head.setup,
        result.final,
        hands,
        played.seats,
        bots=[player.strength or BANDS[player.bot] for player in head.players if player.bot],
        ranked=played.teacher or not head.ranking_hidden,
        stood_in=any(seat in head.stood_in for seat in played.seats),
        by_bot=any(one.by_bot for seat, one in enumerate(head.players) if seat in played.seats),
    )


def _note_duel(db: Connection, code: str, game: int, result: GameResult) -> None:
    """Marks a game that one person played to its end against one bot. A win at odds is none."""
    head, bots = result.head, [player.bot for player in result.head.players]
    if len(bots) != 2 or bots.count(None) != 1 or result.final.stopped:
        return
    seat = bots.index(None)
    if not (head.players[seat].by_bot or seat in head.stood_in):
        won = result.final.winners == (seat,) and head.setup.odds is None
        query = "UPDATE player_games SET bot = ?, won = ? WHERE code = ? AND game = ? AND seats = ?"
        db.execute(query, (bots[1 - seat], won, code, game, f"[{seat}]"))


def _note_lesson(db: Connection, code: str, game: int, head: Head) -> None:
    """Marks a lesson for its teacher's list."""
    listed = "coalesce((SELECT class FROM lessons WHERE code = :code), CASE WHEN :taught THEN 0 END)"
    query = f"UPDATE player_games SET listed = {listed} WHERE code = :code AND game = :game AND teacher"
    db.execute(query, {"code": code, "game": game, "taught": head.was_taught()})


def count_duels(db: Connection, profile: int, bot: str, most: int, *, won: bool) -> int:
    some = "SELECT 1 FROM player_games WHERE profile = ? AND bot = ? AND won = ? LIMIT ?"
    return int(db.execute(f"SELECT count(*) FROM ({some})", (profile, bot, won, most)).fetchone()[0])


def add(db: Connection, profile: int, kept: PlayerGame) -> None:
    """Adds a game to a player's records, unless it is there already or the profile has been erased."""
    db.execute(
        "INSERT OR IGNORE INTO player_games (profile, code, game, date, seats, teacher, origin)"
        " SELECT id, :code, :game, :date, :seats, :teacher, :origin"
        " FROM profiles WHERE id = :profile AND NOT erased",
        kept._asdict() | {"seats": json.encode(kept.seats).decode(), "profile": profile},
    )


def find(db: Connection, profile: int, code: str, game: int) -> PlayerGame | None:
    found = db.execute(f"{_GAMES} AND code = ? AND game = ?", (profile, code, game)).fetchone()
    return _player_game(found) if found else None


def by_origin(db: Connection, profile: int, origin: str) -> PlayerGame | None:
    found = db.execute(f"{_GAMES} AND origin = ?", (profile, origin)).fetchone()
    return _player_game(found) if found else None


def last_game(db: Connection, profile: int, code: str) -> int:
    query = "SELECT coalesce(max(game), 0) FROM player_games WHERE profile = ? AND code = ?"
    return int(db.execute(query, (profile, code)).fetchone()[0])


def every(db: Connection, profile: int, which: str = "") -> Iterator[PlayerGame]:
    """A player's games, the latest first. No query stays open between them."""
    earlier = "AND (date, code, game) < (?, ?, ?) ORDER BY date DESC, code DESC, game DESC LIMIT 25"
    before = (float("inf"), "", 0)
    while page := list(map(_player_game, db.execute(f"{_GAMES} {which} {earlier}", (profile, *before)))):
        before = (page[-1].date, page[-1].code, page[-1].game)
        yield from page


def lessons_given(db: Connection, profile: int, class_id: int | None) -> Iterator[PlayerGame]:
    """The games that a player taught to a class, or to none; the latest first."""
    deleted = "EXISTS (SELECT 1 FROM lessons WHERE code = player_games.code AND class IS NULL)"
    return every(db, profile, f"AND listed = {class_id or 0:d} AND NOT {deleted}")


def drop(db: Connection, profile: int, code: str, game: int) -> None:
    """Takes a game from a player. Its result goes too, unless another profile or its table has it."""
    db.execute(f"DELETE FROM player_games WHERE {_ONE}", (profile, code, game))
    wanted = " UNION ".join(
        f"SELECT 1 FROM {table} WHERE code = :code AND game = :game" for table in ("player_games", "games")
    )
    if not db.execute(wanted, {"code": code, "game": game}).fetchone():
        for table in ("hands", "results"):
            db.execute(f"DELETE FROM {table} WHERE code = ? AND game = ?", (code, game))


def drop_for_all(db: Connection, code: str, game: int) -> None:
    for table in ("player_games", "hands", "results"):
        db.execute(f"DELETE FROM {table} WHERE code = ? AND game = ?", (code, game))


def erase_some(db: Connection, profile: int) -> bool:
    """Erases some of a player's games. False once there are none."""
    found = db.execute("SELECT code, game FROM player_games WHERE profile = ? LIMIT 5", (profile,)).fetchall()
    for code, game in found:
        drop(db, profile, code, game)
    return bool(found)


def _player_game(row: Sequence[Any]) -> PlayerGame:
    code, game, date, seats, teacher, origin, summary = row
    return PlayerGame(
        code, game, date, json.decode(seats), bool(teacher), origin, summary and _read_summary(summary)
    )
