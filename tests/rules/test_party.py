from tests.rules.rigged import Rigged, ranks
from twentyfour.rules import actions as do
from twentyfour.rules.engine import can


def party(layouts=3, players=3, **rules):
    return Rigged("party", stock=[2, 3, 6, 9] * layouts, players=players, **rules)


def test_a_right_answer_scores_24():
    game = party().right(1)
    assert (game.points, game.state.phase) == ([0, 24, 0], "result")


def test_a_wrong_answer_takes_the_cards_ends_the_layout_and_sits_out_the_next():
    game = party().wrong(1)
    assert (game.pile(1), game.points, game.state.phase) == ([2, 3, 6, 9], [0, 0, 0], "result")
    assert game.deal().refuses(do.Slap(1)) == "sitting_out"
    assert game.everyone_passes().state.phase == "result"
    assert "slap" in can(game.deal().state, 1)


def test_a_pass_sets_the_cards_aside():
    game = party().everyone_passes()
    assert (ranks(game.state.aside), game.counts) == ([2, 3, 6, 9], [0, 0, 0])


def test_most_points_wins_when_the_deck_is_used_up():
    game = party().right(2).deal().right(0).deal().right(2)
    assert game.state.phase == "result"
    assert game.deal().state.winners == (2,)


def test_a_tie_goes_to_whoever_took_fewer_cards_and_is_otherwise_shared():
    assert party().right(0).deal().right(1).deal().wrong(0).deal().state.winners == (1,)
    assert party(2).right(0).deal().right(1).deal().state.winners == (0, 1)


def test_strict_also_costs_24_points():
    game = party(strict=True).wrong(0)
    assert (game.points, game.counts) == ([-24, 0, 0], [4, 0, 0])


def test_lockout_bars_the_player_from_this_layout_alone():
    game = party(lockout=True).do(do.NoSolution(2)).wrong(0)
    assert (game.counts, game.hand, game.state.phase) == ([0, 0, 0], [2, 3, 6, 9], "race")
    assert game.refuses(do.Slap(0)) == "sitting_out"
    assert game.do(do.NoSolution(1)).state.phase == "race"
    assert game.do(do.NoSolution(2)).story[0] == "pass"
    assert "slap" in can(game.deal().state, 0)


def test_a_layout_from_which_all_are_locked_out_ends():
    game = party(players=2, lockout=True).wrong(0).wrong(1)
    assert (game.state.phase, game.story[-1]) == ("result", "an_answer")


def test_a_pass_does_not_wait_for_a_player_who_is_away():
    game = party().do(do.NoSolution(0), do.NoSolution(1), do.Presence(2, away=True))
    assert game.story[0] == "pass"


def test_the_dealer_moves_on_but_not_over_an_answer():
    game = party().do(do.MoveOn(), do.MoveOn())
    assert game.state.layout_number == 2
    assert game.do(do.Slap(0)).refuses(do.MoveOn()) == "not_now"


def test_a_hundred_may_play_and_no_more():
    assert party(players=99).do(do.Join()).refuses(do.Join()) == "not_now"
