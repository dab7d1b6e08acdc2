"""Championships, and which profile each entrant is. An entrant's name goes when the profile is erased."""

from sqlite3 import Connection
from typing import NamedTuple

from msgspec import json

from twentyfour.championship.record import Championship
from twentyfour.store import names


class Person(NamedTuple):
    profile: int
    name: str
    twin: int
    face: str


def is_taken(db: Connection, code: str) -> bool:
    return bool(db.execute("SELECT 1 FROM championships WHERE code = ?", (code,)).fetchone())


def create(db: Connection, code: str, organiser: int, record: Championship, date: float) -> None:
    row = (code, organiser, date, json.encode(record).decode())
    db.execute("INSERT INTO championships (code, organiser, used, record) VALUES (?, ?, ?, ?)", row)


def save(db: Connection, code: str, record: Championship, date: float) -> None:
    row = (json.encode(record).decode(), date, code)
    db.execute("UPDATE championships SET record = ?, used = ? WHERE code = ?", row)


def load(db: Connection, code: str) -> tuple[int, Championship] | None:
    """A championship's organiser and its record."""
    rows = db.execute("SELECT organiser, record FROM championships WHERE code = ?", (code,)).fetchall()
    return next(((organiser, json.decode(record, type=Championship)) for organiser, record in rows), None)


def set_person(db: Connection, code: str, entrant: int, person: Person) -> None:
    """Says who an entrant is, and what they are called. A profile that was another entrant is so no more."""
    row = (code, entrant, *person._replace(name=names.number_of(db, person.profile, person.name)))
    db.execute("INSERT OR REPLACE INTO entrants VALUES (?, ?, ?, ?, ?, ?)", row)


def people(db: Connection, code: str) -> dict[int, Person]:
    """Who each entrant is."""
    query = (
        "SELECT entrant, entrants.profile, coalesce(names.name, ''), twin, face"
        " FROM entrants LEFT JOIN names ON names.id = entrants.name WHERE code = ?"
    )
    return {entrant: Person(*person) for entrant, *person in db.execute(query, (code,))}


def count_people(db: Connection, code: str) -> int | None:
    """How many entrants have a profile. None if there is no such championship."""
    query = "SELECT (SELECT count(*) FROM entrants WHERE code = :code) FROM championships WHERE code = :code"
    found = db.execute(query, {"code": code}).fetchone()
    return found[0] if found else None


def of_profile(db: Connection, profile: int, most: int) -> list[str]:
    """The codes of the last so many that it has opened, and has entered; the latest in use first."""
    last = "= :id ORDER BY rowid DESC LIMIT :most"
    query = (
        f"SELECT code FROM (SELECT * FROM (SELECT code FROM championships WHERE organiser {last})"
        f" UNION ALL SELECT * FROM (SELECT code FROM entrants WHERE profile {last}))"
        " CROSS JOIN championships USING (code) ORDER BY used DESC"
    )
    return list(dict.fromkeys(code for (code,) in db.execute(query, {"id": profile, "most": most})))


def delete(db: Connection, code: str) -> None:
    db.execute("DELETE FROM championships WHERE code = ?", (code,))
