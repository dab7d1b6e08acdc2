"""Modelled players, and seeded runs of games between them and the bots."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from random import Random
from statistics import median

from twentyfour.bots.bot import Bot
from twentyfour.bots.simulation import moments_of, simulate
from twentyfour.people.odds import odds_for
from twentyfour.people.strength import NEWCOMER, Observation, estimate, observed
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up
from twentyfour.rules.view import Own, View
from twentyfour.tables.attendance import Attendance
from twentyfour.tables.close_games import learn_from, say_age
from twentyfour.tables.lobby import seat_next_game
from twentyfour.tables.match import GameSoFar, Transcript
from twentyfour.tables.options import Options
from twentyfour.tables.record import Head
from twentyfour.tables.roster import Roster

Maker = Callable[[Random], Bot]

TABLES = {
    "duel": (Rules(format="duel"), 2),
    "trio": (Rules(format="trio"), 3),
    "bluff": (Rules(format="bluff"), 4),
    "party": (Rules(format="party"), 5),
    "strict party": (Rules(format="party", strict=True), 5),
    "class": (Rules(format="class"), 3),
    "hunt": (Rules(format="hunt"), 3),
}

FIRST_SCREEN = Rules(preset="gentle")


class Hasty(Bot):
    """Slaps as soon as it sees the cards, and thinks on while the answer's clock runs.

    Once wrong on a layout it slaps only with an answer: a second blind slap would flatter the honest.
    """

    def _slap_time(self, view: View, own: Own, now: float) -> float:
        return super()._slap_time(view, own, now) if own.tried else now


class Person(Bot):
    """Thinks for a multiple of the time that the difficulty model gives, with a casual bot's lapses."""

    def __init__(self, slowness: float, random: Random) -> None:
        super().__init__(40, random)
        self._level = self._level._replace(glance=0, pace=slowness)


def win_share(table: str, player: Maker, rivals: int, games: int, seats: Sequence[int] = ()) -> float:
    """The share of games won among bots of one level, taking the seats in turn. A shared win is split."""
    rules, size = TABLES[table]
    seats, won = seats or range(size), 0.0
    random = Random(f"{table} {rivals} {list(seats)}")
    for game in range(games):
        seat = seats[game % len(seats)]
        bots = [player(random) if at == seat else Bot(rivals, random) for at in range(size)]
        winners = simulate(rules, bots, random).state.winners
        won += (seat in winners) / len(winners)
    return won / games


def even_games(
    table: str, strengths: Sequence[int], games: int, really: Mapping[int, Maker] = {}
) -> tuple[list[float], float]:
    """Each seat's share of the wins, and the median hands. A seat may `really` play unlike its strength."""
    rules, random = Rules(format=table), Random(f"{table} {strengths}")
    odds, shares, hands = odds_for(strengths, rules), [0.0] * len(strengths), []
    for _ in range(games):
        bots = [really.get(at, partial(Bot, usual))(random) for at, usual in enumerate(strengths)]
        state = simulate(rules, bots, random, odds).state
        hands.append(state.layout_number)
        for at in state.winners:
            shares[at] += 1 / len(state.winners) / games
    return shares, median(hands)


def career(player: Maker, games: int, random: Random) -> Iterator[tuple[int, bool]]:
    """A newcomer presses "Play a bot" again and again. Each game's bot, and whether the player won."""
    seen: list[Observation] = []
    for _ in range(games):
        rival = estimate(seen) or NEWCOMER.strength
        game = _played(
            Head(shuffle_up(FIRST_SCREEN, 2, random)), [player(random), Bot(rival, random)], random
        )
        seen += observed(game.head.setup, game.history.take(), 0)
        yield rival, game.state.winners == (0,)


def evening(players: Sequence[Maker], games: int, random: Random, *, child: bool = False) -> Iterator[bool]:
    """Unknown guests play a quick game and then even ones. Whether the first of them won each.

    With `child`, the first says so, and has odds from the start.
    """
    roster = Roster(Options(quick=True))
    for _ in players:
        roster.add()
    if child:
        say_age(roster, roster.players()[0], "child")
    for _ in range(games):
        head = seat_next_game(roster, Attendance(), random)
        game = _played(head, [player(random) for player in players], random)
        learn_from(roster, game)
        roster.even = True
        yield game.state.winners == (0,)


def _played(head: Head, bots: Sequence[Bot], random: Random) -> GameSoFar:
    history = Transcript()
    for moment in moments_of(head.setup, bots, random):
        history.note(moment.state, moment.action, moment.events)
    return GameSoFar(head, moment.state, history)
