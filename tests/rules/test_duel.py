import pytest

from tests.rules.rigged import Rigged
from twentyfour.rules import actions as do
from twentyfour.rules.engine import can


def duel(first=(2, 3, 1, 1, 4, 4, 5, 5), second=(6, 9, 7, 7, 8, 8, 10, 10), **rules):
    return Rigged("duel", first, second, **rules)


def test_after_a_right_answer_the_opponent_takes_the_layout_and_each_turns_up_two():
    game = duel().right(0)
    assert game.pile(1) == [7, 7, 8, 8, 10, 10, 6, 9, 2, 3]
    assert game.counts == [6, 10]
    assert game.deal().hand == [1, 1, 7, 7]


@pytest.mark.parametrize(
    ("ending", "told"),
    [
        (do.Answer(0, "9*3-(6+2)"), "wrong_value"),
        (do.Answer(0, "2**3*(9-6)"), "wrong"),
        (do.Answer(0, "6*2*2"), "wrong"),
        (do.GiveUp(0), "gave_up"),
        (do.Timeout("answer"), "out_of_time"),
    ],
)
def test_after_a_wrong_answer_the_slapper_takes_the_top_four_and_the_layout_stays(ending, told):
    game = duel().do(do.Slap(0), ending)
    assert game.pile(0) == [1, 1, 4, 4, 5, 5, 7, 7, 8, 8]
    assert game.pile(1) == [10, 10]
    assert (game.hand, game.state.phase) == ([2, 3, 6, 9], "race")
    assert told in game.story


def test_a_wrong_answer_opens_a_new_race_in_which_the_slapper_waits():
    game = duel().do(do.NoSolution(1))
    race = game.state.race
    game.wrong(0)
    assert game.state.race > race
    assert can(game.state, 1) == ("slap", "no_solution")
    assert game.refuses(do.Slap(0)) == "wait"
    assert game.running == {"layout": 60, "wait": 5}
    assert game.do(do.Timeout("wait", 0)).right(0).story[0] == "right"


def test_in_a_pass_each_picks_one_of_their_own_cards_to_change():
    game = duel().everyone_passes()
    assert game.story == ["pass", "an_answer"]
    assert game.refuses(do.Choose(0, 2)) == "bad_choice"
    game.do(do.Choose(0, 1), do.Choose(1, 2))
    assert (game.pile(0), game.pile(1)) == ([1, 4, 4, 5, 5, 3], [7, 8, 8, 10, 10, 6])
    assert game.deal().hand == [2, 1, 7, 9]


def test_the_layouts_clock_makes_a_pass_and_a_late_chooser_is_chosen_for():
    game = duel((1, 1, 5), (1, 1, 5)).do(do.Timeout("layout"))
    assert game.story == ["pass", "none_exists"]
    game.do(do.Choose(0, 0), do.Timeout("choose"))
    assert game.entry.lots in ((2,), (3,))
    assert sorted(game.deal().hand) == [1, 1, 5, 5]


def test_a_player_who_said_no_solution_may_still_slap():
    assert duel().do(do.NoSolution(0)).right(0).counts == [6, 10]


def test_a_pass_with_an_empty_pile_brings_the_same_card_back():
    game = duel((2, 3)).everyone_passes().do(do.Choose(0, 0), do.Choose(1, 3)).deal()
    assert (game.hand, game.counts) == ([2, 3, 6, 7], [2, 8])


def test_the_first_with_no_cards_wins():
    game = duel((2, 3)).right(0)
    assert (game.state.phase, game.state.winners) == ("over", (0,))
    assert game.refuses(do.Slap(1)) == "game_over"


@pytest.mark.parametrize("pile", [(6, 9), (6, 9, 7, 7)])
def test_a_pile_too_short_for_a_penalty_pays_with_face_up_cards_and_wins(pile):
    game = duel(second=pile).wrong(0)
    assert (game.counts, game.state.winners) == ([8 + len(pile), 0], (1,))


def test_a_pile_of_exactly_four_pays_and_plays_on():
    game = duel(second=(6, 9, 7, 7, 8, 8)).wrong(0)
    assert (game.counts, game.state.phase) == ([12, 2], "race")


def test_only_the_slapper_answers_and_only_after_slapping():
    game = duel()
    assert game.refuses(do.Steps(0, ((0, "+", 1),))) == "not_now"
    assert game.refuses(do.Slap(2)) == game.refuses(do.Slap(-1)) == "no_seat"
    game.do(do.Slap(0))
    assert game.refuses(do.Slap(1)) == game.refuses(do.NoSolution(1)) == "late"
    assert game.refuses(do.Answer(1, "(9-3)*(6-2)")) == "not_now"
    assert game.refuses(do.Timeout("layout")) == "not_now"


@pytest.mark.parametrize("text", ["(9-3)*(6-", "", "1+" * 300 + "1"])
def test_unreadable_text_is_not_yet_an_answer(text):
    game = duel().do(do.Slap(0))
    game.refuses(do.Answer(0, text))
    assert game.answer(0).counts == [6, 10]


def test_taps_are_watched_and_undone_and_the_step_that_makes_24_answers():
    game = duel().do(do.Slap(0), do.Steps(0, ((0, "+", 1), (1, "+", 2), (2, "+", 3))))
    assert (game.state.phase, len(game.state.taps)) == ("answer", 3)
    assert game.do(do.Steps(0, ())).state.taps == ()
    game.do(do.Steps(0, ((3, "-", 1), (2, "-", 0), (1, "*", 0))))
    assert game.state.outcome.answer == "(9-3)*(6-2)"
    assert game.counts == [6, 10]


def test_24_from_two_cards_is_not_an_answer_and_a_card_is_tapped_once():
    game = duel((4, 6, 1), (3, 3, 1)).do(do.Slap(0), do.Steps(0, ((0, "*", 1),)))
    assert game.state.phase == "answer"
    assert game.refuses(do.Steps(0, ((0, "*", 1), (0, "*", 2)))) == "bad_step"
    assert game.refuses(do.Steps(0, ((2, "-", 3), (0, "/", 3)))) == "zero_divisor"


def test_fractions_on_the_way_are_exact():
    game = duel((3, 3, 1), (8, 8, 1)).do(do.Slap(0), do.Steps(0, ((2, "/", 0), (1, "-", 0), (3, "/", 0))))
    assert game.state.outcome.answer == "8/(3-8/3)"


def test_a_wrong_answer_is_shown_without_control_characters():
    game = duel().do(do.Slap(0), do.Answer(0, "2+3\u202e+6\t+9"))
    assert game.state.outcome.answer == "2+3+6 +9"


@pytest.mark.parametrize(("deck", "values"), [("courts", [11, 12, 13, 1]), ("courts10", [10, 10, 10, 1])])
def test_court_cards_count_as_the_deck_says(deck, values):
    assert duel((11, 12), (13, 1), deck=deck).hand == values


def test_nobody_is_still_choosing_once_a_game_is_stopped():
    state = Rigged("duel", [6] * 10, [6] * 10).do(do.Timeout("layout"), do.Stop()).state
    assert [seat.choices for seat in state.seats] == [(), ()]
