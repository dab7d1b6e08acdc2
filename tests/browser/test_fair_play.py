"""What the page must not let a player get away with."""

from playwright.sync_api import expect

from tests.browser.playing import Table
from tests.browser.test_players import become, press


def test_a_barred_player_does_not_come_back_as_another_of_that_browser(server, visit):
    table = Table(server, visit)
    host, bo = table.seat("Ann"), table.join("Bo")
    host.do("remove", member=2)
    expect(bo.locator(".entrance")).to_contain_text("removed you")
    bo.goto("/players")
    press(bo, "New player")
    become(bo, "Owl", "Cy")
    bo.goto(f"/t/{table.code}")
    expect(bo.locator(".entrance")).to_contain_text("removed you")
    [barred] = host.update["you"]["barred"]
    assert barred["name"] == "Bo"
    host.do("readmit", barred=barred["id"])
    bo.get_by_role("button", name="Try again").click()
    bo.wait_for_selector(".lobby")
    assert [member.name for member in server.table(table.code).roster.players()] == ["Ann", "Cy"]


def test_typing_no_solution_does_not_tell_whether_there_is_one(server, visit):
    table = Table(server, visit, format="class", hands={"own": [[3, 3, 8, 8]]})
    page = table.join("Bo")
    table.start()
    table.next_layout()
    page.get_by_role("button", name="Type the answer").click()
    page.get_by_role("textbox", name="Your answer").fill("3+3+8+8")
    expect(page.locator(".typed-value")).to_contain_text("22")
    page.get_by_role("textbox", name="Your answer").fill("no solution")
    expect(page.locator(".typed-value")).to_have_text("")
