"""How a game ends, and the reactions between its hands."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import LAPTOP, PHONE, assert_accessible
from tests.browser.playing import Table
from tests.browser.pupils import pupils_at
from twentyfour.arithmetic.expression import write
from twentyfour.tables.attendance import GRACE_SECONDS
from twentyfour.tables.reactions import SECONDS_APART

HANDS = {"own": [[2, 3, 6, 9], [3, 3, 8, 8]]}
# Confetti is soon gone, so each shower is counted.
COUNT_SHOWERS = """() => {
    window.showers = 0;
    const isShower = (node) => node.matches(".confetti");
    const count = (change) => (showers += [...change.addedNodes].filter(isShower).length);
    new MutationObserver((changes) => changes.forEach(count)).observe(document.body, { childList: true });
}"""


def test_a_win_has_its_story_and_a_stopped_or_scoreless_game_has_no_winner(server, visit):
    table = Table(server, visit, format="party", hands=HANDS)
    ann, bo = table.join("Ann", PHONE), table.join("Bo", PHONE)
    ann.evaluate(COUNT_SHOWERS)

    def win_a_hand():
        table.start()
        table.next_layout()
        server.advance(3)
        table.win()
        table.shown()

    win_a_hand()
    bravo = bo.get_by_role("button", name="Well done!")
    bravo.click()
    expect(ann.locator(".reactions-heard")).to_have_text("Bo")
    table.next_layout()
    expect(ann.locator(".reactions-heard > *, .reactions")).to_have_count(0, timeout=1000)
    table.run_until(lambda state: state.phase == "over")
    expect(ann.locator(".overlay h2")).to_have_text("You win!")
    for words in ("A first win!", "Your quickest: ", "You solved 1 hand."):
        expect(ann.locator(".story")).to_contain_text(words)
    expect(bo.locator(".story")).to_contain_text("Quickest: Ann, ")
    again = ann.get_by_role("link", name="Try again: 3 3 8 8")
    expect(again).to_have_attribute("href", "/practice?hand=3,3,8,8")
    assert misfits(ann, "story") == []
    assert_accessible(ann)

    ann.get_by_role("button", name="Menu").click()
    ann.get_by_label("Mute reactions").check()
    expect(ann.locator(".reactions")).to_have_count(0)
    server.advance(SECONDS_APART)
    bravo.click()
    expect(bo.locator(".reactions-heard")).to_have_text("Bo")
    assert ann.locator(".reactions-heard > *").count() == 0
    ann.get_by_label("Allow reactions").uncheck()
    expect(bravo).to_be_hidden()
    ann.keyboard.press("Escape")

    win_a_hand()
    table.command({"type": "stop"})
    expect(ann.locator(".overlay h2")).to_have_text("You ended the game.")
    expect(bo.locator(".overlay h2")).to_have_text("Ann ended the game.")
    table.start()
    table.run_until(lambda state: state.phase == "over")
    expect(ann.locator(".overlay h2")).to_have_text("Game over")
    expect(ann.locator(".story")).to_have_text("Learn a way to find answers")
    assert ann.evaluate("showers") == 1


def test_a_shared_screens_review_uses_names_and_its_reader_stays_in_the_next_game(server, visit):
    table = Table(server, visit, solvable_only=True)
    shared, cy = table.join("Ann"), table.join("Cy", PHONE)
    table.start(guests=["Bo"])
    table.next_layout()
    shared.keyboard.press("s")
    table.close_race(shared)
    table.type(shared)
    table.await_change(shared, "answer")
    table.command({"type": "stop"})
    shared.get_by_role("link", name="Review").click()
    expect(shared.locator("article")).to_contain_text("Bo takes 2 cards.")
    expect(cy.locator(".line-up")).to_have_text("Next: Trio, with Ann, Cy and Bo.")
    server.advance(GRACE_SECONDS)
    cy.get_by_role("button", name="Play again").click()
    expect(cy.locator(".overlay")).to_contain_text("Waiting for Ann and Bo")
    expect(shared.get_by_role("link", name="Go to the game")).to_be_visible()


WAKE_LOCKS = """() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
}"""


def test_screens_stay_awake_until_the_end_and_the_wall_shows_what_broke_a_tie(server, visit):
    table = Table(server, visit, format="party", hands={"own": [[2, 3, 6, 9], [3, 3, 8, 8], [1, 2, 3, 4]]})
    wall = table.join("Teacher", LAPTOP)
    table.pages.remove(wall)
    ann, bo = table.join("Ann", PHONE), table.seat("Bo")
    for page in (wall, ann):
        page.evaluate(WAKE_LOCKS)
    table.command({"type": "deal", "on": True}, {"type": "start"}, page=wall)
    wall.get_by_role("button", name="Deal the cards").click()
    ann.locator(".board[data-phase=race]").wait_for()
    table.win()
    for right in (True, False):
        table.shown()
        wall.get_by_role("button", name="Next hand").click()
        table.await_change(ann, "result")
        bo.slap()
        bo.do("answer", text=write(table.answer) if right else table.wrong_answer())
    table.shown()
    assert [page.evaluate("locks") for page in (wall, ann)] == [1, 1]
    wall.get_by_role("button", name="Finish").click()
    for told in (wall.locator(".wall-news"), ann.locator(".overlay")):
        expect(told).to_contain_text("Level on points, so fewest cards taken wins: 0 against 4.")
    expect(ann.locator(".line-up")).to_have_text("Next: Party, with Ann and Bo.")
    expect(wall.locator(".wall-leaders li")).to_have_text(["Ann 0 cards 24", "Bo 4 cards 24"])
    assert [page.evaluate("locks") for page in (wall, ann)] == [0, 0]
    assert misfits(wall, "wall-tie") + misfits(ann, "tie") == []


def test_a_stand_in_is_credited_on_the_podium_and_a_review_says_a_name_once(server, visit):
    table = Table(server, visit, quick=True, length=5)
    ann = table.join("Ann", PHONE)
    with pupils_at(server, table.code) as seat:
        kid = seat("Kid")
        table.start()
        table.next_layout()
        server.advance(3)
        kid.do("slap", ms=2500)
        kid.do("give_up")
        table.command({"type": "remove", "member": kid.client.member})
    table.run_until(lambda state: state.phase == "over")
    expect(ann.locator(".overlay h2")).to_have_text("Bot for Kid wins!")
    expect(ann.locator(".podium li").first).to_contain_text("Bot for Kid")
    assert misfits(ann, "stand-in") == []
    ann.get_by_role("link", name="Review").click()
    expect(ann.locator(".review-attempts li").first).to_contain_text("Kid gives up.")
    assert ann.locator(".review-attempts li").first.text_content().count("Kid") == 1
