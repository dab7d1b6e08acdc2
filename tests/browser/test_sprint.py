"""The sprint, with the page's clock in the test's hands."""

from urllib.parse import quote

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.pressing import hurry, middle
from tests.browser.test_learn import assert_sound, cards_shown, press, type_answer
from twentyfour.arithmetic.solver import first_answer, solve
from twentyfour.arithmetic.taps import taps_for
from twentyfour.learning.challenge import write_challenge
from twentyfour.learning.sprint import Lap, Run, sprint_hands

HANDS = [list(hand) for hand, _ in sprint_hands(7)]
CHALLENGE = write_challenge(Run(7, (Lap(4000, True), Lap(30_000, True))))
NAME = "<img src=x>Ada"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def begin(visit):
    page = visit(f"/sprint?from={quote(NAME)}&c={CHALLENGE}", PHONE)
    expect(page.get_by_role("heading", level=2)).to_contain_text(f"{NAME} solved 2 hands")
    hurry(page)
    page.evaluate("window.hurried = false")
    press(page, "Start")
    assert cards_shown(page) == HANDS[0]
    return page


def expect_standing(page, seconds, scores):
    expect(page.locator(".sprint-lanes b")).to_have_text(list(map(str, scores)))
    expect(page.locator(".clock-digits")).to_have_text(f"{seconds} s")


def tap_answer(page, cards):
    places = page.locator(".place")
    for left, op, right in taps_for(cards, first_answer(cards)):
        if places.nth(left).get_attribute("aria-pressed") != "true":
            places.nth(left).click()
        page.locator(f".operator[value='{op}']").click()
        last = middle(places.nth(right))
        page.mouse.click(*last)
    return last


def await_result(page):
    expect(page.get_by_role("alert")).to_have_text("Time!")
    expect(page.locator(".screen :is(button, a)")).to_have_count(0)
    page.clock.resume()
    return page.locator(".sprint-summary")


def test_a_challenge_is_raced_with_a_skip_a_hidden_tab_and_a_reload(visit):
    page = begin(visit)
    page.clock.fast_forward(5000)
    expect_standing(page, 175, (0, 1))
    last = tap_answer(page, HANDS[0])
    expect_standing(page, 175, (1, 1))
    page.evaluate("window.hurried = true")
    page.mouse.click(*last)
    expect(page.locator(".place[aria-pressed=true]")).to_have_count(0)
    page.evaluate("window.hurried = false")
    press(page, "Skip (−10 s)")
    expect_standing(page, 165, (1, 1))
    page.evaluate(HIDE, True)
    page.clock.fast_forward(60_000)
    expect(page.locator(".entry-cards")).to_be_hidden()
    page.reload()
    press(page, "Resume")
    assert cards_shown(page) == HANDS[2]
    expect_standing(page, 165, (1, 1))
    page.clock.fast_forward(166_000)
    page.clock.run_for(200)
    summary = await_result(page)
    expect(summary).to_contain_text(f"You solved 1 handA new best!{NAME} wins this one.")
    expect(page.locator(".sprint-times td")).to_have_text(["5.0 s", "4.0 s", "Skipped", "30.0 s"])
    expect(page.locator(".sprint-result li")).to_have_count(2)
    page.reload()
    press(page, "Challenge a friend")
    page.get_by_label("Your name").fill("Бо")
    link = page.get_by_label("The link").input_value()
    press(page, "Copy the link")
    expect(page.get_by_text("Copied").first).to_be_attached()
    page.keyboard.press("Escape")
    page.get_by_role("link", name="New sprint").click()
    expect(page.locator(".badge")).to_have_text("Your best: 1 hand")
    page.get_by_text("Earlier results").click()
    page.get_by_role("link", name="1 hand").click()
    expect(page.locator(".sprint-times td")).to_have_text(["5.0 s", "Skipped"])
    page.go_back()
    page.get_by_text("Have a friend’s link?").click()
    page.get_by_label("The link").fill(f"https://elsewhere.example/#/sprint?{link.partition('?')[2]}")
    press(page, "Open it")
    expect(page.get_by_role("heading", level=2)).to_contain_text("Бо solved 1 hand")


def test_an_answer_given_in_time_counts_however_long_the_network_takes(visit):
    page = begin(visit)
    page.clock.fast_forward(179_000)
    page.route("**/api/sprint/answers", lambda route: route.abort())
    type_answer(page, solve(HANDS[0])[0])
    page.clock.run_for(20_000)
    expect(page.locator(".sprint-waiting")).to_contain_text("The clock has stopped")
    expect_standing(page, 1, (0, 2))
    page.unroute("**/api/sprint/answers")
    page.clock.resume()
    expect(page.locator(".sprint-summary")).to_contain_text("You solved 1 hand", timeout=10_000)
    assert_sound(page)
    assert misfits(page, "sprint-result") == []


def test_a_damaged_link_says_so_and_a_new_sprint_fits(visit):
    page = visit(f"/sprint?c={CHALLENGE[:-3]}", PHONE)
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    page.get_by_role("link", name="New sprint").click()
    press(page, "Start")
    cards_shown(page)
    assert_sound(page)
    assert misfits(page, "sprint") == []
