"""The teacher's choice of hands, and worksheets on paper."""

import re
from io import BytesIO

import pytest
from click.testing import CliRunner
from openpyxl import Workbook
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, small_targets
from twentyfour.cli import main


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_the_page_makes_the_same_sheet_as_the_command(visit):
    page = visit("/worksheet")
    status = page.get_by_role("status")
    expect(page.get_by_label("Whole numbers only")).to_be_checked()
    page.get_by_label("Whole numbers only").uncheck()
    expect(status).to_have_text("566 hands fit this choice.")
    page.get_by_label("Highest card").select_option("3")
    expect(status).to_contain_text("Only 6 hands fit")
    expect(page.get_by_role("button", name="Print")).to_be_disabled()
    page.get_by_label("Lowest card").select_option("4")
    expect(page.get_by_label("Highest card")).to_have_value("4")
    page.get_by_label("Difficulty from").select_option(label="Very hard")
    expect(status).to_have_text("No hand fits this choice. Widen it.")
    page.get_by_label("Highest card").select_option(label="K")
    page.get_by_label("Difficulty from").select_option(label="Medium")
    page.get_by_label("J, Q and K count 10").check()
    page.get_by_label("Whole numbers only").check()
    page.get_by_label("How many hands").fill("0")
    expect(status).to_have_text("Ask for 1 to 200 hands.")
    page.get_by_label("How many hands").fill("20")
    page.get_by_label("Set number").fill("7")
    options = "--lowest 4 --courts-ten --easiest 0.4 --whole-numbers --count 20 --seed 7"
    key = CliRunner().invoke(main, f"--lang en worksheet {options}".split()).stdout.split("\f")[1]
    hands = [" ".join(hand.split()) for hand in re.findall(r"\d+\. (.{11})   ", key)]
    expect(page.locator(".sheet-key b")).to_have_text(hands)
    assert_accessible(page)
    assert small_targets(page) == []
    assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [3, 3]


def test_a_list_is_pasted_or_opened_and_its_bad_rows_are_named(visit):
    page = visit("/worksheet")
    hands, left_out = page.locator(".sheet-key b"), page.locator(".choice-left-out li")
    page.get_by_label("My own list").check()
    page.get_by_label("Type or paste hands").fill("3 3 8 8\n1 2 3 <img>\nA, K, 2, 2")
    expect(hands).to_have_text(["3 3 8 8", "A K 2 2"])
    expect(left_out).to_have_text([re.compile(r"“1 2 3 <img>” \(line 2\) is left out: “<img>”")])
    assert_accessible(page)

    def open_file(content, name="hands.csv"):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Open a file").click()
        chooser.value.set_files({"name": name, "mimeType": "application/octet-stream", "buffer": content})

    open_file("Урок\r\nТ;5;5;5\r\n5;5;5;1\r\n".encode("utf-16"))
    expect(hands).to_have_text(["A 5 5 5"])
    repeated = "“5;5;5;1” (line 3) is left out: the same hand as on line 2"
    expect(left_out).to_have_text([re.compile("Line 1 .*title.*Урок"), repeated])
    workbook, saved = Workbook(), BytesIO()
    workbook.active.append([2, 3, 6, 9])
    workbook.save(saved)
    open_file(saved.getvalue(), "hands.xlsx")
    expect(hands).to_have_text(["2 3 6 9"])
    open_file(b"[\n [1,\n 5,\n 5,\n 5]\n]", "hands.json")
    expect(hands).to_have_text(["A 5 5 5"])
    open_file(b"Monday\n")
    expect(page.get_by_role("status")).to_contain_text("This file has no hand in it.")
    open_file(b"1 2 3 4\n" * 20_000)
    expect(page.get_by_role("status")).to_contain_text("at most 150 KB")
    page.reload()
    expect(page.get_by_label("Type or paste hands")).to_have_value("1 5 5 5")


@pytest.mark.parametrize("lang", ["en", "uk", "zh"])
def test_ten_hands_fill_one_page_under_the_longest_heading(browser, tmp_path, lang):
    sheet = tmp_path / "sheet.html"
    options = f"--lang {lang} worksheet --seed 999999 --highest 13 --unsolvable --html"
    CliRunner().invoke(main, [*options.split(), str(sheet)])
    with browser.new_page() as page:
        page.goto(sheet.as_uri())
        assert [pages_printed(page, paper) for paper in ("A4", "Letter")] == [2, 2]


def test_the_set_outlasts_the_own_list_and_a_lost_connection_and_print_waits_for_a_change(visit):
    page = visit("/worksheet")
    hands = page.locator(".sheet-key b")
    expect(hands).to_have_count(10)
    before = hands.all_text_contents()
    page.get_by_label("My own list").check()
    page.get_by_label("Type or paste hands").fill("3 3 8 8")
    expect(hands).to_have_count(1)
    page.context.set_offline(True)
    page.get_by_label("Pick for me").check()
    expect(page.get_by_role("status")).to_contain_text("does not answer")
    page.context.set_offline(False)
    page.get_by_role("button", name="Try again").click()
    expect(hands).to_have_text(before)

    page.evaluate(
        "() => { print = () => (document.title = document.querySelectorAll('.sheet-key b').length) }"
    )
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    page.get_by_label("How many hands").fill("3")
    page.get_by_role("button", name="Print").click()
    page.emulate_media(media="print")
    expect(page.locator(".sheet-key")).to_be_hidden()
    page.clock.resume()
    expect(page).to_have_title("3")


def test_a_junior_sheet_is_one_tap_and_its_parts_and_own_list_can_be_chosen(visit):
    page = visit("/worksheet")
    sheet, hands = page.locator(".sheet-tasks"), page.locator(".sheet-key b")
    page.get_by_label("Make 10").check()
    expect(sheet).to_contain_text("Make 10. Use each card once, with + − and brackets.")
    page.get_by_text("Make your own").click()
    page.get_by_label("Target").fill("12")
    page.get_by_label("Times").check()
    expect(sheet).to_contain_text("Make 12. Use each card once, with + − × and brackets.")
    assert_accessible(page)
    assert small_targets(page) == []
    page.get_by_label("My own list").check()
    page.get_by_label("Type or paste hands").fill("2 3 6\n1 2 3 4")
    expect(hands).to_have_text(["2 3 6"])
    expect(page.locator(".choice-left-out")).to_contain_text("3 cards, not 4")
    page.reload()
    expect(sheet).to_contain_text("Make 12")
