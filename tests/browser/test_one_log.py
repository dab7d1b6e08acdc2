"""A hand is as its player left it, whatever they did meanwhile and wherever they come back."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.scenes import TEACHER, open_class, visit_as_teacher
from tests.browser.working import cards_shown, confirm, give_up, press, second_tab, solve_hand, stored

SHOWN = "That’s it! Try the next one on your own."


def hints_to_the_answer(page):
    for told in ("can make 24", "?", "Start with"):
        press(page, "Hint")
        expect(page.locator(".solo-note")).to_contain_text(told)
    press(page, "Hint")
    confirm(page, "Show the answer")
    expect(page.locator(".solo-note")).to_contain_text("= 24")


@pytest.fixture
def as_pupil(server, visit):
    """A way to open an assignment as a class's one pupil, each time on another device."""
    [code] = open_class(server, ["Ada"])
    for key, of, hands in (
        ("same", "hands", {"own": [[2, 3, 6, 9], [1, 2, 3, 4]]}),
        ("own", "level", {"count": 1}),
        ("idea", "sums", {"count": 2}),
    ):
        server.do(TEACHER, "set_assignment", {"key": key, "of": of, "hands": hands}, class_key="c")

    def as_pupil(key):
        page = visit(f"/pupil#{code}", PHONE)
        page.locator(f"a[href$='key={key}']").click()
        return page

    return as_pupil


def test_hints_outlast_other_work_and_a_sign_out_and_reach_the_report_of_a_pupil_who_moved(
    server, visit, as_pupil
):
    tablet = as_pupil("same")
    hints_to_the_answer(tablet)
    tablet.go_back()
    tablet.locator("a[href$='key=own']").click()
    give_up(tablet)
    press(tablet, "See the result")
    expect(tablet.get_by_text("Level 1 of 5")).to_be_visible()
    tablet.get_by_role("link", name="Back to my class").last.click()
    press(tablet, "Sign out")

    phone = as_pupil("same")
    expect(phone.locator(".solo-note")).to_contain_text("= 24")
    solve_hand(phone, verdict=SHOWN)
    press(phone, "Next hand")
    expect(phone.get_by_text("Hand 2 of 2")).to_be_visible()
    solver = second_tab(phone, "/solver?hand=4,3,2,1&answers")
    expect(solver.locator(".answer-list")).to_be_visible()
    solve_hand(phone, verdict=SHOWN)

    [ada] = server.do(TEACHER, "show_class", class_key="c")["pupils"]
    server.do(TEACHER, "open_class", {"key": "b", "name": "5B", "pupils": []})
    server.do(TEACHER, "change_pupil", {"group": "b"}, class_key="c", pupil=ada["key"])
    teacher = visit_as_teacher(visit, "/desk/class?key=c&part=assignments&assignment=same")
    row = teacher.locator(".classes-work summary")
    expect(row).to_contain_text("moved to 5B")
    expect(row.get_by_role("img", name="Not solved")).to_have_count(2)


def test_a_lessons_hand_is_hinted_and_explained_by_its_idea(as_pupil):
    page = as_pupil("idea")
    press(page, "Your turn", "Hint")
    expect(page.locator(".solo-note")).to_contain_text("You only need + and −.")
    give_up(page)
    expect(page.locator(".answer-list b").first).not_to_contain_text("×")


def test_practice_keeps_a_hand_with_its_hints_and_steps_through_a_change_of_puzzle(visit):
    page = visit("/healthz")
    page.evaluate("localStorage['twentyfour.practice'] = localStorage['twentyfour.own.course'] = '{}'")
    page.goto("/practice")
    cards = cards_shown(page)
    hints_to_the_answer(page)
    page.keyboard.type("c+v")
    page.goto("/practice?puzzle=10,3,%2B-")
    cards_shown(page, 3)
    press(page, "Type the answer")
    page.keyboard.type("1+")
    page.reload()
    expect(page.get_by_role("textbox", name="Your answer")).to_have_value("1+")
    page.goto("/practice?puzzle=24,4,%2B-*/")
    expect(page.locator(".entry-steps li")).to_have_count(1)
    press(page, "Undo")
    assert solve_hand(page, verdict=SHOWN) == cards
    assert not {"twentyfour.practice", "twentyfour.own.course"} & set(
        page.evaluate("Object.keys(localStorage)")
    )


def test_a_hint_still_counts_when_the_app_could_not_note_it(visit):
    page = visit("/healthz")
    told = {"stages": [["solver.hint_exists", {"target": 24}]], "stage": 1, "next": 2}
    page.route("**/api/practice/hints", lambda route: route.fulfill(json=told))
    page.goto("/practice")
    press(page, "Hint")
    expect(page.locator(".solo-note")).to_contain_text("can make 24")
    solve_hand(page)
    assert (stored(page)["hands"], stored(page)["unaided"]) == (1, 0)
