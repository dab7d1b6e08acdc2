"""Reads a player's games back, and their strength."""

from contextlib import suppress
from itertools import islice
from sqlite3 import Connection
from typing import NamedTuple

from twentyfour.app.core.context import App
from twentyfour.bots.levels import BANDS
from twentyfour.bots.thinking import thinking_seconds
from twentyfour.learning.work import UNSEEN_HANDS, Work
from twentyfour.people.games import Summary, summarising
from twentyfour.people.strength import Observation, estimate, hand_by_hand
from twentyfour.rules.actions import Refusal
from twentyfour.rules.history import RECENT
from twentyfour.slices import Sliced
from twentyfour.store import player_games, results, work
from twentyfour.store.database import Store, StoreError
from twentyfour.store.player_games import PlayerGame


class Seen(NamedTuple):
    date: float
    observation: Observation


def reading_summary(store: Store, profile: int, played: PlayerGame) -> Sliced[Summary | None]:
    """None for a game that the profile only taught or watched."""
    with store.reading() as db:
        if not played.seats:
            return None
        if summary := player_games.load_summary(db, profile, played):
            return summary
        if not (result := results.load(db, played.code, played.game)):
            return None
        head = result.head
        summary = yield from summarising(
            head.setup,
            result.final,
            results.hands(db, played.code, played.game),
            played.seats,
            bots=[player.strength or BANDS[player.bot] for player in head.players if player.bot],
            ranked=played.teacher or not head.ranking_hidden,
            stood_in=any(seat in head.stood_in for seat in played.seats),
            by_bot=any(one.by_bot for seat, one in enumerate(head.players) if seat in played.seats),
        )
    with suppress(StoreError, Refusal), store.writing() as db:
        player_games.save_summary(db, profile, played, summary)
    return summary


def observing(db: Connection, profile: int, most: int = RECENT) -> Sliced[list[Seen]]:
    """The latest hands of its practice and its games together, oldest first."""
    games: list[Seen] = []
    for played in islice(player_games.every(db, profile), most):
        if len(games) >= most:
            break
        result = results.load(db, played.code, played.game) if len(played.seats) == 1 else None
        if result and played.seats[0] not in result.head.stood_in:
            hands, seen = results.hands(db, played.code, played.game), []
            for one in hand_by_hand(result.head.setup, hands, played.seats[0]):
                seen.append(one)
                yield
            games[:0] = [Seen(played.date, one) for one in seen if one]
        yield
    dealt = [one for one in work.latest(db, profile, most) if one.context in UNSEEN_HANDS and one.ms]
    practice = [Seen(one.at, _observed(one)) for one in dealt]
    return sorted(practice + games, key=lambda one: one.date)[-most:]


def _observed(result: Work) -> Observation:
    cards, seconds, puzzle = result.cards, result.ms / 1000, result.puzzle
    if result.ending == "unaided":
        return Observation(cards, seconds, "solved", entered=True, puzzle=puzzle)
    return Observation(cards, seconds, "missed" if result.mistakes else "cut_short", puzzle=puzzle)


def estimating(seen: list[Seen]) -> Sliced[int | None]:
    latest = [one.observation for one in seen[-RECENT:]]
    # Rating a hand may need the solver. Ratings are remembered, so that is done first.
    for one in latest:
        thinking_seconds(one.cards, one.puzzle)
        yield
    return estimate(latest)


async def strength_of(app: App, profile: int) -> int | None:
    """A player's strength, from their latest practice and games. None while there is too little to go on."""
    with app.store.reading() as db:
        seen = await app.turns.finish(observing(db, profile))
    return await app.turns.finish(estimating(seen))
