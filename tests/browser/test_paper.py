"""Homework on paper: printing it, the marking grid, and answers entered on a tablet."""

import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible
from tests.browser.repeats import in_each_language
from tests.browser.test_worksheets import pages_printed
from twentyfour.arithmetic.solver import solve
from twentyfour.locales import text

NAMES = ["Ada", "Оленка Коваль-Шевченко", "张" * 24, "<b>Bo</b>", "Eve"]
SET_UP = """async ([pupils, title]) => {
    const { call } = await import(document.querySelector("[src$='main.js']").src.replace("main", "lib/app"));
    await call("open_class", { body: { key: "c", name: "4B", pupils } });
    const body = { key: "a", of: "level", title, due: "2400-01-01" };
    await call("set_assignment", { class_key: "c", body });
    return (await call("pupil_cards", { class_key: "c" })).cards.map(({ code }) => code);
}"""


@in_each_language
def test_homework_is_printed_and_marked_or_entered_on_a_tablet(visit, lang):
    t, teacher = partial(text, lang), visit("/desk", lang=lang)

    def press(key):
        teacher.locator("a, button").get_by_text(t(key), exact=True).last.click()

    expect(teacher.get_by_role("heading", level=1)).to_be_visible()
    codes = teacher.evaluate(SET_UP, [NAMES, "题" * 60])
    teacher.goto("/desk/class?key=c&part=assignments&assignment=a")
    press("classes.print_sheets")
    expect(teacher.locator(".sheet-tasks h2")).to_have_text(NAMES)
    assert [pages_printed(teacher, paper) for paper in ("A4", "Letter")] == [6, 6]
    assert_accessible(teacher)
    assert misfits(teacher, "sheets") == []
    first = teacher.locator(".sheet-tasks li").first.locator(".sheet-card").all_text_contents()
    cards = [int(re.sub(r"\D", "", card) or 1) for card in first]

    ada = visit(f"/pupil#{codes[0]}", PHONE, lang)
    ada.get_by_role("link", name="题题").click()
    ada.get_by_role("button", name=t("page.type")).click()
    ada.get_by_role("textbox").fill(solve(cards)[0])
    ada.get_by_role("textbox").press("Enter")
    expect(ada.locator(".solo-verdict")).to_have_text(t("learn.right"))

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


def test_rows_that_were_not_touched_can_be_saved_as_all_right(visit):
    teacher = visit("/desk")
    expect(teacher.get_by_role("heading", level=1)).to_be_visible()
    teacher.evaluate(SET_UP, [NAMES, "Homework"])
    teacher.goto("/desk/class?key=c&part=assignments&assignment=a")
    teacher.get_by_role("link", name=text("en", "classes.print_sheets")).click()
    expect(teacher.locator(".sheet-tasks h2")).to_have_text(NAMES)
    for key in ("to_assignment", "enter_marks"):
        teacher.get_by_role("link", name=text("en", f"classes.{key}")).click()
    teacher.locator(".marking-row").nth(2).get_by_role("checkbox").uncheck()
    for key in ("save_marks", "all_right"):
        teacher.get_by_role("button", name=text("en", f"classes.{key}"), exact=True).click()
    expect(teacher.locator(".classes-work summary")).to_contain_text(
        ["10/10", "10/10", " 0/10", "10/10", "10/10"]
    )
