"""The teacher's choice of hands, and worksheets on paper."""

import re

import pytest
from click.testing import CliRunner
from playwright.sync_api import expect

from tests.browser.pages import assert_accessible, small_targets
from twentyfour.cli import main


def pages_printed(page, paper):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


def test_the_page_makes_the_same_sheet_as_the_command(visit):
    page = visit("/worksheet")
    status = page.get_by_role("status")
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
    expect(left_out).to_have_text([re.compile("Line 2 is left out: “<img>”")])
    assert_accessible(page)

    def open_file(content):
        with page.expect_file_chooser() as chooser:
            page.get_by_role("button", name="Open a text or CSV file").click()
        chooser.value.set_files({"name": "hands.csv", "mimeType": "text/csv", "buffer": content})

    open_file("Урок\r\nТ;5;5;5\r\n5;5;5;1\r\n".encode("utf-16"))
    expect(hands).to_have_text(["A 5 5 5"])
    expect(left_out).to_have_text(["Line 3 is left out: the same hand as on line 2"])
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
