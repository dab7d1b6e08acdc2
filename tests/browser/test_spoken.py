"""Answers said aloud, and a child with a grown-up, on the page."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import Table
from tests.browser.repeats import slow


def press(page, name):
    page.get_by_role("button", name=name, exact=True).first.click()


def test_a_shared_screen_opens_on_who_is_playing(server, visit):
    page = visit("/", PHONE, has_touch=True)
    page.get_by_text("Play", exact=True).first.click()
    page.get_by_role("button", name="Share one screen").click()
    expect(page.get_by_role("heading", name="Who is playing?")).to_be_in_viewport()
    expect(page.locator(".invitation")).to_be_hidden()
    page.locator(".lobby-age").last.get_by_text("Child", exact=True).click()
    expect(page.locator(".odds")).to_contain_text("waits 10 s")
    page.get_by_label("Original").check()
    expect(page.locator(".lobby-brief")).to_contain_text("after 20 hands")
    expect(page.locator(".presets")).not_to_contain_text("to the last card")
    page.get_by_label("Say it aloud").check()
    assert_accessible(page)
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    page.get_by_label("Your name").fill("Mum")
    page.get_by_label("Name of a player at this screen").fill("Kit")
    press(page, "Start")
    page.wait_for_selector(".board")
    players = server.table(page.url.rpartition("/")[2]).roster.players()
    assert [(member.name, member.screen) for member in players] == [("Mum", 1), ("Kit", 1)]


def test_two_at_a_phone_judge_and_dispute(server, visit):
    table = Table(server, visit, spoken=True, solvable_only=True)
    page = table.join("Ann", PHONE, has_touch=True)
    table.start(guests=["Bo"])
    table.next_layout()
    table.slap(page, "[aria-label=Ann]")
    assert_accessible(page)
    assert small_targets(page) == []
    press(page, "Wrong")
    table.await_change(page, "answer")
    press(page, "Referee")
    table.await_change(page, "race")
    table.tap(page)
    table.await_change(page, "answer")
    table.next_layout()
    table.slap(page, "[aria-label=Ann]")
    page.keyboard.press("r")
    expect(page.locator(".outcome")).to_contain_text("Ann says it aloud, and is right.")
    assert [len(seat.pile + seat.up) for seat in table.state.seats] == [16, 24]
    table.next_layout()
    table.slap(page, "[aria-label=Ann]")
    press(page, "Wrong")
    table.await_change(page, "answer")
    table.command({"type": "stop"})
    page.goto(f"{page.url}/review?game=1")
    expect(page.locator("[data-hand='2']")).to_contain_text("Ann said aloud")
    # At a shared screen nobody is "you".
    expect(page.locator("[data-hand='3']")).to_contain_text("Ann takes 4 cards as a penalty.")


@pytest.mark.parametrize("size", [PHONE, slow(LAPTOP)], ids=["phone", "laptop"])
@pytest.mark.parametrize("shared", [True, False], ids=["one screen", "two screens"])
def test_a_late_slap_is_no_verdict(server, visit, size, shared):
    table = Table(server, visit, preset="fast", spoken=True, solvable_only=True)
    if shared:
        bo = table.join("Ann", size, has_touch=size == PHONE)
        table.start(guests=["Bo"])
    else:
        ann, bo = table.seat("Ann"), table.join("Bo", size, has_touch=size == PHONE)
        ann.do("start")
    table.next_layout()
    # The rules under the cards are short enough to be read.
    assert bo.locator(".note p").last.evaluate("el => parseFloat(getComputedStyle(el).fontSize)") >= 12
    slap = bo.locator("[aria-label=Bo] .slap").bounding_box()
    if shared:
        table.slap(bo, "[aria-label=Ann]")
    else:
        ann.slap()
        table.shown()
    for name in ("Right", "Wrong"):
        box = bo.get_by_role("button", name=name, exact=True).bounding_box()
        assert any(
            box[at] + box[length] <= slap[at] or slap[at] + slap[length] <= box[at]
            for at, length in (("x", "width"), ("y", "height"))
        ), name


def test_the_dealer_judges_on_the_projector(server, visit):
    table = Table(server, visit, format="party", spoken=True, solvable_only=True)
    wall, phone = table.join("Dee", LAPTOP), table.join("Ann", PHONE)
    table.pages.remove(wall)
    requests = [{"type": "deal", "on": True}, {"type": "add_bot"}, {"type": "start"}]
    table.command(*requests, page=wall)
    wall.locator(".wall-controls .primary").click()
    phone.locator(".board[data-phase=race]").wait_for()
    table.slap(phone)
    expect(phone.locator(".note")).to_contain_text("Say your answer aloud.")
    press(wall, "Right")
    expect(wall.locator(".wall-news")).to_contain_text("Ann says it aloud, and is right.")
