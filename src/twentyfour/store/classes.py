"""Classes and their pupils.

Deleting a class takes one row. Its pupils and lessons are left with no class, and app/players/erasing.py
takes those away, also after a restart.
"""

from collections import Counter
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

_CLASSES = "SELECT id, key, name, teacher, zone FROM classes"
_PUPILS = (
    "SELECT pupils.profile, key, names.name, twin, face, code, class FROM pupils"
    " JOIN profiles ON profiles.id = pupils.profile JOIN names ON names.id = profiles.name"
    " WHERE NOT erased AND class IS NOT NULL"
)


def create(db: Connection, teacher: int, key: str, name: str, zone: str = "") -> SchoolClass:
    profiles.require_room(db)
    if len(of_teacher(db, teacher)) >= MOST_CLASSES:
        raise Refusal("classes.too_many_classes", most=MOST_CLASSES)
    row = (key, names.clean_title(name, LONGEST_TITLE), teacher, zone)
    made = db.execute("INSERT INTO classes (key, name, teacher, zone) VALUES (?, ?, ?, ?)", row)
    return SchoolClass(made.lastrowid or 0, *row)


def of_teacher(db: Connection, teacher: int) -> list[SchoolClass]:
    return [SchoolClass(*row) for row in db.execute(f"{_CLASSES} WHERE teacher = ? ORDER BY id", (teacher,))]


def find(db: Connection, teacher: int, key: str) -> SchoolClass | None:
    return next((one for one in of_teacher(db, teacher) if one.key == key), None)


def load(db: Connection, class_id: int) -> SchoolClass | None:
    found = db.execute(f"{_CLASSES} WHERE id = ?", (class_id,)).fetchone()
    return SchoolClass(*found) if found else None


def rename(db: Connection, class_id: int, name: str) -> None:
    db.execute("UPDATE classes SET name = ? WHERE id = ?", (names.clean_title(name, LONGEST_TITLE), class_id))


def set_zone(db: Connection, teacher: int, zone: str) -> None:
    db.execute("UPDATE classes SET zone = ? WHERE teacher = ?", (zone, teacher))


def delete(db: Connection, class_id: int) -> None:
    db.execute("DELETE FROM classes WHERE id = ?", (class_id,))


def pupils(db: Connection, class_id: int) -> list[Pupil]:
    """A class's pupils, in the order of the teacher's list."""
    return [
        Pupil(*row) for row in db.execute(f"{_PUPILS} AND class = ? ORDER BY pupils.profile", (class_id,))
    ]


def pupil(db: Connection, profile: int) -> Pupil | None:
    found = db.execute(f"{_PUPILS} AND pupils.profile = ?", (profile,)).fetchone()
    return Pupil(*found) if found else None


def pupil_with_code(db: Connection, code: str) -> Pupil | None:
    found = db.execute(f"{_PUPILS} AND code = ?", (code,)).fetchone()
    return Pupil(*found) if found else None


def pupil_with_key(db: Connection, teacher: int, key: str) -> Pupil | None:
    query = f"{_PUPILS} AND key = ? AND class IN (SELECT id FROM classes WHERE teacher = ?)"
    found = db.execute(query, (key, teacher)).fetchone()
    return Pupil(*found) if found else None


def was_pupil(db: Connection, profile: int) -> bool:
    """Whether a profile is a pupil's, also while it is being erased."""
    return bool(db.execute("SELECT 1 FROM pupils WHERE profile = ?", (profile,)).fetchone())


def enrol(db: Connection, class_id: int, typed: Iterable[str], date: float) -> None:
    """Adds those whom the class lacks: a name that it has once must be listed twice to make a namesake."""
    taken = [(one.name, one.twin) for one in pupils(db, class_id)]
    unlisted = Counter(names.outline(name) for name, _ in taken)
    for written in typed:
        unlisted[outline := names.outline(names.shortened(written))] -= 1
        if unlisted[outline] < 0:
            add_pupil(db, class_id, taken, written, date)


def add_pupil(
    db: Connection,
    class_id: int,
    taken: list[tuple[str, int]],
    typed: str,
    date: float,
    *,
    key: str = "",
    face: str = "",
    twin: int = 0,
) -> None:
    """Adds a pupil, also to `taken`, which has the class's names. One from a file brings the rest."""
    name, free = _free_name(taken, typed)
    if not twin or any(names.outline(other) == names.outline(name) and twin == at for other, at in taken):
        twin = free
    profile = profiles.create(db, date, name, face or FACES[len(taken) % len(FACES)])
    row = (profile.id, class_id, key or new_code(KEY_LENGTH), twin, _free_code(db))
    db.execute("INSERT INTO pupils (profile, class, key, twin, code) VALUES (?, ?, ?, ?, ?)", row)
    taken.append((name, twin))


def place(db: Connection, who: Pupil, class_id: int, name: str) -> None:
    """Gives a pupil a new name, or another class."""
    if (class_id, name) != (who.class_id, who.name):
        taken = [(one.name, one.twin) for one in pupils(db, class_id) if one.profile != who.profile]
        name, twin = _free_name(taken, name)
        profiles.describe(db, who.profile, name, who.face)
        db.execute("UPDATE pupils SET class = ?, twin = ? WHERE profile = ?", (class_id, twin, who.profile))


def replace_code(db: Connection, profile: int) -> None:
    db.execute("UPDATE pupils SET code = ? WHERE profile = ?", (_free_code(db), profile))
    profiles.sign_out_everywhere(db, profile)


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


def without_class(db: Connection) -> list[int]:
    """Some pupils whose class has been deleted, and who have yet to be erased."""
    query = (
        "SELECT profile FROM pupils JOIN profiles ON id = profile"
        " WHERE class IS NULL AND NOT erased LIMIT 200"
    )
    return [profile for (profile,) in db.execute(query)]
