"""Copying a store while a server may be writing to it."""

import os
import shutil
import sqlite3
from contextlib import closing, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from twentyfour.store.database import (
    APPLICATION_ID,
    FILE_NAME,
    StoreError,
    explained,
    inspect,
    read_only_uri,
)


def store_in(folder: Path) -> Path:
    path = folder.resolve() / FILE_NAME
    if not path.is_file():
        raise StoreError("store.missing", path=str(folder))
    return path


def back_up(folder: Path, target: Path, *, replace: bool = False) -> None:
    """Copy the store to a target, whole or not at all. `replace` allows an earlier backup there, no more."""
    source = store_in(folder)
    _check_target(source, target, replace)
    try:
        with TemporaryDirectory(dir=target.absolute().parent, prefix=".backup-") as beside:
            copy = copy_store(source, Path(beside))
            _check_target(source, target, replace)
            copy.replace(target)
    except (OSError, sqlite3.Error) as error:
        raise explained(error, target) from error


def backup_in_memory(source: Path) -> bytearray:
    """A backup of a running server's store, which needs no room on any disk."""
    try:
        with closing(sqlite3.connect(read_only_uri(source), uri=True)) as db:
            content = bytearray(db.serialize())
    except sqlite3.Error as error:
        raise explained(error, source) from error
    # No write-ahead log: see `_is_backup`.
    content[18:20] = b"\1\1"
    return content


def copy_store(source: Path, scratch: Path) -> Path:
    """Checks a store, and copies it to one plain file in the folder `scratch`."""
    readable, copy = source, scratch / FILE_NAME
    try:
        try:
            inspect(source)
        except sqlite3.OperationalError as error:
            if "BUSY" in error.sqlite_errorname:
                raise
            # Even to read, SQLite makes an index beside the store, which a full or read-only disk refuses.
            # A running server would have made it already, so the files are at rest.
            readable = shutil.copyfile(source, scratch / "source")
            with suppress(FileNotFoundError):
                shutil.copyfile(f"{source}-wal", f"{readable}-wal")
            inspect(readable)
    except StoreError as error:
        raise StoreError(error.phrase.key, **{**error.phrase.params, "path": str(source)}) from error
    except (sqlite3.Error, PermissionError) as error:
        raise explained(error, source) from error
    # Everyone's names and games are in it.
    copy.touch(0o600)
    with (
        closing(sqlite3.connect(read_only_uri(readable), uri=True)) as db,
        closing(sqlite3.connect(copy)) as new,
    ):
        # In one step, which sees one moment and holds up no writer.
        db.backup(new)
        # This is also how a backup is told from a store that a server has used.
        new.execute("PRAGMA journal_mode = DELETE")
    return copy


def _check_target(source: Path, target: Path, replace: bool) -> None:
    where = target.resolve()
    if where.parent == source.parent and where.name.lower().startswith((FILE_NAME, "server.")):
        raise StoreError("store.backup_in_the_way", path=str(target))
    if os.path.lexists(target):
        if not _is_backup(target):
            raise StoreError("store.backup_other_file", path=str(target))
        if not replace:
            raise StoreError("store.backup_exists", path=str(target))


def _is_backup(path: Path) -> bool:
    if not path.is_file() or path.is_symlink():
        return False
    with path.open("rb") as file:
        header = file.read(72)
    # Byte 18 of SQLite's header is 1 without a write-ahead log, and the application's id is at 68.
    ours = header[68:] == APPLICATION_ID.to_bytes(4)
    return ours and header.startswith(b"SQLite format 3\0") and header[18] == 1
