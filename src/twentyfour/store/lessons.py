"""Lessons: which tables are a class's, which are still going on, and counting their hands in the log."""

from collections.abc import Iterable
from sqlite3 import Connection
from typing import NamedTuple

from twentyfour.store import classes, classwork, player_games, results, work
from twentyfour.tables.match import EndedHand
from twentyfour.tables.record import Head
from twentyfour.teaching.classes import Task, day_in, uid_for, work_in_lesson


class OpenLesson(NamedTuple):
    code: str
    teacher: int | None
    class_id: int | None
    # When its teacher was last there.
    attended: float


def add(db: Connection, class_id: int, code: str) -> None:
    db.execute("INSERT OR IGNORE INTO lessons (code, class) VALUES (?, ?)", (code, class_id))


def of_class(db: Connection, class_id: int | None) -> list[str]:
    """Their tables' codes, the latest first. With None, those that are to be deleted."""
    query = "SELECT code FROM lessons WHERE class IS ? ORDER BY rowid DESC"
    return [code for (code,) in db.execute(query, (class_id,))]


def is_of_class(db: Connection, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM lessons WHERE code = ?", (code,)).fetchone())


def mark_deleted(db: Connection, code: str) -> None:
    """Takes a lesson's hands out of the term at once. app/players/erasing.py takes its games."""
    db.execute("UPDATE lessons SET class = NULL WHERE code = ?", (code,))
    db.execute("DELETE FROM tasks WHERE lesson = ?", (code,))


def drop(db: Connection, code: str) -> None:
    db.execute("DELETE FROM lessons WHERE code = ?", (code,))


def note_open(db: Connection, code: str, teacher: int | None, date: float) -> None:
    db.execute("INSERT OR IGNORE INTO open_lessons VALUES (?, ?, ?)", (code, teacher, date))


def note_attended(db: Connection, code: str, date: float) -> None:
    db.execute("UPDATE open_lessons SET attended = ? WHERE code = ?", (date, code))


def note_ended(db: Connection, code: str) -> None:
    db.execute("DELETE FROM open_lessons WHERE code = ?", (code,))


def going_on(db: Connection, class_id: int | None = None) -> list[OpenLesson]:
    """The open lessons of a class, or else of all; the latest first."""
    query = (
        "SELECT code, teacher, class, attended FROM open_lessons LEFT JOIN lessons USING (code)"
        " WHERE :class IS NULL OR class = :class ORDER BY open_lessons.rowid DESC"
    )
    return list(map(OpenLesson._make, db.execute(query, {"class": class_id})))


def origin(db: Connection, code: str, game: int) -> str:
    """The code and number of a game where it was played, which differ if it came in a file."""
    found = db.execute("SELECT origin FROM player_games WHERE code = ? AND game = ?", (code, game)).fetchone()
    return str(found[0]) if found else player_games.origin_of(code, game)


def count_hands(db: Connection, code: str, game: int, head: Head, hands: Iterable[EndedHand]) -> None:
    """Writes the pupils' work on hands that have ended, under the head's date. None counts twice."""
    found = db.execute("SELECT class FROM lessons WHERE code = ?", (code,)).fetchone()
    # A team's answer is nobody's own mark.
    if any(one.team for one in head.players) or not (school_class := found and classes.load(db, found[0])):
        return
    key, day = origin(db, code, game), day_in(school_class.zone, head.date)
    made = Task(0, uid_for(school_class.key, key), key, day, head.setup.puzzle, None)
    classwork.add(db, school_class.teacher, school_class.id, made, code)
    task = classwork.with_uid(db, school_class.teacher, made.uid)
    assert task
    pupils = {seat: at for seat, at in enumerate(head.profiles) if at and at != school_class.teacher}
    for played, cut_short in hands:
        dealt = task.work(played.number, tuple(face.value for face in played.cards), head.date, day)
        for seat, done in work_in_lesson(dealt, played, head.setup.rules.format, cut_short=cut_short):
            if seat in pupils and seat not in head.stood_in:
                work.save(db, pupils[seat], done)


def count_stored_hands(db: Connection, code: str, game: int, head: Head, cut_short: int) -> None:
    """Counts the hands of a game of store 2 or player file 1, which were not counted as they ended."""
    hands = (EndedHand(played, played.number == cut_short) for played in results.hands(db, code, game))
    count_hands(db, code, game, head, hands)


def count_finished_game(db: Connection, code: str, game: int) -> None:
    if result := results.load(db, code, game):
        # A stopped game's last hand may have been cut short, so it is held against nobody.
        last = results.count_hands(db, code, game) if result.final.stopped else 0
        count_stored_hands(db, code, game, result.head, last)
