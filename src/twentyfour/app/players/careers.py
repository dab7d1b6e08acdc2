"""Reads a player's games back, and their strength."""

from bisect import bisect
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from twentyfour.app.core.context import App
from twentyfour.bots.thinking import thinking_seconds
from twentyfour.learning.work import Work
from twentyfour.people.games import Summary
from twentyfour.people.strength import Observation, estimate, hand_by_hand
from twentyfour.rules.history import RECENT
from twentyfour.slices import Sliced
from twentyfour.store import player_games, results, work
from twentyfour.store.player_games import PlayerGame


class Seen(NamedTuple):
    date: float
    observation: Observation


def reading_summary(db: Connection, played: PlayerGame) -> Sliced[Summary | None]:
    """What a game was for a player. None for one that they only taught or watched."""
    if played.summary or not (result := played.seats and results.load(db, played.code, played.game)):
        return played.summary
    return (
        yield from player_games.summarising_for(played, result, results.hands(db, played.code, played.game))
    )


def observing(db: Connection, profile: int) -> Sliced[list[Seen]]:
    """The latest hands of its practice and its games together, oldest first."""
    practice = [Seen(one.at, _observed(one)) for one in work.latest_unseen(db, profile, RECENT) if one.ms]
    games: list[Seen] = []
    for played in islice(player_games.every(db, profile), RECENT):
        if len(games) + len(practice) - bisect(practice, played.date, key=lambda one: one.date) >= RECENT:
            break
        result = results.load(db, played.code, played.game) if len(played.seats) == 1 else None
        if (
            result
            and played.seats[0] not in result.head.stood_in
            and result.head.setup.rules.clocks != "none"
        ):
            hands, seen = results.hands(db, played.code, played.game), []
            for one in hand_by_hand(result.head.setup, hands, played.seats[0]):
                seen.append(one)
                yield
            games[:0] = [Seen(played.date, one) for one in seen if one]
        yield
    return sorted(practice + games, key=lambda one: one.date)[-RECENT:]


def _observed(result: Work) -> Observation:
    cards, seconds, puzzle = result.cards, result.ms / 1000, result.puzzle
    if result.ending == "unaided":
        return Observation(cards, seconds, "solved", entered=True, puzzle=puzzle)
    return Observation(cards, seconds, "missed" if result.mistakes else "cut_short", puzzle=puzzle)


def _estimating(seen: list[Seen]) -> Sliced[int | None]:
    latest = [one.observation for one in seen]
    # Rating a hand may need the solver. Ratings are remembered, so that is done first.
    for one in latest:
        thinking_seconds(one.cards, one.puzzle)
        yield
    return estimate(latest)


async def strength_of(app: App, profile: int) -> int | None:
    """A player's strength, from their latest practice and games. None while there is too little to go on."""
    with app.store.reading() as db:
        seen = await app.turns.finish(observing(db, profile))
    return await app.turns.finish(_estimating(seen))
