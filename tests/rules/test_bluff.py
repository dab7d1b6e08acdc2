from tests.rules.rigged import Rigged
from twentyfour.rules import actions as do


def bluff(first=(2, 1, 1, 1, 1, 7), fourth=(9, 8, 8, 8, 8, 10), **rules):
    return Rigged("bluff", first, [3, 4, 4, 4, 4, 7], [6, 5, 5, 5, 5, 7], fourth, **rules)


def challenged(game, seat=0):
    return game.do(do.Slap(0), do.Slap(1), do.Slap(2), do.Choose(3, seat))


def test_once_three_have_slapped_the_fourth_chooses_who_answers():
    game = bluff().do(do.Slap(2), do.Slap(0))
    assert (game.state.phase, game.running) == ("follow", {"follow": 15})
    assert game.refuses(do.Slap(0)) == "not_now"
    game.do(do.Slap(3))
    assert game.state.seats[1].choices == (2, 0, 3)
    assert game.refuses(do.Choose(1, 1)) == "bad_choice"
    assert game.refuses(do.Choose(0, 2)) == "not_now"
    assert game.do(do.Choose(1, 3)).state.answering == 3


def test_after_a_right_answer_the_fourth_takes_the_top_four_of_that_pile():
    game = challenged(bluff()).answer(0)
    assert (game.pile(0), game.pile(3)) == ([7, 2], [8, 8, 8, 8, 10, 1, 1, 1, 1, 9])
    assert game.deal().hand == [7, 4, 5, 8]


def test_after_a_wrong_answer_the_fourth_gives_their_top_four():
    game = challenged(bluff()).do(do.GiveUp(0))
    assert (game.pile(0), game.pile(3)) == ([1, 1, 1, 1, 7, 8, 8, 8, 8, 2], [10, 9])
    assert game.story == ["gave_up", "an_answer", "challenge_won"]
    assert game.deal().hand == [1, 4, 5, 10]


def test_if_nobody_slaps_each_changes_their_card():
    game = bluff().do(do.Timeout("layout"))
    assert game.pile(0) == [1, 1, 1, 1, 7, 2]
    assert game.deal().hand == [1, 4, 5, 8]


def test_if_all_four_slap_the_slowest_is_the_fourth():
    game = bluff().do(do.Slap(3), do.Slap(1), do.Slap(0))
    assert game.refuses(do.Slap(2)) == "late"
    assert game.state.seats[2].choices == (3, 1, 0)


def choosers(*slaps):
    found = set()
    for seed in range(30):
        game = bluff(seed=seed).do(*map(do.Slap, slaps), do.Timeout("follow"))
        found |= {(at, seat.choices) for at, seat in enumerate(game.state.seats) if seat.choices}
    return found


def test_with_one_or_two_slaps_the_chooser_is_drawn_from_the_others():
    assert choosers(1) == {(0, (1,)), (2, (1,)), (3, (1,))}
    assert choosers(3, 0) == {(1, (3, 0)), (2, (3, 0))}


def test_a_fourth_who_does_not_choose_has_it_done_by_lot():
    slaps = (do.Slap(0), do.Slap(1), do.Slap(2), do.Timeout("choose"))
    assert {bluff(seed=seed).do(*slaps).state.answering for seed in range(30)} == {0, 1, 2}


def test_a_pile_too_short_to_pay_wins_either_way():
    answered = challenged(bluff(first=[2, 1])).answer(0)
    assert (answered.counts, answered.state.winners) == ([0, 6, 6, 8], (0,))
    caught = challenged(bluff(fourth=[9]), 1).do(do.Timeout("answer"))
    assert (caught.counts, caught.state.winners) == ([6, 7, 6, 0], (3,))
