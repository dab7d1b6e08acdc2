"""Profiles, and the secrets that open them. Only hashes are kept, so a copy of the store opens none."""

import math
from hashlib import sha256
from sqlite3 import Connection
from typing import Literal, NamedTuple

from twentyfour.people.profile import Profile
from twentyfour.rules.actions import Refusal
from twentyfour.store import names
from twentyfour.store.database import scrub_later, used_bytes

# Nothing is evicted to make room. A store of this size refuses more.
MOST_BYTES = 4 * 2**30
MOST_TOKENS_EACH = 200

# A browser's token; or the recovery code, which only gives a browser a token.
Secret = Literal["token", "code"]


class Opening(NamedTuple):
    """What a secret opens, and the date at which it stops doing so."""

    profile: Profile | None
    until: float


def require_room(db: Connection) -> None:
    if used_bytes(db) >= MOST_BYTES:
        raise Refusal("people.store_full")


def create(db: Connection, date: float, name: str = "", face: str = "") -> Profile:
    require_room(db)
    profile = db.execute("INSERT INTO profiles (made) VALUES (?)", (date,)).lastrowid or 0
    describe(db, profile, name, face)
    return Profile(profile, name, face)


def load(db: Connection, profile: int) -> Profile | None:
    query = (
        "SELECT coalesce(names.name, ''), face, pupils.profile FROM profiles"
        " LEFT JOIN names ON names.id = profiles.name LEFT JOIN pupils ON pupils.profile = profiles.id"
        " WHERE profiles.id = ? AND NOT erased"
    )
    for name, face, pupil in db.execute(query, (profile,)).fetchall():
        return Profile(profile, name, face, bool(pupil))
    return None


def opening(db: Connection, secret: str, kind: Secret = "token") -> Opening:
    query = "SELECT profile, until FROM secrets WHERE hash = ? AND kind = ?"
    profile, until = db.execute(query, (_hash(secret), kind)).fetchone() or (None, None)
    return Opening(profile and load(db, profile), math.inf if until is None else until)


def find(db: Connection, secret: str, kind: Secret = "token") -> Profile | None:
    """The profile that a secret opens, unless it has been signed out. A loan's end is not looked at."""
    profile, until = opening(db, secret, kind)
    return profile if until else None


def describe(db: Connection, profile: int, name: str, face: str) -> None:
    row = (names.number_of(db, profile, name), face, profile)
    db.execute("UPDATE profiles SET name = ?, face = ? WHERE id = ? AND NOT erased", row)


def add_secret(
    db: Connection, profile: int, secret: str, kind: Secret = "token", until: float | None = None
) -> None:
    """Adds a secret, unless it is known. Past the limit the profile's oldest goes, and loans go first."""
    db.execute("INSERT OR IGNORE INTO secrets VALUES (?, ?, ?, ?)", (_hash(secret), profile, kind, until))
    surplus = (
        "SELECT rowid FROM secrets WHERE profile = ? AND kind = ? AND hash != ?"
        " ORDER BY until IS NULL DESC, rowid DESC LIMIT -1 OFFSET ?"
    )
    db.execute(
        f"DELETE FROM secrets WHERE rowid IN ({surplus})",
        (profile, kind, _hash(secret), MOST_TOKENS_EACH - 1),
    )


def sign_out(db: Connection, token: str) -> None:
    """Ends a token. It is remembered, or a tab that has it would become a new player under the old name."""
    db.execute("UPDATE secrets SET until = 0 WHERE hash = ? AND kind = 'token'", (_hash(token),))


def sign_out_everywhere(db: Connection, profile: int) -> None:
    db.execute("UPDATE secrets SET until = 0 WHERE profile = ? AND kind = 'token'", (profile,))


def drop_secrets(db: Connection, profile: int, kind: Secret) -> None:
    db.execute("DELETE FROM secrets WHERE profile = ? AND kind = ?", (profile, kind))


def has_code(db: Connection, profile: int) -> bool:
    return bool(
        db.execute("SELECT 1 FROM secrets WHERE profile = ? AND kind = 'code'", (profile,)).fetchone()
    )


def has_records(db: Connection, profile: int) -> bool:
    kept = (
        "work WHERE ending IS NOT NULL AND profile",
        "sprints WHERE profile",
        "player_games WHERE profile",
        "classes WHERE teacher",
    )
    return any(db.execute(f"SELECT 1 FROM {rows} = ? LIMIT 1", (profile,)).fetchone() for rows in kept)


def mark_erased(db: Connection, profile: int) -> None:
    """Makes a player gone at once. Their records follow, a few at a time, even after a restart."""
    if (found := load(db, profile)) and found.pupil:
        sign_out_everywhere(db, profile)
        names.blank(db, profile)
    db.execute("DELETE FROM secrets WHERE profile = ? AND until IS NOT 0", (profile,))
    db.execute("UPDATE profiles SET name = '', face = '', erased = 1 WHERE id = ?", (profile,))


def being_erased(db: Connection) -> list[int]:
    return [profile for (profile,) in db.execute("SELECT id FROM profiles WHERE erased")]


def delete(db: Connection, profile: int) -> None:
    db.execute("DELETE FROM profiles WHERE id = ?", (profile,))
    names.drop_unused(db, profile)
    scrub_later(db)


def _hash(secret: str) -> bytes:
    return sha256(secret.encode("utf-8", "replace")).digest()
