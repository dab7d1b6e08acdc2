"""Spoken answers at a table: who judges, and a lesson for teams."""

from twentyfour.tables.attendance import GRACE_SECONDS


async def begin(place, host):
    host.do("start")
    if place.table.roster.dealer:
        host.do("move_on")
    else:
        await place.clock.advance(3)


async def test_of_two_judges_the_first_counts(place):
    ann, bob, cy = await place.open(3, spoken=True, solvable_only=True)
    await begin(place, ann)
    await ann.slap()
    await place.clock.advance(300)
    assert ann.ask("verdict", right=True) == "own_answer"
    bob.post("verdict", right=True)
    assert cy.ask("verdict", right=False) == "stale"
    await place.restart()
    assert place.state.outcome.kind == "right"


async def test_a_person_who_deals_is_the_only_judge_until_away(place):
    dealer, bob, cy = await place.open(3, format="party", spoken=True, solvable_only=True)
    dealer.do("deal", on=True)
    await begin(place, dealer)
    await bob.slap()
    assert (cy.update["you"]["seats"][0]["can"], cy.ask("verdict", right=True)) == ([], "not_allowed")
    assert "verdict" in dealer.update["you"]["can"]
    dealer.do("verdict", right=True)
    dealer.do("move_on")
    await bob.slap()
    dealer.leave()
    await place.clock.advance(GRACE_SECONDS)
    assert cy.update["you"]["seats"][0]["can"] == ["verdict"]
    cy.leave()
    await place.clock.advance(GRACE_SECONDS)
    assert (bob.update["game"]["aloud"], bob.update["clocks"][0]["kind"]) == (False, "answer")


async def test_a_bot_neither_listens_nor_speaks(place):
    [ann] = await place.open(1, spoken=True, quick=True)
    ann.do("add_bot", level="expert")
    await begin(place, ann)
    await ann.slap()
    assert (place.state.answering, place.state.aloud) == (0, False)
    await place.clock.advance(3000)
    assert place.state.winners == (1,)


async def test_a_lesson_for_teams_needs_only_its_dealer(place):
    [teacher] = await place.open(1, teams=3, solvable_only=True, untimed=True)
    await begin(place, teacher)
    watcher = place.visit(1)
    assert (len(place.state.seats), watcher.ask("score", team=0)) == (3, "not_allowed")
    teacher.post("score", team=0)
    assert teacher.ask("score", team=0) == "stale"
    await place.restart()
    teacher = place.visit(0)
    await place.clock.advance(300)
    teacher.do("unscore")
    teacher.do("score", team=1)
    teacher.do("stop")
    review = await place.call("review", 0, number="1")
    assert ([one["team"] for one in review["players"]], review["own"]) == ([1, 2, 3], [])
    assert review["report"]["points"] == [0, 24, 0]
    [said] = review["review"]["layouts"][0]["attempts"]
    assert (said["seat"], said["reason"], said["text"]) == (1, "said_right", "")
    report = await place.call("report_csv", 0, number="1")
    assert "Blue team" in report
    assert "said aloud" in report
    teacher.do("start")
    assert len(teacher.update["table"]["members"]) == 5


async def test_a_child_has_odds_in_her_first_game_until_strengths_are_known(place):
    parent, other = await place.open(2)
    parent.do("add_guest", name="Mia")
    mia = parent.update["table"]["members"][-1]["id"]
    assert other.ask("say_age", member=mia, age="child") == "not_allowed"
    other.do("watch", on=True)
    parent.do("say_age", member=mia, age="child")
    parent.do("say_age", member=mia, age="grown_up")
    assert not parent.update["table"]["even"]["on"]
    parent.do("say_age", member=mia, age="child")
    parent.do("start")
    assert [terms.wait for terms in place.state.odds.seats] == [10, 0]
    parent.do("stop")
    place.table.roster.members[mia].strength = 70
    parent.do("start")
    assert [terms.wait > 0 for terms in place.state.odds.seats] == [False, True]
