"""Opening the store safely, and its transactions. The format is described in docs/store.md."""

import os
import re
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, ExitStack, closing, contextmanager, nullcontext, suppress
from pathlib import Path, PurePath
from urllib.parse import quote

from twentyfour.locales import InputError

FILE_NAME = "twentyfour.sqlite3"
APPLICATION_ID = 0x32343234
# store/migrations/ has a step up to each.
VERSION = 3
# Commits run on the server's only thread, so it cannot wait long for another program's lock.
BUSY_SECONDS = 0.01


class StoreError(InputError):
    """The store cannot be used. Nothing in it has been changed."""


class Store:
    def __init__(self, folder: Path) -> None:
        self.path = folder.absolute() / FILE_NAME
        # Goes around every transaction, and may refuse it.
        self.meter: Callable[[sqlite3.Connection], AbstractContextManager[object]] = nullcontext
        try:
            folder.mkdir(0o700, parents=True, exist_ok=True)
            with ExitStack() as opened:
                opened.enter_context(closing(claim(folder)))
                if not self.path.exists():
                    self.path.touch(0o600)
                version = inspect(self.path)
                make_private(folder)
                self._db = opened.enter_context(closing(_connect(self.path, version)))
                self._opened = opened.pop_all()
        except (OSError, sqlite3.Error) as error:
            raise explained(error, self.path) from error
        # With no room on the disk for it, it stays due, and the next erasure says so.
        with suppress(StoreError):
            self.scrub()

    def close(self) -> None:
        self._opened.close()

    def scrub(self) -> None:
        """Clears the files of what has been erased, if anything has. Raises StoreError, and then stays due.

        Freed space is overwritten at once. But the write-ahead log has old copies of pages, and a page may
        have old copies of its table's rows, so the tables that have held names are written afresh.
        """
        with self.reading() as db:
            chores = {name for (name,) in db.execute("SELECT name FROM chores")}
            if not chores:
                return
            if "rebuild" in chores:
                db.execute("VACUUM")
            with db:
                db.execute("BEGIN IMMEDIATE")
                for table in ("names", "incoming"):
                    db.execute(f"CREATE TEMP TABLE kept AS SELECT * FROM {table}")
                    db.execute(f"DELETE FROM {table}")
                    db.execute(f"INSERT INTO {table} SELECT * FROM kept")
                    db.execute("DROP TABLE kept")
            busy, *_ = db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
            if busy:
                raise StoreError("store.locked", path=str(self.path))
            db.execute("DELETE FROM chores")

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        try:
            yield self._db
        except sqlite3.Error as error:
            raise explained(error, self.path) from error

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, which is on the disk by the time the block ends."""
        with self.reading() as db, db:
            db.execute("BEGIN IMMEDIATE")
            with self.meter(db):
                yield db


def used_bytes(db: sqlite3.Connection) -> int:
    pages, free, size = (
        db.execute(f"PRAGMA {fact}").fetchone()[0] for fact in ("page_count", "freelist_count", "page_size")
    )
    return int((pages - free) * size)


def scrub_later(db: sqlite3.Connection) -> None:
    """Notes, within an erasure's transaction, that `Store.scrub` is due."""
    db.execute("INSERT OR IGNORE INTO chores VALUES ('scrub')")


def own_files(folder: Path) -> list[Path]:
    """The store, those that it has replaced, and what SQLite and the server keep beside them."""
    ours = re.compile(r"twentyfour(-replaced-\d+)?\.sqlite3(-\w+)?|server\.(lock|url|port)")
    return [path for path in folder.iterdir() if ours.fullmatch(path.name)]


def make_private(folder: Path) -> None:
    """Closes the store to other users, and its folder too, unless that holds other things."""
    files = own_files(folder)
    # A memory stick may have no modes to set.
    with suppress(OSError):
        for path in files:
            path.chmod(0o600)
        if len(files) == len(list(folder.iterdir())):
            folder.chmod(0o700)


def claim(folder: Path, refusal: str = "store.in_use") -> sqlite3.Connection:
    """Lock the folder, by SQLite's own lock, which works on every system and dies with its process."""
    lock = sqlite3.connect(folder / "server.lock", timeout=0, isolation_level=None)
    try:
        lock.execute("PRAGMA journal_mode = OFF")
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.Error as error:
        lock.close()
        if error.sqlite_errorname.startswith("SQLITE_BUSY"):
            raise StoreError(refusal, path=str(folder)) from error
        raise
    return lock


def read_only_uri(path: PurePath) -> str:
    """A URI to read a file by. `as_uri` would name a network share's server where SQLite allows no host."""
    written = quote(path.as_posix(), safe="/:", errors="surrogateescape")
    root = "" if not path.is_absolute() else "//" if written.startswith("/") else "///"
    return f"file:{root}{written}?mode=ro"


def inspect(path: Path, *, whole: bool = True) -> int:
    """Gives a store's version, or refuses it and leaves it as it was. `whole` reads every page for damage."""
    with closing(sqlite3.connect(read_only_uri(path), uri=True, timeout=1)) as db:
        version: int = db.execute("PRAGMA user_version").fetchone()[0]
        ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
        if not ours and (version or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
            raise StoreError("store.foreign", path=str(path))
        if version > VERSION:
            raise StoreError("store.newer", path=str(path), theirs=version, ours=VERSION)
        if whole and db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
            raise StoreError("store.damaged", path=str(path))
    return version


def _connect(path: Path, version: int) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=BUSY_SECONDS, isolation_level=None)
    try:
        db.executescript("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON")
        # On macOS a plain fsync leaves the data in the drive's cache.
        db.execute("PRAGMA fullfsync = ON")
        # What is erased should not linger in the file. FAST would leave it in the pages that are freed.
        db.execute("PRAGMA secure_delete = ON")
        # This takes the write lock even with nothing to migrate, so a locked store is found out at once.
        with db:
            db.execute("BEGIN IMMEDIATE")
            if version < VERSION:
                # It imports much of the store, which imports this.
                from twentyfour.store.migrations import migrate

                migrate(db, version)
                db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
                db.execute(f"PRAGMA user_version = {VERSION}")
        # Up to 16 MB: each table that is playing writes to a page of its own.
        db.execute("PRAGMA cache_size = -16000")
        # Every table waits for a checkpoint, so its length sets a crowd's longest waits. The usual is 1,000.
        db.execute("PRAGMA wal_autocheckpoint = 100")
    except BaseException:
        db.close()
        raise
    return db


def explained(error: OSError | sqlite3.Error, path: Path) -> StoreError:
    causes = {"FULL": "full", "BUSY": "locked", "LOCKED": "locked", "CORRUPT": "damaged", "NOTADB": "damaged"}
    name = getattr(error, "sqlite_errorname", "SQLITE_").split("_")[1]
    detail = error.strerror if isinstance(error, OSError) else str(error)
    denied = os.access(path, os.F_OK) and not os.access(path, os.R_OK | os.W_OK)
    cause = causes.get(name, "denied" if denied else "failed")
    return StoreError(f"store.{cause}", path=str(path), detail=detail)
