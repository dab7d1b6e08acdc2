"""A table says what its rules are, what decided a game, and who plays the next."""

import pytest

from tests.tables.test_even import play_out
from twentyfour.locales import LANGUAGES, Phrase, say
from twentyfour.locales.names import narrate
from twentyfour.tables.attendance import GRACE_SECONDS

HANDS = {"own": [[2, 3, 6, 9], [3, 3, 8, 8], [1, 2, 3, 4]]}
WRONG_AND_POINTS = ["wrong", "goal_points_then_cards"]


def table(visitor):
    return visitor.update["table"]


def story(visitor):
    return [key.removeprefix("story.") for key, _ in visitor.update["game"]["outcome"]["story"]]


async def run_out(place):
    while place.state.phase != "over":
        await place.clock.skip()


@pytest.mark.parametrize(
    ("options", "terms"),
    [
        ({}, ["goal_last_card"]),
        ({"quick": True, "lockout": True}, ["goal_quick"]),
        ({"solvable_only": True, "whole_numbers": True}, ["goal_last_card", "hands_solvable_whole"]),
        ({"format": "party", "quick": True}, WRONG_AND_POINTS),
        ({"format": "party", "strict": True}, ["wrong_strict", "goal_points_then_cards"]),
        ({"format": "party", "lockout": True}, ["wrong_lockout", "goal_points"]),
        ({"format": "party", "lockout": True, "strict": True}, ["wrong_lockout_strict", "goal_points"]),
        ({"format": "party", "hands": {"count": 3}}, [*WRONG_AND_POINTS, "hands_solvable"]),
        ({"format": "party", "hands": HANDS, "solvable_only": True}, WRONG_AND_POINTS),
        ({"format": "class", "whole_numbers": True}, ["call_scores", "hands_whole"]),
        ({"format": "class", "solvable_only": True}, ["hands_solvable"]),
        ({"format": "hunt", "spoken": True}, []),
        ({"spoken": True}, ["spoken", "goal_last_card"]),
        ({"teams": 3}, ["goal_points"]),
        ({"format": "party", "preset": "sheet"}, ["wrong_no_waiting", "goal_points_then_cards", "no_clocks"]),
        ({"format": "party", "preset": "fast"}, [*WRONG_AND_POINTS, "length"]),
        ({"format": "party", "preset": "fast", "hands": HANDS}, WRONG_AND_POINTS),
    ],
)
async def test_the_briefing_has_the_rules_in_force_before_and_during_a_game(place, options, terms):
    ann, bob = await place.open(2, **options)
    promised = table(bob)["briefing"]
    assert [key.removeprefix("formats.") for key, _ in promised["terms"]] == terms
    assert bool(promised["rulings"]) == (options.get("preset") == "sheet")
    assert all(
        say(lang, Phrase(*one)) for lang in LANGUAGES for one in (promised["summary"], *promised["terms"])
    )
    ann.do("start")
    assert table(bob)["briefing"] == promised


@pytest.mark.parametrize(("length", "hands"), [(None, 20), (10, 10)])
async def test_an_even_game_is_briefed_as_a_quick_one(place, length, hands):
    ann, _ = await place.open(2, length=length)
    ann.do("even", on=True)
    assert table(ann)["briefing"]["terms"] == [["formats.goal_quick", {"count": hands}]]


async def test_a_game_with_piles_says_why_it_ended(place):
    ann, bob = await place.open(2, quick=True, solvable_only=True)
    ann.do("start")
    for winner in [ann, bob] * 9 + [None, ann]:
        await place.clock.advance(3)
        if winner:
            await winner.win()
        else:
            ann.do("no_solution")
            bob.do("no_solution")
            await place.clock.skip()
    why = table(bob)["decided"]
    assert say("en", Phrase(*why)) == "After 20 hands, fewest cards wins: 18 against 22."
    assert (await place.call("review", 1, number="1"))["decided"] == why
    ann.do("start")
    assert table(bob)["decided"] is None
    await play_out(place, bob)
    assert table(bob)["decided"] == ["story.won_out", {}]


