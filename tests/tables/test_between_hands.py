"""Reactions, and the story of a finished game."""

import pytest

from twentyfour.arithmetic.solver import solve
from twentyfour.rules.state import hand
from twentyfour.tables import requests
from twentyfour.tables.reactions import MOST_AT_ONCE, SECONDS_APART

HANDS = {"own": [[2, 3, 6, 9], [3, 3, 8, 8], [1, 2, 3, 4], [1, 1, 1, 1]]}


def react(visitor, hearer):
    """Whether it is passed on."""
    before = hearer.update
    visitor.place.hall.receive(visitor.place.table, visitor.screen, requests.React(feeling="wow"))
    visitor.place.hall.flush()
    return hearer.update is not before and hearer.update["reactions"] == [
        {"member": visitor.member, "feeling": "wow"}
    ]


async def until(place, *phases):
    while place.state.phase not in phases:
        await place.clock.skip()


async def test_reactions_come_between_hands_at_a_bounded_rate_unless_the_host_says_no(place):
    host, ann, *others = await place.open(MOST_AT_ONCE + 2, format="party")
    assert not react(ann, host)
    host.do("start")
    assert react(ann, host)
    assert not react(ann, host)
    assert [react(other, host) for other in others] == [True] * (MOST_AT_ONCE - 1) + [False]
    await until(place, "race")
    await place.clock.advance(SECONDS_APART)
    assert not react(ann, host)
    host.do("stop")
    assert host.update["reactions"] == []
    assert react(ann, host)
    await place.clock.advance(SECONDS_APART)
    assert ann.ask("allow_reactions", on=False) == "not_allowed"
    host.do("allow_reactions", on=False)
    await place.restart()
    assert not react(place.visit(1), place.visit(0))


@pytest.mark.parametrize("hidden", [False, True], ids=["ranked", "ranking hidden"])
async def test_the_story_of_a_race(place, hidden):
    host, ann, bo = await place.open(3, format="party", hands=HANDS)
    host.do("hide_ranking", on=hidden)
    host.do("start")
    for player, seconds in ((ann, 9), (bo, 4)):
        await until(place, "race")
        await place.clock.advance(seconds)
        await player.win()
    await until(place, "over")
    story = await place.call("game_story", 1, number="1")
    assert (story["quickest"]["seat"], story["quickest"]["ms"] // 1000) == ((1, 9) if hidden else (2, 4))
    assert story["lines"] == [["ending.solved", {"count": 1}]]
    assert (story["celebrate"], story["next"], story["cards"]) == (False, "hand", [1, 2, 3, 4])
    assert (await place.call("game_story", 0, number="1"))["next"] == "course"
    stranger = await place.call("game_story", number="1")
    assert (stranger["quickest"] is None, stranger["lines"], stranger["next"]) == (hidden, [], None)


@pytest.mark.parametrize("stopped", [False, True], ids=["finished", "stopped"])
async def test_a_finished_lesson_is_celebrated_and_speed_is_not(place, stopped):
    host, ann = await place.open(2, format="class", hands=HANDS)
    host.do("start")
    for _ in range(3):
        await until(place, "work")
        ann.do("answer", text=solve(hand(place.state))[0])
        await until(place, "result")
    if stopped:
        host.do("stop")
    await until(place, "over")
    story = await place.call("game_story", 1, number="1")
    assert story["lines"] == [["ending.together", {"count": 3}], ["ending.solved", {"count": 3}]]
    assert (story["quickest"], story["celebrate"], story["next"]) == (None, not stopped, "sprint")
