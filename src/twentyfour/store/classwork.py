"""A class's tasks, which are its assignments and the games of its lessons, and the term as the log has it.

A hand counts in the term while it has a task. Deleting a class leaves its tasks to the pupils who have moved.
"""

from collections.abc import Iterator
from datetime import date
from sqlite3 import Connection

from msgspec import json

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.learning.puzzles import puzzle_text, read_puzzle
from twentyfour.learning.work import Counted
from twentyfour.rules.actions import Refusal
from twentyfour.teaching.classes import MOST_ASSIGNMENTS, Plan, Task
from twentyfour.teaching.term import Week

_read_plan = json.Decoder(Plan).decode
_IN_TERM = "FROM work WHERE profile = ? AND task IS NOT NULL AND ending IS NOT NULL"


def add(db: Connection, teacher: int, class_id: int | None, task: Task, lesson: str | None = None) -> bool:
    """Adds a task, or gives one that had lost its class a class again. False if nothing changed."""
    known = with_uid(db, teacher, task.uid)
    count = "SELECT count(plan) FROM tasks WHERE class = ?"
    if task.plan and not known and db.execute(count, (class_id,)).fetchone()[0] >= MOST_ASSIGNMENTS:
        raise Refusal("classes.too_many_assignments", most=MOST_ASSIGNMENTS)
    plan = task.plan and json.encode(task.plan).decode()
    row = (
        teacher,
        task.uid,
        class_id,
        task.key,
        task.day.toordinal(),
        puzzle_text(task.puzzle),
        plan,
        lesson,
    )
    if not known:
        return bool(
            db.execute("INSERT OR IGNORE INTO tasks VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)", row).rowcount
        )
    query = "UPDATE OR IGNORE tasks SET class = ?, lesson = ? WHERE id = ? AND class IS NULL"
    return bool(class_id and db.execute(query, (class_id, lesson, known.id)).rowcount)


def load(db: Connection, task: int) -> Task | None:
    return next(iter(_read(db, "id = ?", task)), None)


def with_uid(db: Connection, teacher: int, uid: str) -> Task | None:
    return next(iter(_read(db, "teacher = ? AND uid = ?", teacher, uid)), None)


def with_key(db: Connection, class_id: int, key: str) -> Task | None:
    return next(iter(_read(db, "class = ? AND key = ?", class_id, key)), None)


def of_class(db: Connection, teacher: int, class_id: int | None) -> list[Task]:
    """A class's tasks, the latest first. With None, the teacher's tasks whose class has been deleted."""
    return _read(db, "class IS ? AND teacher = ? ORDER BY day DESC, id DESC", class_id, teacher)


def zone_of(db: Connection, task: int | None) -> str:
    query = "SELECT zone FROM tasks JOIN classes ON classes.id = class WHERE tasks.id = ?"
    return str((db.execute(query, (task,)).fetchone() or [""])[0])


def save_plan(db: Connection, task: int, plan: Plan) -> None:
    db.execute("UPDATE tasks SET plan = ? WHERE id = ?", (json.encode(plan).decode(), task))


def latest_puzzle(db: Connection, class_id: int) -> Puzzle:
    found = _read(db, "class = ? ORDER BY day DESC, id DESC LIMIT 1", class_id)
    return found[0].puzzle if found else STANDARD_PUZZLE


def delete(db: Connection, task: int) -> None:
    """Deletes a task. Its hands stay in their pupils' own progress, and open ones can be had again."""
    db.execute("DELETE FROM work WHERE task = ? AND ending IS NULL", (task,))
    db.execute("DELETE FROM tasks WHERE id = ?", (task,))


def delete_forgotten(db: Connection) -> None:
    """Deletes the tasks that have neither a class nor anyone's work."""
    db.execute(
        "DELETE FROM tasks WHERE class IS NULL AND NOT EXISTS (SELECT 1 FROM work WHERE task = tasks.id)"
    )


def assignments(
    db: Connection, class_id: int, most: int, profile: int = 0
) -> list[tuple[str, date, Plan, int, int]]:
    """A class's latest assignments: the key, day, plan and id of each, and this pupil's hands done."""
    done = "SELECT count(ending) FROM work INDEXED BY work_by_task WHERE task = tasks.id AND profile = ?"
    query = (
        f"SELECT key, day, plan, id, ({done}) FROM tasks"
        " WHERE class = ? AND plan IS NOT NULL ORDER BY day DESC, id DESC LIMIT ?"
    )
    rows = db.execute(query, (profile, class_id, most))
    return [(key, date.fromordinal(day), _read_plan(plan), task, done) for key, day, plan, task, done in rows]


def count_dealt(db: Connection, task: int, profile: int) -> int:
    query = "SELECT count(*) FROM work INDEXED BY work_by_task WHERE task = ? AND profile = ?"
    return int(db.execute(query, (task, profile)).fetchone()[0])


def hands_done(db: Connection, task: int) -> dict[int, int]:
    """How many hands count, for each profile that has begun."""
    return dict(
        db.execute("SELECT profile, count(ending) FROM work WHERE task = ? GROUP BY profile", (task,))
    )


def latest(db: Connection, profile: int, most: int) -> list[Counted]:
    """A pupil's latest hands in the term, oldest first."""
    query = (
        f"SELECT 'lesson', kind, level, ending, 0, '' {_IN_TERM}"
        " ORDER BY day DESC, task DESC, place DESC LIMIT ?"
    )
    return list(map(Counted._make, db.execute(query, (profile, most))))[::-1]


def weeks(db: Connection, profile: int) -> list[Week]:
    """A pupil's weeks in the term, oldest first. Day 1 of the calendar was a Monday."""
    query = (
        "SELECT (day - 1) / 7 * 7 + 1 AS monday, sum(hands), sum(unaided) FROM"
        f" (SELECT day, count(*) AS hands, sum(ending = 'unaided') AS unaided {_IN_TERM} GROUP BY day)"
        " GROUP BY monday ORDER BY monday"
    )
    return [Week(date.fromordinal(monday), *counts) for monday, *counts in db.execute(query, (profile,))]


def by_day(db: Connection, profile: int) -> Iterator[tuple[date, int, int, int, int, int]]:
    """Counts each day's work on each task: the task, and its hands in all, unaided, solved and on paper."""
    query = (
        "SELECT day, task, count(*), sum(ending = 'unaided'), sum(ending != 'missed'), sum(paper)"
        f" {_IN_TERM} GROUP BY day, task ORDER BY day, task"
    )
    for day, task, hands, unaided, solved, paper in db.execute(query, (profile,)).fetchall():
        yield date.fromordinal(day), task, hands, unaided, solved, paper


def _read(db: Connection, which: str, *given: object) -> list[Task]:
    rows = db.execute(f"SELECT id, uid, key, day, puzzle, plan FROM tasks WHERE {which}", given)
    return [
        Task(task, uid, key, date.fromordinal(day), read_puzzle(puzzle), plan and _read_plan(plan))
        for task, uid, key, day, puzzle, plan in rows
    ]
