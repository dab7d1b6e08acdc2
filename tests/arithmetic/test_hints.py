import random
import re
from fractions import Fraction
from itertools import combinations_with_replacement, permutations

import pytest

from tests.arithmetic.brute_force import leaves, parse
from twentyfour.arithmetic.expression import value, write
from twentyfour.arithmetic.hints import hints
from twentyfour.arithmetic.solver import answers, solvable
from twentyfour.arithmetic.taps import merge
from twentyfour.locales import InputError, say

HANDS = list(combinations_with_replacement(range(1, 14), 4))


def told(cards, taps=(), lang="en"):
    return [say(lang, hint) for hint in hints(cards, taps)]


def can_reach(cards, taps):
    return hints(cards, taps)[-1].key == "solver.hint_answer"


def next_taps(cards, taps):
    places = merge(cards, taps)
    pairs = permutations(places, 2)
    return [(a, op, b) for a, b in pairs for op in "+-*/" if op != "/" or value(places[b])]


def reaches_by_trying_every_tap(cards, taps):
    if len(taps) == 3:
        return [value(expr) for expr in merge(cards, taps).values()] == [24]
    return any(reaches_by_trying_every_tap(cards, [*taps, tap]) for tap in next_taps(cards, taps))


def operations(expr):
    return [] if isinstance(expr, int) else [*operations(expr[1]), *operations(expr[2]), expr]


def assert_true_of_one_answer(cards, taps):
    _, *told_steps, whole = hints(cards, taps)
    answer = parse(whole.params["answer"])
    assert (value(answer), sorted(leaves(answer))) == (24, sorted(cards))
    to_do = operations(answer)
    for part in merge(cards, taps).values():
        for done in operations(part):
            to_do.remove(done)
    assert len(told_steps) == min(len(to_do), 2)
    worked = [(op, value(left), value(right)) for op, left, right in to_do]
    arrivals = [step for step, part in zip(worked, to_do, strict=True) if value(part) == 24]
    for hint, true_steps in zip(told_steps, (arrivals, worked[:-1]), strict=False):
        op, left, right = parse(hint.params["step"].replace("(-", "(0-"))
        assert (op, value(left), value(right)) in true_steps
    return answer


def test_the_four_stages():
    assert told([3, 3, 8, 8]) == [
        "These cards can make 24.",
        "Can you make 1/3, then divide 8 by it?",
        "Start with 8÷3.",
        "The whole answer: 8÷(3−8÷3) = 24.",
    ]
    assert told([3, 3, 8, 8], lang="uk")[2] == "Спочатку обчисліть 8:3."


def test_an_answer_that_makes_the_target_early_is_hinted_at_by_the_step_that_does():
    assert told([3, 8, 8, 8])[1:] == [
        "What does 3×8 make?",
        "Start with 3×8.",
        "The whole answer: 3×8+8−8 = 24.",
    ]
    assert told([1, 6, 9, 13])[1:3] == ["Can you make 4 and 6, then multiply them?", "Start with 13−9."]


def test_a_player_who_follows_the_hints_is_kept_to_the_listed_answer():
    assert told([3, 8, 8, 8], [(0, "*", 1)])[1:3] == [
        "Can you make 32, then take away 8?",
        "Next, work out 24+8.",
    ]


def test_a_hand_with_no_answer_is_not_blamed_on_the_steps():
    assert told([1, 1, 1, 1]) == told([1, 1, 1, 1], [(0, "+", 1)]) == ["These cards cannot make 24."]


def test_a_dead_end():
    assert told([3, 3, 8, 8], [(0, "+", 1)]) == ["These steps cannot reach 24. Undo a step."]


def test_a_negative_step_can_be_carried_on():
    assert told([2, 5, 1, 9], [(0, "-", 1)])[1:3] == [
        "Can you make −8 and −3, then multiply them?",
        "Next, work out 1−9.",
    ]


def test_the_question_of_every_hint_makes_the_target_when_done_as_it_is_worded():
    worded = {
        "then add": lambda first, second: first + second,
        "then take away": lambda first, second: first - second,
        "take it away from": lambda first, second: second - first,
        "multiply them": lambda first, second: first * second,
        "divide it by": lambda first, second: first / second,
        "by it": lambda first, second: second / first,
    }
    positions = [(hand, []) for hand in HANDS] + [
        (hand, [tap])
        for hand in ((2, 5, 1, 9), (3, 10, 4, 2), (5, 6, 3, 9), (3, 9, 1, 2))
        for tap in next_taps(hand, [])
    ]
    questions = [one for hand, taps in positions for one in told(hand, taps) if one.startswith("Can you")]
    met = set()
    for question in questions:
        [words] = [words for words in worded if words in question]
        numbers = map(Fraction, re.findall(r"-?[\d/]+", question.replace("−", "-")))
        assert worded[words](*numbers) == 24, question
        met.add(words)
    assert met == set(worded)


def test_zero_times_anything():
    assert can_reach([0, 5, 7, 24], ())
    assert_true_of_one_answer([0, 5, 7, 24], ())


def test_hints_lead_to_the_easiest_answer_as_listed_by_a_step_that_tells_something():
    for hand in filter(solvable, HANDS):
        assert_true_of_one_answer(hand, ())
        _, aim, _, whole = hints(hand)
        assert whole.params["answer"] == write(answers(hand)[0])
        assert 24 not in map(value, parse(aim.params["step"])[1:])


@pytest.mark.parametrize("hand", [*HANDS[5::150], (1, 1, 3, 8), (5, 5, 12, 12)], ids=str)
def test_hints_follow_a_players_steps(hand):
    chance = random.Random(24)
    positions = [[tap] for tap in chance.sample(next_taps(hand, []), 16)]
    for taps in positions:
        reachable = reaches_by_trying_every_tap(hand, taps)
        assert can_reach(hand, taps) == reachable
        if reachable:
            assert_true_of_one_answer(hand, taps)
            positions += [[*taps, tap] for tap in next_taps(hand, taps)]


def test_impossible_taps_are_refused():
    with pytest.raises(InputError):
        hints([1, 2, 3, 4], [(0, "+", 0)])
