import sqlite3
from contextlib import closing

import pytest

from twentyfour.store import database, logs
from twentyfour.store.database import FILE_NAME, VERSION, Store, StoreError


@pytest.fixture
def path(tmp_path):
    with closing(Store(tmp_path)) as store, store.writing() as db:
        for at in range(200):
            logs.save_table(db, str(at), "x" * 100, 0)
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
    with closing(Store(tmp_path / "a #1?" / "тека")) as store, store.reading() as db:
        assert [db.execute(f"PRAGMA {name}").fetchone()[0] for name in ("journal_mode", "synchronous")] == [
            "wal",
            2,
        ]
    Store(tmp_path / "a #1?" / "тека").close()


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
        monkeypatch.setattr(database, "MIGRATIONS", (*[""] * VERSION, statements))
        monkeypatch.setattr(database, "VERSION", VERSION + 1)

    upgrade_with("DELETE FROM tables; SELECT nonsense")
    assert refusal(path) == "failed"
    upgrade_with("ALTER TABLE tables ADD COLUMN extra")
    for _ in range(2):
        with closing(Store(path.parent)) as store, store.reading() as db:
            assert db.execute("SELECT count(*), max(extra) FROM tables").fetchone() == (200, None)
