"""The host's say over who is at the table, and what a lost network or a pause costs: nothing."""

import re

from playwright.sync_api import expect

from tests.browser.cable import cable_to
from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible
from tests.browser.playing import Table
from tests.browser.pressing import button
from tests.browser.pupils import pupils_at
from twentyfour.arithmetic.expression import write
from twentyfour.rules.state import holding


def test_watching_removing_barring_readmitting_locking_and_leaving(server, visit):
    table = Table(server, visit, format="hunt", hands={"own": [[1, 1, 1, 1], [2, 3, 6, 9]]})
    host, bo = table.join(""), table.join("Bo", PHONE)
    expect(host.locator(".left-out")).to_contain_text(re.compile(r"a hunt leaves them out: A\sA\sA\sA\.$"))
    expect(bo.get_by_role("list", name="Others")).to_have_text("Teacher")
    expect(bo.get_by_role("list", name="Others").locator(".portrait")).to_be_visible()

    def put_out(way):
        button(host, "Remove Bo").click()
        button(host, way).click()
        expect(bo.get_by_role("heading", name="The host has removed you")).to_be_visible()

    bo.get_by_label("I will only watch").check()
    expect(host.get_by_role("listitem").filter(has_text="Bo")).to_contain_text("Watching")
    expect(bo.get_by_role("button", name="Remove")).to_have_count(0)
    put_out("Remove")
    expect(host.get_by_role("list", name="Others")).to_be_focused()
    button(bo, "Try again").click()
    put_out("Remove and bar")
    with bo.expect_navigation():
        button(bo, "Try again").click()
    expect(bo.locator(".entrance")).to_contain_text("removed you")
    host.get_by_text("Barred").click()
    assert_accessible(host)
    button(host, "Let back: Bo").click()
    expect(host.get_by_text("Barred")).to_be_hidden()
    host.get_by_label("Lock the table").check()
    expect(host.get_by_text("Locked", exact=True)).to_be_visible()
    button(bo, "Try again").click()
    expect(bo.get_by_role("heading", name="The host has locked this table.")).to_be_visible()
    host.get_by_label("Lock the table").uncheck()
    expect(host.get_by_text("Locked", exact=True)).to_be_hidden()
    button(bo, "Try again").click()
    button(bo, "Leave").click()
    button(bo, "Leave the table").click()
    expect(bo.locator(".entrance")).to_contain_text("You have left the table.")
    expect(button(host, "Remove Bo")).to_be_hidden()


def test_someone_who_comes_back_in_another_browser_is_given_their_seat(server, visit):
    table = Table(server, visit)
    ann = table.join("Ann", PHONE)
    with pupils_at(server, table.code) as join:
        bo = join("Bo")
        table.start()
        table.next_layout()
        server.run(bo.client.close())
        expect(ann.locator(".overlay")).to_contain_text("Waiting for Bo")
        stranger = join("Cy")
        expect(ann.locator(".overlay")).to_contain_text("Cy has come, and Bo is away.")
        assert misfits(ann, "seat-offer") == []
        button(ann, "No").click()
        expect(ann.locator(".returning")).to_have_count(0)

        again = join("Bo")
        button(ann, "Yes, give the seat back").click()
        expect(ann.locator(".overlay")).to_have_count(0)
        again.do("no_solution")
        expect(ann.locator("[data-seat='1']")).to_contain_text("no solution")

        server.run(again.client.close())
        button(ann, "Menu").click()
        button(ann, "Give Bo their seat back").click()
        button(ann, "Cy").click()
        expect(button(ann, "Remove Cy")).to_be_hidden()
        server.run(stranger.client.catch_up())
        assert server.table(table.code).attendance.here(server.table(table.code).roster.seats[1])


def test_a_silent_network_costs_an_answer_nothing(server, visit):
    table = Table(server, visit)
    with cable_to(server) as cable:
        page = table.join("Ann", PHONE)
        table.start(bots=["novice"])
        table.next_with_answer()
        table.slap(page)
        cable.cut()
        table.tap(page)
        # Left to its usual pace, the page would take 9 s.
        expect(page.locator(".reconnecting")).to_contain_text("Your answer is kept.", timeout=4000)
        expect(page.locator(".place.empty")).to_have_count(3)
        cable.mend()
        expect(page.locator(".overlay")).to_contain_text("You are right")
        assert holding(table.state.seats[0]) == 18


def test_a_pause_and_a_reload_keep_what_was_entered_and_others_watch_the_typing(server, visit):
    table = Table(server, visit)
    ann, bo = table.join("Ann"), table.join("Bo", PHONE)
    table.start()
    table.next_with_answer()
    table.slap(bo)
    text = f"({write(table.answer)})"
    bo.keyboard.type(text[:4])
    expect(ann.locator(".typed-so-far")).to_contain_text(text[:2])
    ann.goto("/healthz")
    expect(bo.locator(".place .back")).to_have_count(4)
    ann.go_back()
    expect(bo.locator(".typing input")).to_be_focused()
    bo.keyboard.type(f"{text[4:]}\n")
    expect(ann.locator(".overlay")).to_contain_text("Bo is right")

    table.command({"type": "stop"}, {"type": "lobby"}, {"type": "configure", "options": {"format": "class"}})
    table.start()
    table.next_layout()
    bo.keyboard.type("c+v*")
    table.command({"type": "pause", "on": True})
    expect(bo.locator(".place .back")).to_have_count(4)
    table.command({"type": "pause", "on": False})
    expect(bo.locator(".place.empty")).to_have_count(1)
    bo.keyboard.type("b")
    expect(bo.locator(".place.empty")).to_have_count(2)


def test_another_player_of_this_browser_is_a_tap_from_a_seat(server, visit):
    page = Table(server, visit).join("Ann")
    page.evaluate("""async () => {
        const main = document.querySelector("script[type=module]").src;
        const { keepPlayer } = await import(new URL("lib/player.js", main));
        keepPlayer({ token: "a".repeat(32), name: "Bo", face: "fox" });
    }""")
    page.reload()
    button(page, "Add Bo").click()
    expect(page.get_by_label("Name of a player at this screen")).to_have_value("Bo")
    expect(button(page, "Add Bo")).to_be_hidden()
