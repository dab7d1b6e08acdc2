"""What Gentle and Fast add to the board."""

import re

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible
from tests.browser.playing import Table
from twentyfour.arithmetic.taps import taps_for
from twentyfour.rules.state import hand


def test_in_a_fast_game_a_touch_is_the_slap_and_the_first_pick(server, visit):
    table = Table(server, visit, preset="fast", solvable_only=True)
    ann = table.join("Ann", PHONE)
    table.seat("Bo")
    table.start()
    table.next_layout()
    assert misfits(ann, "fast") == []
    first = taps_for(hand(table.state), table.answer)[0][0]
    ann.locator(".place").nth(first).tap()
    table.close_race(ann)
    assert table.state.answering == 0
    expect(ann.locator(".place").nth(first)).to_have_attribute("aria-pressed", "true")


def test_a_gentle_duel_with_a_bot_offers_a_hint_and_no_invitation(server, visit, monkeypatch):
    monkeypatch.setattr("twentyfour.bots.bot.Bot.plan", lambda *_: None)
    table = Table(server, visit, preset="gentle")
    page = table.join("Ann", PHONE)
    table.start(bots=["novice"])
    table.next_layout()
    hint = page.get_by_role("button", name="Hint")
    expect(hint).to_have_count(0)
    server.advance(20)
    hint.dblclick()
    expect(page.locator(".table-hints b")).to_have_text(re.compile(r"\d"))
    assert table.state.hints == 1
    assert misfits(page, "hint") == []
    assert_accessible(page)
    table.slap(page)
    expect(page.locator(".table-hints b")).to_be_in_viewport()
    assert misfits(page, "hint-answering") == []
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("region", name="Invitation")).to_be_hidden()
    page.get_by_role("dialog").get_by_text("Invite someone").click()
    expect(page.get_by_role("region", name="Invitation")).to_be_visible()