async def test_a_tie_on_points_is_explained_and_nobody_sits_out_after_the_last_hand(place):
    ann, bob = await place.open(2, format="party", hands=HANDS)
    ann.do("start")
    for winner in (ann, bob):
        await place.clock.advance(3)
        await winner.win()
    await place.clock.advance(3)
    await bob.slap()
    await place.clock.skip()
    assert story(ann) == ["out_of_time", "takes", "an_answer"]
    await run_out(place)
    why = ["story.won_on_cards", {"best": 0, "next": 4}]
    assert table(ann)["decided"] == (await place.call("review", 1, number="1"))["decided"] == why
    ann.do("hide_ranking", on=True)
    assert table(bob)["decided"] is (await place.call("review", 1, number="1"))["decided"] is None


async def test_where_every_hand_has_an_answer_a_call_is_a_pass_and_no_mistake(place):
    ann, bob, _ = await place.open(3, format="party", hands={"count": 1})
    ann.do("start")
    await place.clock.advance(3)
    assert ann.update["game"]["solvable"]
    ann.do("no_solution")
    bob.do("no_solution")
    await bob.win()
    await run_out(place)
    seen = await place.call("review", 0, number="1")
    assert [one["reason"] for one in seen["review"]["layouts"][0]["attempts"]] == [
        "passed",
        "passed",
        "correct",
    ]
    assert [marks[0]["result"] for marks in seen["report"]["marks"]] == ["gave_up", "right", "blank"]


async def test_in_a_class_where_every_hand_has_an_answer_nobody_calls_no_solution(place):
    (ann,) = await place.open(1, format="class", hands={"count": 8, "easiest": 0.9})
    ann.do("add_bot", strength=1)
    ann.do("start")
    await place.clock.advance(3)
    assert ann.update["you"]["seats"][0]["can"] == ["steps", "answer", "give_up"]
    await run_out(place)
    hands = (await place.call("review", 0, number="1"))["review"]["layouts"]
    reasons = {one["reason"] for hand in hands for one in hand["attempts"]}
    assert "gave_up" in reasons
    assert "one_exists" not in reasons


async def finished(place, people, **options):
    visitors = await place.open(people, **options)
    visitors[0].do("start")
    visitors[0].do("stop")
    return visitors


async def test_play_again_leaves_out_those_who_opened_the_link_and_went(place):
    ann, bob = await finished(place, 2)
    cy, di = place.visit(2), place.visit(3)
    assert table(ann)["format"] == "bluff"
    cy.leave()
    di.leave()
    assert (table(ann)["format"], table(ann)["line_up"]) == ("duel", [ann.member, bob.member])
    ann.do("start")
    assert (place.state.rules.format, table(ann)["seats"]) == ("duel", [ann.member, bob.member])


@pytest.mark.parametrize(
    ("people", "format", "seated"), [(3, "auto", 2), (2, "auto", 2), (3, "trio", 3), (3, "class", 3)]
)
async def test_a_player_who_has_gone_plays_again_only_if_needed_or_in_a_lesson(place, people, format, seated):
    ann, *_, last = await finished(place, people, format=format)
    last.leave()
    assert len(table(ann)["line_up"]) == people
    await place.clock.advance(GRACE_SECONDS)
    promised = table(ann)["line_up"]
    ann.do("start")
    assert (table(ann)["seats"], len(promised)) == (promised, seated)


async def test_a_watcher_is_company_only_while_there(place):
    (ann,) = await place.open(1)
    ann.do("add_bot")
    ann.do("start")
    watcher = place.visit(1)
    assert table(ann)["company"]
    watcher.leave()
    assert not table(ann)["company"]


def test_you_is_not_said_at_a_shared_screen():
    takes = Phrase("story.takes_layout", {"player": 1})
    said = [narrate("en", takes, ["Ann", "Bo"], own) for own in ([1], [0, 1])]
    assert said == ["You take the four cards.", "Bo is stuck with the four cards."]
