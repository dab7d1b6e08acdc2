"""twentyfour restore and recover, and who may read a store."""

import os
import re
import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.cli.calling import call
from tests.server.conftest import room  # noqa: F401
from tests.server.school import User
from twentyfour.store.database import FILE_NAME, Store, StoreError

posix = pytest.mark.skipif(sys.platform == "win32", reason="Windows has no modes")
KEPT = "twentyfour-replaced-1.sqlite3"


def marked(folder, mark):
    """A store as a killed server leaves it: the mark is only in the write-ahead log."""
    with closing(Store(live := folder.with_name(f"{folder.name}-live"))) as store:
        with store.writing() as db:
            db.execute("CREATE TABLE marks AS SELECT ? AS name", (mark,))
        folder.mkdir()
        for name in (FILE_NAME, f"{FILE_NAME}-wal"):
            shutil.copyfile(live / name, folder / name)
    return folder


def marks(folder):
    with closing(Store(folder)) as store, store.reading() as db:
        return [name for (name,) in db.execute("SELECT name FROM marks")]


def modes(folder):
    return {path.stat().st_mode & 0o777 for path in (folder, *folder.iterdir())}


def run(command, argument, data):
    return call(command, str(argument), "--data", str(data))


@pytest.fixture
def backup(tmp_path):
    assert run("backup", tmp_path / "copy", marked(tmp_path / "monday", "monday")).exit_code == 0
    return tmp_path / "copy"


def test_the_store_that_is_replaced_is_kept_whole_and_can_be_restored(tmp_path, backup):
    data = marked(tmp_path / "data", "friday")
    assert KEPT in run("restore", backup, data).stdout
    assert marks(data) == ["monday"]
    assert "replaced-2" in run("restore", data / KEPT, data).stdout
    assert marks(data) == ["friday"]


def test_the_folder_and_the_file_may_be_named_from_where_one_is(tmp_path, backup, monkeypatch):
    data = marked(tmp_path / "data", "friday")
    monkeypatch.chdir(tmp_path)
    assert run("restore", backup.name, "data").exit_code == 0
    assert marks(data) == ["monday"]


def test_a_backup_goes_into_a_new_folder_or_over_a_damaged_store(tmp_path, backup):
    data = tmp_path / "new" / "data"
    assert "kept" not in run("restore", backup, data).stdout
    (data / FILE_NAME).write_text("damaged " * 20)
    assert run("restore", backup, data).exit_code == 0
    assert (marks(data), (data / KEPT).read_text()) == (["monday"], "damaged " * 20)


@pytest.mark.parametrize("fault", ["missing", "empty", "text", "cut", "scratched", "foreign", "newer"])
def test_what_is_no_backup_changes_nothing(tmp_path, backup, fault):
    data, whole = marked(tmp_path / "data", "friday"), backup.read_bytes()
    spoilt = {
        "empty": b"",
        "text": b"essay " * 50,
        "cut": whole[:9000],
        "scratched": whole[:-4096] + b"?" * 4096,
    }
    backup.write_bytes(spoilt.get(fault, whole))
    if pragma := {"foreign": "application_id = 1", "newer": "user_version = 99"}.get(fault):
        with closing(sqlite3.connect(backup)) as db:
            db.execute(f"PRAGMA {pragma}")
    if fault == "missing":
        backup.unlink()
    result = run("restore", backup, data)
    assert (result.exit_code, str(backup) in result.stderr) == (2, True)
    assert (marks(data), (data / KEPT).exists()) == (["friday"], False)


def test_a_running_servers_store_is_not_replaced(tmp_path, backup):
    with closing(Store(marked(tmp_path / "data", "friday"))):
        assert "Stop it, and then restore" in run("restore", backup, tmp_path / "data").stderr
    assert marks(tmp_path / "data") == ["friday"]


@pytest.mark.skipif(sys.platform == "win32" or os.geteuid() != 0, reason="only root gives files away")
def test_root_restores_for_the_folders_owner(tmp_path, backup):
    data = marked(tmp_path / "data", "friday")
    os.chown(data, 61234, 61235)
    run("restore", backup, data)
    assert {(path.stat().st_uid, path.stat().st_gid) for path in data.iterdir()} == {(61234, 61235)}
    assert modes(data) == {0o700, 0o600}


@posix
def test_a_store_is_copied_from_a_disk_where_nothing_can_be_made(tmp_path):
    data = marked(tmp_path / "data", "friday")
    # Root writes to any folder, but nobody can make SQLite's index here.
    (data / f"{FILE_NAME}-shm").symlink_to(tmp_path / "no" / "room")
    assert run("backup", tmp_path / "copy", data).exit_code == 0
    run("restore", tmp_path / "copy", tmp_path / "new")
    assert marks(tmp_path / "new") == ["friday"]


@posix
def test_new_and_old_stores_are_private_but_a_shared_folder_stays_as_it_is(tmp_path):
    old, shared = marked(tmp_path / "old", "old"), marked(tmp_path / "shared", "old")
    (shared / "essay.txt").touch()
    for path in (old, shared, *old.iterdir(), *shared.iterdir()):
        path.chmod(0o755)
    for folder in (tmp_path / "new", old):
        with closing(Store(folder)):
            assert modes(folder) == {0o700, 0o600}
    Store(shared).close()
    left = [path.name for path in (shared, *shared.iterdir()) if path.stat().st_mode & 0o077]
    assert left == ["shared", "essay.txt"]


def test_another_users_store_is_not_blamed_on_the_disk(tmp_path, monkeypatch):
    (tmp_path / FILE_NAME).mkdir()
    monkeypatch.setattr(os, "access", lambda _path, mode: mode == os.F_OK)
    with pytest.raises(StoreError, match="has another owner"):
        Store(tmp_path)


async def test_a_teacher_gets_back_in_while_the_server_runs(room):  # noqa: F811
    assert "Nobody has a class" in call("recover", "--data", str(room.data)).stdout
    for token, title in (("a" * 32, "4B"), ("b" * 32, "5C")):
        await User(room, token).do("open_class", {"key": "class1abc", "name": title, "pupils": ["Ada", "Bo"]})
    old = (await User(room, "b" * 32).do("recovery_card", {"code": ""}))["code"]
    listed = call("recover", "--data", str(room.data)).stdout
    number = re.search(r"(\d+)\. Teacher\n +5C: 2 pupils", listed)[1]
    assert [run("recover", unclear, room.data).exit_code for unclear in ("Teacher", "99", "")] == [2, 2, 2]

    code = re.search(r"\d{4}( \d{4}){4}", run("recover", number, room.data).stdout)[0]
    token = (await User(room).do("recover_profile", {"code": code}))["token"]
    assert [group["name"] for group in await User(room, token).do("list_classes")] == ["5C"]
    assert await User(room).refused("recover_profile", {"code": old}) == "no_such_code"


async def test_the_pages_backup_is_one_like_the_commands(room, tmp_path_factory):  # noqa: F811
    await User(room, "a" * 32).do("open_class", {"key": "class1abc", "name": "4B", "pupils": ["Ada"]})
    folder = tmp_path_factory.mktemp("elsewhere")
    (folder / "copy").write_bytes(await (await room.session.post(f"{room.url}/api/server/backup")).read())
    assert "is an earlier backup" in run("backup", folder / "copy", room.data).stderr
    run("restore", folder / "copy", folder / "data")
    assert "4B: 1 pupil" in call("recover", "--data", str(folder / "data")).stdout
