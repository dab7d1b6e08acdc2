"""Working a hand alone, in practice or the daily five."""

import re

from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, overflow, small_targets
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.arithmetic.solver import solve


def press(page, *names):
    for name in names:
        page.get_by_role("button", name=name, exact=True).first.click()


def cards_shown(page, count=STANDARD_PUZZLE.cards):
    places = page.locator(".entry-cards").get_by_role("button", disabled=False)
    expect(places).to_have_count(count)
    return [int(re.search(r"\d+", place.aria_snapshot())[0]) for place in places.all()]


def type_answer(page, text):
    press(page, "Type the answer")
    page.get_by_role("textbox", name="Your answer").fill(text)
    page.keyboard.press("Enter")


def solve_hand(page, puzzle=STANDARD_PUZZLE, verdict="Right!"):
    cards = cards_shown(page, puzzle.cards)
    type_answer(page, solve(cards, puzzle.target, puzzle.operators)[0])
    expect(page.locator(".solo-verdict")).to_have_text(verdict)
    return cards


def confirm(page, name):
    page.get_by_role("dialog").get_by_role("button", name=name).click()


def give_up(page):
    press(page, "Show me")
    confirm(page, "Show me")
    expect(page.locator(".solo-verdict")).to_be_visible()


def as_player(page):
    """The headers with which this browser's first player asks."""
    return {"Authorization": "Bearer " + page.evaluate("localStorage['twentyfour.learner']")}


def stored(page):
    """What the app has for this player's practice, taken together."""
    return page.request.get("/api/progress", headers=as_player(page)).json()["overall"]


def second_tab(page, path):
    tab = page.new_tab()
    tab.goto(path)
    return tab


def assert_sound(page):
    assert_accessible(page)
    assert (overflow(page)[0], small_targets(page)) == (0, [])
