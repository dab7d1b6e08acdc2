"""Each profile's sprints. Only the first run on a set of hands is kept: after it, the answers are known."""

from collections.abc import Iterator
from sqlite3 import Connection

import msgspec

from twentyfour.learning.sprint import SEEDS, KeptRun, Run, merit
from twentyfour.rules.actions import Refusal
from twentyfour.store.profiles import require_room

MOST_EACH = 10_000

_RUNS = "SELECT at, run FROM sprints WHERE profile = ?"


def add(db: Connection, profile: int, kept: KeptRun) -> bool:
    """Adds a run. False if these hands have been run already."""
    if find(db, profile, kept.run.seed):
        return False
    solved, sooner = merit(kept.run)
    db.execute(
        "INSERT INTO sprints (profile, seed, at, solved, ms, run) VALUES (?, ?, ?, ?, ?, ?)",
        (profile, kept.run.seed, kept.at, solved, -sooner, msgspec.json.encode(kept.run).decode()),
    )
    return True


def require_room_for(db: Connection, profile: int, more: int = 1) -> None:
    require_room(db)
    if (
        db.execute("SELECT count(*) FROM sprints WHERE profile = ?", (profile,)).fetchone()[0] + more
        > MOST_EACH
    ):
        raise Refusal("people.profile_full")


def latest(db: Connection, profile: int, most: int) -> list[KeptRun]:
    rows = db.execute(f"{_RUNS} ORDER BY rowid DESC LIMIT ?", (profile, most))
    return [KeptRun(at, msgspec.json.decode(run, type=Run)) for at, run in rows]


def find(db: Connection, profile: int, seed: int) -> KeptRun | None:
    return _first(db, f"{_RUNS} AND seed = ?", profile, seed)


def best(db: Connection, profile: int, but_for_seed: int = -1, *, courts: bool) -> KeptRun | None:
    """A player's best run with one deck. None until a hand has been solved."""
    query = f"{_RUNS} AND solved > 0 AND seed != ? AND (seed >= ?) = ? ORDER BY solved DESC, ms, at LIMIT 1"
    return _first(db, query, profile, but_for_seed, SEEDS, courts)


def every(db: Connection, profile: int) -> Iterator[KeptRun]:
    """A player's runs. No query stays open between them."""
    after = -1
    while kept := _first(db, f"{_RUNS} AND seed > ? ORDER BY seed LIMIT 1", profile, after):
        after = kept.run.seed
        yield kept


def erase_some(db: Connection, profile: int) -> bool:
    """Erases some of a player's runs. False once there are none."""
    some = "SELECT rowid FROM sprints WHERE profile = ? LIMIT 500"
    return bool(db.execute(f"DELETE FROM sprints WHERE rowid IN ({some})", (profile,)).rowcount)


def _first(db: Connection, query: str, *given: int) -> KeptRun | None:
    rows = db.execute(query, given).fetchall()
    return next((KeptRun(at, msgspec.json.decode(run, type=Run)) for at, run in rows), None)
