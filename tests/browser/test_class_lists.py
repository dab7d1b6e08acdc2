"""The grid in which a teacher puts a class list right."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.scenes import TEACHER, visit_as_teacher
from tests.browser.test_classes import hold, press
from tests.notation.test_name_lists import FILES


def test_a_guess_is_put_right_by_keyboard_and_a_namesake_is_added_with_a_tap(server, visit):
    server.do(TEACHER, "save_profile", {"name": "Ms Oak", "face": "owl"})
    page = visit_as_teacher(visit, "/desk", PHONE)
    press(page, "New class")
    page.get_by_label("Name of the class").fill("4B")
    page.get_by_label("Or open a spreadsheet").set_input_files(FILES / "foreign-heading.csv")
    expect(page.get_by_role("dialog")).to_contain_text(re.compile("4 pupils to add.*Please check"))
    hold(page, "names-grid")
    page.get_by_label("Line 1: Ism Familiya").press("Space")
    page.get_by_label("Column “Familiya”").press("Space")
    expect(page.locator(".names-read li")).to_have_text(["Dilnoza", "Sardor", "Malika"])
    expect(page.get_by_label("Column “Familiya”")).to_be_focused()
    page.get_by_role("checkbox", name="Sardor", exact=True).uncheck()
    press(page, "Save")
    expect(page.locator(".classes-pupils li")).to_have_text(["Dilnoza", "Malika"])

    press(page, "Add pupils")
    page.get_by_label("Pupils’ names").fill("Dilnoza\nMalika\nBo")
    expect(page.get_by_text("1 pupil to add")).to_be_visible()
    page.get_by_label(re.compile("Malika.*In the class already")).click()
    expect(page.get_by_text("2 pupils to add")).to_be_visible()
    press(page, "Save")
    expect(page.locator(".classes-pupils li")).to_have_text(["Dilnoza", "Malika", "Malika #2", "Bo"])
