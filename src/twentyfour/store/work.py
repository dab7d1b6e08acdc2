"""The log of work: a row for each go that a player has had at a hand. See `learning.work.Work`."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import permutations
from sqlite3 import Connection
from typing import Any

from msgspec import json
from msgspec.structs import asdict

from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.learning.levels import LADDER, learner_level, rate
from twentyfour.learning.puzzles import puzzle_text, read_puzzle
from twentyfour.learning.work import UNSEEN_HANDS, Context, Counted, Ending, Work
from twentyfour.people.days import HANDS_A_DAY, Day
from twentyfour.rules.actions import Refusal
from twentyfour.store.profiles import require_room

MOST_EACH = 50_000
# So many of the latest hands make a level and a summary.
RECENT = 1000
# And so many make a level that is near enough for choosing a class's hands, or its teams.
RECENT_IN_CLASS = 100

_FIELDS = Work.__struct_fields__
_COLUMNS = (*_FIELDS, "ending", "kind", "level")
_SELECT = f"SELECT {', '.join(_FIELDS)} FROM work WHERE profile = ?"
_ON_PATH = "FROM work WHERE profile = ? AND context IN ('course', 'path')"
_LATEST = "ORDER BY at DESC, id DESC LIMIT ?"
_SAVE = (
    f"INSERT INTO work (profile, {', '.join(_COLUMNS)})"
    f" SELECT id, {', '.join(f':{name}' for name in _COLUMNS)}"
    " FROM profiles WHERE id = :profile AND NOT erased"
    " ON CONFLICT (profile, key) DO UPDATE"
    f" SET {', '.join(f'{name} = excluded.{name}' for name in _COLUMNS[1:])} WHERE outcome IS NULL"
)


def save(db: Connection, profile: int, work: Work) -> bool:
    """Adds a hand, or brings an open one up to date. False if it was over already, and so stands."""
    kind, level = rate(work)
    row = asdict(work) | {"profile": profile, "ending": work.ending, "kind": kind, "level": level}
    row |= {"cards": _written(work.cards), "puzzle": puzzle_text(work.puzzle), "day": work.day.toordinal()}
    return bool(db.execute(_SAVE, row | {"slips": json.encode(work.slips).decode()}).rowcount)


def save_paper_mark(db: Connection, profile: int, work: Work) -> None:
    """Gives, corrects or takes back a teacher's mark. A hand that came to count on a screen stands."""
    db.execute(
        "UPDATE work SET paper = ?, outcome = ?, ending = ?, at = ?, day = ?"
        " WHERE profile = ? AND key = ? AND (paper OR ending IS NULL)",
        (work.paper, work.outcome, work.ending, work.at, work.day.toordinal(), profile, work.key),
    )


def rename(db: Connection, profile: int, key: str, new_key: str) -> None:
    db.execute("UPDATE work SET key = ? WHERE profile = ? AND key = ?", (new_key, profile, key))


def return_to_term(db: Connection, profile: int, key: str, task: int) -> bool:
    return bool(
        db.execute("UPDATE work SET task = ? WHERE profile = ? AND key = ?", (task, profile, key)).rowcount
    )


def require_room_for(db: Connection, profile: int, more: int = 1) -> None:
    """Raises Refusal if there is no room for hands of the player's own. Nothing makes way for them."""
    require_room(db)
    if db.execute(
        "SELECT 1 FROM profiles WHERE id = ? AND hands > ?", (profile, MOST_EACH - more)
    ).fetchone():
        raise Refusal("people.profile_full")


def find(db: Connection, profile: int, key: str) -> Work | None:
    return next(iter(_read(db, "AND key = ?", profile, key)), None)


def open_with(db: Connection, profile: int, cards: Sequence[int], puzzle: Puzzle) -> list[Work]:
    """The open hands that have these cards in any order, the latest first."""
    orders = set(map(_written, permutations(cards)))
    which = f"AND outcome IS NULL AND puzzle = ? AND cards IN ({', '.join('?' * len(orders))})"
    return _read(db, f"{which} ORDER BY id DESC", profile, puzzle_text(puzzle), *orders)


def left_open(db: Connection, profile: int, context: Context, subject: str) -> Work | None:
    which = "AND outcome IS NULL AND context = ? AND subject = ? ORDER BY id DESC LIMIT 1"
    return next(iter(_read(db, which, profile, context, subject)), None)


def of_subject(db: Connection, profile: int, context: Context, subject: str, most: int) -> list[Work]:
    """The last so many hands of a subject, in the order of their places."""
    which = "AND context = ? AND subject = ? AND subject != '' ORDER BY place DESC, id DESC LIMIT ?"
    return _read(db, which, profile, context, subject, most)[::-1]


def ended_at_stop(db: Connection, profile: int, stop: str, ending: Ending, most: int) -> list[int]:
    """The times of a stop's latest hands that ended in this way."""
    query = f"SELECT at {_ON_PATH} AND subject = ? AND ending = ? ORDER BY at DESC LIMIT ?"
    return [at for (at,) in db.execute(query, (profile, stop, ending, most))]


def subjects(db: Connection, profile: int, context: Context, most: int) -> list[str]:
    """The subjects that were last worked on, the latest first."""
    query = (
        "SELECT subject FROM work WHERE profile = ? AND context = ? AND subject != ''"
        " GROUP BY subject ORDER BY max(at) DESC, max(id) DESC LIMIT ?"
    )
    return [subject for (subject,) in db.execute(query, (profile, context, most))]


