"""Sets up a store on a file system in memory, whose owner copies each change to somewhere lasting."""

from twentyfour.store.database import Store


def keep_in_one_file(store: Store) -> None:
    """Makes the store's file change only in a commit, and be whole by itself after each."""
    with store.reading() as db:
        db.executescript("PRAGMA journal_mode = MEMORY; PRAGMA cache_spill = OFF")
