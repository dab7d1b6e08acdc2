"""Brings a store up to the present version, within the caller's transaction."""

from collections.abc import Callable
from sqlite3 import Connection, complete_statement

from twentyfour.store.migrations import released, version_3

# For each version, the SQL and the functions that reach it from the one before.
STEPS: list[list[str | Callable[[Connection], None]]] = [
    [released.VERSION_1],
    [released.VERSION_2],
    [
        version_3.NEW_TABLES,
        version_3.move_names,
        version_3.move_work,
        version_3.sum_up_games,
        version_3.DROP_OLD_TABLES,
    ],
]


def migrate(db: Connection, version: int, to: int | None = None) -> None:
    for part in (part for step in STEPS[version:to] for part in step):
        if callable(part):
            part(db)
            continue
        # Not `executescript`, which would commit first.
        statement = ""
        for line in part.splitlines(keepends=True):
            if complete_statement(statement := statement + line):
                db.execute(statement)
                statement = ""
