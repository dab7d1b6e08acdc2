import re
import socket

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import Table, open_menu
from tests.browser.pressing import press
from twentyfour.server import network

KEY = "七只绿色的小猫在跑"


@pytest.fixture
def names(monkeypatch):
    """What the computer is called on its network."""
    found = ["192.0.2.7", "attic.local"]
    monkeypatch.setattr(network, "names", lambda: found)
    return found


def test_letting_phones_join_trying_another_address_and_closing_again(server, visit, names, monkeypatch):
    monkeypatch.setattr(network, "windows_program", lambda: r"C:\Games\twentyfour.exe")
    page = Table(server, visit).join("Hal")
    other_tab = page.new_tab()
    other_tab.goto(page.url)
    for tab in (other_tab, page):
        expect(tab.get_by_role("button", name="Let phones join")).to_have_accessible_description(
            re.compile("opens the game.* to everyone on your network")
        )
    press(page, "Let phones join")
    for tab in (page, other_tab):
        expect(tab.get_by_role("img", name="QR code for http://192.0.2.7:")).to_be_visible()
    page.set_viewport_size(PHONE)
    press(page, "A phone cannot get in?")
    expect(page.get_by_role("dialog")).to_contain_text(f"allow port {server.server.port}")
    expect(page.get_by_role("dialog")).to_contain_text(r'name=all dir=in program="C:\Games\twentyfour.exe"')
    assert_accessible(page)
    assert (small_targets(page), overflow(page)[0]) == ([], 0)
    with page.expect_response("**/qr.svg?link=1*") as picture:
        page.get_by_text("attic.local").click()
    assert picture.value.ok
    expect(other_tab.get_by_role("img", name="QR code for http://attic.local:")).to_be_visible()
    page.keyboard.press("Escape")
    keep_out = page.get_by_role("button", name="Keep phones out again")
    expect(keep_out).to_have_accessible_description("No phone has got in yet.")
    socket.create_connection(("127.0.0.2", server.server.port), source_address=("127.0.0.3", 0)).close()
    expect(keep_out).to_have_accessible_description("Phones can join: one has got in.")
    press(page, "Keep phones out again")
    expect(page.get_by_role("button", name="Let phones join")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)


def test_a_lobby_on_no_network_says_so_and_looks_for_phones_only_until_the_game(server, visit, names):
    names.clear()
    table = Table(server, visit)
    page = table.join("Hal")
    page.clock.install()
    press(page, "Let phones join")
    expect(page.get_by_text("This computer is on no network")).to_be_visible()
    names.append("192.0.2.7")
    press(page, "Try again")
    expect(page.get_by_role("img", name="QR code for http://192.0.2.7:")).to_be_visible()
    expect(page.get_by_role("button", name="Keep phones out again")).to_be_visible()
    table.start(guests=["Ida"])
    page.evaluate("() => { window.asked = []; window.fetch = async (url) => asked.push(String(url)); }")
    page.clock.run_for(4000)
    assert page.evaluate("asked") == []


def test_stopping_the_program(server, visit):
    page = visit()
    open_menu(page, "teach")
    press(page, "Stop the program")
    press(page, "Cancel")
    assert not server.server.stop.is_set()
    press(page, "Stop the program")
    press(page, "Stop")
    expect(page.get_by_role("heading", name="Twenty-Four has stopped")).to_be_focused()
    expect(page.locator("button, a, select")).to_have_count(0)
    assert server.server.stop.is_set()


def test_the_first_screen_follows_a_program_that_is_stopped_elsewhere_and_started_again(server, visit):
    page = visit()
    open_menu(page, "teach")
    expect(page.get_by_role("button", name="Stop the program")).to_be_visible()
    server.stop()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("heading", name="Twenty-Four has stopped")).to_be_visible()
    server.start()
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()


@pytest.mark.parametrize("server", [{"key": KEY}], indirect=True)
def test_the_key_is_asked_for_once_and_a_guest_needs_none(server, visit):
    page = visit(size=PHONE)
    press(page, "Play")
    friends = page.get_by_role("button", name="Play with friends")
    friends.click()
    expect(page.get_by_label("Key", exact=True)).to_be_focused()
    assert_accessible(page)
    page.keyboard.press("Escape")
    friends.click()
    for key, hint in (("a guess", "asks for a key"), (KEY, "That is not the key")):
        expect(page.get_by_role("dialog").last).to_contain_text(hint)
        page.get_by_label("Key", exact=True).fill(key)
        page.keyboard.press("Enter")
    page.wait_for_url("**/t/*")
    expect(visit(page.url, name="Ann").get_by_role("region", name="Invitation")).to_be_visible()
    page.goto("/")
    press(page, "Play")
    friends.click()
    page.wait_for_url("**/t/*")


@pytest.mark.parametrize("server", [{"public_url": "https://example.org/a/path"}], indirect=True)
def test_under_a_path_behind_a_proxy(server, visit):
    page = visit(server.url)
    open_menu(page, "play")
    page.get_by_role("button", name="Play with friends").click()
    page.wait_for_url(f"{server.url}/t/*")
    page.wait_for_selector(".lobby")
    page.reload()
    invitation = page.get_by_role("region", name="Invitation")
    expect(invitation).to_contain_text("Go to example.org/a/path")
    page.wait_for_function("document.querySelector('.invitation img').naturalWidth > 0")
    expect(invitation.get_by_role("button", name="phone")).to_have_count(0)
    with page.expect_response("**/api/server"):
        page.get_by_role("link", name="24: first screen").click()
    open_menu(page, "teach")
    expect(page.get_by_role("button", name="Teach a class")).to_be_visible()
    expect(page.get_by_role("button", name="Stop the program")).to_have_count(0)
