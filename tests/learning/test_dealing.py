from datetime import date, timedelta
from pathlib import Path
from random import Random

import pytest

from tests.learning.work import counted, result
from twentyfour.arithmetic.difficulty import HAND_WEIGHTS, _odds
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import needs_fractions, solvable
from twentyfour.cards import rank
from twentyfour.learning.daily import daily_five
from twentyfour.learning.dealing import dealing
from twentyfour.learning.levels import hand_level, learner_level
from twentyfour.locales import InputError
from twentyfour.slices import finish

GAVE_UP = result(outcome="gave_up")


def next_deal(level, results, highest, random, puzzle=STANDARD_PUZZLE):
    return finish(dealing(level, results, highest, random, puzzle))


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
    assert learner_level(counted(results)) == level


def practise(can_solve, hands, highest=10):
    random, results, deals = Random(1), [], []
    for _ in range(hands):
        deals.append(deal := next_deal(learner_level(counted(results)), results, highest, random))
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
        assert [deal.level for deal in five] == [1, 2, 3, 4, 5]
        assert all(solvable(deal.cards) and not needs_fractions(deal.cards) for deal in five)
    assert len({tuple(deal.cards for deal in five) for five in days}) == 365
    assert daily_five(date(2027, 1, 1)) == days[0]


@pytest.mark.parametrize("refitted", [False, True])
def test_the_daily_five_are_those_of_the_first_release_whatever_the_weights(refitted, monkeypatch):
    if refitted:
        monkeypatch.setitem(HAND_WEIGHTS, "base", 3.0)
        # Its cache has the true weights' ratings, and must not get these.
        monkeypatch.setattr("twentyfour.arithmetic.difficulty._odds", _odds.__wrapped__)
    recorded = (Path(__file__).parent / "released-daily-fives.txt").read_text(encoding="utf-8").splitlines()
    assert len(recorded) == 60
    for day, *hands in map(str.split, recorded):
        five = daily_five(date.fromisoformat(day))
        assert [",".join(map(str, deal.cards)) for deal in five] == hands
    assert (hand_level(five[0].cards) == 5) == refitted


JUNIOR = [Puzzle(24, 4, "+-"), Puzzle(24, 3, "+-*/"), Puzzle(10, 3, "+-"), Puzzle(30, 3, "+")]


@pytest.mark.parametrize("puzzle", JUNIOR, ids=str)
def test_a_junior_puzzle_deals_only_hands_that_qualify_however_few(puzzle):
    random, results = Random(1), []
    for _ in range(25):
        deal = next_deal(learner_level(counted(results)), results, 10, random, puzzle)
        assert (deal.puzzle, len(deal.cards), solvable(deal.cards, puzzle)) == (puzzle, puzzle.cards, True)
        results.append(result(deal.cards, puzzle=puzzle))
    hands = [tuple(sorted(one.cards)) for one in results]
    only_three_tens = puzzle.operators == "+"
    assert (
        len(set(hands)) == 1
        if only_three_tens
        else all(len(set(hands[at : at + 6])) == 6 for at in range(20))
    )


def test_a_puzzle_that_no_hand_makes_is_refused():
    with pytest.raises(InputError, match="No hand makes 31"):
        next_deal(1, [], 10, Random(1), Puzzle(31, 3, "+-"))


@pytest.mark.parametrize("level", [1, 2, 3, 4, 5])
def test_a_level_that_is_asked_for_is_dealt(level):
    history = [GAVE_UP, result(), result()]
    deals = [
        finish(dealing(level, history, 10, Random(seed), STANDARD_PUZZLE, fixed=True)) for seed in range(8)
    ]
    assert {hand_level(deal.cards) for deal in deals} - {None} == {level}
    assert {(deal.level, deal.again) for deal in deals} == {(level, False)}
