"""A class's tasks, which are its assignments and the games of its lessons, and its pupils' work on them."""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection
from typing import Any

from msgspec import json

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.learning.puzzles import puzzle_text, read_puzzle
from twentyfour.rules.actions import Refusal
from twentyfour.store.profiles import require_room
from twentyfour.teaching.classes import MOST_ASSIGNMENTS, Assignment, Marked, Plan, Work
from twentyfour.teaching.term import Week

_ASSIGNMENTS = "SELECT id, key, day, plan FROM tasks WHERE class = ? AND plan IS NOT NULL"
_read_plan = json.Decoder(Plan).decode


def add_assignment(db: Connection, group: int, key: str, day: date, plan: Plan) -> bool:
    """False if it has been set already."""
    if assignment(db, group, key):
        return False
    require_room(db)
    if db.execute(f"SELECT count(*) FROM ({_ASSIGNMENTS})", (group,)).fetchone()[0] >= MOST_ASSIGNMENTS:
        raise Refusal("classes.too_many_assignments", most=MOST_ASSIGNMENTS)
    row = (group, key, day.toordinal(), puzzle_text(plan.puzzle), json.encode(plan).decode())
    db.execute("INSERT INTO tasks (class, key, day, puzzle, plan) VALUES (?, ?, ?, ?, ?)", row)
    return True


def assignments(db: Connection, group: int) -> list[Assignment]:
    """The latest first."""
    return list(map(_assignment, db.execute(f"{_ASSIGNMENTS} ORDER BY day DESC, id DESC", (group,))))


def assignment(db: Connection, group: int, key: str) -> Assignment | None:
    found = db.execute(f"{_ASSIGNMENTS} AND key = ?", (group, key)).fetchone()
    return _assignment(found) if found else None


def save_plan(db: Connection, task: int, plan: Plan) -> None:
    db.execute("UPDATE tasks SET plan = ? WHERE id = ?", (json.encode(plan).decode(), task))


def unmarked_games(db: Connection, teacher: int) -> list[tuple[int, str, int]]:
    """The class, code and number of each finished game whose hands are not all in the pupils' work yet."""
    query = (
        "SELECT lessons.class, code, game FROM classes JOIN lessons ON lessons.class = classes.id"
        " JOIN results USING (code) WHERE teacher = ? AND NOT EXISTS"
        " (SELECT 1 FROM tasks WHERE class = classes.id AND key = code || '/' || game AND marked)"
        " ORDER BY date"
    )
    return db.execute(query, (teacher,)).fetchall()


def game_task(db: Connection, group: int, code: str, game: int, day: date, puzzle: Puzzle) -> int | None:
    """It is made if need be. None if the lesson has been deleted."""
    key = f"{code}/{game}"
    db.execute(
        "INSERT OR IGNORE INTO tasks (class, key, day, puzzle, lesson)"
        " SELECT class, ?, ?, ?, code FROM lessons WHERE code = ? AND class = ?",
        (key, day.toordinal(), puzzle_text(puzzle), code, group),
    )
    found = db.execute("SELECT id FROM tasks WHERE class = ? AND key = ?", (group, key)).fetchone()
    return found[0] if found else None


def note_marked(db: Connection, task: int) -> None:
    db.execute("UPDATE tasks SET marked = 1 WHERE id = ?", (task,))


def latest_puzzle(db: Connection, group: int) -> Puzzle:
    query = "SELECT puzzle FROM tasks WHERE class = ? ORDER BY day DESC, id DESC LIMIT 1"
    found = db.execute(query, (group,)).fetchone()
    return read_puzzle(found[0]) if found else STANDARD_PUZZLE


def disown(db: Connection, task: int) -> None:
    db.execute("UPDATE tasks SET class = NULL WHERE id = ?", (task,))


def delete_some(db: Connection) -> bool:
    """Of the tasks that have no class. False once there are none."""
    if not (found := db.execute("SELECT id FROM tasks WHERE class IS NULL LIMIT 1").fetchone()):
        return False
    some = "SELECT id FROM work WHERE task = ? LIMIT 500"
    if db.execute(f"DELETE FROM work WHERE id IN ({some})", found).rowcount < 500:
        db.execute("DELETE FROM tasks WHERE id = ?", found)
    return True


def any_disowned(db: Connection) -> bool:
    return bool(db.execute("SELECT 1 FROM tasks WHERE class IS NULL").fetchone())


