"""Even games and matched bots at a table, on a clock that the test moves."""

import json
from itertools import cycle

import pytest

from twentyfour.people.odds import _head_start, odds_for
from twentyfour.people.profile import Identity, Profile
from twentyfour.rules.history import history
from twentyfour.rules.options import Rules
from twentyfour.tables.close_games import odds_between
from twentyfour.tables.record import faults, read_record


async def play_out(place, quickest, seconds=4):
    """One player wins every hand, so long after being free to slap."""
    while place.state.phase != "over":
        await place.clock.advance(3)
        seat = quickest.update["you"]["seats"][0]["seat"]
        await place.clock.advance(place.state.seats[seat].held + seconds)
        await quickest.win()


def even(visitor):
    return visitor.update["table"]["even"]


@pytest.fixture
async def family(place):
    """After a game that the parent won 40 to 0."""
    child, parent = await place.open(2, solvable_only=True)
    assert even(child) == {"on": False, "offered": False, "players": [], "odds": [], "shrunk": []}
    child.do("start")
    await play_out(place, parent)
    return child, parent


@pytest.fixture
async def head_start(place, family):
    """The first hand of their even game has just been dealt."""
    family[1].do("even", on=True)
    family[1].do("start")
    await place.clock.advance(3)
    return place.state.seats[1].held


async def test_a_lopsided_game_brings_an_offer_and_everyone_sees_the_odds_before_and_during(place, family):
    child, parent = family
    assert even(child)["offered"]
    parent.do("even", on=True)
    promised = even(child)
    assert promised == even(parent)
    assert {key: params.get("player") for key, params in promised["odds"]}["even.waits"] == 1
    child.do("start")
    assert even(child) == promised
    weaker, stronger = place.state.odds.seats
    assert (weaker.wait, weaker.cards < 20 < stronger.cards, stronger.wait > 5) == (0, True, True)
    assert child.ask("even", on=False) == "not_allowed"


async def test_switched_off_the_game_is_the_sheets_again(place, family):
    for on in (True, False):
        family[0].do("even", on=on)
    family[0].do("start")
    assert (place.state.odds, place.state.rules.quick, even(family[0])) == (None, False, None)


async def test_a_head_start_bars_slaps_and_calls_and_stands_still_in_a_pause(place, family, head_start):
    child, parent = family
    child.do("no_solution")
    assert [parent.ask("slap", ms=0), parent.ask("no_solution")] == ["head_start"] * 2
    await place.clock.advance(2)
    child.do("pause", on=True)
    await place.clock.advance(100)
    child.do("pause", on=False)
    await place.clock.advance(head_start - 2.1)
    assert parent.ask("slap", ms=0) == "head_start"
    await place.clock.advance(0.2)
    await parent.slap()
    assert place.state.answering == 1


async def test_a_restart_does_not_cut_a_head_start_short(place, family, head_start):
    await place.restart()
    place.visit(0)
    parent = place.visit(1)
    await place.clock.advance(head_start - 0.1)
    assert parent.ask("slap", ms=0) == "head_start"
    await place.clock.advance(0.2)
    await parent.slap()
    assert place.state.answering == 1


async def test_a_slap_made_in_the_head_start_wins_though_it_arrives_after(place, family, head_start):
    child, parent = family
    await place.clock.advance(head_start + 0.01)
    parent.post("slap", ms=0)
    await place.clock.advance(0.1)
    child.post("slap", ms=1000 * head_start - 50)
    await place.clock.advance(0.3)
    assert place.state.answering == 0


async def test_the_odds_shrink_when_the_child_wins_and_the_game_replays(place, family, head_start):
    child, _ = family
    played_with = even(child)["odds"]
    await play_out(place, child, seconds=6)
    assert [(await place.call("review", 0, number=game))["odds"] for game in "12"] == [[], played_with]
    assert [(key[:11], params["player"]) for key, params in even(child)["shrunk"]] == [("even.shrunk", 0)]
    shown = even(child)
    await place.restart()
    assert even(place.visit(0)) == shown
    record = read_record(json.dumps(await place.call("game_file", 0, number="2")))
    assert not faults(record)
    assert history(record.setup, record.entries)[1].odds == place.state.odds


