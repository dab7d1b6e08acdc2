"""The one place where people's names are stored, so that erasing one has a small table to rebuild.

Wherever else a name belongs, the store has the number of its row here, as text. A name stays while its
profile does, or while a table, a game or a championship uses it. A deleted pupil's row is left empty.
"""

from sqlite3 import Connection

from msgspec.structs import replace

from twentyfour.tables.erasing import Change, renamed
from twentyfour.tables.roster import Roster


def number_of(db: Connection, profile: int | None, name: str) -> str:
    if not name:
        return ""
    found = db.execute("SELECT id FROM names WHERE profile = ? AND name = ?", (profile, name)).fetchone()
    added = found or [db.execute("INSERT INTO names VALUES (NULL, ?, ?)", (profile, name)).lastrowid]
    return str(added[0])


def putting_away(db: Connection, code: str) -> Change:
    """Changes the names that are used under a code into their numbers."""
    known = {(profile, name): str(number) for number, profile, name in _used(db, code)}

    def numbered(profile: int | None, name: str) -> str:
        if name and (profile, name) not in known:
            known[profile, name] = number_of(db, profile, name)
            db.execute("INSERT OR IGNORE INTO name_uses VALUES (?, ?)", (code, known[profile, name]))
        return name and known[profile, name]

    return numbered


def looking_up(db: Connection, code: str) -> Change:
    known = {str(number): name for number, _, name in _used(db, code)}
    return lambda _profile, number: number and (known.get(number) or None)


def in_roster(roster: Roster, change: Change) -> Roster:
    members, deleted = {}, 0
    for at, member in roster.members.items():
        name = None if member.deleted else change(member.profile, member.name)
        deleted += name is None
        members[at] = (
            replace(member, name="", face="", twin=deleted, deleted=True)
            if name is None
            else replace(member, name=name)
        )
    barred = {
        key: change(roster.barred_profiles.get(key), name) or "" for key, name in roster.barred_names.items()
    }
    return replace(roster, members=members, barred_names=barred, teammates=renamed(roster.teammates, change))


def codes_using(db: Connection, profile: int) -> list[str]:
    query = "SELECT DISTINCT code FROM names JOIN name_uses ON name_uses.name = id WHERE profile = ?"
    return [code for (code,) in db.execute(query, (profile,))]


def has_deleted(db: Connection, code: str) -> bool:
    return any(not name for *_, name in _used(db, code))


def blank(db: Connection, profile: int) -> None:
    db.execute("UPDATE names SET name = '' WHERE profile = ?", (profile,))


def drop_unused(db: Connection, profile: int) -> None:
    unused = "NOT EXISTS (SELECT 1 FROM name_uses WHERE name_uses.name = names.id)"
    db.execute(f"DELETE FROM names WHERE profile = ? AND {unused}", (profile,))


def _used(db: Connection, code: str) -> list[tuple[int, int | None, str]]:
    query = "SELECT id, profile, names.name FROM name_uses JOIN names ON id = name_uses.name WHERE code = ?"
    return db.execute(query, (code,)).fetchall()
