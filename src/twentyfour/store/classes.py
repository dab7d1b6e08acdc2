"""Classes, their pupils and their lessons.

Deleting a class takes one row. Its pupils, lessons and tasks are left with no class, and app/erasing.py
takes those away, also after a restart.
"""

from collections.abc import Iterable
from sqlite3 import Connection

from twentyfour.people.profile import FACES
from twentyfour.rules.actions import Refusal
from twentyfour.store import profiles
from twentyfour.tables import names
from twentyfour.tables.codes import new_code
from twentyfour.teaching.classes import LONGEST_TITLE, MOST_CLASSES, MOST_PUPILS, Pupil, SchoolClass

# 39 bits. No other code has this length.
CODE_LENGTH = 12
KEY_LENGTH = 16

_CLASSES = "SELECT id, key, name, teacher FROM classes"
_PUPILS = (
    "SELECT profile, key, name, twin, face, code, class FROM pupils JOIN profiles ON id = profile"
    " WHERE NOT erased AND class IS NOT NULL"
)


def create(db: Connection, teacher: int, key: str, name: str) -> SchoolClass:
    profiles.require_room(db)
    if len(of_teacher(db, teacher)) >= MOST_CLASSES:
        raise Refusal("classes.too_many_classes", most=MOST_CLASSES)
    row = (key, names.clean(name, LONGEST_TITLE), teacher)
    made = db.execute("INSERT INTO classes (key, name, teacher) VALUES (?, ?, ?)", row)
    return SchoolClass(made.lastrowid or 0, *row)


def of_teacher(db: Connection, teacher: int) -> list[SchoolClass]:
    return [SchoolClass(*row) for row in db.execute(f"{_CLASSES} WHERE teacher = ? ORDER BY id", (teacher,))]


def find(db: Connection, teacher: int, key: str) -> SchoolClass | None:
    return next((group for group in of_teacher(db, teacher) if group.key == key), None)


def load(db: Connection, group: int) -> SchoolClass | None:
    found = db.execute(f"{_CLASSES} WHERE id = ?", (group,)).fetchone()
    return SchoolClass(*found) if found else None


def rename(db: Connection, group: int, name: str) -> None:
    db.execute("UPDATE classes SET name = ? WHERE id = ?", (names.clean(name, LONGEST_TITLE), group))


def delete(db: Connection, group: int) -> None:
    db.execute("DELETE FROM classes WHERE id = ?", (group,))


def pupils(db: Connection, group: int) -> list[Pupil]:
    """In the order of the teacher's list."""
    return [Pupil(*row) for row in db.execute(f"{_PUPILS} AND class = ? ORDER BY profile", (group,))]


def pupil(db: Connection, profile: int) -> Pupil | None:
    found = db.execute(f"{_PUPILS} AND profile = ?", (profile,)).fetchone()
    return Pupil(*found) if found else None


def pupil_with_code(db: Connection, code: str) -> Pupil | None:
    found = db.execute(f"{_PUPILS} AND code = ?", (code,)).fetchone()
    return Pupil(*found) if found else None


def pupil_with_key(db: Connection, teacher: int, key: str) -> Pupil | None:
    query = f"{_PUPILS} AND key = ? AND class IN (SELECT id FROM classes WHERE teacher = ?)"
    found = db.execute(query, (key, teacher)).fetchone()
    return Pupil(*found) if found else None


def was_pupil(db: Connection, profile: int) -> bool:
    """Also while it is being erased."""
    return bool(db.execute("SELECT 1 FROM pupils WHERE profile = ?", (profile,)).fetchone())


def enrol(
    db: Connection, group: int, typed: Iterable[str], date: float, *, key: str = "", face: str = ""
) -> None:
    """`key` and `face` are for one pupil from a file."""
    taken = [(one.name, one.twin) for one in pupils(db, group)]
    for written in typed:
        name, twin = _free_name(taken, written)
        profile = profiles.create(db, date, name, face or FACES[len(taken) % len(FACES)])
        row = (profile.id, group, key or new_code(KEY_LENGTH), twin, _free_code(db))
        db.execute("INSERT INTO pupils (profile, class, key, twin, code) VALUES (?, ?, ?, ?, ?)", row)
        taken.append((name, twin))


def place(db: Connection, who: Pupil, group: int, name: str) -> None:
    """Under a new name, or in another class."""
    if (group, name) != (who.group, who.name):
        taken = [(one.name, one.twin) for one in pupils(db, group) if one.profile != who.profile]
        name, twin = _free_name(taken, name)
        profiles.describe(db, who.profile, name, who.face)
        db.execute("UPDATE pupils SET class = ?, twin = ? WHERE profile = ?", (group, twin, who.profile))


def replace_code(db: Connection, profile: int) -> None:
    db.execute("UPDATE pupils SET code = ? WHERE profile = ?", (_free_code(db), profile))
    profiles.drop_secrets(db, profile, "token")


def _free_name(taken: list[tuple[str, int]], typed: str) -> tuple[str, int]:
    if len(taken) >= MOST_PUPILS:
        raise Refusal("classes.too_many_pupils", most=MOST_PUPILS)
    if not (name := names.shortened(typed)):
        raise Refusal("classes.no_name")
    return name, names.free_twin(name, taken)


def _free_code(db: Connection) -> str:
    while db.execute("SELECT 1 FROM pupils WHERE code = ?", (code := new_code(CODE_LENGTH),)).fetchone():
        pass
    return code


def add_lesson(db: Connection, group: int, code: str) -> bool:
    return bool(
        db.execute("INSERT OR IGNORE INTO lessons (code, class) VALUES (?, ?)", (code, group)).rowcount
    )


def lessons(db: Connection, group: int | None, most: int = -1) -> list[str]:
    """Their tables' codes, the latest first. With None, those that are to be deleted."""
    query = "SELECT code FROM lessons WHERE class IS ? ORDER BY rowid DESC LIMIT ?"
    return [code for (code,) in db.execute(query, (group, most))]


def is_lesson(db: Connection, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM lessons WHERE code = ?", (code,)).fetchone())


def disown_lesson(db: Connection, code: str) -> None:
    db.execute("UPDATE lessons SET class = NULL WHERE code = ?", (code,))
    db.execute("UPDATE tasks SET class = NULL WHERE lesson = ?", (code,))


def drop_lesson(db: Connection, code: str) -> None:
    db.execute("DELETE FROM lessons WHERE code = ?", (code,))


def without_class(db: Connection) -> list[int]:
    """Some pupils whose class has been deleted, and who have yet to be erased."""
    query = (
        "SELECT profile FROM pupils JOIN profiles ON id = profile"
        " WHERE class IS NULL AND NOT erased LIMIT 200"
    )
    return [profile for (profile,) in db.execute(query)]
