"""A teacher's desk and a pupil's page, from the list of names to the term view."""

import json
import re
import shutil

import pytest
from playwright.sync_api import expect

from scripts.record_store import RELEASED, TOKEN
from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible
from tests.browser.playing import open_menu
from tests.browser.scenes import open_class, visit_as_teacher
from twentyfour.arithmetic.solver import solve
from twentyfour.rules.state import hand
from twentyfour.store.database import FILE_NAME

NAMES = "Class 4B\nFirst name,Last name\nAda,Lee\nОленка,Коваль\nAda,Lee\n张,伟\n<b>Bo</b>,\n"


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=isinstance(name, str)).last.click()


def hold(page, name):
    assert_accessible(page)
    assert misfits(page, name) == []


def type_answer(page, text):
    field = page.get_by_role("textbox", name="Your answer")
    if not field.is_visible():
        press(page, "Type the answer")
    field.fill(text)
    field.press("Enter")


def make_class(visit, **options):
    teacher = visit("/", **options)
    open_menu(teacher, "teach")
    press(teacher, re.compile("Teacher’s desk"), "link")
    teacher.locator("[data-screen=desk]").get_by_role("textbox").fill("Ms Oak")
    press(teacher, "Owl")
    press(teacher, "New class")
    teacher.get_by_label("Name of the class").fill("4B")
    teacher.get_by_label("Pupils’ names").fill(NAMES)
    expect(teacher.get_by_text("5 pupils to add")).to_be_visible()
    expect(teacher.get_by_label("Line 1: Class 4B")).not_to_be_checked()
    return teacher


def codes_of(teacher):
    press(teacher, "Print the cards", "link")
    expect(teacher.locator(".cards-code")).to_have_count(5)
    return teacher.locator(".cards-code").all_inner_texts()


@pytest.mark.slow
def test_from_a_list_of_names_to_the_next_lesson(server, visit):
    teacher = make_class(visit)
    hold(teacher, "names")
    press(teacher, "Save")
    expect(teacher.locator(".classes-pupils li")).to_have_text(
        ["Ada Lee", "Оленка Коваль", "Ada Lee #2", "张伟", "<b>Bo</b>"]
    )
    hold(teacher, "pupils")
    codes = codes_of(teacher)
    hold(teacher, "cards")
    press(teacher, "Back to the class", "link")

    press(teacher, "Assignments", "link")
    press(teacher, "Set an assignment")
    teacher.get_by_text("The same for all").click()
    teacher.get_by_label("My own list").check()
    teacher.get_by_label("Type or paste hands").fill("2 3 6 9\n1 2 3 4")
    teacher.get_by_label("Title (optional)").fill("Homework")
    expect(teacher.get_by_role("button", name="Set it")).to_be_enabled()
    hold(teacher, "setting")
    press(teacher, "Set it")
    expect(teacher.get_by_text("0 of 5 finished")).to_be_visible()

    pupil = visit("/", PHONE)
    pupil.get_by_label("Have a code?").fill(codes[2].lower())
    press(pupil, "Join")
    expect(pupil.get_by_role("heading", name="Ada Lee #2")).to_be_visible()
    assert "#" not in pupil.url
    hold(pupil, "satchel")
    press(pupil, re.compile("Homework"), "link")
    type_answer(pupil, "2+3+6+9")
    expect(pupil.locator(".solo-note")).to_contain_text("20")
    pupil.reload()
    expect(pupil.get_by_text("Hand 1 of 2")).to_be_visible()
    hold(pupil, "assignment")
    type_answer(pupil, "(9+6-3)*2")
    press(pupil, re.compile("^Next"))
    expect(pupil.get_by_text("Hand 2 of 2")).to_be_visible()
    type_answer(pupil, "1*2*3*4")
    press(pupil, "See the result")
    press(pupil, "Back to my class", "link")

    press(teacher, re.compile("Homework"), "link")
    teacher.get_by_text("Ada Lee #2").click()
    expect(teacher.locator("details[open]")).to_contain_text("2/2")
    expect(teacher.locator("details[open] .bad")).to_contain_text(
        re.compile(r"2 ?\+ ?3 ?\+ ?6 ?\+ ?9 — .*20")
    )
    hold(teacher, "work")

    press(teacher, "Term", "link")
    expect(teacher.get_by_text("50% of 2 hands right first time")).to_be_visible()
    hold(teacher, "term")
    with teacher.expect_download() as download:
        press(teacher, "Download as a workbook")
    assert download.value.suggested_filename.endswith(".xlsx")
    press(teacher, "Start the next lesson")
    press(teacher, re.compile("One each"))
    expect(teacher.get_by_role("region", name="Invitation")).to_be_visible()
    code = teacher.url.rpartition("/")[2]

    # The pupil's page finds the lesson by itself. A stranger is asked for a card.
    expect(teacher.get_by_text("Ada Lee #2", exact=True)).to_be_visible()
    stranger = visit(f"/t/{code}", PHONE)
    expect(stranger.get_by_label("The code on your card")).to_be_visible()
    hold(stranger, "code")
    press(teacher, "Start")
    press(teacher, re.compile("^Deal"))
    pupil.wait_for_selector(".board[data-phase=work]")
    type_answer(pupil, solve(hand(server.state(code)))[0])
    expect(pupil.get_by_role("textbox", name="Your answer")).to_be_hidden()
    press(teacher, "End the game")
    press(teacher.get_by_role("dialog").last, "End the game")
    press(teacher, re.compile("report", re.I), "link")
    expect(teacher.get_by_role("heading", name=re.compile("report", re.I)).first).to_be_visible()
    teacher.goto("/desk")
    press(teacher, re.compile("4B"), "link")
    press(teacher, re.compile("1 pupil"), "link")
    expect(teacher.get_by_text("Ada Lee #2").first).to_be_visible()


