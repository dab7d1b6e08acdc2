"""Presses that come twice, come late, or come while other fingers are down."""

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.playing import Table
from tests.browser.pressing import Glass, button, hasten, middle

TABLET = {"width": 1024, "height": 768}


def shared_game(server, visit, size, guests=("Bo",), **options):
    table = Table(server, visit, solvable_only=True)
    page = table.join("Ann", size, **options)
    table.start(guests=guests)
    table.next_layout()
    return table, page, page.locator(".station")


def test_a_late_fourth_slap_in_bluff_challenges_nobody(server, visit):
    table = Table(server, visit)
    slow = table.join("Di", PHONE)
    quick = [table.seat(name) for name in ("Ann", "Bo", "Cy")]
    table.start()
    table.next_layout()
    wait = hasten(slow)
    zone = slow.locator(".slap").bounding_box()
    for player in quick:
        player.slap()
    table.shown()
    name = middle(slow.locator(".pick").nth(1))
    for across in (0.05, 0.5, 0.95):
        wait(1300)
        slow.keyboard.press("Space")
        slow.touchscreen.tap(zone["x"] + across * zone["width"], zone["y"] + 1)
    table.command({"type": "rename", "member": server.table(table.code).roster.seats[0], "name": "Diana"})
    assert table.state.phase == "choose"
    assert misfits(slow, "bluff-choose") == []
    wait(600)
    slow.touchscreen.tap(*name)
    table.await_change(slow, "choose")
    assert table.state.answering == 2


def test_a_late_slap_at_a_shared_phone_picks_no_card(server, visit):
    table, page, stations = shared_game(server, visit, PHONE, guests=("Bo", "Cy"))
    wait = hasten(page)
    zones = [stations.nth(seat).locator(".slap").bounding_box() for seat in (0, 2)]
    table.slap(page, "[data-edge=left]")
    wait(500)
    points = [
        (box["x"] + across * box["width"], box["y"] + down * box["height"])
        for box in zones
        for across in (0.1, 0.3, 0.7, 0.9)
        for down in (0.05, 0.95)
    ]
    on_a_card = "([x, y]) => Boolean(document.elementFromPoint(x, y).closest('.place'))"
    late = next(point for point in points if page.evaluate(on_a_card, point))
    page.touchscreen.tap(*late)
    assert page.locator(".place[aria-pressed=true]").count() == 0
    wait(600)
    page.touchscreen.tap(*late)
    expect(page.locator(".place[aria-pressed=true]")).to_have_count(1)


def test_a_late_slap_at_a_shared_keyboard_is_not_typed(server, visit):
    table, page, _ = shared_game(server, visit, TABLET)
    wait = hasten(page)
    page.keyboard.press("s")
    table.close_race(page)
    wait(500)
    page.keyboard.type("((l11")
    expect(page.locator(".typing input")).to_have_value("((11")


def test_a_double_enter_on_the_winning_answer_starts_no_rematch(server, visit):
    table = Table(server, visit, format="party", hands={"own": [[2, 3, 6, 9]]})
    page = table.join("Ann")
    table.start(bots=["novice"])
    table.next_layout()
    table.slap(page)
    wait = hasten(page)
    table.type(page)
    table.await_change(page, "answer")
    table.run_until(lambda state: state.phase == "over")
    expect(page.locator(".overlay .primary")).to_be_focused()
    page.keyboard.press("Enter")
    table.command({"type": "lock", "on": True})
    assert table.state.phase == "over"
    wait(600)
    page.keyboard.press("Enter")
    table.await_change(page, "over")


def test_a_double_tap_on_the_last_card_does_not_skip_the_verdict(visit):
    page = visit("/practice?hand=1,2,3,4", PHONE)
    page.wait_for_selector(".place:enabled")
    wait = hasten(page)
    # With no time between them, these taps are all honest.
    for control in (".place >> nth=0", "[value='*']", ".place >> nth=1", "[value='*']", ".place >> nth=2"):
        page.locator(control).tap()
    page.locator("[value='*']").tap()
    last = middle(page.locator(".place").nth(3))
    page.touchscreen.tap(*last)
    onward = button(page, "Next hand")
    # Wherever the styles put it, bring it under the finger.
    move = "(el, [x, y]) => el.style.cssText = `position: fixed; left: ${x - 20}px; top: ${y - 20}px`"
    onward.evaluate(move, last)
    page.touchscreen.tap(*last)
    assert "hand=" in page.url
    wait(600)
    page.touchscreen.tap(*last)
    expect(page.locator(".solo-verdict")).to_be_hidden()


