"""A whole lesson, from the first screen to the CSV."""

import csv
import re

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import open_menu
from tests.browser.pressing import press
from tests.browser.pupils import pupils_at


def join_by_code(visit, code, name):
    page = visit("/", PHONE)
    page.get_by_label("Have a code?").fill(f" {code[:3].lower()} {code[3:]}")
    press(page, "Join")
    page.get_by_label("Your name").fill(name)
    page.keyboard.press("Enter")
    return page


def type_answer(page, text):
    page.wait_for_selector(".board[data-phase=work]")
    field = page.get_by_role("textbox", name="Your answer")
    if not field.is_visible():
        press(page, "Type the answer")
    field.fill(text)
    field.press("Enter")


@pytest.mark.parametrize("server", [{"public_url": "http://school.example"}], indirect=True)
def test_a_lesson_from_the_first_screen_to_the_csv(server, visit):
    teacher = visit("/")
    open_menu(teacher, "teach")
    teacher.get_by_role("button", name="Teach a class").click()
    teacher.get_by_role("button", name="One each").click()
    expect(teacher.get_by_role("img", name="QR code for http://school.example/t/")).to_be_visible()
    code = teacher.url.rpartition("/")[2]
    expect(teacher.get_by_role("region", name="Invitation")).to_contain_text(code)
    teacher.get_by_text("10 chosen hands").click()
    teacher.get_by_label("My own list").check()
    teacher.get_by_label("Type or paste hands").fill("2 3 6 9\n3,3,8,8\nA A A A")

    with pupils_at(server, code) as seat:
        olya, *pupils = [seat(name) for name in ("Оля", *(f"Pupil {number}" for number in range(1, 30)))]
        ming = join_by_code(visit, code, "王小明")
        expect(teacher.get_by_text("31 players. Everyone here?")).to_be_visible()
        assert_accessible(teacher)
        press(teacher, "Start")

        press(teacher, "Deal the cards")
        expect(teacher.get_by_text("Answered: 0 of 31")).to_be_visible()
        type_answer(ming, "2+3+6+9")
        expect(ming.get_by_role("main")).to_contain_text(re.compile("that makes 20", re.IGNORECASE))
        ming.reload()
        type_answer(ming, "9*3-6/2")
        for pupil in pupils[:2]:
            pupil.do("answer", text="2*(6+9-3)")
        expect(teacher.get_by_text("Answered: 3 of 31")).to_be_visible()
        press(teacher, "Show the answers")
        found = teacher.get_by_role("list", name="The different answers").get_by_role("listitem")
        expect(found).to_contain_text([re.compile("found by 2$"), re.compile("found by 1$")])
        assert (overflow(teacher), small_targets(teacher)) == ((0, 0), [])
        assert_accessible(teacher)

        seat("Late")
        press(teacher, "Next hand")
        expect(teacher.get_by_text("Answered: 0 of 32")).to_be_visible()
        type_answer(ming, "8/3")
        olya.do("answer", text="8+8+3+3")
        expect(ming.get_by_role("main")).to_contain_text("did not use")
        press(teacher, "Show the answers")

        press(teacher, "Next hand")
        expect(teacher.get_by_role("heading", name="Hand 3 of 3")).to_be_visible()
        olya.do("no_solution")
        press(teacher, "Show the answers")
        expect(teacher.get_by_role("main")).to_contain_text("These cards have no solution.")
        press(teacher, "Finish")

    teacher.get_by_role("link", name="Teacher’s report").click()
    expect(teacher.get_by_role("rowheader")).to_have_count(32)
    expect(teacher.get_by_role("heading", level=3).first).to_have_text("Hand 2")
    expect(teacher.locator("details[open] li").filter(has_text="that makes 22")).to_have_text(
        "8+8+3+3 that makes 22 Оля"
    )
    assert_accessible(teacher)
    with teacher.expect_download() as download:
        press(teacher, "Download the report (CSV)")
    assert download.value.suggested_filename == f"twentyfour-{code}-1.csv"
    with download.value.path().open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.reader(file))
    assert rows[0] == ["Name", "Points", "Right", "1) 2, 3, 6, 9", "2) 3, 3, 8, 8", "3) 1, 1, 1, 1"]
    assert rows.index([]) == 33

    teacher.get_by_label("Hide the names").check()
    assert not re.search("Оля|王小明", teacher.get_by_role("main").inner_text())
    expect(teacher.locator("details[open]").get_by_text("8+8+3+3")).to_be_visible()

    ming.get_by_role("link", name="Review").click()
    expect(ming.get_by_role("article").nth(1)).to_contain_text("王小明 8÷3")
    assert "8+8+3+3" not in ming.locator("html").inner_html()
    expect(ming.get_by_role("button", name="Download")).to_have_count(0)
