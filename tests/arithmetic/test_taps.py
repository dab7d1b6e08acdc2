import pytest

from twentyfour.arithmetic.solver import answers
from twentyfour.arithmetic.taps import merge, taps_for
from twentyfour.locales import InputError


def test_a_result_lies_where_the_second_card_was():
    assert merge([2, 3, 6, 9], [(3, "-", 1)]) == {0: 2, 1: ("-", 9, 3), 2: 6}


@pytest.mark.parametrize(
    ("taps", "key"),
    [
        ([(0, "+", 0)], "refusal.bad_step"),
        ([(0, "+", 4)], "refusal.bad_step"),
        ([(-1, "+", 0)], "refusal.bad_step"),
        ([(0, "**", 1)], "refusal.bad_step"),
        ([(0, "+", 1), (0, "+", 2)], "refusal.bad_step"),
        ([(0, "-", 1), (2, "/", 1)], "refusal.zero_divisor"),
    ],
)
def test_impossible_taps_are_refused(taps, key):
    with pytest.raises(InputError) as refusal:
        merge([3, 3, 8, 8], taps)
    assert refusal.value.phrase.key == key


@pytest.mark.parametrize("cards", [[8, 3, 8, 3], [9, 2, 6, 3], [4, 8, 4, 2]])
def test_the_taps_for_an_answer_build_it(cards):
    for answer in answers(cards):
        assert list(merge(cards, taps_for(cards, answer)).values()) == [answer]
