"""A finished game, as a player's file holds it."""

from random import Random

from twentyfour.bots.bot import Bot
from twentyfour.bots.simulation import moments_of
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import History, final
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up
from twentyfour.store.kept_games import KeptGame
from twentyfour.tables.record import GameResult, Head, Named


def played_game(name: str, random: Random) -> KeptGame:
    """By bots, as a record in the file of its first seat."""
    players = max(2, FORMATS[name].players[0])
    setup, history = shuffle_up(Rules(format=name), players, random), History()
    for moment in moments_of(setup, [Bot(30 + 10 * seat, random) for seat in range(players)], random):
        history.note(moment.state, moment.action, moment.events)
    result = GameResult(Head(setup, [Named("Ann")] * players), final(moment.state))
    return KeptGame("AAAAAA/1", [0], teacher=False, result=result, hands=history.take())
