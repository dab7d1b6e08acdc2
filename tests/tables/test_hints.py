"""Gentle's hint, and the hands that say nothing of a player's strength."""

from random import Random

import pytest

from twentyfour.arithmetic.solver import solve
from twentyfour.people.games import summarising
from twentyfour.people.strength import observed
from twentyfour.rules import actions as do
from twentyfour.rules.history import final, history
from twentyfour.rules.log import play
from twentyfour.rules.options import Rules
from twentyfour.rules.setup import shuffle_up, start
from twentyfour.rules.state import hand
from twentyfour.slices import finish


@pytest.fixture
def idle_bots(monkeypatch):
    monkeypatch.setattr("twentyfour.bots.bot.Bot.plan", lambda *_: None)


def own(visitor):
    return visitor.update["you"]["seats"][0]


async def test_one_person_against_bots_is_offered_hints_after_20_seconds(place, idle_bots):
    (ann,) = await place.open(1, preset="gentle")
    ann.do("add_bot")
    ann.do("start")
    await place.clock.advance(5)
    await place.clock.advance(19)
    assert ann.ask("hint") == "not_now"
    await place.clock.advance(1)
    assert "hint" in own(ann)["can"]
    ann.do("hint")
    await place.restart()
    ann = place.visit(0)
    assert len(own(ann)["hints"]) == 1
    ann.do("hint")
    assert ann.ask("hint") == "not_now"
    await ann.win()
    await place.clock.advance(5)
    assert (own(ann)["hints"], own(ann)["can"]) == ([], ["slap", "no_solution"])
    await place.clock.advance(3)
    await ann.win()
    ann.do("stop")
    match = place.table.match
    hinted, unaided = match.history.recent
    assert (hinted.hinted(0), unaided.hinted(0)) == (True, False)
    assert len(list(observed(match.head.setup, [hinted, unaided], 0))) == 1
    game = finish(
        summarising(
            match.head.setup, final(match.state), [hinted], [0], bots=[20], ranked=True, stood_in=False
        )
    )
    assert (game.run, game.quickest_ms) == (0, None)


async def test_nobody_has_a_hint_against_a_person(place):
    ann, _ = await place.open(2, preset="gentle")
    ann.do("start")
    await place.clock.advance(5)
    await place.clock.advance(30)
    assert own(ann)["can"] == ["slap", "no_solution"]


@pytest.mark.parametrize(("preset", "count"), [("sheet", 0), ("fast", 1)])
def test_the_original_game_says_nothing_of_strength(preset, count):
    random = Random(1)
    setup = shuffle_up(Rules(preset=preset, solvable_only=True), 2, random)
    state, _, deal = play(start(setup), do.Timeout("result"), random)
    entries = [deal]
    for action in (do.Slap(0, 3000), do.Answer(0, solve(hand(state))[0]), do.Stop()):
        state, _, entry = play(state, action, random)
        entries.append(entry)
    assert len(list(observed(setup, history(setup, entries)[0], 0))) == count
