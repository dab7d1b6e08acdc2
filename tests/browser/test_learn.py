"""Practice, the daily five, the solver and progress."""

import re
from datetime import datetime

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, overflow, small_targets
from tests.browser.repeats import slow
from tests.browser.working import (
    ask,
    assert_sound,
    cards_shown,
    end_unseen,
    give_up,
    go,
    press,
    solve_hand,
    type_answer,
)
from twentyfour.arithmetic.solver import solve


def test_hints_follow_the_steps_to_an_answer_with_fractions(visit):
    page = visit("/practice?hand=3,3,8,8", PHONE)
    note = page.locator(".solo-note")
    press(page, "No solution")
    expect(note).to_contain_text("solution")
    press(page, "Hint")
    expect(note).to_have_text("These cards can make 24.")
    page.keyboard.type("c+v")
    expect(note).to_contain_text("cannot reach 24")
    expect(note).to_be_in_viewport(ratio=1)
    assert_sound(page)
    page.keyboard.type("+b+n")
    expect(note).to_contain_text("That makes 22")
    press(page, "Undo", "Undo", "Undo")
    page.keyboard.type("b/c")
    expect(note).to_contain_text("still make 24")
    press(page, "Hint")
    expect(note).to_contain_text("Can you make 1/3, then divide 8 by it?")
    press(page, "3", "Minus", "8/3", "8", "Divided by", "1/3")
    expect(page.get_by_role("listitem").filter(has_text="Like yours")).to_contain_text("8÷(3−8÷3) = 24")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()
    assert_sound(page)
    go(page, "/progress")
    expect(page.locator(".kinds")).to_have_text("Using fractions0 of 1 on your ownLearn how")
    expect(page.get_by_role("link", name="Learn how")).to_have_attribute(
        "href", re.compile(r"/course\?kind=fraction")
    )


def test_practice_keeps_its_hand_rises_a_level_and_can_be_erased(visit):
    page = visit("/practice", PHONE)
    first = cards_shown(page)
    page.reload()
    assert cards_shown(page) == first
    solve_hand(page)
    for _ in range(2):
        end_unseen(page, [ask(page, "practice_hand")])
    page.keyboard.press("Enter")
    expect(page.get_by_text("Level 2 of 5")).to_be_visible()
    give_up(page)
    expect(page.get_by_role("button", name="Next hand")).to_be_visible()
    page.get_by_role("link", name="Progress").click()
    expect(page.locator(".progress-figures").last).to_contain_text("Hands played4Solved on your own75%")
    assert_sound(page)
    go(page, "/players?records")
    press(page, "Delete this player")
    page.get_by_role("dialog").get_by_role("button", name="Delete this player").click()
    expect(page.locator(".toast")).to_contain_text("is deleted")
    page.get_by_role("link", name="Progress").click()
    expect(page.get_by_text("Nothing here yet")).to_be_visible()
    page.get_by_role("link", name="Practise now").click()
    expect(page.get_by_text("Level 1 of 5")).to_be_visible()


def test_a_bad_hand_is_named_and_an_answer_outlasts_a_lost_connection(visit):
    page = visit("/practice?hand=3,3,8")
    expect(page.get_by_role("alert")).to_contain_text("four cards, not 3")
    press(page, "Next hand")
    cards = cards_shown(page)
    page.context.set_offline(True)
    type_answer(page, solve(cards)[0])
    expect(page.locator(".solo-note")).to_contain_text("does not answer")
    page.context.set_offline(False)
    press(page, "Try again")
    expect(page.locator(".solo-verdict")).to_have_text("Right!")


