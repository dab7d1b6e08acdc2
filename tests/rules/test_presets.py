"""The three ways to play, in each of the sheet's formats."""

from random import Random

import msgspec
import pytest

from twentyfour import Game, Refusal
from twentyfour.arithmetic.solver import needs_fractions, solvable, solve
from twentyfour.bots.bot import Bot
from twentyfour.bots.simulation import moments
from twentyfour.rules import actions as do
from twentyfour.rules.clocks import clocks
from twentyfour.rules.history import history
from twentyfour.rules.log import play
from twentyfour.rules.options import DEFAULTS, PRESETS, Rules
from twentyfour.rules.setup import shuffle_up, start
from twentyfour.rules.standings import leaders
from twentyfour.rules.state import hand, holding

PLAYERS = {"duel": 2, "trio": 3, "bluff": 4, "party": 5}


def bot_games(preset, name):
    for seed in range(3):
        random = Random(f"{preset} {name} {seed}")
        bots = [Bot(20 + 15 * at, random) for at in range(PLAYERS[name])]
        yield [moment.state for moment in moments(Rules(format=name, preset=preset), bots, random)]


@pytest.mark.parametrize("preset", PRESETS)
def test_an_option_beside_a_preset_wins_even_with_its_default_value(preset):
    for name, value in PRESETS[preset].items():
        assert getattr(Game(preset=preset).view.rules, name) == value != DEFAULTS[name]
        rules = Game(preset=preset, **{name: DEFAULTS[name]}).view.rules
        assert getattr(rules, name) == DEFAULTS[name]
        assert msgspec.json.decode(msgspec.json.encode(rules), type=Rules) == rules


def test_an_unknown_preset_is_refused():
    with pytest.raises(Refusal, match="preset"):
        Game(preset="slow")


@pytest.mark.parametrize("name", PLAYERS)
@pytest.mark.parametrize(("preset", "length"), [("gentle", 10), ("fast", 20)])
def test_a_game_of_fixed_length_goes_further_only_while_it_is_tied(preset, length, name):
    for states in bot_games(preset, name):
        last = states[-1]
        assert last.layout_number >= length or (name != "party" and not all(map(holding, last.seats)))
        ended = {state.layout_number: state for state in states}
        assert all(len(leaders(ended[number])) > 1 for number in range(length, last.layout_number))
        hands = [hand(state) for state in states if state.phase == "race"]
        if preset == "gentle":
            assert all(solvable(cards) and not needs_fractions(cards) for cards in hands)
        else:
            assert max(map(max, hands)) == 13


def test_a_tied_party_outlasts_its_deck_and_replays():
    random = Random(1)
    setup = shuffle_up(Rules(format="party", preset="gentle"), 2, random)
    state, entries = start(setup), []

    def act(*actions):
        nonlocal state
        for action in actions:
            state, _, entry = play(state, action, random)
            entries.append(entry)

    act(*[do.MoveOn()] * 25)
    act(do.Slap(1), do.Answer(1, solve(hand(state))[0]), do.MoveOn())
    assert (state.phase, state.layout_number, state.winners) == ("over", 13, (1,))
    assert history(setup, entries)[1] == state


@pytest.mark.parametrize("name", PLAYERS)
def test_bots_finish_the_original_game_with_no_clock_or_wait(name):
    for states in bot_games("sheet", name):
        kinds = {clock.kind for state in states for clock in clocks(state)}
        assert kinds == ({"result", "follow"} if name == "bluff" else {"result"})
        assert not any(seat.waiting or seat.out for state in states for seat in state.seats)
        last = states[-1]
        assert last.layout_number == 10 if name == "party" else not all(map(holding, last.seats))


def test_an_original_party_does_not_wait_for_a_slapper_who_has_gone():
    random = Random(1)
    state = start(shuffle_up(Rules(format="party", preset="sheet"), 2, random))
    for action in (do.MoveOn(), do.Slap(0), do.Presence(0, away=True), do.Timeout("answer")):
        state, _, _ = play(state, action, random)
    assert state.phase == "result"
