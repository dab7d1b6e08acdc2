from functools import partial
from itertools import pairwise
from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from tests.bots.experiments import career, even_games
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import BANDS, band_of, level_of
from twentyfour.bots.thinking import chances_by, think, thinking_seconds
from twentyfour.people.games import summarising
from twentyfour.people.odds import odds_for
from twentyfour.people.odds_in_words import progress
from twentyfour.people.strength import Observation, Rating, estimate, observed, revise
from twentyfour.rules import actions as do
from twentyfour.rules.history import Final, history
from twentyfour.rules.log import Entry
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, with_hands
from twentyfour.rules.standings import Standing
from twentyfour.slices import finish

HANDS = [(1, 2, 3, 4), (2, 3, 6, 9), (1, 4, 7, 8), (2, 4, 5, 8), (3, 4, 4, 10), (2, 5, 7, 8)]
DUEL = Rules(format="duel")


def played(strength, count=120, *, until=60, entered=False, held=0, seed=0):
    """A bot's first ideas. It is cut short at `until`."""
    random, level = Random(f"{strength} {seed}"), level_of(strength)
    for cards in random.choices(HANDS, k=count):
        ideas = think(level, cards, STANDARD_PUZZLE, random)
        if ideas and ideas[0].seconds < until:
            seconds = max(ideas[0].seconds + entered * 3 * level.step, held + 0.4)
            yield Observation(cards, seconds, "solved" if ideas[0].right else "missed", entered, held)
        else:
            yield Observation(cards, until, "cut_short", held=held)


def test_each_step_is_a_little_better_in_every_way_and_the_names_stay_where_they_were():
    for weaker, stronger in pairwise(map(level_of, range(1, 101))):
        for trait in set(weaker._fields) - {"guile"}:
            assert 0.93 < getattr(stronger, trait) / getattr(weaker, trait) < 1
        assert 0 <= stronger.guile - weaker.guile < 0.03
    assert [level_of(at).pace for at in BANDS.values()] == [5.5, 2.8, 1.4, 0.6]
    assert [band_of(at) for at in (1, 29, 30, 69, 70, 100)] == ["novice"] * 2 + ["casual", "strong"] + [
        "expert"
    ] * 2


@pytest.mark.parametrize(("strength", "seconds"), [(20, 25), (70, 6)])
def test_the_chances_are_those_of_a_bots_thinking(strength, seconds):
    seen, level = list(played(strength, 1500, until=seconds)), level_of(strength)
    expected = [chances_by(level, thinking_seconds(one.cards, STANDARD_PUZZLE), seconds) for one in seen]
    for ending, chances in zip(("solved", "missed"), zip(*expected, strict=True), strict=True):
        assert mean(one.ending == ending for one in seen) == pytest.approx(mean(chances), abs=0.03)


@pytest.mark.parametrize(
    ("strength", "how"),
    [(8, {}), (50, {}), (95, {}), (40, {"until": 14}), (85, {"entered": True}), (60, {"held": 10})],
)
def test_a_strength_is_found_from_races_practice_and_head_starts(strength, how):
    found = mean(estimate(played(strength, seed=seed, **how)) for seed in range(8))
    assert found == pytest.approx(strength, abs=3)


def test_misses_count_against_a_player_and_one_wild_time_hardly_does():
    seen = list(played(60, 60))
    careless = [one._replace(ending="missed") if at % 4 == 0 else one for at, one in enumerate(seen)]
    assert estimate(careless) < estimate(seen) - 10
    assert estimate([*seen, Observation(HANDS[0], 86_400, "solved")]) >= estimate(seen) - 2


def test_it_moves_as_a_player_improves():
    ratings = [revise(Rating(30, 60), played(60, count)).strength for count in (5, 30, 120)]
    assert 30 <= ratings[0] < ratings[1] < ratings[2]
    assert ratings[2] > (30 + 60) / 2 < estimate([*played(30), *played(60, 80)])


def test_too_little_says_nothing_and_losing_every_race_to_an_expert_says_little():
    assert estimate([]) is estimate(played(50, 3)) is None
    assert estimate([Observation((1, 1, 1, 1), 5, "cut_short")] * 9) is None
    assert estimate([Observation(HANDS[1], 3, "cut_short")] * 10) == BANDS["novice"]


@pytest.mark.parametrize("strength", [8, 75])
def test_a_newcomer_meets_the_novice_and_soon_a_match(strength):
    first, _, _, fourth = (rival for rival, _ in career(partial(Bot, strength), 4, Random(0)))
    assert (first, fourth) == (BANDS["novice"], pytest.approx(strength, abs=8))


@pytest.mark.parametrize("strengths", [(20, 80), (60, 40)])
def test_the_weaker_wins_its_share_of_short_even_duels_from_either_seat(strengths):
    shares, hands = even_games("duel", strengths, 40)
    assert 0.25 <= shares[strengths.index(min(strengths))] <= 0.6
    assert hands <= 30


def test_playing_above_your_usual_strength_still_wins_more():
    below, above = (even_games("duel", (60, 80), 12, {0: partial(Bot, at)})[0][0] for at in (50, 70))
    assert below + 0.3 < above


def test_equals_have_no_odds_and_nobody_waits_over_twenty_seconds():
    assert [(terms.wait, terms.cards) for terms in odds_for((50, 50), DUEL).seats] == [(0, 20)] * 2
    assert [(terms.wait, terms.cards) for terms in odds_for((100, 1), DUEL).seats] == [(20, 36), (0, 4)]


def test_the_odds_shrink_all_the_way_as_a_child_catches_up():
    ladder = [odds_for((child, 70), DUEL) for child in (20, 30, 40, 50, 60, 66, 70)]
    for before, now in pairwise(ladder):
        assert [phrase.params["player"] for phrase in progress(before, now)] == [0]
        assert not list(progress(now, before))


def test_a_win_at_odds_is_no_record_against_the_bot():
    def beaten(odds):
        setup = shuffle_up(DUEL, 2, Random(0))
        final = Final([Standing(0, 0, 1, won=True), Standing(1, 40, 2, won=False)], (0,), False, [0, 0])
        game = summarising(replace(setup, odds=odds), final, [], [0], bots=[80], ranked=True, stood_in=False)
        return finish(game).beaten

    assert (beaten(None), beaten(odds_for((20, 80), DUEL))) == (80, None)


def test_a_game_says_who_solved_who_missed_and_who_was_cut_short_but_nothing_of_one_who_sat_out():
    setup = with_hands(shuffle_up(Rules(format="party"), 2, Random(0)), [HANDS[0]] * 3)
    right, deal = do.Steps(0, ((0, "*", 1), (1, "*", 2), (2, "*", 3))), do.MoveOn()
    actions = [
        deal,
        do.Slap(1, 2000),
        do.GiveUp(1),
        deal,
        do.Slap(0, 9000),
        right,
        deal,
        do.Slap(0, 4000),
        right,
        deal,
    ]
    hands, _ = history(setup, map(Entry, actions))
    assert [[one[1:3] for one in observed(setup, hands, seat)] for seat in (0, 1)] == [
        [(2, "cut_short"), (9, "solved"), (4, "solved")],
        [(2, "missed"), (4, "cut_short")],
    ]
