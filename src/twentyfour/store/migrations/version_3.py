"""The step to version 3: one log of work, and names in one table."""

from collections.abc import Iterator
from contextlib import suppress
from datetime import date
from sqlite3 import Connection, Row
from typing import Any

from msgspec import DecodeError, json
from msgspec.structs import replace

from twentyfour.learning.puzzles import read_puzzle
from twentyfour.store import classes, classwork, lessons, logs, names, player_games, profiles, results, work
from twentyfour.store.kept_classes import KeptHand
from twentyfour.store.kept_work import PracticeResult
from twentyfour.tables.erasing import with_names
from twentyfour.tables.record import GameResult, Head
from twentyfour.tables.roster import Roster
from twentyfour.teaching.classes import uid_for

NEW_TABLES = """
-- No foreign key or trigger touches these two, so that SQLite can empty them page by page.
CREATE TABLE names (id INTEGER PRIMARY KEY, profile INTEGER, name TEXT NOT NULL);
CREATE TABLE incoming (
    number INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL,
    kind TEXT NOT NULL,
    subject TEXT NOT NULL,
    record TEXT NOT NULL
);
CREATE INDEX names_by_profile ON names (profile);
CREATE INDEX incoming_in_order ON incoming (profile, kind);
CREATE INDEX incoming_lessons ON incoming (profile, subject) WHERE kind = 'lesson';
CREATE TABLE imports (profile INTEGER PRIMARY KEY);

CREATE TABLE name_uses (code TEXT NOT NULL, name INTEGER NOT NULL, PRIMARY KEY (code, name)) WITHOUT ROWID;
CREATE INDEX name_uses_by_name ON name_uses (name);
CREATE TRIGGER table_deleted AFTER DELETE ON tables
WHEN NOT EXISTS (SELECT 1 FROM results WHERE code = old.code)
BEGIN DELETE FROM name_uses WHERE code = old.code; END;
CREATE TRIGGER result_deleted AFTER DELETE ON results
WHEN NOT EXISTS (SELECT 1 FROM results WHERE code = old.code)
    AND NOT EXISTS (SELECT 1 FROM tables WHERE code = old.code)
BEGIN DELETE FROM name_uses WHERE code = old.code; END;
CREATE TRIGGER name_unused AFTER DELETE ON name_uses
WHEN NOT EXISTS (SELECT 1 FROM name_uses WHERE name = old.name)
BEGIN DELETE FROM names WHERE id = old.name AND NOT EXISTS (SELECT 1 FROM profiles WHERE id = profile); END;

CREATE TABLE new_secrets (
    hash BLOB PRIMARY KEY,  -- SHA-256
    profile INTEGER REFERENCES profiles ON DELETE SET NULL,
    kind TEXT NOT NULL,  -- a browser's "token", or the recovery "code"
    until REAL  -- when a loan ends; 0 once it is signed out
);
INSERT INTO new_secrets SELECT hash, profile, kind, until FROM secrets LEFT JOIN loans USING (hash)
    ORDER BY secrets.rowid;
DROP TABLE loans;
DROP TABLE secrets;
ALTER TABLE new_secrets RENAME TO secrets;
CREATE INDEX secrets_by_profile ON secrets (profile, kind);
ALTER TABLE filings RENAME TO player_games;
-- Of a duel with a bot, its band and the outcome. They are worked out from the result, for queries to count.
ALTER TABLE player_games ADD COLUMN bot TEXT;
ALTER TABLE player_games ADD COLUMN won INTEGER;
CREATE INDEX player_duels ON player_games (profile, bot, won) WHERE bot IS NOT NULL;
-- Of a lesson, for its teacher: the class that lists it, or 0 if it was given to none. Likewise worked out.
ALTER TABLE player_games ADD COLUMN listed INTEGER;
CREATE INDEX player_lessons ON player_games (profile, listed, date, code, game) WHERE listed IS NOT NULL;

CREATE TABLE uptime (seconds REAL NOT NULL);
INSERT INTO uptime VALUES (0);
ALTER TABLE tables ADD COLUMN idle_since REAL NOT NULL DEFAULT 0;
CREATE INDEX tables_by_idleness ON tables (idle_since);
ALTER TABLE classes ADD COLUMN zone TEXT NOT NULL DEFAULT '';
CREATE TABLE open_lessons (
    code TEXT PRIMARY KEY REFERENCES tables ON DELETE CASCADE,
    teacher INTEGER,
    attended REAL NOT NULL  -- when the teacher was last there
);

ALTER TABLE work RENAME TO old_work;
ALTER TABLE tasks RENAME TO old_tasks;
DROP INDEX work_in_order;
DROP INDEX tasks_by_lesson;
CREATE TABLE tasks (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    teacher INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    uid TEXT NOT NULL,
    class INTEGER REFERENCES classes ON DELETE SET NULL,
    key TEXT NOT NULL,
    day INTEGER NOT NULL,  -- as Python's date.toordinal counts
    puzzle TEXT NOT NULL,
    plan TEXT,  -- an assignment's
    lesson TEXT,  -- a game's table
    UNIQUE (teacher, uid),
    UNIQUE (class, key)
);
CREATE INDEX tasks_by_lesson ON tasks (lesson);
CREATE INDEX assignments_in_order ON tasks (class, day) WHERE plan IS NOT NULL;
CREATE INDEX entrants_in_order ON entrants (profile);
CREATE TABLE work (
    id INTEGER PRIMARY KEY,
    profile INTEGER NOT NULL REFERENCES profiles ON DELETE CASCADE,
    key TEXT NOT NULL,  -- from here to the outcome, the fields of `Work`
    context TEXT NOT NULL,
    subject TEXT NOT NULL,
    task INTEGER REFERENCES tasks ON DELETE SET NULL,
    place INTEGER NOT NULL,
    cards TEXT NOT NULL,
    puzzle TEXT NOT NULL,
    topic TEXT,
    again INTEGER NOT NULL,
    at INTEGER NOT NULL,
    day INTEGER NOT NULL,
    ms INTEGER NOT NULL,
    hints INTEGER NOT NULL,
    mistakes INTEGER NOT NULL,
    slips TEXT NOT NULL,
    paper INTEGER NOT NULL,
    outcome TEXT,
    ending TEXT,  -- these three are worked out from the others, for queries to count
    kind TEXT NOT NULL,
    level INTEGER NOT NULL,
    UNIQUE (profile, key)
);
CREATE INDEX work_in_order ON work (profile, at);
CREATE INDEX work_by_subject ON work (profile, context, subject, place) WHERE subject != '';
CREATE INDEX work_at_stops ON work (profile, subject, ending, at) WHERE context IN ('course', 'path');
CREATE INDEX work_on_path ON work (profile, day, ending) WHERE context IN ('course', 'path');
CREATE INDEX work_open ON work (profile, cards) WHERE outcome IS NULL;
CREATE INDEX work_left_open ON work (profile, context, subject) WHERE outcome IS NULL;
CREATE INDEX work_by_task ON work (task, profile, ending) WHERE task IS NOT NULL;
CREATE INDEX work_in_term ON work (profile, day, task, place, ending, kind, level, paper)
    WHERE task IS NOT NULL;
-- Each deal checks a player's limit, and no index can count her hands without reading them all.
ALTER TABLE profiles ADD COLUMN hands INTEGER NOT NULL DEFAULT 0;
CREATE TRIGGER work_added AFTER INSERT ON work
BEGIN UPDATE profiles SET hands = hands + 1 WHERE id = new.profile; END;
CREATE TRIGGER work_deleted AFTER DELETE ON work
BEGIN UPDATE profiles SET hands = hands - 1 WHERE id = old.profile; END;
"""