def test_the_solver_takes_a_pair_quickly_but_a_doubled_fourth_card_wipes_nothing(visit):
    page = visit("/solver", PHONE)
    page.wait_for_selector(".solver-keys")
    wait = hasten(page)
    for rank in "33888":
        button(page, rank).tap()
    assert page.url.endswith("hand=3,3,8,8")
    # Whoever keeps at it is obeyed in the end.
    for _ in range(4):
        wait(400)
        button(page, "8").tap()
    assert page.url.endswith("hand=8")


def test_the_solver_takes_the_next_hand_at_a_brisk_pace(visit):
    page = visit("/solver?hand=2,3,6,9", PHONE)
    page.wait_for_selector(".solver-keys")
    wait = hasten(page)
    keys = [middle(button(page, rank)) for rank in "3388"]
    for key in keys:
        page.touchscreen.tap(*key)
        wait(333)
    assert page.url.endswith("hand=3,3,8,8")


def test_two_presses_of_a_remote_only_deal(server, visit):
    table = Table(server, visit, format="class", hands={"own": [[2, 3, 6, 9]]})
    teacher = table.join("Teacher")
    table.command({"type": "deal", "on": True}, {"type": "add_bot", "level": "novice"}, {"type": "start"})
    expect(button(teacher, "Deal the cards")).to_be_visible()
    wait = hasten(teacher)
    teacher.keyboard.press("PageDown")
    expect(button(teacher, "Show the answers")).to_be_visible()
    wait(300)
    teacher.keyboard.press("PageDown")
    table.command({"type": "lock", "on": True})
    assert table.state.phase == "work"
    wait(600)
    teacher.keyboard.press("PageDown")
    expect(button(teacher, "Show the answers")).to_be_hidden()


@pytest.mark.parametrize("slide", [0, 40], ids=["still", "sliding"])
def test_a_game_is_played_with_a_hand_resting_on_the_glass(server, visit, slide):
    table, page, stations = shared_game(server, visit, TABLET, has_touch=True)
    glass = Glass(page)
    glass.down(0, middle(stations.nth(1).locator(".plate")))
    glass.slide(0, slide, 0)
    glass.tap(middle(stations.nth(1).locator(".call")))
    expect(stations.nth(1).locator(".call")).to_have_attribute("aria-pressed", "true")
    glass.tap(middle(stations.nth(0).locator(".slap")))
    table.close_race(page)
    for control in (".place >> nth=0", "[value='+']", ".place >> nth=1"):
        glass.tap(middle(page.locator(control)))
    expect(page.locator(".place.empty")).to_have_count(1)
    glass.up(0)


def test_two_overlapping_picks_after_a_pass_both_count(server, visit):
    table, page, stations = shared_game(server, visit, TABLET, has_touch=True)
    table.run_until(lambda state: state.phase == "choose")
    glass = Glass(page)
    for seat in (0, 1):
        glass.down(seat, middle(stations.nth(seat).locator(".pick").first))
    for seat in (0, 1):
        glass.up(seat)
    table.await_change(page, "choose")


def test_among_other_fingers_a_tap_counts_once_and_a_slide_or_a_rest_never(visit):
    page = visit("/solver", PHONE)
    two, three, four = (middle(button(page, rank)) for rank in "234")
    wait = hasten(page)
    glass = Glass(page)
    glass.down(0, two)
    glass.tap(three)
    glass.tap(middle(page.get_by_label("J, Q and K count 10")))
    glass.down(1, four)
    glass.slide(1, 0, 30)
    glass.slide(1, 0, -30)
    glass.up(1)
    wait(1200)
    glass.up(0)
    wait(600)
    button(page, "5").tap()
    expect(page).to_have_url("/solver?hand=3,5&tens")


def test_a_screen_reader_can_slap_and_press_with_a_bare_click(server, visit):
    table, page, _ = shared_game(server, visit, TABLET)
    hasten(page)
    page.locator(".slap").first.evaluate("(el) => el.click()")
    table.close_race(page)
    page.locator(".place").first.evaluate("(el) => el.click()")
    expect(page.locator(".place[aria-pressed=true]")).to_have_count(1)
