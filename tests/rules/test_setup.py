"""Decks, dealers, the choice of format, and the house rules that shape the deal."""

from random import Random

import pytest
from msgspec.structs import replace

from tests.rules.rigged import Rigged
from twentyfour.arithmetic.solver import needs_fractions, solvable
from twentyfour.cards import value
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import format_for
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start


def test_the_number_of_players_picks_the_format():
    picked = [format_for("auto", players).name for players in (2, 3, 4, 5, 100)]
    assert picked == ["duel", "trio", "bluff", "party", "party"]


@pytest.mark.parametrize(
    ("name", "players", "reason"),
    [
        ("auto", 1, "too_few"),
        ("auto", 101, "table_full"),
        ("duel", 3, "needs_exactly"),
        ("party", 1, "needs_between"),
        ("class", 101, "needs_between"),
        ("poker", 2, "unknown_format"),
    ],
)
def test_players_who_do_not_fit_the_format_are_told_why(name, players, reason):
    with pytest.raises(Refusal) as caught:
        format_for(name, players)
    assert caught.value.reason == reason


@pytest.mark.parametrize(
    ("players", "deck", "each", "middle"),
    [
        (2, "plain", 20, 0),
        (2, "courts", 26, 0),
        (3, "plain", 13, 1),
        (3, "courts10", 17, 1),
        (4, "plain", 10, 0),
        (4, "courts", 13, 0),
    ],
)
def test_the_deck_is_shared_out_evenly(players, deck, each, middle):
    state = start(shuffle_up(Rules(deck=deck), players, Random(0)))
    assert [len(seat.pile) for seat in state.seats] == [each] * players
    assert len(state.middle) == middle


def test_the_dealer_is_picked_by_wish_or_by_lot_and_deals_to_the_left():
    assert {shuffle_up(Rules(), 3, Random(seed)).dealer for seed in range(30)} == {0, 1, 2}
    setup = shuffle_up(Rules(), 3, Random(0), dealer=1)
    assert (setup.dealer, start(setup).seats[2].pile[0]) == (1, setup.deck[0])


def test_a_deck_with_a_card_twice_is_refused():
    setup = shuffle_up(Rules(), 2, Random(0))
    with pytest.raises(Refusal):
        start(replace(setup, deck=(setup.deck[1], *setup.deck[1:])))


@pytest.mark.parametrize("deck", ["plain", "courts", "courts10"])
def test_a_dealers_deck_is_arranged_so_that_every_layout_qualifies(deck):
    for seed in range(5):
        cards = shuffle_up(Rules(deck=deck, solvable_only=True, whole_numbers=True), 5, Random(seed)).deck
        hands = [[value(card, deck) for card in cards[at : at + 4]] for at in range(0, len(cards), 4)]
        assert len(set(cards)) == (40 if deck == "plain" else 52)
        assert all(solvable(hand) and not needs_fractions(hand) for hand in hands)


@pytest.mark.parametrize(
    ("rule", "first", "second"), [("solvable_only", [1, 1], [1, 1]), ("whole_numbers", [3, 3], [8, 8])]
)
def test_in_a_pile_game_an_unfit_layout_is_passed_unseen_and_not_counted(rule, first, second):
    piles = [*first, 4, 4], [*second, 6, 6]
    assert Rigged("duel", *piles).hand == first + second
    game = Rigged("duel", *piles, **{rule: True})
    assert game.hand != first + second
    assert (game.state.layout_number, game.counts, [event.kind for event in game.events]) == (
        1,
        [4, 4],
        ["dealt"],
    )


def test_if_passing_does_not_help_the_piles_are_shuffled_and_then_it_is_dealt_as_it_is():
    game = Rigged("duel", [1, 1, 1], [1, 1, 1], solvable_only=True)
    assert game.hand == [1, 1, 1, 1]
    assert sum(isinstance(lot, tuple) for lot in game.entry.lots) == 2


def test_a_quick_game_ends_after_20_layouts_and_a_tie_plays_on():
    def passed(game, times):
        for _ in range(times):
            game.do(do.Timeout("layout"), do.Timeout("choose")).deal()
        return game

    game = passed(Rigged("duel", [6] * 10, [6] * 10, quick=True), 18).right(0)
    assert game.state.phase == "result"
    assert game.deal().right(0).state.winners == (0,)
    tied = passed(Rigged("duel", [6] * 10, [6] * 10, quick=True), 21)
    assert tied.state.phase == "race"
    assert tied.right(1).state.winners == (1,)
