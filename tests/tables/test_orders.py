"""Awkward orders of events."""

from twentyfour.app.live import saving
from twentyfour.tables.attendance import GRACE_SECONDS
from twentyfour.tables.roster import MOST_MEMBERS, RECEIPTS_KEPT


async def dealt(place, host):
    host.do("start")
    await place.clock.skip()


async def test_a_move_sent_twice_before_it_is_stored_counts_once(place):
    (ann,) = await place.open(1, format="hunt")
    await dealt(place, ann)
    ann.post("answer", text="1+1", id="twice")
    ann.do("answer", text="1+1", id="twice")
    assert len(place.state.seats[0].tried) == 1


async def test_a_command_sent_again_after_a_restart_counts_once_however_many_moves_came_before(place):
    (ann,) = await place.open(1, format="hunt")
    await dealt(place, ann)
    for _ in range(2 * RECEIPTS_KEPT):
        ann.do("answer", text="1+1")
    ann.do("stop", id="twice")
    await place.restart()
    place.visit(0).do("stop", id="twice")


async def test_a_move_from_before_a_rematch_is_stale(place):
    (ann,) = await place.open(1, format="class")
    await dealt(place, ann)
    race = ann.update["game"]["race"]
    ann.do("stop")
    await dealt(place, ann)
    assert ann.ask("no_solution", race=race) == "stale"


async def test_an_absence_does_not_take_a_layout_from_under_a_slap(place):
    ann, bob, cy = await place.open(3, format="party")
    await dealt(place, ann)
    ann.do("no_solution")
    bob.do("no_solution")
    cy.leave()
    await place.clock.advance(GRACE_SECONDS - 0.1)
    slap = ann.post("slap", ms=1e6)
    await place.clock.advance(0.25)
    assert (ann.replies[slap], place.state.answering, place.state.seats[2].away) == (None, 0, True)


async def test_a_slap_that_has_arrived_counts_though_the_table_then_stops(place):
    ann, bob = await place.open(2)
    await dealt(place, ann)
    slap = ann.post("slap", ms=0)
    bob.leave()
    assert (ann.replies[slap], place.state.answering) == (None, 0)


async def test_a_party_does_not_wait_after_a_restart_for_those_who_had_left_before(place):
    ann, bob = await place.open(2, format="party")
    await dealt(place, ann)
    bob.leave()
    await place.clock.advance(GRACE_SECONDS)
    await place.restart()
    assert place.visit(0).update["table"]["waiting_for"] == []


async def test_a_game_that_is_stopped_and_put_away_at_once_keeps_its_end(place):
    (ann,) = await place.open(1, format="hunt")
    ann.do("start")
    ann.post("stop")
    ann.do("lobby")
    assert (await place.call("game_file", 0, number="1"))["winners"] == [0]


async def test_the_last_to_leave_a_locked_table_unlocks_it(place):
    (ann,) = await place.open(1)
    ann.do("lock", on=True)
    ann.post("remove", member=ann.member)
    assert place.visit(1).update["table"]["host"] == 2


async def test_a_bot_or_a_guest_removed_from_a_party_stops_playing(place):
    ann, bob = await place.open(2, format="party", solvable_only=True)
    bob.do("add_guest")
    ann.do("add_bot", level="expert")
    await dealt(place, ann)
    for member in place.table.roster.seats[2:]:
        ann.do("remove", member=member)
    assert [own["can"] for own in bob.update["you"]["seats"]] == [["slap", "no_solution"], []]
    assert bob.ask("slap", ms=0, seat=2) == "no_seat"
    await place.clock.advance(3600)
    assert (place.state.phase, place.state.seats[3].points) == ("over", 0)


async def test_a_pupil_who_asked_to_deal_can_withdraw_once_the_table_is_a_class(place):
    ann, bob = await place.open(2)
    bob.do("deal", on=True)
    ann.do("configure", options={"format": "class"})
    bob.do("deal", on=False)
    assert bob.ask("deal", on=True) == "not_allowed"


async def test_a_screen_that_was_turned_away_or_dismissed_cannot_act(place):
    ann, bob = await place.open(2)
    ann.do("lock", on=True)
    stranger = place.visit("stranger")
    assert (stranger.let_in, stranger.ask("add_guest")) == (False, "locked")
    ann.post("remove", member=bob.member)
    assert bob.ask("add_guest") == "removed"
    assert list(place.table.roster.members) == [ann.member]


async def test_a_lock_is_stored_before_it_turns_anyone_away(place):
    (ann,) = await place.open(1)
    ann.post("lock", on=True)
    assert place.visit("stranger").goodbye == "locked"


async def test_a_forgotten_watcher_leaves_no_trace(place):
    (ann,) = await place.open(1)
    while len(place.table.roster.members) < MOST_MEMBERS:
        place.table.roster.add(key="absent").watching = True
    ann.do("slow", member=MOST_MEMBERS)
    assert place.visit(1).update["table"]["slow"] is None


async def test_nothing_is_told_if_storing_fails_in_a_way_of_its_own(place, monkeypatch, caplog):
    (ann,) = await place.open(1)
    with monkeypatch.context() as broken:
        broken.setattr(saving.logs, "save_table", None)
        assert ann.ask("add_guest") == "table_fault"
    caplog.clear()
    assert len((await place.hall.find(place.code)).roster.members) == 1
