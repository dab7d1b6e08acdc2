"""Small seeded runs of benchmarks/bots.py."""

from functools import partial
from itertools import pairwise
from random import Random

import pytest

from benchmarks.bots import TABLES, Hasty, Person, win_share
from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import LEVELS
from twentyfour.bots.simulation import moments
from twentyfour.rules import actions as do
from twentyfour.rules.options import Rules


@pytest.mark.parametrize(("weaker", "stronger"), list(pairwise(LEVELS)))
@pytest.mark.parametrize("table", ["duel", "trio", "party", "hunt"])
def test_each_level_beats_the_one_below_from_any_seat(table, weaker, stronger):
    for seat in range(TABLES[table][1]):
        assert win_share(table, partial(Bot, stronger), weaker, 4, [seat]) >= 0.5


@pytest.mark.parametrize("table", ["bluff", "class"])
def test_where_luck_counts_for_more_a_wider_gap_still_tells_from_any_seat(table):
    size = TABLES[table][1]
    for seat in range(size):
        assert win_share(table, partial(Bot, "expert"), "novice", 40, [seat]) > 1.1 / size


@pytest.mark.parametrize("table", ["duel", "trio", "strict party"])
def test_slapping_before_thinking_loses(table):
    assert win_share(table, partial(Hasty, "casual"), "casual", 15) < 0.1


def test_the_hasty_bot_really_thinks_while_its_clock_runs():
    random = Random(0)
    game = list(moments(Rules(clocks="relaxed"), [Hasty("casual", random), Bot("casual", random)], random))
    slaps = [moment for moment in game if isinstance(moment.action, do.Slap) and moment.action.seat == 0]
    blind = {moment.state.layout_number for moment in slaps if not moment.state.seats[0].tried}
    first_tries = {moment.state.layout_number: moment.state.seats[0].tried[:1] for moment in game}
    assert all(first_tries[number][0].ms < 2000 for number in blind)
    assert sum(first_tries[number][0].correct for number in blind) > len(blind) / 3


def test_a_slow_thinker_beats_the_novice_and_a_keen_player_loses_to_the_expert():
    assert win_share("duel", partial(Person, 5), "novice", 4) > 0.5
    assert win_share("duel", partial(Person, 1), "expert", 4) < 0.5
