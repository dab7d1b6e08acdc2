from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import Table
from tests.browser.pupils import pupils_at
from twentyfour.arithmetic.solver import solve
from twentyfour.locales import school_signs
from twentyfour.rules.state import hand
from twentyfour.tables.record import faults, read_record


def test_a_duel_is_told_layout_by_layout_and_can_be_downloaded_and_tried_again(server, visit):
    table = Table(server, visit, solvable_only=True)
    page = table.join("Ann", PHONE)
    with pupils_at(server, table.code) as seat:
        bob = seat("<i>Bob</i>")
        table.start()
        table.next_layout()
        cards, wrong = hand(table.state), table.wrong_answer()
        answer, *missed = solve(cards)
        server.advance(2.5)
        bob.do("slap", ms=2250)
        bob.do("answer", text=wrong)
        table.shown()
        table.slap(page)
        table.type(page, answer)
        table.await_change(page, "answer")
        table.next_layout()
        table.command({"type": "stop"})

    page.get_by_role("link", name="Review").click()
    first = page.get_by_role("article").first
    # The wrong answer came first, though the right one was quicker in its own race.
    expect(first.get_by_role("listitem").first).to_contain_text(
        f"<i>Bob</i> {school_signs('en', wrong)} that makes"
    )
    expect(first).to_contain_text("2.3 s")
    expect(first).to_contain_text("<i>Bob</i> takes 4 cards as a penalty.")
    for shown in (answer, *missed):
        expect(first).to_contain_text(school_signs("en", shown))
    expect(page.get_by_role("listitem").first).to_have_text("Ann 14 cards Winner")
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the game").click()
    assert faults(read_record(download.value.path().read_text(encoding="utf-8"))) == []

    first.get_by_role("link", name="Try it again").click()
    expect(page).to_have_url(f"/practice?hand={','.join(map(str, cards))}&table={table.code}&game=1")
    page.get_by_role("link", name="Back to the review").click()
    page.get_by_label("Only those I did not solve").check()
    expect(page.get_by_role("heading", level=3)).to_have_text(["Layout 2"])

    page.goto(f"/t/{table.code}/review?game=2")
    expect(page.get_by_role("heading", name="This table has no such finished game.")).to_be_visible()
