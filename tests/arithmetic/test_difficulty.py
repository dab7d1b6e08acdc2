from collections import Counter
from itertools import combinations_with_replacement
from math import prod
from statistics import correlation, median

import pytest

from twentyfour.arithmetic.difficulty import difficulty, typical_seconds
from twentyfour.arithmetic.solver import needs_fractions, solvable, total_ease
from twentyfour.arithmetic.solving.ease import step_ease
from twentyfour.arithmetic.solving.routes import routes

SOLVABLE = list(filter(solvable, combinations_with_replacement(range(1, 14), 4)))


@pytest.mark.parametrize("cards", [[1, 1, 1, 1], [3, 8], [1, 2, 3, 4, 5], [0, 1, 3, 8], [1, 1, 10, 14], []])
def test_only_solvable_layouts_are_rated(cards):
    assert difficulty(cards) is None
    assert typical_seconds(cards) is None


def test_ratings_fill_the_range():
    fifths = Counter(min(int(5 * difficulty(hand)), 4) for hand in SOLVABLE)
    assert sorted(fifths) == [0, 1, 2, 3, 4]
    assert min(fifths.values()) > len(SOLVABLE) / 8


def test_hands_that_need_fractions_are_among_the_hardest():
    assert min(difficulty(hand) for hand in SOLVABLE if needs_fractions(hand)) > 0.85


def test_the_order_of_the_cards_does_not_matter():
    assert difficulty([9, 2, 6, 3]) == difficulty([2, 3, 6, 9])


def test_harder_hands_take_longer():
    seconds = [
        typical_seconds(hand) for hand in sorted(SOLVABLE, key=lambda h: (difficulty(h), typical_seconds(h)))
    ]
    assert seconds == sorted(seconds)
    assert 4 < seconds[0] < 5
    assert 60 < seconds[-1] <= 120


def test_the_solver_adds_up_the_same_routes_that_the_model_is_fitted_on():
    for hand in SOLVABLE[::7]:
        assert total_ease(hand) == pytest.approx(sum(prod(map(step_ease, r.moves)) for r in routes(hand)))


def test_ratings_follow_peoples_times(reference_data):
    lines = (reference_data / "human-times.tsv").read_text(encoding="utf-8").splitlines()[1:]
    times = {tuple(map(int, hand.split())): float(took) for hand, took, _ in (x.split("\t") for x in lines)}

    def ranks(values):
        return list(map(sorted(values).index, values))

    assert correlation(ranks(list(map(difficulty, times))), ranks(list(times.values()))) > 0.9
    assert median(abs(typical_seconds(hand) / took - 1) for hand, took in times.items()) < 0.15
