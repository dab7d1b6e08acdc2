from datetime import date
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import needs_fractions, solvable
from twentyfour.hands.choice import (
    HandChoice,
    count_hands,
    draw_hands,
    every_hand,
    rating_hands,
    shuffled,
    values,
)
from twentyfour.locales import InputError
from twentyfour.slices import finish


def draw(**choice):
    return draw_hands(HandChoice(**choice), Random(0))


@pytest.mark.parametrize(
    ("choice", "count"),
    [
        ({}, 566),
        ({"whole_numbers": True}, 556),
        ({"solvable_only": False}, 715),
        ({"highest": 13}, 1362),
        ({"highest": 13, "whole_numbers": True}, 1346),
        ({"highest": 13, "courts_ten": True}, 566),
        ({"lowest": 11, "highest": 13, "courts_ten": True, "solvable_only": False}, 1),
    ],
)
def test_how_many_hands_fit(choice, count):
    assert count_hands(HandChoice(**choice)) == count


@settings(max_examples=60)
@given(
    st.lists(st.integers(1, 13), min_size=2, max_size=2).map(sorted),
    st.lists(st.floats(0, 1), min_size=2, max_size=2).map(sorted),
    st.fixed_dictionaries(
        dict.fromkeys(("courts_ten", "solvable_only", "whole_numbers"), st.booleans())
        | {"count": st.integers(1, 40), "seed": st.integers()}
    ),
)
def test_a_draw_fits_the_choice_or_says_how_many_do(ranks, band, rest):
    choice = HandChoice(lowest=ranks[0], highest=ranks[1], easiest=band[0], hardest=band[1], **rest)
    fitting = count_hands(choice)
    if fitting < choice.count:
        with pytest.raises(InputError, match=f"Only {fitting} hand" if fitting else "No hand"):
            draw_hands(choice, Random(0))
        return
    hands = draw_hands(choice, Random(0))
    worths = {values(hand, choice.courts_ten) for hand in hands}
    assert len(hands) == len(worths) == choice.count
    assert all(ranks[0] <= card <= ranks[1] for hand in hands for card in hand)
    for worth in worths:
        assert band[0] <= difficulty(worth) <= band[1] if solvable(worth) else not choice.solvable_only
        assert not (choice.whole_numbers and needs_fractions(worth))


def test_a_seed_gives_the_same_hands_on_every_python():
    assert draw(seed=1, count=3) == [(2, 4, 4, 5), (1, 4, 6, 9), (6, 8, 8, 10)]
    assert shuffled(every_hand(1, 10), date(2026, 1, 1))[:2] == [(5, 5, 6, 10), (3, 5, 7, 7)]


def test_only_a_choice_without_a_seed_uses_the_random_source():
    seeded, unseeded = HandChoice(seed=0), HandChoice()
    assert draw_hands(seeded, Random(1)) == draw_hands(seeded, Random(2))
    assert draw_hands(unseeded, Random(1)) != draw_hands(unseeded, Random(2))


def test_courts_that_count_ten_do_appear():
    hands = draw(highest=13, courts_ten=True, count=100, seed=1)
    assert {card for hand in hands for card in hand} == set(range(1, 14))


def test_hands_with_no_solution_do_not_swamp_a_narrow_band():
    hands = draw(hardest=0.2, solvable_only=False, count=20, seed=1)
    assert sum(not solvable(hand) for hand in hands) == 5


def test_an_own_list_keeps_its_order_and_loses_its_repeats():
    own = ((8, 3, 8, 3), (1, 1, 1, 13), (3, 3, 8, 8), (1, 1, 1, 10))
    assert draw(own=own, count=50) == [own[0], own[1], own[3]]
    assert draw(own=own, courts_ten=True) == [own[0], own[1]]


@pytest.mark.parametrize("choice", [{"lowest": 9, "highest": 3}, {"easiest": 0.9, "hardest": 0.3}])
def test_a_reversed_range_is_named(choice):
    with pytest.raises(InputError, match="is above"):
        draw(**choice)


@pytest.mark.parametrize("puzzle", [Puzzle(24, 4, "+-"), Puzzle(10, 3, "+-"), Puzzle(36, 3)], ids=str)
def test_every_hand_that_solves_a_puzzle_can_be_drawn_and_no_other(puzzle):
    good = {hand for hand in every_hand(1, 10, puzzle.cards) if solvable(hand, puzzle)}
    assert count_hands(HandChoice(puzzle=puzzle)) == len(good) > 10
    assert set(draw(puzzle=puzzle, count=len(good))) == good


def test_a_puzzle_is_put_in_order():
    def decoded(puzzle):
        return msgspec.convert({"puzzle": puzzle}, HandChoice)

    assert decoded([10, 3, "− +"]).puzzle == Puzzle(10, 3, "+-")
    assert HandChoice().puzzle == STANDARD_PUZZLE
    assert decoded([24, 4, "/*-+"]) == HandChoice()


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"puzzle": [1000, 4, "+"]}, "from 0 to 999, not 1000"),
        ({"puzzle": [-1, 4, "+"]}, "from 0 to 999"),
        ({"puzzle": [24, 6, "+"]}, "3 or 4 cards, not 6"),
        ({"puzzle": [24, 4, "^"]}, "signs"),
        ({"own": [[1, 2, 3]]}, "4 cards, not 3"),
        ({"own": [[1, 2, 3, 4]], "puzzle": [24, 3, "+"]}, "3 cards, not 4"),
    ],
)
def test_a_puzzle_that_cannot_be_dealt_is_refused_on_arrival(choice, cause):
    with pytest.raises(msgspec.ValidationError, match=cause):
        msgspec.convert(choice, HandChoice)


def test_once_rated_a_choice_needs_no_solving_whatever_was_asked_meanwhile(monkeypatch):
    choice = HandChoice(puzzle=Puzzle(17, 3, "+*"), seed=1)
    rating = rating_hands(choice)
    next(rating)
    for target in range(100, 140):
        finish(rating_hands(HandChoice(highest=2, puzzle=Puzzle(target, 3))))
    assert sum(1 for _ in rating) == len(every_hand(1, 10, 3)) - 1
    monkeypatch.setattr("twentyfour.hands.choice.difficulty", None)
    assert count_hands(choice) > len(draw_hands(choice, Random(0))) == 10


def test_a_vast_seed_is_written_out_once_and_gives_the_released_hands():
    written = []

    class Seed(int):
        def __format__(self, spec):
            written.append(spec)
            return super().__format__(spec)

    hands = draw(seed=Seed(10**4299), count=3, highest=13, courts_ten=True)
    assert hands == [(1, 1, 6, 9), (3, 6, 6, 7), (2, 4, 4, 7)]
    assert len(written) == 1