def of_task(db: Connection, profile: int, task: int) -> list[Work]:
    return sorted(_read(db, "AND task = ?", profile, task), key=lambda one: one.place)


def latest(db: Connection, profile: int, most: int = RECENT) -> list[Work]:
    """The latest hands that count, oldest first."""
    return _read(db, f"AND ending IS NOT NULL {_LATEST}", profile, most)[::-1]


def latest_unseen(db: Connection, profile: int, most: int) -> list[Work]:
    """The hands, of the latest that count, whose answers the player cannot have seen; oldest first."""
    recent = f"SELECT * FROM work WHERE profile = ? AND ending IS NOT NULL {_LATEST}"
    query = f"SELECT {', '.join(_FIELDS)} FROM ({recent}) WHERE context IN {UNSEEN_HANDS} ORDER BY at, id"
    return list(map(_work, db.execute(query, (profile, most))))


def every(db: Connection, profile: int) -> Iterator[Work]:
    """All of a player's work, oldest first. No query stays open between the rows."""
    page = _read(db, "ORDER BY at, id LIMIT 200", profile)
    later = (
        "AND (at, id) > (?, (SELECT id FROM work WHERE profile = ? AND key = ?)) ORDER BY at, id LIMIT 200"
    )
    while page:
        yield from page
        page = _read(db, later, profile, page[-1].at, profile, page[-1].key)


def counted(db: Connection, profile: int, most: int = RECENT) -> list[Counted]:
    """The latest hands that count, oldest first."""
    query = (
        "SELECT context, kind, level, ending, ms * (NOT paper), puzzle FROM work"
        f" WHERE profile = ? AND ending IS NOT NULL {_LATEST}"
    )
    return list(map(Counted._make, db.execute(query, (profile, most))))[::-1]


def level(db: Connection, profile: int, puzzle: Puzzle | None = None, most: int = RECENT) -> int:
    return level_of(counted(db, profile, most), puzzle)


def level_of(latest: list[Counted], puzzle: Puzzle | None = None) -> int:
    """A player's level. Each puzzle has a ladder of its own: by default, that of the one last worked on."""
    hands = [one for one in latest if one.context in LADDER]
    wanted = puzzle_text(puzzle) if puzzle else hands and hands[-1].puzzle
    return learner_level(one for one in hands if one.puzzle == wanted)


def bests(db: Connection, profile: int) -> tuple[int, int | None, int]:
    """How many hands count; and of the unseen ones, the quickest answer unaided and the most in a row."""
    unseen = f"FROM work WHERE profile = :profile AND ending IS NOT NULL AND context IN {UNSEEN_HANDS}"
    query = (
        "SELECT (SELECT count(ending) FROM work WHERE profile = :profile),"
        f" (SELECT min(ms) {unseen} AND ending = 'unaided' AND ms > 0 AND kind != 'none'),"
        f" (SELECT group_concat(ending = 'unaided', '') FROM (SELECT ending {unseen} ORDER BY at, id))"
    )
    count, quickest, marks = db.execute(query, {"profile": profile}).fetchone()
    return count, quickest, max(map(len, (marks or "").split("0")))


def days(db: Connection, profile: int, since: date = date.min) -> list[Day]:
    """The daily fives that have been begun, oldest first."""
    query = (
        "SELECT subject, count(ending), total(ending = 'unaided'), total(ms) FROM work"
        " WHERE profile = ? AND context = 'daily' AND subject != '' AND subject >= ? GROUP BY subject"
        " HAVING count(ending) OR max(hints + mistakes) ORDER BY subject"
    )
    return [Day(day, *map(int, figures)) for day, *figures in db.execute(query, (profile, str(since)))]


def whole_days(db: Connection, profile: int, since: date = date.min) -> set[date]:
    """The days whose five was played, or on which as many hands of the path were."""
    query = f"SELECT day {_ON_PATH} AND day >= ? GROUP BY day HAVING count(ending) >= {HANDS_A_DAY}"
    on_path = {date.fromordinal(day) for (day,) in db.execute(query, (profile, since.toordinal()))}
    return on_path | {
        date.fromisoformat(day.date) for day in days(db, profile, since) if day.hands >= HANDS_A_DAY
    }


def erase_some(db: Connection, profile: int) -> bool:
    """Erases some of a player's work. False once there is none."""
    some = "SELECT id FROM work WHERE profile = ? LIMIT 300"
    return bool(db.execute(f"DELETE FROM work WHERE id IN ({some})", (profile,)).rowcount)


def _written(cards: Sequence[int]) -> str:
    return " ".join(map(str, cards))


def _read(db: Connection, which: str, *given: object) -> list[Work]:
    return list(map(_work, db.execute(f"{_SELECT} {which}", given)))


def _work(values: Sequence[Any]) -> Work:
    row = dict(zip(_FIELDS, values, strict=True))
    row["cards"], row["puzzle"] = tuple(map(int, row["cards"].split())), read_puzzle(row["puzzle"])
    row["day"], row["slips"] = date.fromordinal(row["day"]), tuple(json.decode(row["slips"]))
    row["again"], row["paper"] = bool(row["again"]), bool(row["paper"])
    return Work(**row)
