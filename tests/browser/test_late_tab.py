"""A tab hears of another's changes to localStorage a moment late."""

from playwright.sync_api import expect

# As the storage is left if this tab saved Bo's sprint just after another had deleted him.
DELETED_ELSEWHERE = """() => {
    Object.assign(localStorage, { "twentyfour.shelves": "", "twentyfour@bo.own.sprint": "{}" });
    dispatchEvent(new Event("storage"));
}"""


def test_what_a_tab_saved_for_a_player_who_had_just_gone_is_cleared(visit):
    page = visit("/healthz")
    players = {"twentyfour.shelves": ",bo", "twentyfour.shelf": "bo", "twentyfour@bo.name": "Bo"}
    page.evaluate("(players) => { Object.assign(localStorage, players) }", players)
    page.goto("/solver")
    expect(page.locator(".whoami")).to_have_text("Bo")
    page.evaluate(DELETED_ELSEWHERE)
    expect(page.locator(".whoami")).to_have_text("Guest")
    assert "@bo" not in page.evaluate("JSON.stringify(localStorage)")
