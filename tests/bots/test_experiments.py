"""Small seeded runs of the experiments with bots."""

from functools import partial
from itertools import pairwise
from math import comb
from random import Random

import pytest

from tests.bots.experiments import TABLES, Hasty, Person, win_share
from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import BANDS
from twentyfour.bots.simulation import moments
from twentyfour.rules import actions as do
from twentyfour.rules.options import Rules

# Games from each seat. Where luck counts for more it takes more of them, and a wider gap.
SKILL_GAMES = {"duel": 5, "trio": 3, "party": 6, "hunt": 4}
LUCK_GAMES = {"bluff": 40, "class": 6}


def beats(table, level, rivals):
    """Whether it wins over its share from every seat, by more than luck gives an equal once in 500."""
    size, each = TABLES[table][1], (SKILL_GAMES | LUCK_GAMES)[table]
    shares = [win_share(table, partial(Bot, level), rivals, each, [seat]) for seat in range(size)]
    games, won, even = size * each, int(sum(shares) * each + 1e-9), 1 / size
    luck = sum(comb(games, n) * even**n * (1 - even) ** (games - n) for n in range(won, games + 1))
    return min(shares) > even and luck < 0.002


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(BANDS.values())))
@pytest.mark.parametrize("table", SKILL_GAMES)
def test_each_level_beats_the_one_below_from_any_seat(table, weaker, stronger):
    assert beats(table, stronger, weaker)


@pytest.mark.parametrize("table", LUCK_GAMES)
def test_where_luck_counts_for_more_a_wider_gap_still_tells_from_any_seat(table):
    assert beats(table, 80, 20)


@pytest.mark.parametrize("table", SKILL_GAMES | LUCK_GAMES)
def test_a_bot_that_is_no_stronger_does_not_pass(table):
    assert not beats(table, 60, 60)


@pytest.mark.parametrize("table", ["duel", "trio", "strict party"])
def test_slapping_before_thinking_loses(table):
    assert win_share(table, partial(Hasty, 40), 40, 15) < 0.1


def test_the_hasty_bot_really_thinks_while_its_clock_runs():
    random = Random(0)
    game = list(moments(Rules(clocks="relaxed"), [Hasty(40, random), Bot(40, random)], random))
    slaps = [moment for moment in game if isinstance(moment.action, do.Slap) and moment.action.seat == 0]
    blind = {moment.state.layout_number for moment in slaps if not moment.state.seats[0].tried}
    first_tries = {moment.state.layout_number: moment.state.seats[0].tried[:1] for moment in game}
    assert all(first_tries[number][0].ms < 2000 for number in blind)
    assert sum(first_tries[number][0].correct for number in blind) > len(blind) / 3


def test_a_slow_thinker_beats_the_novice_and_a_keen_player_loses_to_the_expert():
    assert win_share("duel", partial(Person, 5), 20, 9) == 1
    assert win_share("duel", partial(Person, 1), 80, 9) == 0