def test_the_daily_five_survives_a_reload_and_its_result_gives_nothing_away(visit):
    page = visit(
        "/healthz", PHONE, permissions=["clipboard-read", "clipboard-write"], timezone_id="Asia/Shanghai"
    )
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-01T20:00Z"))
    page.goto("/daily")
    first = solve_hand(page)
    assert first == page.request.get("/api/daily/2027-03-02").json()[0]["cards"]
    press(page, "Next hand", "Hint")
    expect(page.locator(".solo-note")).to_contain_text("?")
    end_unseen(page, ask(page, "daily", day="2027-03-02")[2:4], solved=False)
    page.reload()
    expect(page.get_by_role("img", name="Hand 1 of 5: On your own")).to_be_visible()
    solve_hand(page)
    press(page, "Next hand")
    solve_hand(page)
    press(page, "See the result", "Copy the result")
    expect(page.locator(".toast")).to_have_text("Copied.")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert re.fullmatch(r"Twenty-Four · Daily five 2027-03-02\s+✅💡❌❌✅ 3/5 · \d+:\d\d", copied)
    assert_sound(page)
    page.clock.set_fixed_time(datetime.fromisoformat("2027-03-02T20:00Z"))
    page.reload()
    expect(page.locator(".daily-result")).to_contain_text("3 of 5 solved")
    page.get_by_role("link", name="Today, Mar 3").click()
    assert cards_shown(page) != first


def test_the_solver_hints_answers_and_checks(visit):
    page = visit("/solver", PHONE)
    reply = page.locator(".solver-reply")
    press(page, "2", "3", "6", "K", "Take away: King, 13", "9", "Hint")
    expect(reply).to_have_text("These cards can make 24.")
    press(page, "Show the answers")
    expect(reply.locator(".answer-list > li")).to_have_count(len(solve([2, 3, 6, 9])))
    assert_sound(page)
    for answer, verdict in [("9×3−(6+2)", "That makes 19"), ("9×3−6÷2", "Right!")]:
        page.get_by_label("An answer to check").fill(answer)
        press(page, "Check")
        expect(reply).to_have_text(verdict)
    page.get_by_label("An answer to check").fill("9×3−6")
    expect(reply).to_be_empty()
    press(page, "Q", "Q", "A", "A", "Hint")
    expect(reply).to_have_text("These cards can make 24.")
    page.get_by_label("J, Q and K count 10").check()
    page.reload()
    press(page, "Show the answers")
    expect(reply).to_have_text("These cards cannot make 24.")


def test_with_large_text_a_hand_and_its_hint_need_no_scrolling(visit):
    page = visit("/practice", {"width": 180, "height": 320}, "uk")
    hint = page.get_by_role("button", name="Підказка")
    expect(hint).to_be_in_viewport(ratio=1)
    hint.click()
    expect(page.locator(".solo-note")).to_contain_text("можна")
    for part in (".entry-cards", ".solo-note p"):
        expect(page.locator(part)).to_be_in_viewport(ratio=0.99)


def test_the_solver_takes_a_junior_puzzle(visit):
    page = visit("/solver", PHONE)
    reply = page.locator(".solver-reply")
    page.get_by_label("Make 10").check()
    press(page, "2", "5", "7", "Hint")
    expect(reply).to_have_text("These cards can make 10.")
    page.reload()
    press(page, "Show the answers")
    expect(reply.locator(".answer-list > li > p")).to_have_text(["7+5−2 = 10"])
    page.get_by_label("An answer to check").fill("2×5+7")
    press(page, "Check")
    expect(reply).to_contain_text("+ −")
    assert_sound(page)


@pytest.mark.parametrize(("lang", "hint"), [("uk", "Підказка"), slow("zh", "提示")])
def test_every_screen_fits_a_phone_in_other_languages(visit, lang, hint):
    page = visit("/practice", PHONE, lang)
    press(page, hint)
    expect(page.locator(".solo-note")).to_be_in_viewport(ratio=1)
    expect(page.locator("footer a").first).not_to_be_in_viewport()
    for path, part in [
        ("daily", ".solo"),
        ("course", ".map-meadow"),
        ("progress", ".panel"),
        ("solver", ".solver-keys"),
        ("worksheet", ".sheet"),
    ]:
        go(page, f"/{path}")
        page.wait_for_selector(part)
        assert (overflow(page)[0], small_targets(page)) == (0, [])
