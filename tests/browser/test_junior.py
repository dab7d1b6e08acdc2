"""A table on junior hands, and what the entry says of them."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.hearing import await_hearing, listen
from tests.browser.pages import PHONE, assert_accessible
from tests.browser.playing import Table

TEN = {"puzzle": [10, 3, "+-"], "own": [[4, 6, 1], [2, 3, 5], [9, 4, 3]]}


def test_a_lesson_of_three_cards_to_make_ten(server, visit):
    table = Table(server, visit, format="class", hands=TEN)
    wall = table.join("")
    table.pages.clear()
    table.command({"type": "deal", "on": True}, page=wall)
    ann = visit(f"/t/{table.code}", PHONE)
    task = "Make 10 from 3 cards, with + −"
    expect(ann.locator(".entrance")).to_contain_text(task)
    ann.get_by_role("textbox").fill("Ann")
    ann.get_by_role("button", name="Join").click()
    expect(ann.locator(".lobby-brief")).to_contain_text(task)
    heard = listen(ann)
    wall.get_by_role("button", name="Start").click()
    expect(ann.locator(".overlay")).to_contain_text("Teacher deals")
    wall.get_by_role("button", name="Deal the cards").click()
    expect(wall.locator(".wall-cards .card")).to_have_count(3)
    expect(wall.locator(".projector > header")).to_contain_text(task)
    expect(ann.locator(".place:enabled")).to_have_count(3)
    expect(ann.locator(".operator")).to_have_text(["+", "−"])
    expect(ann.locator(".note .headline")).to_have_text("Make 10")
    assert misfits(ann, "junior") + misfits(wall, "junior-wall") == []
    assert_accessible(ann)

    ann.keyboard.type("c*")
    expect(ann.locator(".toast")).to_have_text("Use only + − here.")
    ann.keyboard.type("-")
    ann.keyboard.press("Backspace")
    ann.keyboard.type("+vh")
    expect(ann.locator(".toast")).to_have_text("That is 10, but every card must be used.")
    assert heard("^(Minus|Sign undone.|Plus|4 plus 6 equals 10|On the table: 10; Ace, 1.)$") == [
        "Minus",
        "Sign undone.",
        "Plus",
        "4 plus 6 equals 10",
        "On the table: 10; Ace, 1.",
    ]
    ann.keyboard.type("+b")
    expect(ann.locator(".note")).to_contain_text("that makes 11")
    ann.keyboard.type("A*(4+6)")
    expect(ann.locator(".typing input")).to_have_value("A*(4+6)")
    ann.keyboard.press("Enter")
    expect(ann.locator(".note")).to_contain_text("only +")

    for label in ("Show the answers", "Next hand"):
        wall.get_by_role("button", name=label).click()
    expect(ann.locator(".board-title")).to_contain_text("Hand 2 of 3")
    ann.keyboard.type("c+v+b")
    await_hearing(ann, "You are right: 2 plus 3 plus 5 equals 10")
    for label in ("Show the answers", "Next hand", "Show the answers", "Finish"):
        wall.get_by_role("button", name=label).click()
    for page in (ann, wall):
        expect(page.locator(".story")).to_contain_text("Lesson done.")
    expect(ann.locator(".story")).to_contain_text("You solved 1 hand.")


def test_a_junior_party_and_hunt_on_the_wall_and_in_ukrainian(server, visit):
    table = Table(server, visit, format="party", hands={"puzzle": [12, 3, "+-*/"], "own": [[1, 3, 4]] * 2})
    wall = table.join("")
    table.pages.clear()
    table.command({"type": "deal", "on": True}, page=wall)
    page = table.join("Оля", PHONE, "uk")
    table.command({"type": "add_bot", "level": "novice"}, {"type": "start"}, page=wall)
    wall.get_by_role("button", name="Deal the cards").click()
    expect(wall.locator(".wall-news")).to_contain_text("See 12? Slap!")
    table.shown()
    table.slap(page)
    heard, keys = listen(page), page.devtools

    def press(*pairs):
        for key, code in pairs:
            for kind in ("keyDown", "keyUp"):
                text = {"text": key} if kind == "keyDown" else {}
                keys.send("Input.dispatchKeyEvent", {"type": kind, "key": key, "code": code, **text})

    press(("с", "KeyC"), ("ч", "KeyX"), ("м", "KeyV"), (".", "Slash"), ("и", "KeyB"))
    assert heard("^1 помножити на 3 дорівнює 3$|^3 поділити на 4|^Це не 12") == [
        "1 помножити на 3 дорівнює 3",
        "3 поділити на 4 дорівнює 3/4",
        "Це не 12. Зробіть крок назад.",
    ]
    for _ in range(2):
        page.keyboard.press("Backspace")
    press(("т", "KeyN"), ("*", "Digit8"), ("3", "Digit3"))
    expect(page.locator(".typing input")).to_have_value("т*3")
    expect(wall.locator(".typed-so-far")).to_have_text("т×3")
    page.keyboard.type("*4\n")
    expect(wall.locator(".wall-news")).to_contain_text("Оля is right")

    hunt = {"format": "hunt", "hands": TEN}
    table.command({"type": "stop"}, {"type": "lobby"}, {"type": "configure", "options": hunt}, page=wall)
    expect(wall.locator(".left-out")).to_contain_text("4\u00a06\u00a0A")
    table.command({"type": "start"}, page=wall)
    wall.get_by_role("button", name="Deal the cards").click()
    expect(page.locator(".note")).to_contain_text("Розв’язки для 10: 0 з 1")
    table.tap(page, ("+", ("+", 2, 3), 5))
    expect(page.locator("[data-seat='0']")).to_contain_text("24")
