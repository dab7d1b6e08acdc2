"""What an administrator does to a server's store, often as root: restoring it, and writing to it."""

import os
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from twentyfour.store.backup import copy_store, store_in
from twentyfour.store.database import (
    FILE_NAME,
    VERSION,
    Store,
    StoreError,
    claim,
    explained,
    inspect,
    make_private,
    own_files,
)


def restore(backup: Path, folder: Path) -> Path | None:
    """Makes a backup the folder's store. Returns where the store that it replaces is kept, damaged or not."""
    if not backup.is_file():
        raise StoreError("store.no_backup", path=str(backup))
    store = folder / FILE_NAME
    try:
        folder.mkdir(0o700, parents=True, exist_ok=True)
        with (
            _keeping_owner(folder),
            closing(claim(folder, "store.restore_in_use")),
            TemporaryDirectory(dir=folder, prefix=".restore-") as scratch,
        ):
            copy = _checked_copy(backup.resolve(), Path(scratch))
            kept = _set_aside(store)
            copy.replace(store)
        make_private(folder)
    except (OSError, sqlite3.Error) as error:
        raise explained(error, store) from error
    return kept


@contextmanager
def beside_server(folder: Path) -> Iterator[sqlite3.Connection]:
    """One transaction, whether or not a server is running."""
    path = store_in(folder)
    try:
        if inspect(path, whole=False) < VERSION:
            with _keeping_owner(folder):
                Store(folder).close()
        with closing(sqlite3.connect(path)) as db, db:
            yield db
    except (OSError, sqlite3.Error) as error:
        raise explained(error, path) from error


def _checked_copy(backup: Path, scratch: Path) -> Path:
    try:
        # SQLite takes an empty file for a new store.
        if inspect(copy := copy_store(backup, scratch), whole=False):
            return copy
    except StoreError as error:
        if error.reason not in ("foreign", "damaged"):
            raise
    raise StoreError("store.no_backup", path=str(backup))


def _set_aside(store: Path) -> Path | None:
    names = (store.with_stem(f"{store.stem}-replaced-{number}") for number in count(1))
    kept = next(name for name in names if not name.exists())
    # The log has the latest commits. Left behind, it would be played into the restored store.
    for ending in ("", "-wal", "-shm", "-journal"):
        with suppress(FileNotFoundError):
            Path(f"{store}{ending}").replace(f"{kept}{ending}")
    return kept if kept.exists() else None


@contextmanager
def _keeping_owner(folder: Path) -> Iterator[None]:
    """Gives what root makes in the folder to the server's user, who could not open it otherwise."""
    owners = [path.stat() for path in (folder, folder / FILE_NAME) if path.exists()]
    owner = next((one for one in owners if one.st_uid), None)
    try:
        yield
    finally:
        if sys.platform != "win32" and os.geteuid() == 0 and owner:
            for path in own_files(folder):
                os.lchown(path, owner.st_uid, owner.st_gid)