# A store that had names elsewhere may have old copies of them in any page.
DROP_OLD_TABLES = """
DROP TABLE old_work;
DROP TABLE old_tasks;
DROP TABLE practice_results;
INSERT OR IGNORE INTO chores SELECT 'rebuild' FROM names LIMIT 1;
"""


def move_names(db: Connection) -> None:
    """Moves every name into `names`. A row that is too damaged to read is left as it is."""
    for table, owner in (("profiles", "id"), ("entrants", "profile")):
        for row in _rows(db, table):
            number = names.number_of(db, row[owner], row["name"])
            db.execute(f"UPDATE {table} SET name = ? WHERE rowid = ?", (number, row["at_row"]))
    for table, column, shape in (
        ("tables", "roster", Roster),
        ("games", "head", Head),
        ("results", "result", GameResult),
    ):
        for row in _rows(db, table):
            with suppress(DecodeError):
                stored = _without_names(db, row["code"], json.decode(row[column], type=shape))
                db.execute(
                    f"UPDATE {table} SET {column} = ? WHERE rowid = ?",
                    (json.encode(stored).decode(), row["at_row"]),
                )
    # An erasure that was under way goes on from here.
    for profile in profiles.being_erased(db):
        if classes.was_pupil(db, profile):
            names.blank(db, profile)


