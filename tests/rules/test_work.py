"""Class and hunt."""

from tests.rules.rigged import Rigged
from twentyfour.arithmetic.solver import solve
from twentyfour.rules import actions as do
from twentyfour.rules.engine import MOST_ATTEMPTS, can
from twentyfour.rules.view import own, view


def lesson(hand=(2, 3, 6, 9), format="class", **rules):
    return Rigged(format, stock=hand, players=2, **rules)


def test_in_class_a_pupil_may_try_again_and_speed_earns_nothing():
    game = lesson().answer(0).do(do.Answer(1, "2+3+6+9"))
    assert own(game.state, 1).tried.reason == "wrong_value"
    assert game.answer(1).points == [24, 24]
    assert game.deal().state.winners == (0, 1)


def test_nobody_else_can_see_a_try_or_whether_it_was_right():
    game = lesson()
    before = view(game.state)
    assert view(game.do(do.Steps(0, ((0, "+", 1), (1, "+", 2), (2, "+", 3)))).state) == before
    assert own(game.state, 0).tried.text == "2+3+6+9"
    assert view(lesson().answer(0).state) == view(lesson().do(do.NoSolution(0)).state)


def test_a_pupil_alone_sees_points_before_the_layout_ends():
    game = lesson().answer(0)
    assert (own(game.state, 0).points, view(game.state).players[0].points) == (24, 0)
    assert own(game.answer(1).state, 0).points == 24


def test_no_solution_scores_if_right_and_is_final_either_way():
    assert lesson([1, 1, 1, 1]).do(do.NoSolution(0), do.GiveUp(1)).points == [24, 0]
    game = lesson().do(do.NoSolution(0))
    assert game.refuses(do.Answer(0, "(9-3)*(6-2)")) == "not_now"
    assert game.do(do.MoveOn()).points == [0, 0]


def test_a_layout_ends_on_its_clock_which_may_be_switched_off():
    assert lesson().answer(1).do(do.Timeout("layout")).points == [0, 24]
    assert lesson(untimed=True).running == {}


def test_the_end_of_a_layout_shows_which_answers_were_found():
    game = lesson().do(do.Answer(0, "(9-3)*(6-2)"), do.Answer(1, "(2-6)*(3-9)"))
    assert [found.finders for found in game.state.outcome.answers if found.finders] == [2]
    assert len(game.state.outcome.answers) == len(solve([2, 3, 6, 9]))


def test_a_latecomer_works_on_the_open_layout():
    assert lesson().do(do.Join()).answer(2).do(do.MoveOn()).points == [0, 0, 24]


def test_stopping_a_lesson_counts_the_open_layout():
    game = lesson([2, 3, 6, 9] * 2).answer(1).do(do.Stop())
    assert (game.points, game.state.winners) == ([0, 24], (1,))


def test_tries_are_bounded_and_giving_up_is_still_possible():
    game = lesson().do(*[do.Answer(0, "1+1")] * MOST_ATTEMPTS)
    assert game.refuses(do.Answer(0, "1+1")) == "too_many_tries"
    assert game.do(do.GiveUp(0)).state.seats[0].done


def test_in_hunt_each_distinct_answer_scores_once_for_each_finder():
    game = lesson(format="hunt").do(do.Answer(0, "(9-3)*(6-2)"), do.Answer(0, "(6-2)*(9-3)"))
    repeat = own(game.state, 0).tried
    assert (repeat.reason, repeat.why.params["earlier"]) == ("repeated", "(9-3)*(6-2)")
    game.do(do.Answer(0, "9*3-6/2"), do.Answer(1, "(6-2)*(9-3)"))
    assert [player.found for player in view(game.state).players] == [2, 1]
    assert game.do(do.GiveUp(0), do.GiveUp(1)).points == [48, 24]


def test_a_hunter_sees_how_many_answers_exist_and_is_done_on_finding_them_all():
    game, answers = lesson(format="hunt"), solve([2, 3, 6, 9])
    assert view(game.state).answer_count == len(answers)
    assert "no_solution" not in can(game.state, 0)
    assert not game.do(*(do.Answer(0, text) for text in answers[1:])).state.seats[0].done
    assert game.do(do.Answer(0, answers[0])).state.seats[0].done
