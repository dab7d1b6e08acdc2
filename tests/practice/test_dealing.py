from datetime import date, timedelta
from random import Random

import pytest

from tests.practice.results import result
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.solver import needs_fractions
from twentyfour.cards import rank
from twentyfour.practice.dealing import daily_five, next_deal
from twentyfour.practice.levels import hand_level, learner_level

GAVE_UP = result(outcome="gave_up")


@pytest.mark.parametrize(
    ("results", "level"),
    [
        ([], 1),
        ([result()] * 2, 1),
        ([result()] * 3, 2),
        ([result(ms=3_600_000)] * 3, 2),
        ([result()] * 9, 5),
        ([result()] * 99 + [GAVE_UP] * 2, 4),
        ([result()] * 3 + [result(hints=4)], 1),
        ([result()] * 3 + [result(hints=3), result(mistakes=5)], 2),
        ([GAVE_UP] * 50 + [result()] * 3, 2),
    ],
)
def test_the_ladder_of_levels(results, level):
    assert learner_level(results) == level


def practise(can_solve, hands, highest=10):
    random, results, deals = Random(1), [], []
    for _ in range(hands):
        deals.append(deal := next_deal(learner_level(results), results, highest, random))
        results.append(result(deal.cards, outcome="right" if can_solve(deal.cards) else "gave_up"))
    return deals


def test_a_strong_learner_gets_hard_hands_some_with_no_solution_and_none_again_soon():
    deals = practise(lambda cards: True, 120)
    levels = [hand_level(deal.cards) for deal in deals[20:]]
    assert levels.count(5) > 75
    assert 3 <= levels.count(None) <= 20
    hands = [sorted(deal.cards) for deal in deals]
    assert all(hand not in hands[max(0, at - 30) : at] for at, hand in enumerate(hands))
    assert all(tuple(map(rank, deal.faces)) == deal.cards for deal in deals)


def test_practice_settles_where_the_learner_is():
    deals = practise(lambda cards: (hand_level(cards) or 0) <= 2, 150)
    assert sum(deal.level in (2, 3) for deal in deals[50:]) > 90


def test_a_learner_who_misses_everything_still_meets_fresh_easy_hands():
    deals = practise(lambda cards: False, 60)
    assert sum(not deal.again for deal in deals) > 20
    assert sum(hand_level(deal.cards) in (1, 2) for deal in deals) > 55


@pytest.mark.parametrize("missed", [(3, 3, 8, 8), (1, 1, 1, 1), (2, 3, 6, 9), (5, 5, 7, 7), (1, 1, 3, 8)])
def test_a_kind_given_up_comes_back_twice(missed):
    history = [result(missed, outcome="gave_up")]
    deals = [next_deal(5, history + [result()] * later, 10, Random(later)) for later in range(15)]
    assert [later for later, deal in enumerate(deals) if deal.again] == [2, 9]
    assert kind(deals[2].cards) == kind(deals[9].cards) == kind(missed)


def test_courts_come_only_when_asked_for():
    assert max(max(deal.cards) for deal in practise(lambda cards: True, 30, highest=13)) == 13
    history = [result((1, 1, 13, 13), outcome="gave_up"), result(), result()]
    assert max(next_deal(5, history, 10, Random(1)).cards) <= 10


def test_every_day_of_a_year_has_five_of_its_own_from_easy_to_hard():
    days = [daily_five(date(2027, 1, 1) + timedelta(days)) for days in range(365)]
    for five in days:
        assert [hand_level(deal.cards) for deal in five] == [1, 2, 3, 4, 5]
        assert not any(needs_fractions(deal.cards) for deal in five)
    assert len({tuple(deal.cards for deal in five) for five in days}) == 365
    assert daily_five(date(2027, 1, 1)) == days[0]
