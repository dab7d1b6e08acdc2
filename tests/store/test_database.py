import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import PurePosixPath, PureWindowsPath

import pytest

from scripts.record_store import RELEASED
from twentyfour.store import database, logs, migrations, names
from twentyfour.store.database import FILE_NAME, VERSION, Store, StoreError
from twentyfour.tables.options import Options
from twentyfour.tables.roster import Roster


@pytest.fixture
def path(tmp_path):
    with closing(Store(tmp_path)) as store, store.writing() as db:
        for at in range(200):
            logs.save_table(db, str(at), Roster(Options(), director="x" * 100), 0)
    return tmp_path / FILE_NAME


def run(path, statement):
    with closing(sqlite3.connect(path)) as db:
        db.executescript(statement)


def refusal(path):
    """Why the store would not open. It must be left exactly as it was."""
    before = path.read_bytes()
    with pytest.raises(StoreError) as caught:
        Store(path.parent)
    assert path.read_bytes() == before
    assert str(path.parent) in str(caught.value)
    return caught.value.reason


def test_commits_are_durable(tmp_path):
    # Windows allows no question mark in a name.
    folder = tmp_path / ("a #1%" if sys.platform == "win32" else "a #1?") / "тека"
    with closing(Store(folder)) as store, store.reading() as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")] == [
            "wal",
            2,
        ]
    Store(folder).close()


def test_a_second_server_on_the_same_folder_is_refused(path):
    with closing(Store(path.parent)):
        assert refusal(path) == "in_use"
    Store(path.parent).close()


def test_a_store_from_a_newer_version_is_refused(path):
    run(path, f"PRAGMA user_version = {VERSION + 1}")
    assert refusal(path) == "newer"


def test_another_programs_database_is_refused(tmp_path):
    run(tmp_path / FILE_NAME, "CREATE TABLE recipes (name)")
    assert refusal(tmp_path / FILE_NAME) == "foreign"


@pytest.mark.parametrize(
    "damage",
    [
        lambda _: b"a shopping list" * 99,
        lambda good: good[: len(good) // 2],
        lambda good: good[:-8192] + b"\7" * 8192,
    ],
    ids=["not a database", "cut short", "overwritten"],
)
def test_a_damaged_store_is_refused(path, damage):
    path.write_bytes(damage(path.read_bytes()))
    assert refusal(path) == "damaged"


def test_a_locked_store_is_refused(path):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        db.execute("BEGIN IMMEDIATE")
        with pytest.raises(StoreError, match="has locked"):
            Store(path.parent)


def test_a_folder_that_is_a_file_is_refused(path):
    with pytest.raises(StoreError, match="cannot be used"):
        Store(path)


def test_a_migration_runs_whole_or_not_at_all(path, monkeypatch):
    def upgrade_with(statements):
        monkeypatch.setattr(migrations, "STEPS", [*[[]] * VERSION, [statements]])
        monkeypatch.setattr(database, "VERSION", VERSION + 1)

    upgrade_with("DELETE FROM tables;\nSELECT nonsense;")
    assert refusal(path) == "failed"
    upgrade_with("ALTER TABLE tables ADD COLUMN extra;")
    for _ in range(2):
        with closing(Store(path.parent)) as store, store.reading() as db:
            assert db.execute("SELECT count(*), max(extra) FROM tables").fetchone() == (200, None)


# The cache is too small for the changes, so that they are on the disk, uncommitted, when the process dies.
DYING = """
import os, pathlib, sqlite3, sys
from twentyfour.store.database import Store

def connect(*args, real=sqlite3.connect, **options):
    db = real(*args, **options)
    db.execute("PRAGMA cache_size = 1")
    db.set_trace_callback(lambda statement: statement.strip().startswith(sys.argv[2]) and os._exit(9))
    return db

sqlite3.connect = connect
Store(pathlib.Path(sys.argv[1]))
"""


@pytest.mark.parametrize(
    ("version", "statement"),
    [
        (1, "CREATE TABLE filings"),
        (1, "COMMIT"),
        (2, "UPDATE results"),
        (2, "INSERT INTO work"),
        (2, "DROP TABLE practice_results"),
        (2, "COMMIT"),
    ],
)
def test_a_kill_in_the_middle_of_the_migration_loses_nothing(tmp_path, version, statement):
    def contents(folder):
        with closing(sqlite3.connect(folder / FILE_NAME)) as db:
            return db.execute("PRAGMA user_version").fetchone(), list(db.iterdump())

    killed, spared, restarted = (tmp_path / name for name in ("killed", "spared", "restarted"))
    for folder in (killed, spared):
        folder.mkdir()
        shutil.copy(RELEASED / f"store-{version}.sqlite3", folder / FILE_NAME)
    assert subprocess.run([sys.executable, "-c", DYING, killed, statement], check=False).returncode == 9
    assert (killed / f"{FILE_NAME}-wal").stat().st_size
    shutil.copytree(killed, restarted)
    assert contents(killed) == contents(spared)
    for folder in (restarted, spared):
        Store(folder).close()
    assert contents(restarted) == contents(spared) != contents(killed)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (PureWindowsPath(r"\\school\share\a b.db"), "file:////school/share/a%20b.db?mode=ro"),
        (PureWindowsPath(r"C:\50%?#.db"), "file:///C:/50%25%3F%23.db?mode=ro"),
        (PurePosixPath("/дані/a.db"), "file:///%D0%B4%D0%B0%D0%BD%D1%96/a.db?mode=ro"),
        (PureWindowsPath(r"data\a.db"), "file:data/a.db?mode=ro"),
    ],
)
def test_a_path_becomes_a_uri_with_no_host(path, uri):
    assert database.read_only_uri(path) == uri


def test_a_commit_reaches_the_disk_itself_on_macos(tmp_path):
    with closing(Store(tmp_path)) as store, store.reading() as db:
        assert db.execute("PRAGMA fullfsync").fetchone() == (1,)


def test_a_scrub_clears_old_copies_of_names_and_says_when_it_cannot(path):
    def files():
        return b"".join(file.read_bytes() for file in path.parent.glob(f"{FILE_NAME}*"))

    with closing(Store(path.parent)) as store:
        with store.writing() as db:
            db.executemany("INSERT INTO names VALUES (NULL, ?, ?)", [(1, "Ann"), (2, "Zuleika")] * 2)
        with store.writing() as db:
            # As a row that was moved within its page is left behind.
            db.execute("PRAGMA secure_delete = OFF")
            names.blank(db, 2)
            db.execute("PRAGMA secure_delete = ON")
            database.scrub_later(db)
        with closing(sqlite3.connect(path, isolation_level=None)) as backup:
            backup.execute("BEGIN").execute("SELECT * FROM names").fetchall()
            with pytest.raises(StoreError, match="locked"):
                store.scrub()
        assert b"Zuleika" in files()
        store.scrub()
        assert (b"Zuleika" in files(), b"Ann" in files()) == (False, True)
