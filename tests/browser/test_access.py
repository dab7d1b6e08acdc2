"""Playing by keyboard and by ear."""

import re

from playwright.sync_api import expect

from tests.browser.hearing import listen
from tests.browser.pages import assert_accessible
from tests.browser.playing import Table
from twentyfour.arithmetic.solver import first_answer
from twentyfour.arithmetic.taps import taps_for


def test_a_whole_game_by_roles_names_and_keys(server, visit):
    table = Table(server, visit, format="party", solvable_only=True, quick=True, length=3)
    page = table.join("Ann")
    heard = listen(page)
    table.start(bots=["novice"])
    cards = page.get_by_role("application", name="The cards").get_by_role("button")
    while table.next_layout():
        expect(page.get_by_role("button", name="Slap!")).to_be_focused()
        values = [int(number) for number in re.findall(r"\d+", heard("^Hand")[-1])[1:]]
        page.keyboard.press("Space")
        table.close_race(page)
        expect(cards.first).to_be_focused()
        expect(cards.first).to_have_accessible_name(re.compile(rf"\b{values[0]}$"))
        selected = None
        for left, op, right in taps_for(values, first_answer(values)):
            page.keyboard.type(("" if left == selected else "cvbn"[left]) + op + "cvbn"[right])
            selected = right
        expect(page.get_by_role("region", name="Result")).to_contain_text("You are right")
        assert page.evaluate("document.activeElement.matches('button')")

    expect(page.get_by_role("button", name="Play again")).to_be_focused()
    assert [line.split(":")[0] for line in heard("^Hand")] == [f"Hand {n}" for n in (1, 2, 3)]
    assert len(heard("^You slapped")) == len(heard("^You are right")) == 3
    assert heard("^You are right")[-1].endswith("You have 72 points.")
    assert heard("You win!") == ["You win!"]
    page.keyboard.press("Enter")
    expect(page.get_by_role("region", name="How to play")).to_be_visible()


def test_a_clock_about_to_run_out_is_announced_once(server, visit):
    table = Table(server, visit)
    ann = visit("/healthz", name="Ann")
    table.pages.append(ann)
    # Before the game: a page cannot stop a timer that it started on the real clock.
    ann.clock.install()
    ann.goto(f"/t/{table.code}")
    ann.wait_for_selector(".lobby")
    bo = table.seat("Bo")
    table.start()
    table.next_layout()
    heard = listen(ann)
    server.advance(45)
    bo.do("no_solution")
    expect(ann.get_by_role("timer")).to_have_text(re.compile(r"^1\d s"))
    ann.clock.fast_forward(7_000)
    server.advance(7)
    ann.keyboard.press("h")
    bo.slap()
    table.shown()
    bo.do("give_up")
    table.await_change(ann, "answer")
    ann.clock.fast_forward(3_000)
    assert len(heard("seconds left")) == len(heard("^Bo slaps")) == len(heard("^Bo gives up")) == 1
    assert len(heard("^On the table")) == 1


def test_every_state_of_a_duel_passes_axe(server, visit):
    table = Table(server, visit, deck="courts")
    page = visit(f"/t/{table.code}")
    table.pages.append(page)
    page.get_by_role("textbox", name="Your name").fill("Ann")
    assert_accessible(page)
    page.keyboard.press("Enter")
    page.wait_for_selector(".screen .screen > *")
    table.start(bots=["novice"])
    table.next_with_answer()
    assert_accessible(page)
    table.slap(page)
    page.keyboard.type("c/v8+?")
    expect(page.locator(".typed-value")).not_to_be_empty()
    assert_accessible(page)
    page.keyboard.press("Escape")
    page.keyboard.press("Backspace")
    table.tap(page)
    table.await_change(page, "answer")
    assert_accessible(page)
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("button", name="Pause").wait_for()
    assert_accessible(page)
    page.get_by_role("button", name="Pause").click()
    expect(page.get_by_role("button", name="Resume")).to_be_focused()
    assert_accessible(page)
