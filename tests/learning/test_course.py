"""Every hand of every lesson, and its hints from every first step."""

import re
from collections import Counter
from fractions import Fraction
from itertools import permutations

import pytest

from twentyfour.arithmetic.expression import steps, value, write
from twentyfour.arithmetic.kinds import KINDS
from twentyfour.arithmetic.solver import needs_fractions
from twentyfour.arithmetic.solving.routes import routes
from twentyfour.arithmetic.taps import merge, taps_for
from twentyfour.learning.coaching import topic_hints
from twentyfour.learning.course import TOPICS, choosing_hands, finding_hands, topic_named
from twentyfour.locales import InputError
from twentyfour.notation.referee import check
from twentyfour.slices import finish

each_lesson = pytest.mark.parametrize("name", TOPICS)


def shows_idea(name, answer):
    """Each idea as its lesson states it, apart from the code that picks the hands."""
    worked = steps(answer)
    last = worked[-1]
    sides = sorted(map(Fraction, (last.left, last.right)))
    products = {Fraction(step.result) for step in worked if step.op == "*"}
    return {
        "sums": all(step.op in "+-" for step in worked),
        "three_eights": (last.op, sides) == ("*", [3, 8]),
        "four_sixes": (last.op, sides) == ("*", [4, 6]),
        "two_twelves": (last.op, sides) == ("*", [2, 12]),
        "spare_pair": (last.op, sides) in (("*", [1, 24]), ("+", [0, 24])),
        "near": last.op in "+-" and 1 <= sides[0] <= 6 and sides[1] in products,
        "division": last.op == "/" and sides[1] in (48, 72, 96),
        "fractions": any("/" in step.result for step in worked),
    }[name]


def told(name, cards, taps=()):
    return dict(topic_hints(name, cards, taps))


def hinted_answer(name, cards, taps=()):
    verdict = check(cards, told(name, cards, taps)[4].params["answer"])
    assert verdict.expression is not None
    return verdict.expression


def hinted_tap(cards, taps, step):
    """The tap that a hint such as "5-(1/5)" asks for."""
    left, op, right = re.fullmatch(r"(\(.*?\)|\d+)(.)(\(.*?\)|\d+)", step).groups()
    wanted = Fraction(left.strip("()")), Fraction(right.strip("()"))
    table = {place: value(expr) for place, expr in merge(cards, taps).items()}
    return next((a, op, b) for a, b in permutations(table, 2) if (table[a], table[b]) == wanted)


@each_lesson
def test_the_examples_are_right_and_show_the_idea(name):
    for cards, answer, words in TOPICS[name].examples:
        assert check(cards, write(answer)).expression is not None
        assert shows_idea(name, answer)
        assert len(words.split()) == len(taps_for(cards, answer))
        assert tuple(sorted(cards)) not in finish(finding_hands(name))


@each_lesson
def test_every_hand_yields_to_the_idea_with_nothing_from_a_later_lesson(name):
    for hand in finish(finding_hands(name)):
        answer = hinted_answer(name, hand)
        assert shows_idea(name, answer), hand
        if name == "fractions":
            assert needs_fractions(hand)
        else:
            assert all(step.result.isdigit() for step in steps(answer)), hand
            assert name == "division" or "/" not in write(answer), hand


@each_lesson
def test_doing_as_the_hints_say_solves_every_hand_by_the_idea(name):
    for hand in finish(finding_hands(name)):
        taps = []
        for _ in range(2):
            hints = told(name, hand, taps)
            assert list(hints) == [1, 2, 3, 4]
            on_table = Counter(str(value(expr)) for expr in merge(hand, taps).values())
            assert Counter(hints[2].params.get("cards", [])) <= on_table
            taps.append(hinted_tap(hand, taps, hints[3].params["step"]))
        assert shows_idea(name, hinted_answer(name, hand, taps)), hand


@each_lesson
def test_from_any_first_step_the_hints_keep_to_the_idea_while_they_can(name):
    for hand in finish(finding_hands(name)):
        firsts = {
            (hand[a], op, hand[b]): (a, op, b)
            for a, b in permutations(range(4), 2)
            for op in ("+-*/" if a > b else "-/")
        }
        for tap in firsts.values():
            onward, hints = routes(hand, [tap]), told(name, hand, [tap])
            aim = hints[1].key
            assert (aim == "solver.hint_dead_end") == (not onward)
            if any(shows_idea(name, route.expr) for route in onward):
                assert aim != "course.hint_other_way", (hand, tap)
            if onward:
                assert routes(hand, [tap, hinted_tap(hand, [tap], hints[3].params["step"])])


def test_the_hints_follow_the_lesson_and_not_the_easiest_answer():
    aims = [told(name, (2, 4, 6, 8))[1].params["step"] for name in ("two_twelves", "division")]
    assert aims == ["2*12", "48/2"]
    assert told("sums", (6, 10, 10, 10))[2] == ("course.hint_take_away", {"cards": ["6"]})
    assert told("spare_pair", (3, 8, 9, 9))[2] == ("course.hint_part", {"number": "0", "cards": ["9", "9"]})


def test_steps_that_go_another_way_are_helped_along_it():
    hints = told("sums", (4, 6, 7, 7), [(0, "*", 1)])
    assert (hints[1].key, hints[3].params) == ("course.hint_other_way", {"step": "24+7"})


@each_lesson
def test_a_lesson_deals_different_hands_easiest_first(name):
    pool = finish(finding_hands(name))
    rounds = [finish(choosing_hands(name, seed=seed)) for seed in range(10)]
    for hands in rounds:
        places = [pool.index(hand) for hand in hands]
        assert len(hands) == 5
        assert places == sorted(set(places))
    assert len(set(map(tuple, rounds))) > 5
    assert finish(choosing_hands(name, 500)) == pool


def test_every_kind_of_hand_that_makes_24_has_a_lesson():
    taught = {kind for lesson in TOPICS.values() for kind in lesson.kinds}
    assert [kind for kind in KINDS if kind not in taught] == ["product", "none"]
    assert "product_minus" in TOPICS[topic_named("near")].kinds
    with pytest.raises(InputError, match="no lesson called 'algebra'"):
        topic_named("algebra")
