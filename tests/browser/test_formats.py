"""A whole game of each format, through the page."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow
from tests.browser.playing import Table
from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import answers
from twentyfour.rules.state import hand, holding


def expect_piles(page, state):
    for at, seat in enumerate(state.seats):
        expect(page.locator(f"[data-seat='{at}'] .plate-score b")).to_have_text(str(holding(seat)))


def test_a_duel_between_two_browsers(server, visit):
    table = Table(server, visit, quick=True, length=4)
    ann, bo = table.join("Ann"), table.join("Богдан", lang="uk")
    table.start()
    table.next_with_answer()

    table.slap(bo)
    table.type(bo, table.wrong_answer())
    expect(ann.locator(".note")).to_contain_text(f"that makes {sum(hand(table.state))}")
    expect(ann.locator(".note")).to_contain_text("Богдан takes 4 cards as a penalty")
    expect(bo.get_by_role("button", name=re.compile(r"Ще \d с"))).to_be_disabled()
    assert [holding(seat) for seat in table.state.seats] == [16, 24]
    expect_piles(bo, table.state)

    table.slap(ann)
    for step in (".place >> nth=0", ".operator[value='*']", ".place >> nth=1"):
        ann.click(step)
    a, b, *_ = hand(table.state)
    expect(bo.locator(".note .step")).to_have_text(f"{a} · {b} = {a * b}")
    expect(bo.locator(".place.empty")).to_have_count(1)
    ann.get_by_role("button", name="Undo").click()
    expect(bo.locator(".note .step")).to_have_count(0)
    table.tap(ann)
    expect(ann.locator(".overlay")).to_contain_text("Богдан is stuck with the four cards.")

    table.next_layout()
    ann.get_by_role("button", name="Last result").click()
    expect(ann.get_by_role("dialog")).to_contain_text("You are right")
    ann.keyboard.press("Escape")
    before = hand(table.state)
    ann.keyboard.press("o")
    bo.click(".call")
    ann.locator(".place").nth(1).click()
    bo.locator(".pick").first.click()
    table.await_change(ann, "choose")
    table.next_layout()
    assert (hand(table.state)[0], hand(table.state)[3]) == (before[0], before[3])

    table.play_out(ann)
    expect(ann.get_by_role("heading", name="You win!")).to_be_visible()
    expect(bo.get_by_role("heading", name="Перемагає Ann!")).to_be_visible()
    expect(ann.get_by_role("link", name="Review")).to_have_attribute("href", f"/t/{table.code}/review?game=1")
    bo.get_by_role("button", name="Зіграти ще").click()
    expect(ann.locator(".plate-score b")).to_have_text(["20", "20"])


def test_a_trio_on_a_phone_with_cards_in_motion(server, visit):
    table = Table(server, visit, deck="courts10", quick=True, length=3)
    page = table.join("安", PHONE, "zh")
    page.emulate_media(reduced_motion="no-preference")
    table.start(bots=["novice", "novice"])
    table.next_with_answer()
    page.evaluate("""() => {
        window.flown = 0;
        const count = (changes) => { for (const change of changes) flown += change.addedNodes.length; };
        new MutationObserver(count).observe(document.querySelector(".air"), { childList: true });
    }""")
    table.slap(page)
    table.tap(page)
    table.await_change(page, "answer")
    # The layout goes to the opponents, and one card to the middle.
    assert page.evaluate("flown") == 5
    expect_piles(page, table.state)
    table.play_out(page)
    expect(page.get_by_role("heading", name="你赢了！")).to_be_visible()
    assert overflow(page) == (0, 0)


def test_a_game_of_bluff(server, visit):
    table = Table(server, visit, quick=True, length=3, solvable_only=True)
    page = table.join("Ann")
    table.start(bots=["expert"] * 3)
    table.run_until(lambda state: state.seats[0].choices and len(state.slaps) == 3)
    expect(page.locator(".station")).to_contain_text("Choose who must answer.")
    assert_accessible(page)
    second = table.state.slaps[1][0]
    page.locator(".pick").nth(1).click()
    table.await_change(page, "choose")
    assert table.state.answering == second
    table.run_until(lambda state: state.phase == "result")
    expect(page.locator(".overlay")).to_contain_text(re.compile("You (lose|win) the challenge"))

    while table.next_layout():
        table.slap(page)
        expect(page.locator(".slap")).to_have_text(re.compile("Slapped"))
        table.run_until(lambda state: state.phase == "answer")
        if table.state.answering == 0:
            table.type(page)
            table.await_change(page, "answer")
        table.run_until(lambda state: state.phase in ("result", "over"))
    cards = sorted(holding(seat) for seat in table.state.seats)
    expect(page.locator(".podium-step")).to_have_text([re.compile(rf"^\d{n} card") for n in cards])


@pytest.mark.slow
def test_a_party_of_a_hundred_with_a_watcher(server, visit):
    table = Table(server, visit, format="party", solvable_only=True)
    page = table.join("Ann", PHONE)
    for _ in range(3):
        table.command(*[{"type": "add_bot", "level": "novice"}] * 33)
    table.start()
    watcher = table.join("Late")
    expect(watcher.get_by_text("You are watching.")).to_be_visible()

    table.next_layout()
    table.slap(page)
    expect(watcher.locator(".note")).to_contain_text("Ann answers.")
    page.get_by_role("button", name="Give up").click()
    expect(page.locator(".overlay")).to_contain_text("sit out the next hand")
    table.next_layout()
    expect(page.locator(".note")).to_have_text("You are sitting out this hand.")
    expect(page.locator(".slap")).to_be_disabled()
    table.run_until(lambda state: state.phase == "result")

    table.play_out(page)
    expect(page.locator(".standings li").first).to_contain_text("192 points")
    expect(watcher.locator(".standings li")).to_have_count(100)
    expect(watcher.get_by_role("heading", name="Ann wins!")).to_be_visible()
    assert overflow(page) == (0, 0)
    assert_accessible(page)


def test_a_hunt(server, visit):
    table = Table(server, visit, format="hunt", hands={"own": [[2, 3, 6, 9]]})
    page = table.join("Ann", PHONE)
    table.start()
    table.next_layout()
    total = len(answers([2, 3, 6, 9]))
    expect(page.locator(".note")).to_contain_text(f"Answers for 24: 0 of {total}")
    table.tap(page, ("*", ("-", 9, 3), ("-", 6, 2)))
    expect(page.locator(".note")).to_contain_text(f"Answers for 24: 1 of {total}")
    table.type(page, "(6-2)*(9-3)")
    expect(page.locator(".note")).to_contain_text("(6−2)×(9−3) is the same answer as (9−3)×(6−2)")
    table.type(page, "9*3-6/2")
    expect(page.locator(".note")).to_contain_text(f"Answers for 24: 2 of {total}")
    assert_accessible(page)

    page.get_by_role("button", name="I’m done").click()
    page.get_by_role("dialog").get_by_role("button", name="I’m done").click()
    expect(page.get_by_role("list", name="All the answers").get_by_role("listitem")).to_have_count(total)
    page.get_by_role("button", name="Finish").click()
    expect(page.locator(".podium")).to_contain_text("48 points")


def test_a_pupil_tries_again_in_private_and_no_solution_is_final(server, visit):
    table = Table(server, visit, format="class", hands={"own": [[3, 3, 8, 8], [1, 2, 3, 4]]})
    ann, bo = table.seat("Ann"), table.join("Bo", PHONE)
    ann.do("deal", on=False)
    ann.do("hide_ranking", on=True)
    ann.do("start")
    table.next_layout()
    untouched = ann.update["you"]["seats"]
    table.tap(bo, ("+", ("+", 3, 3), ("+", 8, 8)))
    expect(bo.locator(".note")).to_contain_text("that makes 22")
    assert ann.update["you"]["seats"] == untouched
    for _ in range(3):
        bo.get_by_role("button", name="Undo").click()
    table.tap(bo, ("/", 8, ("-", 3, ("/", 8, 3))))
    expect(bo.locator(".note")).to_contain_text("You are right")
    ann.do("answer", text=write(table.answer))
    table.await_change(bo, "work")
    expect(bo.locator("[data-seat='1']")).to_contain_text("24 points")
    expect(bo.locator("[data-seat='0'] .plate-score")).to_be_empty()

    table.next_layout()
    bo.keyboard.type("no")
    expect(bo.locator(".place").last).to_have_attribute("aria-pressed", "true")
    bo.get_by_role("dialog").get_by_role("button", name="No solution").click()
    expect(bo.locator(".note")).to_contain_text("These cards do have a solution.")
    expect(bo.locator(".place:enabled")).to_have_count(0)
    table.run_until(lambda state: state.phase == "over")
    expect(bo.locator(".standings li")).to_have_count(1)
    expect(bo.locator(".standings")).to_contain_text("The standings are hidden.")
