"""What must hold for every field from 5 to 200."""

from collections import Counter
from itertools import combinations, permutations
from math import comb
from random import Random

import pytest

from tests.championship.fields import entered, settle, settle_by_lot, start_round
from twentyfour.championship.dealing import POOLS
from twentyfour.championship.plan import had_free_pass
from twentyfour.championship.record import ENTRANTS
from twentyfour.championship.stages import MOST_PLAYOFFS
from twentyfour.championship.summary import summary
from twentyfour.hands.choice import difficulties
from twentyfour.slices import finish

# Each size at which the rounds change, and a few beyond.
SOME = [*range(ENTRANTS[0], 41), 60, 101, 150, ENTRANTS[-1]]


@pytest.fixture(
    scope="module", params=[SOME, pytest.param(ENTRANTS, marks=pytest.mark.slow)], ids=["some", "all"]
)
def played(request):
    """A whole championship for each size."""
    found = []
    for size in request.param:
        random = Random(size)
        found.append(championship := entered(size, random))
        while drawn := start_round(championship, random):
            for sitting in drawn.sittings:
                settle_by_lot(sitting, random)
    return found


def seated(one):
    return [at for sitting in one.sittings for at in sitting.entrants]


def test_everyone_plays_each_open_round_at_a_table_of_three_or_four(played):
    for championship in played:
        size = len(championship.entrants)
        for heat in championship.rounds_of("heats"):
            assert sorted(seated(heat)) == list(range(size))
            sizes = Counter(len(sitting.entrants) for sitting in heat.sittings)
            assert sizes == {5: 1} if size == 5 else set(sizes) <= {3, 4} and sizes[3] == -size % 4


def test_small_fields_skip_rounds(played):
    for championship in played:
        size = len(championship.entrants)
        semis = [16] if size >= 32 else [8] if size >= 12 else []
        expected = [size] * (1 if size == 5 else 2) + semis + [4]
        assert [len(seated(one)) for one in championship.rounds if not one.playoff] == expected


def test_no_hand_is_dealt_twice_and_the_tables_of_a_round_get_equally_hard_ones(played):
    rated = finish(difficulties(POOLS[-1]))
    for championship in played:
        hands = [hand for sitting in championship.sittings() for hand in sitting.hands]
        assert len(set(hands)) == len(hands)
        for one in championship.rounds:
            ratings = [[rated[hand] for hand in sitting.hands] for sitting in one.sittings]
            means = [sum(table) / len(table) for table in ratings]
            # A play-off is short, and its tables are not compared with each other.
            assert one.playoff or max(means) - min(means) < 0.015
            assert all(max(nth) - min(nth) < 0.2 for nth in zip(*ratings, strict=True))


def test_a_field_of_60_needs_no_court_cards(played):
    [championship] = [one for one in played if len(one.entrants) == 60]
    assert max(max(hand) for sitting in championship.sittings() for hand in sitting.hands) <= 10


def test_a_small_field_gets_court_cards_if_they_are_chosen():
    championship = entered(8, random := Random(8))
    championship.deck = "courts"
    assert max(max(hand) for one in start_round(championship, random).sittings for hand in one.hands) == 13


def test_seeds_are_spread(played):
    for championship in played:
        sittings = championship.rounds[0].sittings
        for sitting in sittings:
            # Two entrants share each strength, so each may lie one place from its number.
            seeds = sorted(sitting.entrants)
            assert all(
                lap * len(sittings) - 1 <= at <= (lap + 1) * len(sittings) for lap, at in enumerate(seeds)
            )


def test_the_second_round_repeats_no_more_opponents_than_it_must(played):
    for championship in played[1:]:
        first, second = (
            {pair for sitting in heat.sittings for pair in combinations(sorted(sitting.entrants), 2)}
            for heat in championship.rounds_of("heats")
        )
        old = championship.rounds[0].sittings
        # At best, each old table is shared out evenly among the new ones.
        shares = [len(sitting.entrants[at :: len(old)]) for sitting in old for at in range(len(old))]
        assert len(first & second) == sum(comb(share, 2) for share in shares), len(championship.entrants)


def test_there_is_one_champion_everyone_has_a_place_and_the_leaders_went_on(played):
    for championship in played:
        stands = summary(championship)
        placings = list(stands.placings.values())
        assert stands.over and not stands.contenders
        assert sorted(stands.placings) == list(range(len(championship.entrants)))
        assert [one.place for one in placings] == list(range(1, len(placings) + 1))
        finals = [one.final for one in placings[:4]]
        assert finals == sorted(finals, reverse=True)
        out = [one.total for one in placings if one.stage == "heats"]
        assert out == sorted(out, reverse=True)
        assert out[0] <= min(one.total for one in placings if one.stage != "heats")


def test_no_tie_that_matters_goes_unplayed(played):
    playoffs = 0
    for championship in played:
        table = summary(championship).standings
        went_on = table.merits["semi"] or table.merits["final"]
        lines = {
            "heats": [(went_on, set(table.order) - set(went_on))],
            "semi": [
                (
                    set(one.entrants) & set(table.merits["final"]),
                    set(one.entrants) - set(table.merits["final"]),
                )
                for semi in championship.rounds_of("semi")
                for one in semi.sittings
            ],
            "final": [(table.order[:place], table.order[place:4]) for place in (1, 2, 3)],
        }
        for stage, cuts in lines.items():
            count, merit = len(championship.rounds_of(stage, playoff=True)), table.merits[stage].get
            playoffs += count
            for above, below in cuts:
                worst, best = min(map(merit, above)), max(map(merit, below))
                assert worst > best or (worst == best and count == MOST_PLAYOFFS)
    assert playoffs > len(played) * 0.52


@pytest.mark.parametrize("size", [5, 6, 11, 12, 33, 100, 200])
def test_it_ends_though_every_table_is_a_tie(size):
    random = Random(size)
    championship = entered(size, random)
    while drawn := start_round(championship, random):
        assert len(championship.rounds) <= 4 + 3 * MOST_PLAYOFFS
        for sitting in drawn.sittings:
            settle(sitting, Counter())
    assert len(championship.rounds_of("final", playoff=True)) == MOST_PLAYOFFS
    assert len(summary(championship).placings) == size


def test_it_ends_whoever_goes_missing_and_nobody_is_handed_a_second_free_pass():
    for size in [*range(5, 41), *range(50, 201, 25)]:
        random = Random(size)
        championship, missing = entered(size, random), set()
        while True:
            missing ^= set(random.sample(range(size), 1 + size // 12))
            lucky = had_free_pass(championship)
            here = set(championship.having("in")) - missing
            if not start_round(championship, random, missing):
                break
            assert len(championship.rounds) <= 4 + 3 * MOST_PLAYOFFS
            for sitting in championship.unfinished():
                assert len(sitting.entrants) > 1
                assert all(championship.entrants[at].status == "in" for at in sitting.entrants)
                # With nobody else here, there is nobody else to seat.
                if len(here) > 1:
                    pairs = permutations(sitting.entrants, 2)
                    assert not any(one in lucky and other in missing for one, other in pairs), size
                settle_by_lot(sitting, random, missing)
            if contenders := sorted(summary(championship).contenders):
                leaving = championship.entrants[random.choice(contenders)]
                leaving.status = random.choice(["withdrawn", "removed", "in"])
        stands = summary(championship)
        assert stands.over and len(stands.placings) == size
        if (champion := stands.champion) is not None:
            assert championship.entrants[champion].status == "in" and stands.placings[champion].place == 1