def _without_names(db: Connection, code: str, kept: Any) -> object:
    if isinstance(kept, GameResult):
        return GameResult(_without_names(db, code, kept.head), kept.final)  # type: ignore[arg-type]
    put_away, in_class = names.putting_away(db, code), lessons.is_of_class(db, code)
    if isinstance(kept, Roster):
        return names.in_roster(kept, put_away)
    if kept.stopped_by:
        whose = {one.id: profile for one, profile in zip(kept.players, kept.profiles, strict=False)}
        kept = replace(kept, stopper_profile=(whose | {kept.host: kept.host_profile}).get(kept.stopped_by.id))
    # In a class only a deleted pupil had no name. A teacher may have none, and has a profile.
    return with_names(
        kept, lambda profile, name: None if in_class and not (name or profile) else put_away(profile, name)
    )


def move_work(db: Connection) -> None:
    """Fills the log. An assignment's hand was in both `practice_results` and `work`, and becomes one row."""
    for row in _rows(db, "old_tasks"):
        if school_class := classes.load(db, row["class"]):
            key = (
                lessons.origin(db, row["lesson"], int(row["key"].split("/")[1]))
                if row["lesson"]
                else row["key"]
            )
            made = (row["id"], school_class.teacher, uid_for(school_class.key, key), school_class.id, key)
            rest = (row[column] for column in ("day", "puzzle", "plan", "lesson"))
            db.execute("INSERT INTO tasks VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (*made, *rest))
    for row in _rows(db, "old_work"):
        if task := classwork.load(db, row["task"]):
            twice = "FROM practice_results WHERE profile = ? AND id = ?"
            which = (row["profile"], f"set-{task.id}-{row['number']}")
            times = db.execute(f"SELECT at, ms, outcome {twice}", which).fetchone() or ()
            db.execute(f"DELETE {twice}", which)
            hand = KeptHand(
                number=row["number"],
                cards=tuple(map(int, row["cards"].split())),
                day=date.fromordinal(row["day"]),
                slips=tuple(json.decode(row["slips"])),
                **{name: row[name] for name in ("ending", "hints", "mistakes")},
                **dict(zip(("at", "ms", "outcome"), times, strict=False)),
            )
            work.save(db, row["profile"], hand.as_work(task))
    for row in _rows(db, "practice_results"):
        fields = {name: row[name] for name in PracticeResult._fields}
        fields |= {"cards": tuple(map(int, row["cards"].split())), "puzzle": read_puzzle(row["puzzle"])}
        work.save(db, row["profile"], PracticeResult(**fields).as_work())
    _catch_up_lessons(db)


def _catch_up_lessons(db: Connection) -> None:
    """Counts the games that version 2 had not: it did so once one had ended and the term was looked at."""
    for row in _rows(db, "games"):
        code, game = row["code"], row["game"]
        with suppress(DecodeError):
            head, roster = logs.load_head(db, code, game), logs.load_table(db, code)
            if (
                roster
                and roster.is_taught_now()
                and game == roster.game_number
                and not results.load(db, code, game)
            ):
                lessons.note_open(db, code, head.host_profile, head.date)
                lessons.count_stored_hands(db, code, game, head, cut_short=0)
    for row in _rows(db, "results"):
        marked = "SELECT 1 FROM old_tasks WHERE lesson = ? AND key = lesson || '/' || ? AND marked"
        if (
            lessons.is_of_class(db, row["code"])
            and not db.execute(marked, (row["code"], row["game"])).fetchone()
        ):
            with suppress(DecodeError):
                lessons.count_finished_game(db, row["code"], row["game"])


def sum_up_games(db: Connection) -> None:
    for row in _rows(db, "results"):
        with suppress(DecodeError):
            player_games.sum_up(db, row["code"], row["game"])


def _rows(db: Connection, table: str) -> Iterator[Row]:
    """The table's rows in order. No query stays open between them, so they can be changed meanwhile."""
    cursor, after = db.cursor(), -1
    cursor.row_factory = Row
    query = f"SELECT rowid AS at_row, * FROM {table} WHERE rowid > ? ORDER BY rowid LIMIT 200"
    while page := cursor.execute(query, (after,)).fetchall():
        after = page[-1]["at_row"]
        yield from page
