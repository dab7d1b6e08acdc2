"""The daily five over midnight, in two tabs, and when it is perfect."""

from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.working import (
    assert_sound,
    attempt_at,
    cards_shown,
    give_up,
    go,
    press,
    second_tab,
    solve_hand,
)

TOKEN = "a" * 32


def five_of(page, day):
    return [deal["cards"] for deal in page.request.get(f"/api/daily/{day}").json()]


def at(page, time):
    page.clock.set_system_time(datetime.fromisoformat(f"{time}Z"))


def come_back(page):
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")


def solve_elsewhere(server, day, count):
    """As this player would on another device."""
    for hand in server.do(TOKEN, "daily", day=day)[:count]:
        server.do(TOKEN, "practice_attempt", attempt_at(hand))


@pytest.fixture
def page(visit):
    """Late on the first of March, with nothing open yet."""
    page = visit("/healthz", PHONE, timezone_id="UTC")
    page.evaluate("(token) => localStorage['twentyfour.learner'] = token", TOKEN)
    page.clock.install(time=datetime.fromisoformat("2027-03-01T23:00Z"))
    return page


def test_a_tab_left_open_moves_on_to_the_new_day(page):
    page.goto("/daily")
    page.wait_for_selector(".place")
    at(page, "2027-03-02T08:00")
    yesterdays = page.locator(".solo").element_handle()
    come_back(page)
    yesterdays.wait_for_element_state("hidden")
    assert cards_shown(page) == five_of(page, "2027-03-02")[0]


def test_a_five_begun_before_midnight_is_finished_and_celebrated_and_then_todays_is_offered(server, page):
    solve_elsewhere(server, "2027-02-28", 5)
    solve_elsewhere(server, "2027-03-01", 4)
    page.goto("/daily")
    page.wait_for_selector(".place")
    at(page, "2027-03-02T00:01")
    page.clock.fast_forward(30_000)
    expect(page.locator("[aria-current=page]")).to_have_text("Yesterday, Mar 1")
    page.get_by_role("link", name="Today, Mar 2").click()
    expect(page.locator("[aria-current=page]")).to_have_text("Today, Mar 2")
    page.get_by_role("link", name="Yesterday, Mar 1").click()
    expect(page.locator("[aria-current=page]")).to_have_text("Yesterday, Mar 1")
    for in_view in (page.locator(".daily-days"), page.get_by_role("button", name="Show me")):
        expect(in_view).to_be_in_viewport(ratio=1)
    assert misfits(page, "daily-yesterday") == []
    page.reload()
    assert solve_hand(page) == five_of(page, "2027-03-01")[4]
    page.emulate_media(reduced_motion="no-preference")
    press(page, "See the result")
    expect(page.locator(".confetti .card").first).to_be_attached()
    expect(page.locator(".daily-result")).to_contain_text("A perfect five!")
    expect(page.locator(".daily-result")).to_contain_text("2 days in a row")
    page.evaluate("document.getAnimations().forEach((one) => one.finish())")
    assert_sound(page)
    assert misfits(page, "daily-result") == []
    page.get_by_role("link", name="Today, Mar 2").click()
    assert cards_shown(page) == five_of(page, "2027-03-02")[0]
    page.go_back()
    expect(page.locator(".daily-result")).to_contain_text("March 1, 2027")


def test_the_calendar_opens_a_result_and_a_day_that_is_gone_cannot_be_made_up_for(server, page):
    solve_elsewhere(server, "2027-03-01", 2)
    at(page, "2027-03-05T08:00")
    page.goto("/progress")
    day = page.locator(".calendar").get_by_role("link")
    expect(day).to_have_count(1)
    day.scroll_into_view_if_needed()
    assert misfits(page, "calendar") == []
    day.click()
    expect(page.locator(".daily-result h2")).to_contain_text("2 of 5 solved")
    expect(page.locator(".daily-result li")).to_have_count(2)


def test_another_tab_follows_and_brings_nothing_back_once_it_is_erased(page):
    page.goto("/daily")
    tab = second_tab(page, "/daily")
    tab.wait_for_selector(".place")
    give_up(page)
    come_back(tab)
    expect(tab.get_by_role("img", name="Hand 1 of 5: Not solved")).to_be_visible()
    press(tab, "Next hand")
    go(page, "/players?records")
    page.get_by_role("button", name="Delete").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(tab.get_by_role("img", name="0 of 5 played today")).to_be_visible()
    go(page, "/daily")
    assert cards_shown(page) == five_of(page, "2027-03-01")[0]
