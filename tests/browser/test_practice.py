"""Practice tells the truth about a hand, whatever the network and other tabs do. And junior puzzles."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.working import (
    assert_sound,
    cards_shown,
    confirm,
    give_up,
    go,
    press,
    solve_hand,
    stored,
    type_answer,
)
from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.learning.levels import hand_level

ATTEMPTS = "**/api/practice/attempts"


def test_a_wrong_tapped_answer_counts_as_a_typed_one_does(visit):
    page = visit("/practice?hand=1,2,3,4")
    page.wait_for_selector(".place")
    page.keyboard.type("c+v+b+n")
    expect(page.locator(".solo-note")).to_contain_text("That makes 10")
    press(page, "Undo")
    page.keyboard.type("b*n")
    expect(page.locator(".solo-verdict")).to_have_text("Right!")
    assert (stored(page)["hands"], stored(page)["unaided"]) == (1, 0)


def test_a_give_up_whose_reply_was_lost_stands(visit):
    page = visit("/practice")
    page.route(ATTEMPTS, lambda route: (route.fetch(), route.abort()), times=1)
    press(page, "Show me")
    confirm(page, "Show me")
    expect(page.locator(".solo-note")).to_contain_text("does not answer")
    solve_hand(page, verdict="Here is how.")
    expect(page.get_by_role("alert")).to_contain_text("finished earlier")
    assert stored(page) == {"hands": 1, "unaided": 0, "seconds": None}


def test_nothing_is_forfeited_without_a_warning_and_a_reload_does_not_undo_it(visit):
    page = visit("/practice?hand=3,3,8,8", PHONE)
    note, dialog = page.locator(".solo-note"), page.get_by_role("dialog")
    press(page, "Show me")
    expect(dialog).to_contain_text("will count as not solved")
    assert_sound(page)
    confirm(page, "Cancel")
    for told in ("can make 24", "Can you make", "Start with"):
        press(page, "Hint")
        expect(note).to_contain_text(told)
    press(page, "Hint")
    expect(dialog).to_contain_text("The next hint is the whole answer")
    confirm(page, "Cancel")
    page.reload()
    expect(note).to_contain_text("Start with")
    give_up(page)
    page.reload()
    expect(page.locator(".solo-verdict")).to_have_text("Here is how.")
    lesson = page.get_by_role("link", name="Learn how: Using fractions")
    expect(lesson).to_have_attribute("href", "/course?kind=fractions")
    assert stored(page) == {"hands": 1, "unaided": 0, "seconds": None}


def test_hints_are_about_the_cards_on_show_while_typing(visit):
    page = visit("/practice?hand=3,3,8,8")
    note = page.locator(".solo-note")
    page.wait_for_selector(".place")
    page.keyboard.type("c+b")
    press(page, "Type the answer", "Hint")
    expect(note).to_have_text("These cards can make 24.")
    page.get_by_role("textbox", name="Your answer").press("Escape")
    expect(note).to_contain_text("cannot reach 24")


def test_a_server_that_hangs_is_remarked_on_and_its_wait_is_not_thinking(visit):
    page = visit("/healthz")
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.goto("/practice?hand=1,2,3,4")
    page.wait_for_selector(".place")
    page.clock.run_for(2000)
    hanging = []
    page.route(ATTEMPTS, lambda route: hanging.append(route), times=1)
    with page.expect_request(ATTEMPTS):
        type_answer(page, "1*2*3*4")
    page.clock.run_for(3500)
    expect(page.locator(".toast")).to_be_visible()
    page.clock.run_for(7000)
    press(page, "Try again")
    expect(page.locator(".solo-verdict")).to_have_text("Right!")
    assert stored(page) == {"hands": 1, "unaided": 1, "seconds": 2.0}


def test_a_child_chooses_a_junior_puzzle_and_a_keen_player_a_level(visit):
    page = visit("/practice", PHONE)
    press(page, "Level 1 of 5")
    page.get_by_label("Make 10").check()
    page.get_by_text("Make your own").click()
    assert_sound(page)
    assert misfits(page, "practice-settings") == []
    press(page, "Done")
    expect(page.get_by_role("heading", level=1)).to_have_text("Make 10")
    expect(page.locator(".operator")).to_have_text(["+", "−"])
    expect(page.get_by_role("button", name="No solution")).to_have_count(0)
    assert misfits(page, "practice-junior") == []
    press(page, "Hint")
    expect(page.locator(".solo-note")).to_contain_text("?")
    solve_hand(page, Puzzle(10, 3, "+-"))
    expect(page.locator(".answer-list b").first).to_contain_text("= 10")

    go(page, "/practice?puzzle=31,3,+-")
    expect(page.get_by_role("alert")).to_contain_text("No hand makes 31")
    press(page, "Puzzle and level")
    page.get_by_label("Classic 24").check()
    page.get_by_label("4 Hard").check()
    press(page, "Done")
    expect(page.get_by_role("button", name="Level 4 of 5")).to_be_visible()
    assert hand_level(cards_shown(page)) in (4, None)