def save_work(db: Connection, task: int, profile: int, work: Work, rating: tuple[str, int]) -> bool:
    """False, and nothing changes, if the hand has ended already or its task or pupil is gone."""
    cards, slips = " ".join(map(str, work.cards)), json.encode(work.slips).decode()
    facts = (work.number, cards, *rating, work.day.toordinal(), work.ending, work.hints, work.mistakes, slips)
    saved = db.execute(
        "INSERT INTO work (task, profile, number, cards, kind, level, day, ending, hints, mistakes, slips)"
        " SELECT tasks.id, profile, ?, ?, ?, ?, ?, ?, ?, ?, ? FROM tasks, pupils"
        " WHERE tasks.id = ? AND profile = ? ON CONFLICT (task, profile, number) DO UPDATE SET"
        " (day, ending, hints, mistakes, slips)"
        " = (excluded.day, excluded.ending, excluded.hints, excluded.mistakes, excluded.slips)"
        " WHERE ending IS NULL AND cards = excluded.cards",
        (*facts, task, profile),
    )
    return bool(saved.rowcount)


def work_on(db: Connection, task: int, profile: int) -> list[Work]:
    query = (
        "SELECT number, cards, day, ending, hints, mistakes, slips FROM work"
        " WHERE task = ? AND profile = ? ORDER BY number"
    )
    return [
        Work(
            number=number,
            cards=tuple(map(int, cards.split())),
            day=date.fromordinal(day),
            ending=ending,
            hints=hints,
            mistakes=mistakes,
            slips=tuple(json.decode(slips)),
        )
        for number, cards, day, ending, hints, mistakes, slips in db.execute(query, (task, profile))
    ]


def count_done(db: Connection, task: int, profile: int) -> int:
    query = "SELECT count(ending) FROM work WHERE task = ? AND profile = ?"
    return int(db.execute(query, (task, profile)).fetchone()[0])


def hands_done(db: Connection, task: int) -> dict[int, int]:
    """By profile."""
    return dict(
        db.execute("SELECT profile, count(ending) FROM work WHERE task = ? GROUP BY profile", (task,))
    )


def latest(db: Connection, profile: int, most: int) -> list[Marked]:
    """Oldest first."""
    query = (
        "SELECT kind, level, ending FROM work WHERE profile = ? AND ending IS NOT NULL"
        " ORDER BY day DESC, task DESC, number DESC LIMIT ?"
    )
    return list(map(Marked._make, db.execute(query, (profile, most))))[::-1]


def weeks(db: Connection, profile: int) -> Iterator[list[Week]]:
    """A few at a time, oldest first. A week may come in two parts. Day 1 of the calendar was a Monday."""
    query = (
        "SELECT (day - 1) / 7 * 7 + 1 AS monday, sum(hands), sum(unaided), max(day) FROM"
        " (SELECT day, count(*) AS hands, sum(ending = 'unaided') AS unaided FROM work"
        " WHERE profile = ? AND day > ? AND ending IS NOT NULL GROUP BY day ORDER BY day LIMIT 60)"
        " GROUP BY monday ORDER BY monday"
    )
    after = 0
    while rows := db.execute(query, (profile, after)).fetchall():
        after = rows[-1][-1]
        yield [Week(date.fromordinal(monday), hands, unaided) for monday, hands, unaided, _ in rows]


def by_day(db: Connection, profile: int) -> Iterator[tuple[date, Plan | None, int, int, int]]:
    """For each day's work on each task: how many hands, how many unaided, and how many solved."""
    query = (
        "SELECT day, task, (SELECT plan FROM tasks WHERE id = task), count(*), sum(ending = 'unaided'),"
        " sum(ending != 'missed') FROM work WHERE profile = ? AND (day, task) > (?, ?) AND ending IS NOT NULL"
        " GROUP BY day, task ORDER BY day, task LIMIT 60"
    )
    after = (0, 0)
    while rows := db.execute(query, (profile, *after)).fetchall():
        after = rows[-1][:2]
        for day, _, plan, hands, unaided, solved in rows:
            yield date.fromordinal(day), _read_plan(plan) if plan else None, hands, unaided, solved


def erase_some(db: Connection, profile: int) -> bool:
    """False once there is none."""
    some = "SELECT id FROM work WHERE profile = ? LIMIT 500"
    return bool(db.execute(f"DELETE FROM work WHERE id IN ({some})", (profile,)).rowcount)


def _assignment(row: tuple[Any, ...]) -> Assignment:
    task, key, day, plan = row
    return Assignment(task, key, date.fromordinal(day), _read_plan(plan))
