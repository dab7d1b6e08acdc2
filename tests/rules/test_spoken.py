"""Answers that are said aloud, and teams for whom a dealer scores."""

from random import Random

import msgspec
import pytest

from tests.rules.random_play import legal_action
from tests.rules.rigged import Rigged
from twentyfour import Game
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.history import history
from twentyfour.rules.log import Entry, play
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start


def duel(card=6):
    return Rigged("duel", [card] * 10, [card] * 10, spoken=True).do(do.Slap(0))


def test_a_hand_costs_a_slap_and_a_verdict_and_then_an_answer_is_shown():
    game = duel().do(do.Verdict(1, right=True))
    assert (game.counts, game.story) == ([8, 12], ["said_right", "an_answer", "takes_layout"])
    assert (game.state.outcome.answer, game.state.seats[0].tried[0].text) == ("", "")


def test_who_may_judge_and_what():
    assert duel().refuses(do.Verdict(0, right=True)) == "own_answer"
    assert duel().refuses(do.Verdict(2, right=True)) == "no_seat"
    assert duel(1).refuses(do.Verdict(1, right=True)) == "none_exists"
    assert duel().do(do.Verdict(1, right=True)).refuses(do.Verdict(1, right=False)) == "not_now"
    assert Rigged("duel", [6] * 9, [6] * 9).do(do.Slap(0)).refuses(do.Verdict(1, right=True)) == "not_now"


def test_only_a_dispute_has_a_clock_and_the_referee_alone_settles_it():
    game = duel()
    assert game.running == {}
    assert game.do(do.Dispute(0)).running == {"answer": 12}
    assert game.refuses(do.Verdict(1, right=False)) == "not_now"
    assert game.answer(0).counts == [8, 12]


def test_a_verdict_of_wrong_can_be_disputed_until_the_next_slap():
    game = duel().do(do.Verdict(1, right=False))
    assert game.counts == [14, 6]
    assert game.refuses(do.Dispute(1)) == "not_now"
    assert game.do(do.Dispute(0)).counts == [10, 10]
    assert game.do(do.GiveUp(0)).refuses(do.Dispute(0)) == "not_now"
    game = duel().do(do.Verdict(1, right=False), do.Slap(1), do.GiveUp(1))
    assert game.refuses(do.Dispute(0)) == "not_now"


def test_no_dispute_follows_the_showing_of_an_answer():
    game = Rigged("party", players=3, stock=[6] * 8, spoken=True)
    game.do(do.Slap(0), do.Verdict(None, right=False))
    assert "an_answer" in game.story
    assert game.refuses(do.Dispute(0)) == "not_now"


@pytest.mark.parametrize(("name", "players"), [("duel", 2), ("trio", 3), ("bluff", 4), ("party", 5)])
def test_a_spoken_game_replays_and_its_history_drops_what_was_taken_back(name, players):
    random = Random(name)
    setup = shuffle_up(Rules(format=name, spoken=True, quick=True, lockout=True), players, random)
    state, entries, tried = start(setup), [], {}
    while state.phase != "over":
        action, chance = legal_action(state, random) if not state.aloud else None, random.random()
        if state.aloud:
            action = do.Verdict((state.answering + 1) % players, right=chance < 0.6)
        elif state.before_verdict and chance < 0.5:
            action = do.Dispute(state.before_verdict.answering)
        try:
            state, _, entry = play(state, action, random)
        except Refusal:
            continue
        entries.append(entry)
        tried[state.layout_number] = sum(len(seat.tried) for seat in state.seats)
    hands, replayed = history(setup, msgspec.json.decode(msgspec.json.encode(entries), type=list[Entry]))
    assert replayed == state
    for hand in hands:
        answers = [one.reason for one in hand.attempts if not one.reason.endswith("_exists")]
        assert len(answers) == tried[hand.number]
        assert answers.count("said_wrong") == [line.key for line in hand.story].count("story.said_wrong")


def test_teams_are_scored_and_a_slip_is_taken_back():
    game = Rigged("party", players=3, stock=[6] * 4 + [1] * 4, teams=3, untimed=True)
    assert game.running == {}
    assert game.refuses(do.Score(0, no_solution=True)) == "one_exists"
    assert game.do(do.Score(0)).refuses(do.Score(1)) == "not_now"
    assert game.do(do.Unscore(), do.Score(1)).points == [0, 24, 0]
    assert game.deal().refuses(do.Unscore()) == "not_now"
    assert game.refuses(do.Score(2)) == "none_exists"
    assert game.do(do.Score(2, no_solution=True)).points == [0, 24, 24]


def test_the_library_has_verdicts_and_teams():
    game = Game(spoken=True, solvable_only=True, seed=1)
    game.wait()
    game.slap(0)
    with pytest.raises(Refusal):
        game.verdict(None, right=True)
    game.verdict(1, right=True)
    assert [player.cards for player in game.view.players] == [18, 22]
    game = Game(teams=4, solvable_only=True)
    game.wait()
    game.score(3)
    assert [player.points for player in game.view.players] == [0, 0, 0, 24]
    for bad in ({"teams": 1}, {"teams": 7}, {"teams": 2, "format": "duel"}):
        with pytest.raises(Refusal):
            Game(**bad)
