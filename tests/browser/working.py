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


def go(page, place=None):
    """Open a place, or this one again, as a link would: it costs far less than loading the page."""
    follow = """async (place) => {
        const icon = document.querySelector("[rel=icon]").href;
        const { here, navigate } = await import(new URL("lib/navigation.js", icon));
        const main = document.getElementById("screen");
        const redrawn = () =>
            new Promise((done) => new MutationObserver(done).observe(main, { childList: true }));
        if (!main.querySelector("[data-screen]")) await redrawn();
        navigate(place ?? here() + (location.hash.startsWith("#/") ? "" : location.hash));
        await redrawn();
    }"""
    page.evaluate(follow, place)


def ask(page, name, **params):
    """Call an operation as the screen's player, on a server or on the site. The screen is not told."""
    call = """async (given) =>
        (await import(new URL("lib/app.js", document.querySelector("[rel=icon]").href))).call(...given)"""
    return page.evaluate(call, [name, params])


def attempt_at(hand, solved=True):
    """What solves a hand that the app has dealt, or gives it up."""
    answer = {"move": "answer", "text": solve(hand["cards"])[0]} if solved else {"move": "give_up"}
    return {"id": hand["id"], "cards": hand["cards"], **answer}


def end_unseen(page, hands, solved=True):
    for hand in hands:
        ask(page, "practice_attempt", body=attempt_at(hand, solved))
