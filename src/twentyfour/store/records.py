"""The kinds of record that a profile has. Its file, taking that file in, and erasure all go by this list."""

from collections.abc import Callable, Iterable
from sqlite3 import Connection
from typing import Any, NamedTuple

from twentyfour.learning.results import Result
from twentyfour.learning.sprint import KeptRun
from twentyfour.slices import Sliced
from twentyfour.store import classwork, kept_classes, kept_games, player_games, progress, sprints


class Kind(NamedTuple):
    """Each function takes the connection and a profile's id.

    Rows that refer to `profiles ON DELETE CASCADE` go with the profile. A kind needs `erase_some` only if
    they can be too many for one commit, or something else goes with them.
    """

    # What one record is in a file. A file may be anyone's work, so the type bounds every field.
    shape: Any
    # No query may stay open between two records, and none may hold an id or a secret of this store.
    # While it works on a long one it may give None, to let others have a turn.
    every: Callable[[Connection, int], Iterable[Any]]
    # False if the profile has it already. Raises InputError if it makes no sense, or there is no room.
    add: Callable[[Connection, int, Any], bool]
    # A few milliseconds' worth. False once there are none.
    erase_some: Callable[[Connection, int], bool] | None = None
    # What a type cannot check. It gives the record to add, or raises ValueError with the name of a field.
    checking: Callable[[Any], Sliced[Any]] | None = None


# The names are written in files, so they stay. A kind comes after those that it refers to.
KINDS = {
    "practice": Kind(Result, progress.every, progress.add, progress.erase_some, progress.checking),
    "sprint": Kind(KeptRun, sprints.every, sprints.add, sprints.erase_some),
    "game": Kind(
        kept_games.KeptGame, kept_games.every, kept_games.add, player_games.erase_some, kept_games.checking
    ),
    "class": Kind(
        kept_classes.Kept, kept_classes.every, kept_classes.add, classwork.erase_some, kept_classes.checking
    ),
}