async def test_waiting_out_a_head_start_does_not_make_the_parent_weaker(place, family, head_start):
    child, parent = family
    before = place.table.roster.members[parent.member].strength
    await place.clock.advance(head_start)
    await parent.win()
    await play_out(place, parent, seconds=0.3)
    assert place.table.roster.members[parent.member].strength >= before
    assert not even(child)["shrunk"]


async def test_strangers_have_no_odds_and_five_have_no_switch(place):
    host, _ = await place.open(2)
    host.do("even", on=True)
    assert even(host)["odds"][0][0] == "even.unknown"
    for _ in range(3):
        host.do("add_bot", strength=70)
    assert even(host) is None
    host.do("start")
    assert place.state.odds is None


async def test_a_matched_bot_begins_gently_and_keeps_up_while_a_chosen_one_stays(place):
    (host,) = await place.open(1, solvable_only=True)
    host.do("add_bot")
    host.do("add_bot", strength=3)

    def bots():
        return [(member["bot"], member["strength"]) for member in host.update["table"]["members"][1:]]

    assert bots() == [("novice", 20), ("novice", 3)]
    host.do("start")
    await play_out(place, host, seconds=3)
    host.do("start")
    (band, strength), chosen = bots()
    assert (band, strength > 70, chosen) == ("expert", True, ("novice", 3))


async def test_odds_are_worked_out_in_the_requests_turn_and_not_in_the_shared_flush(place):
    (ann,) = await place.open(1)
    ann.do("add_bot", strength=90)
    _head_start.cache_clear()
    ann.post("even", on=True)
    worked_out = _head_start.cache_info().misses
    place.hall.flush()
    assert even(ann)["on"]
    assert _head_start.cache_info().misses == worked_out > 0


async def rated(place, *strengths, **options):
    """People whose profiles give these strengths, at a table whose games are even."""
    await place.open(**options)
    people = [place.visit(at, Identity(Profile(at + 1), strength)) for at, strength in enumerate(strengths)]
    people[0].do("even", on=True)
    return people


def odds_of(place, format):
    return odds_between(place.table.roster, place.table.roster.players(), format)


@pytest.mark.parametrize("strengths", [(30, None, 70), (5, None, 95), (20, None, 60, 90)])
async def test_a_newcomer_gives_no_odds_and_is_told_so(place, strengths):
    people = await rated(place, *strengths)
    people[0].do("start")
    assert place.state.odds.seats[1].wait == 0 < place.state.odds.seats[-1].wait
    said = even(people[1])["odds"]
    assert said[-1] == ["even.newcomer", {"player": 1}]
    assert "even.unknown" not in dict(said)


@pytest.mark.parametrize(("hands", "ease"), [(None, 2), ({"count": 5}, 0)])
async def test_hands_that_were_chosen_are_not_made_easier(place, hands, ease):
    await rated(place, 40, 60, format="party", hands=hands)
    assert odds_of(place, "party").ease == ease


@pytest.mark.parametrize(("before", "after"), [(0, 1), (12, 12)])
async def test_the_odds_lean_a_step_against_each_winner_up_to_twelve(place, before, after):
    child, _ = await rated(place, 40, 60, solvable_only=True)
    members = winner, loser = place.table.roster.players()
    winner.lean, loser.lean = before, -before
    child.do("start")
    await play_out(place, child)
    assert [member.lean for member in members] == [after, -after]
    winner.strength, loser.strength = 30, 70
    assert odds_of(place, "duel") == odds_for((30 + after, 70 - after), Rules(format="duel"))


async def test_a_close_game_brings_no_offer(place):
    people = await place.open(2, solvable_only=True, quick=True)
    people[0].do("start")
    for player in cycle([*people, people[0]]):
        await place.clock.advance(7)
        if place.state.phase == "over":
            break
        await player.win()
    assert not even(people[0])["offered"]