def test_a_shared_device_is_given_back(server, visit):
    codes = open_class(server, ["Ada Lee", "Оленка Коваль", "Bo", "张伟"])
    shared = visit(f"/pupil#{codes[0]}", PHONE)
    expect(shared.get_by_role("heading", name="Ada Lee")).to_be_visible()
    # The next pupil scans their card, though the last never signed out.
    shared.goto("/healthz")
    shared.goto(f"/pupil#{codes[1]}")
    expect(shared.get_by_role("heading", name="Оленка Коваль")).to_be_visible()
    assert "Ada" not in shared.evaluate("JSON.stringify(localStorage)")
    press(shared, "Sign out")
    expect(shared.get_by_label("The code on your card")).to_be_visible()
    assert "Оленка" not in shared.evaluate("JSON.stringify(localStorage)")

    shared.get_by_label("The code on your card").fill(codes[3])
    press(shared, "Sign in")
    expect(shared.get_by_role("heading", name="张伟")).to_be_visible()
    teacher = visit_as_teacher(visit, "/desk/class?key=c&part=pupils")
    press(teacher, "张伟")
    press(teacher, "Replace the code")
    press(teacher.get_by_role("dialog").last, "Replace the code")
    expect(teacher.locator(".cards-code")).to_have_count(1)
    expect(shared.get_by_text("You are signed out.")).to_be_visible()

    shared.get_by_label("The code on your card").fill(teacher.locator(".cards-code").inner_text())
    press(shared, "Sign in")
    expect(shared.get_by_role("heading", name="张伟")).to_be_visible()
    shared.evaluate("Date.now = ((now) => () => now() + 3 * 3600e3)(Date.now); null")
    expect(shared.get_by_label("The code on your card")).to_be_visible()


@pytest.mark.parametrize("server", [{"keep_days": 36_500}], indirect=True)
def test_the_desk_finds_the_lessons_of_the_first_release(server, visit):
    server.stop()
    shutil.copy(RELEASED / "store-1.sqlite3", server.settings.data / FILE_NAME)
    server.start()
    teacher = visit("/healthz")
    for update in (RELEASED / "store-1.jsonl").read_text(encoding="utf-8").splitlines():
        key = f"twentyfour.token.{json.loads(update)['table']['code']}"
        teacher.evaluate("([key, token]) => localStorage.setItem(key, token)", [key, TOKEN])
    teacher.goto("/desk")
    expect(teacher.locator(".classes-list a")).to_have_count(3)
    hold(teacher, "desk")
    teacher.locator(".classes-list a").first.click()
    press(teacher, "Back to the lessons", "link")
    expect(teacher.get_by_role("heading", name="Lessons with no class")).to_be_visible()
    press(teacher, re.compile("^Delete: "))
    press(teacher, "Delete")
    expect(teacher.locator(".classes-list a")).to_have_count(2)


def test_a_lesson_with_no_class_starts_under_teach_on_a_phone(visit):
    teacher = visit("/", PHONE)
    press(teacher, "Teach")
    press(teacher, re.compile("Teach a class"))
    press(teacher, re.compile("One each"))
    expect(teacher.get_by_role("region", name="Invitation")).to_be_visible()
