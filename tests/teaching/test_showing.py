from itertools import islice

import pytest

from twentyfour.arithmetic.expression import value
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.taps import merge
from twentyfour.hands.choice import every_hand
from twentyfour.locales import text
from twentyfour.teaching.showing import shown_answers


def test_the_pupils_answers_come_first_the_commonest_leading():
    plain = [one.text for one in shown_answers([2, 4, 8, 10], STANDARD_PUZZLE, [], None)]
    shown = shown_answers([2, 4, 8, 10], STANDARD_PUZZLE, [0, 0, 1, 0, 3], None)
    assert [one.text for one in shown] == [plain[at] for at in (4, 2, 0, 1, 3, *range(5, 11))]


@pytest.mark.parametrize(
    ("cards", "given", "idea", "words"),
    [
        ([1, 2, 4, 4], ("*", ("+", 4, 4), ("+", 2, 1)), "idea_three_eights", "make make multiply"),
        ([3, 8, 7, 7], ("+", ("*", 3, 8), ("-", 7, 7)), "idea_spare_pair", "early make same"),
        ([6, 8, 7, 5], ("/", ("*", 6, 8), ("-", 7, 5)), "idea_division", "make make divide"),
        ([10, 4, 3, 5], ("/", ("*", 10, ("*", 4, 3)), 5), "hint_aim_divide", "make make divide"),
        ([3, 3, 8, 8], ("/", 8, ("-", 3, ("/", 8, 3))), "idea_fractions", "fraction fraction divide"),
    ],
)
def test_an_answer_that_was_given_leads_with_its_own_steps_and_idea(cards, given, idea, words):
    first = shown_answers(cards, STANDARD_PUZZLE, [], given)[0]
    assert (list(merge(cards, first.taps).values()), first.idea.key.split(".")[1]) == ([given], idea)
    assert first.words == [f"course.step_{word}" for word in words.split()]


@pytest.mark.parametrize("puzzle", [STANDARD_PUZZLE, Puzzle(10, 3, "+-")])
def test_every_answer_can_be_worked_and_said(puzzle):
    hands = [hand[: puzzle.cards] for hand in islice(every_hand(1, 10), 0, None, 20)]
    shown = [(hand, one) for hand in hands for one in shown_answers(hand, puzzle, [], None)]
    assert shown
    for hand, one in shown:
        assert list(map(value, merge(hand, one.taps).values())) == [puzzle.target]
        assert ("24" in text("en", one.idea.key, **one.idea.params)) <= (puzzle.target == 24)
        assert all(text("en", word, right=1, result=1) for word in one.words)
