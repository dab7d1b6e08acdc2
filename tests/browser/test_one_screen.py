"""Two to four people at one device."""

import time

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, SIDEWAYS, assert_accessible, overflow, small_targets
from tests.browser.playing import Table
from tests.browser.repeats import slow

TABLET = {"width": 1024, "height": 768}


def turn_of(locator):
    return locator.evaluate("(el) => getComputedStyle(el.closest('.turnable > *')).rotate")


def test_three_people_and_a_bot_play_bluff_around_a_tablet(server, visit):
    table = Table(server, visit, solvable_only=True, quick=True, length=3)
    page = table.join("Ann", TABLET, has_touch=True)
    table.start(guests=["Bo", "Cy"], bots=["novice"])
    zones = [page.get_by_role("region", name=name, exact=True) for name in ("Ann", "Bo", "Cy")]
    assert [turn_of(zone.locator(".slap")) for zone in zones] == ["none", "90deg", "180deg"]
    assert_accessible(page)
    turns = []
    while table.next_layout():
        for zone in zones:
            zone.locator(".slap").tap()
            table.close_race(page)
        table.run_until(lambda state: state.phase == "answer")
        zone = zones[table.state.answering]
        turns.append(turn_of(zone.locator(".operator").first))
        assert turn_of(page.locator(".entry-cards")) == turns[-1] == turn_of(zone.locator(".plate"))
        (table.tap if len(turns) == 1 else table.type)(page)
        table.await_change(page, "answer")
    assert len(set(turns)) > 1
    winner = ("Ann", "Bo", "Cy")[table.state.winners[0]]
    expect(page.get_by_role("heading", name=f"{winner} wins!")).to_be_visible()


# So generous that the server believes the page's times, although its own clock stands still.
@pytest.mark.parametrize("server", [{"allowance": 40}], indirect=True)
def test_touches_are_ordered_by_their_own_times_and_not_by_arrival(server, visit):
    table = Table(server, visit)
    page = table.join("Ann", TABLET, has_touch=True)
    table.start(guests=["Bo"])
    table.next_layout()
    server.advance(30)
    lefts = "(places) => places.map((place) => Math.round(place.getBoundingClientRect().left))"
    before = page.locator(".place").evaluate_all(lefts)
    touchscreen, fingers, moment = page.devtools, [], time.time() + 1
    for finger, (name, late) in enumerate([("Ann", 0.03), ("Bo", 0)]):
        box = page.get_by_role("region", name=name, exact=True).locator(".slap").bounding_box()
        fingers.append({"id": finger, "x": box["x"] + 20, "y": box["y"] + 20})
        touch = {"type": "touchStart", "touchPoints": fingers, "timestamp": moment + late}
        touchscreen.send("Input.dispatchTouchEvent", touch)
    touchscreen.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})
    # Everyone has slapped, so the race closes at once.
    expect(page.locator(".note")).to_contain_text("Bo answers. Quicker by 0.03 s.")
    # The cards turn to face Bo, but each stays where Bo saw it.
    assert turn_of(page.locator(".entry-cards")) == "180deg"
    assert page.locator(".place").evaluate_all(lefts) == pytest.approx(before, abs=1)


def test_each_player_has_a_key_in_any_keyboard_layout(server, visit):
    table = Table(server, visit)
    page = table.join("Ann")
    table.start(guests=["Bo"])
    table.next_layout()
    for key, code in (("у", "KeyE"), ("д", "KeyL")):
        page.devtools.send("Input.dispatchKeyEvent", {"type": "keyDown", "key": key, "code": code})
    table.close_race(page)
    assert (table.state.seats[0].done, table.state.answering) == (True, 1)


@pytest.mark.parametrize("size", [PHONE, slow(SIDEWAYS)], ids=["upright", "sideways"])
def test_three_fit_around_a_phone(server, visit, size):
    table = Table(server, visit)
    page = table.join("Ann", size, "uk")
    table.start(guests=["Bo", "Cy"])
    table.next_layout()
    assert (overflow(page), small_targets(page)) == ((0, 0), [])
    page.locator("[data-edge=left] .slap").tap()
    table.slap(page, ".station[data-edge=top]")
    expect(page.locator(".toast")).to_contain_text("Cy: ")
    expect(page.locator(".toast")).to_have_css("rotate", "180deg")
    assert (overflow(page), small_targets(page)) == ((0, 0), [])


def test_people_at_one_screen_take_turns_in_a_hunt(server, visit):
    table = Table(server, visit, format="hunt", hands={"own": [[3, 3, 8, 8]]})
    page = table.join("Ann")
    table.start(guests=["Bo"])
    table.next_layout()
    for name in ("Ann", "Bo"):
        expect(page.locator(".note")).to_contain_text(f"{name}: Answers for 24: 0 of 1")
        table.type(page)
    table.await_change(page, "work")
    assert [seat.points for seat in table.state.seats] == [24, 24]
