"""A profile's play, read back: its games, its strength and its bests. All of it is done in slices."""

from collections.abc import Iterable
from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from twentyfour.arithmetic.solver import solvable
from twentyfour.bots.levels import BANDS
from twentyfour.bots.thinking import thinking_seconds
from twentyfour.learning.results import Result, ending
from twentyfour.people.games import Summary, summarising
from twentyfour.people.strength import Observation, estimate, hand_by_hand
from twentyfour.rules.actions import Refusal
from twentyfour.rules.history import RECENT
from twentyfour.slices import Sliced
from twentyfour.store import player_games, progress, results
from twentyfour.store.database import Store, StoreError
from twentyfour.store.player_games import PlayerGame


class Seen(NamedTuple):
    date: float
    observation: Observation


def reading_summary(store: Store, profile: int, filing: PlayerGame) -> Sliced[Summary | None]:
    """None for a game that the profile only taught or watched."""
    with store.reading() as db:
        if not filing.seats:
            return None
        if summary := player_games.load_summary(db, profile, filing):
            return summary
        if not (result := results.load(db, filing.code, filing.game)):
            return None
        head = result.head
        summary = yield from summarising(
            head.setup,
            result.final,
            results.hands(db, filing.code, filing.game),
            filing.seats,
            bots=[player.strength or BANDS[player.bot] for player in head.players if player.bot],
            ranked=filing.teacher or not head.ranking_hidden,
            stood_in=any(seat in head.stood_in for seat in filing.seats),
        )
    with suppress(StoreError, Refusal), store.writing() as db:
        player_games.save_summary(db, profile, filing, summary)
    return summary


def observing(db: Connection, profile: int, most: int = RECENT) -> Sliced[list[Seen]]:
    """The latest hands of its practice and its games together, oldest first."""
    games: list[Seen] = []
    for filing in islice(player_games.every(db, profile), most):
        if len(games) >= most:
            break
        result = results.load(db, filing.code, filing.game) if len(filing.seats) == 1 else None
        if result and filing.seats[0] not in result.head.stood_in:
            hands, seen = results.hands(db, filing.code, filing.game), []
            for one in hand_by_hand(result.head.setup, hands, filing.seats[0]):
                seen.append(one)
                yield
            games[:0] = [Seen(filing.date, one) for one in seen if one]
        yield
    # A hand that was chosen may be one whose answer has just been seen.
    dealt = [one for one in progress.latest(db, profile, most) if one.source != "chosen" and one.ms]
    practice = [Seen(one.at, _observed(one)) for one in dealt]
    return sorted(practice + games, key=lambda one: one.date)[-most:]


def _observed(result: Result) -> Observation:
    cards, seconds, puzzle = result.cards, result.ms / 1000, result.puzzle
    if ending(result) == "unaided":
        return Observation(cards, seconds, "solved", entered=True, puzzle=puzzle)
    return Observation(cards, seconds, "missed" if result.mistakes else "cut_short", puzzle=puzzle)


def estimating(seen: list[Seen]) -> Sliced[int | None]:
    latest = [one.observation for one in seen[-RECENT:]]
    # Rating a hand may need the solver. Ratings are remembered, so that is done first.
    for one in latest:
        thinking_seconds(one.cards, one.puzzle)
        yield
    return estimate(latest)


def estimating_strength(store: Store, profile: int) -> Sliced[int | None]:
    with store.reading() as db:
        return (yield from estimating((yield from observing(db, profile))))


def finding_practice_bests(history: Iterable[Result]) -> Sliced[tuple[int, Result | None, int]]:
    """How many hands, the quickest that was solved unaided, and the most of those in a row."""
    count, quickest, run, longest = 0, None, 0, 0
    for result in history:
        count += 1
        if result.source != "chosen":
            run = run + 1 if ending(result) == "unaided" else 0
            longest = max(longest, run)
            quicker = result.ms and (quickest is None or result.ms < quickest.ms)
            if run and quicker and solvable(result.cards, result.puzzle):
                quickest = result
        yield
    return count, quickest, longest
