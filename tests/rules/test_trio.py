from tests.rules.rigged import Rigged, ranks
from twentyfour.rules import actions as do


def trio(first=(2, 1, 1, 1), second=(3, 4, 4, 4), third=(6, 5, 5, 5)):
    return Rigged("trio", first, second, third, middle=[9])


def test_after_a_right_answer_each_opponent_takes_two_and_the_solver_lays_the_middle():
    game = trio().right(0)
    assert (game.pile(1), game.pile(2)) == ([4, 4, 4, 3, 2], [5, 5, 5, 6, 9])
    assert (game.counts, ranks(game.state.middle)) == ([2, 5, 5], [1])
    assert game.deal().hand == [1, 4, 5, 1]


def test_after_a_wrong_answer_the_slapper_takes_two_from_each_and_all_may_slap_again():
    game = trio().wrong(1)
    assert game.pile(1) == [4, 4, 4, 1, 1, 5, 5]
    assert (game.counts, game.hand) == ([2, 8, 2], [2, 3, 6, 9])
    assert game.right(2).story[0] == "right"


def test_in_a_pass_each_changes_their_card_and_the_middle_stays():
    game = trio().everyone_passes()
    assert game.pile(0) == [1, 1, 1, 2]
    assert game.deal().hand == [1, 4, 5, 9]


def test_two_calls_of_three_are_no_pass():
    assert trio().do(do.NoSolution(0), do.NoSolution(2)).state.phase == "race"


def test_a_pass_with_an_empty_pile_brings_the_same_card_back():
    assert trio([2]).everyone_passes().deal().hand == [2, 4, 5, 9]


def test_a_last_card_that_goes_to_the_middle_wins():
    game = trio([2, 7]).right(0)
    assert (game.state.winners, ranks(game.state.middle)) == ((0,), [7])


def test_a_solver_with_no_pile_wins_without_laying_a_card():
    game = trio([2]).right(0)
    assert (game.state.winners, game.state.middle) == ((0,), ())


def test_players_who_run_out_by_the_same_move_share_the_win():
    game = trio(second=[3, 4], third=[6]).wrong(0)
    assert (game.counts, game.state.winners) == ([7, 0, 0], (1, 2))


def test_each_wrong_player_waits_on_a_clock_of_their_own():
    game = trio([2] * 9, [3] * 9, [6] * 9).wrong(0).wrong(1).do(do.Timeout("wait", 0))
    assert [seat.waiting for seat in game.state.seats] == [False, True, False]
