"""The days on which someone played the daily five. They are the player's own dates, wherever the app runs."""

from collections.abc import Iterable
from datetime import date

from msgspec import Struct

HANDS_A_DAY = 5


class Day(Struct, frozen=True):
    # As in 2026-09-01.
    date: str
    hands: int
    unaided: int
    ms: int


class Streak(Struct, frozen=True):
    """Days on which the five were played, or five hands of the path, however that went."""

    # In a row. A run that reaches yesterday is still going.
    current: int
    longest: int
    days: int


def streak(days: Iterable[date], today: date) -> Streak:
    whole = sorted(day.toordinal() for day in days)
    runs: dict[int, int] = {}
    for day in whole:
        runs[day] = runs.get(day - 1, 0) + 1
    # After a journey west, a day that has been played may still be tomorrow.
    current = max(runs.get(today.toordinal() + offset, 0) for offset in (-1, 0, 1))
    return Streak(current, max(runs.values(), default=0), len(whole))
