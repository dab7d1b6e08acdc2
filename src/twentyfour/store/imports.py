"""Adds a player's file to the store: all of it, or nothing.

Its records wait in `incoming` until the whole file has been checked. One transaction then adds whatever a
limit could refuse, and notes that the rest is due. That follows a little at a time, also after a restart.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from msgspec import json

from twentyfour.store import classes, kept_classes, kept_games, kept_work, lessons, profiles, sprints, work
from twentyfour.store.database import scrub_later
from twentyfour.store.kept_classes import KeptLesson, KeptWork
from twentyfour.store.kept_games import KeptGame
from twentyfour.store.player_file import Line

_read_line = json.Decoder(Line).decode


def stage(db: Connection, profile: int, lines: Iterable[Line]) -> None:
    profiles.require_room(db)
    rows = [(profile, *_sorted_as(line), json.encode(line).decode()) for line in lines]
    db.executemany("INSERT INTO incoming VALUES (NULL, ?, ?, ?, ?)", rows)


def _sorted_as(line: Line) -> tuple[str, str]:
    """The kind and the subject by which a waiting record is looked up."""
    if line.work:
        return "work", line.work.key
    if line.sprint:
        return "sprint", str(line.sprint.run.seed)
    if isinstance(line.school, KeptLesson):
        return "lesson", line.school.origin
    return "rest" if line.game or isinstance(line.school, KeptWork) else "first", ""


def unaccepted(db: Connection) -> list[int]:
    """The profiles whose files have begun to arrive."""
    return [profile for (profile,) in db.execute("SELECT profile FROM incoming EXCEPT SELECT * FROM imports")]


def discard_some(db: Connection, profile: int) -> bool:
    """Drops some records of a file that was not accepted. False once there are none."""
    some = "SELECT number FROM incoming WHERE profile = ? AND profile NOT IN imports LIMIT 500"
    if more := bool(db.execute(f"DELETE FROM incoming WHERE number IN ({some})", (profile,)).rowcount):
        scrub_later(db)
    return more


def accept(db: Connection, profile: int) -> int:
    """Adds the classes, pupils and tasks, and says how many were new. Raises Refusal at any limit."""
    new = (
        "SELECT count(DISTINCT subject) FROM incoming WHERE profile = :id AND kind = :kind AND subject NOT IN"
    )
    for kind, known, require_room_for in (
        ("work", "SELECT key FROM work", work.require_room_for),
        ("sprint", "SELECT cast(seed AS TEXT) FROM sprints", sprints.require_room_for),
    ):
        [(more,)] = db.execute(
            f"{new} ({known} WHERE profile = :id)", {"id": profile, "kind": kind}
        ).fetchall()
        if more:
            require_room_for(db, profile, more)
    db.execute("INSERT INTO imports VALUES (?)", (profile,))
    first = "FROM incoming WHERE profile = ? AND kind = 'first'"
    records = db.execute(f"SELECT record {first} ORDER BY number", (profile,)).fetchall()
    db.execute(f"DELETE {first}", (profile,))
    return sum(_add(db, profile, _read_line(record)) for (record,) in records)


def accepted(db: Connection) -> list[int]:
    return [profile for (profile,) in db.execute("SELECT profile FROM imports")]


def add_next(db: Connection, profile: int) -> bool | None:
    """Adds the next record of an accepted file, and says whether it was new. None once there are no more."""
    # Within a kind they go in the file's order. A lesson waits for every part of its game.
    for kind in ("work", "sprint", "rest", "lesson"):
        query = "SELECT number, record FROM incoming WHERE profile = ? AND kind = ? ORDER BY number LIMIT 1"
        for number, record in db.execute(query, (profile, kind)).fetchall():
            db.execute("DELETE FROM incoming WHERE number = ?", (number,))
            return bool(profiles.load(db, profile)) and _add(db, profile, _read_line(record))
    db.execute("DELETE FROM imports WHERE profile = ?", (profile,))
    return None


def _add(db: Connection, profile: int, line: Line) -> bool:
    if line.work:
        return kept_work.add(db, profile, line.work)
    if line.sprint:
        return sprints.add(db, profile, line.sprint)
    if line.game:
        return _add_game(db, profile, line.game)
    if isinstance(line.school, KeptLesson) and not line.school.marked:
        code = kept_games.code_here(db, profile, line.school.origin)
        lessons.count_finished_game(db, code, int(line.school.origin.split("/")[1]))
    return bool(line.school and kept_classes.add(db, profile, line.school))


def _add_game(db: Connection, teacher: int, game: KeptGame) -> bool:
    """Adds a game. A lesson's names are its pupils' own from the start, so they go when the pupils do."""
    query = "SELECT record FROM incoming WHERE profile = ? AND kind = 'lesson' AND subject = ?"
    found = db.execute(query, (teacher, game.origin)).fetchone()
    if not isinstance(lesson := found and _read_line(found[0]).school, KeptLesson):
        return kept_games.add(db, teacher, game)
    school_class = classes.find(db, teacher, lesson.class_key or "")

    def profiles_of(keys: list[str | None]) -> list[int | None]:
        pupils = (classes.pupil_with_key(db, teacher, key or "") for key in keys)
        return [pupil.profile if pupil else None for pupil in pupils]

    seated, teammates = profiles_of(lesson.pupils), profiles_of(lesson.teammates)
    return bool(school_class and kept_games.add(db, teacher, game, school_class.id, seated, teammates))
