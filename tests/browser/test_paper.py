"""Homework on paper: printing it, and the marking grid, which keeps what was done on a screen."""

from functools import partial

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import assert_accessible
from tests.browser.repeats import in_each_language
from tests.browser.scenes import TEACHER, open_class, visit_as_teacher
from tests.browser.test_worksheets import pages_printed
from twentyfour.arithmetic.solver import solve
from twentyfour.locales import text

NAMES = ["Ada", "Оленка Коваль-Шевченко", "张" * 24, "<b>Bo</b>", "Eve"]
PLACE = "/desk/class?key=c&part=assignments&assignment=a"


def set_homework(server):
    """Gives the pupils' codes."""
    codes = open_class(server, NAMES)
    body = {"key": "a", "of": "level", "title": "题" * 60, "due": "2400-01-01"}
    server.do(TEACHER, "set_assignment", body, class_key="c")
    return codes


def solve_first_hand(server, code):
    token = server.do("", "sign_in", {"code": code, "stay": True})["token"]
    hand = server.do(token, "assignment_hand", assignment="a")["deal"]
    body = {"id": hand["id"], "cards": hand["cards"], "move": "answer", "text": solve(hand["cards"])[0]}
    assert server.do(token, "assignment_attempt", body, assignment="a")["right"]


@in_each_language
def test_homework_is_printed_and_marked(server, visit, lang):
    codes = set_homework(server)
    t, teacher = partial(text, lang), visit_as_teacher(visit, PLACE, lang=lang)

    def press(key):
        teacher.locator("a, button").get_by_text(t(key), exact=True).last.click()

    press("classes.print_sheets")
    expect(teacher.locator(".sheet-tasks h2")).to_have_text(NAMES)
    assert [pages_printed(teacher, paper) for paper in ("A4", "Letter")] == [6, 6]
    assert_accessible(teacher)
    assert misfits(teacher, "sheets") == []

    solve_first_hand(server, codes[0])
    press("classes.to_assignment")
    teacher.locator(".classes-work summary").last.click()
    press("classes.print_sheet")
    expect(teacher.locator(".sheet-tasks h2")).to_have_text(NAMES[-1:])
    expect(teacher.locator(".sheet-tasks")).to_contain_text(
        {"en": "Jan", "uk": "1 січ", "zh": "1月1日"}[lang]
    )

    press("classes.to_assignment")
    press("classes.enter_marks")
    rows, missed = teacher.locator(".marking-row"), teacher.locator(".marking-row .wrong small")
    rows.first.get_by_role("checkbox").focus()
    for key in ("1", "3", "Enter", "0", "ArrowRight", "ArrowRight", "Space", "ArrowDown"):
        teacher.keyboard.press(key)
    rows.nth(2).get_by_role("checkbox").uncheck()
    teacher.reload()
    expect(missed).to_have_text(["3", "2", "10"])
    assert_accessible(teacher)
    assert misfits(teacher, "marking") == []
    press("classes.save_marks")
    expect(teacher.get_by_role("dialog")).to_contain_text(t("common.list_comma").join(NAMES[3:]))
    press("classes.leave_unmarked")
    summaries = teacher.locator(".classes-work summary")
    expect(summaries).to_contain_text(["10/10", "10/10", *[" 0/10"] * 3])
    expect(summaries.first).to_contain_text(t("classes.on_paper_count", count=9))

    press("classes.enter_marks")
    expect(rows.nth(2).get_by_role("checkbox")).not_to_be_checked()
    rows.first.get_by_role("button").nth(2).click()
    press("classes.save_marks")
    expect(summaries.locator(".wrong")).to_have_count(2)
    expect(summaries.nth(2)).to_contain_text(" 0/10")


def test_rows_that_were_not_touched_can_be_saved_as_all_right(server, visit):
    set_homework(server)
    server.do(TEACHER, "print_assignment", class_key="c", assignment="a")
    teacher = visit_as_teacher(visit, PLACE)
    teacher.get_by_role("link", name=text("en", "classes.enter_marks")).click()
    teacher.locator(".marking-row").nth(2).get_by_role("checkbox").uncheck()
    for key in ("save_marks", "all_right"):
        teacher.get_by_role("button", name=text("en", f"classes.{key}"), exact=True).click()
    expect(teacher.locator(".classes-work summary")).to_contain_text(
        ["10/10", "10/10", " 0/10", "10/10", "10/10"]
    )
