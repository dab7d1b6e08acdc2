import random
from itertools import combinations, combinations_with_replacement, permutations

import pytest

from tests.arithmetic import brute_force
from twentyfour.arithmetic.difficulty import difficulty, typical_seconds
from twentyfour.arithmetic.expression import steps, value, write
from twentyfour.arithmetic.hints import hints
from twentyfour.arithmetic.kinds import KINDS, kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle, puzzle_of
from twentyfour.arithmetic.solver import answer_index, answers, first_answer, needs_fractions, solvable, solve
from twentyfour.arithmetic.taps import merge
from twentyfour.locales import InputError, say

EVERY_CHOICE_OF_SIGNS = ["".join(signs) for size in range(1, 5) for signs in combinations("+-*/", size)]


def cases(operators, count):
    """Hands with awkward numbers. Most targets are what some random steps make, so that they have answers."""
    chance = random.Random(operators)
    for _ in range(count):
        cards = chance.choices((0, 1, 1, 2, 2, 3, 4, 5, 6, 8, 12), k=chance.choice((2, 3, 4, 4)))
        parts = list(cards)
        while len(parts) > 1:
            chance.shuffle(parts)
            parts.append((chance.choice(operators), parts.pop(), parts.pop()))
        try:
            target = int(value(parts[0])) + (chance.random() < 0.1)
        except ZeroDivisionError:
            target = 0
        yield cards, Puzzle(target, len(cards), operators)


def signs_in(text):
    return set(text) & set("+-*/")


@pytest.mark.parametrize("operators", EVERY_CHOICE_OF_SIGNS)
def test_the_solver_agrees_with_brute_force(operators, count=25):
    for cards, puzzle in cases(operators, count):
        classes, found = brute_force.classes(cards, puzzle.target, operators), answers(cards, puzzle)
        assert len(classes) == len(found), (cards, puzzle)
        assert solvable(cards, puzzle) == bool(classes), (cards, puzzle)
        for same in classes:
            (index,) = {answer_index(cards, expr, puzzle) for expr in same}
            assert brute_force.parse(write(found[index])) in same, (cards, puzzle)
        whole = any(all("/" not in step.result for step in steps(e)) for same in classes for e in same)
        assert needs_fractions(cards, puzzle) == (bool(classes) and not whole), (cards, puzzle)
        assert kind(cards, puzzle) in KINDS


@pytest.mark.parametrize("operators", EVERY_CHOICE_OF_SIGNS)
def test_hints_keep_to_the_signs_and_miss_no_way_on(operators, count=8):
    def reaches(taps):
        places = merge(cards, taps)
        if len(places) == 1:
            return [value(expr) for expr in places.values()] == [puzzle.target]
        return any(reaches([*taps, tap]) for tap in next_taps(places))

    def next_taps(places):
        pairs = permutations(places, 2)
        return [(a, op, b) for a, b in pairs for op in operators if op != "/" or value(places[b])]

    for cards, puzzle in cases(operators, count):
        for taps in [[], *([tap] for tap in next_taps(merge(cards, []))[::5])]:
            last = hints(cards, taps, puzzle)[-1]
            assert (last.key == "solver.hint_answer") == reaches(taps), (cards, taps, puzzle)
            if answer := last.params.get("answer"):
                assert signs_in(answer) <= set(operators)
                assert value(brute_force.parse(answer)) == puzzle.target
                assert taps or answer == solve(cards, puzzle.target, operators)[0]


@pytest.mark.parametrize(
    ("cards", "target", "operators", "written"),
    [
        ([9, 2, 5], 12, "-", ["9-(2-5)"]),
        ([8, 1, 3], 24, "/", ["8/(1/3)"]),
        ([0, 0], 0, "/", []),
        ([3, 3, 8, 8], 24, "+-*", []),
    ],
)
def test_no_other_sign_is_brought_in(cards, target, operators, written):
    found = solve(cards, target, operators)
    assert len(found) == len(written)
    for text, expected in zip(found, written, strict=True):
        assert signs_in(text) == signs_in(expected)
        assert value(brute_force.parse(text)) == target


def test_five_numbers_may_need_a_negative_step():
    assert signs_in(write(first_answer([1, 2, 3, 4, 5], Puzzle(13, 5, "-")))) == {"-"}
    assert first_answer([1, 2, 3, 4, 5], Puzzle(15, 5, "-")) is None


def test_signs_are_read_as_schools_write_them_and_put_in_one_order():
    assert puzzle_of() == puzzle_of(24, "÷ × − +") == puzzle_of(24, ":·+-+") == STANDARD_PUZZLE
    assert puzzle_of(10, "-,+", 3) == Puzzle(10, 3, "+-")


@pytest.mark.parametrize(
    ("given", "message"),
    [
        ({"operators": ""}, "one or more of"),
        ({"operators": "+^"}, r"not '\+\^'"),
        ({"operators": None}, "not None"),
        ({"target": "24"}, "target must be a whole number"),
        ({"cards": 7}, "from 1 to 6 numbers, not 7"),
        ({"cards": True}, "not True"),
    ],
)
def test_a_bad_puzzle_is_refused_by_name(given, message):
    with pytest.raises(InputError, match=message):
        puzzle_of(**given)


def test_hints_and_kinds_speak_of_the_puzzles_target():
    ten = Puzzle(10, 3)
    assert say("en", hints([2, 5, 7], (), ten)[-1]) == "The whole answer: 7+5−2 = 10."
    assert say("en", hints([1, 1, 1], (), ten)[0]) == "These cards cannot make 10."
    assert [kind(hand, ten) for hand in ([1, 2, 5], [1, 3, 3], [2, 3, 4])] == [
        "product",
        "product_plus",
        "product_minus",
    ]


def test_sums_of_small_cards_are_easy():
    sums = Puzzle(24, 4, "+-")
    assert difficulty([9, 6, 5, 4]) > 0.6
    assert difficulty([9, 6, 5, 4], sums) == 0.25
    assert difficulty([1, 2, 3, 4], Puzzle(10, 4, "+-")) == 0
    assert difficulty([3, 3, 8, 8], Puzzle(24, 4, "-/")) > 0.9
    assert difficulty([1, 2, 3, 4], sums) is difficulty([8, 8, 8], sums) is None
    rated = [hand for hand in combinations_with_replacement(range(1, 11), 4) if solvable(hand, sums)]
    assert max(difficulty(hand, sums) for hand in rated) < 0.5
    assert max(typical_seconds(hand, sums) for hand in rated) < 10
