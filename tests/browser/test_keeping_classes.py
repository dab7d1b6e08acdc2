"""A teacher's ways back to their classes, and the field for codes."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.test_classes import hold, make_class, press
from twentyfour.store.rescue import beside_server, restore


def test_the_first_class_comes_with_a_code_that_opens_it_and_a_backup_holds_it(visit, tmp_path):
    teacher = make_class(visit, timezone_id="Pacific/Auckland")
    with teacher.expect_response("**/api/classes?zone=Pacific%2FAuckland") as opening:
        press(teacher, "Save")
    assert opening.value.ok
    code = teacher.locator(".recovery-code").inner_text()
    hold(teacher, "first-code")
    teacher.emulate_media(media="print")
    on_paper = teacher.locator("body").inner_text()
    assert (code in on_paper, "Ms Oak" in on_paper, "Ada" in on_paper) == (True, True, False)
    teacher.emulate_media(media="screen")

    teacher.goto("/desk")
    press(teacher, "Keep your recovery code", "link")
    expect(teacher.locator(".recovery-code")).to_have_text(code)
    press(teacher, "I have kept it")
    expect(teacher.locator(".recovery-code")).to_have_count(0)

    other = visit("/")
    other.get_by_label("Have a code?").fill(code)
    press(other, "Join")
    expect(other.get_by_text("Welcome back, Ms Oak!").first).to_be_attached()
    other.goto("/desk")
    expect(other.get_by_role("link", name="4B")).to_be_visible()
    expect(other.get_by_text("Keep your recovery code")).to_have_count(0)

    press(other, "Backup")
    hold(other, "backup")
    with other.expect_download() as download:
        press(other, "Save a backup")
    restore(download.value.path(), tmp_path / "restored")
    with beside_server(tmp_path / "restored") as db:
        assert db.execute("SELECT name FROM classes").fetchall() == [("4B",)]


def test_a_code_of_either_release_is_told_by_its_length_and_a_slip_is_not_taken_for_a_table(visit):
    page = visit("/", PHONE)
    field = page.get_by_label("Have a code?")
    for slip in ("1234 5678 901", "1234 5678 9012 3456 789", "ACE FHJ KM", "ACEFH JKMNP RTWX", "123456"):
        field.fill(slip)
        field.press("Enter")
        expect(page.locator("#join-problem")).to_contain_text("not quite right")
    field.tap()
    press(page, "ABC")
    expect(field).to_have_attribute("inputmode", "text")
    expect(field).to_be_focused()

    # Nothing is asked, since the browser would log each wrong code as an error.
    page.evaluate("""() => {
        const send = dispatchEvent.bind(window);
        window.dispatchEvent = (event) => event.type === "navigation" || send(event);
        history.pushState = (_, __, place) => { window.went = place };
    }""")
    for place, codes in {
        "/c/": ["1234567890", "ACEFHJK", "3479347"],
        "/pupil#": ["123456789O12", "ACEFHJKMN", "347934793479"],
        "/players#": ["12345678901234567890", "ACEFHJKMNPRTWXY"],
    }.items():
        for code in codes:
            field.fill(code)
            field.press("Enter")
            assert page.evaluate("went") == place + code


@pytest.mark.parametrize("server", [{"former_port": 2424}], indirect=True)
def test_at_another_port_the_page_says_why_it_knows_nobody(visit):
    page = visit("/")
    notice = page.get_by_text("this time, not :2424")
    expect(notice).to_be_visible()
    hold(page, "moved")
    page.get_by_role("link", name="Daily five").click()
    expect(notice).to_have_count(0)
    page.goto("/progress")
    expect(notice).to_have_count(1)
    press(page, "Close")
    expect(notice).to_have_count(0)
