"""One browser, several players and two tabs: a screen is its player's, and goes when they do."""

import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.test_players import become, press
from tests.browser.working import second_tab, solve_hand

TOKEN = "0123456789abcdef" * 2
TEACHER = {"Authorization": f"Bearer {TOKEN}"}
LESSON = {"format": "class", "untimed": True}


def expect_player(page, name):
    expect(page.locator(".whoami")).to_have_text(name)


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def choose(page, name):
    page.goto("/players")
    press(page.locator(".players-tiles"), name)
    expect_player(page, name)


@pytest.fixture
def family(visit):
    """A phone with two players. Bo is chosen."""
    page = visit("/players", PHONE)
    become(page, "Cat", "Ann")
    press(page, "New player")
    become(page, "Owl", "Bo")
    return page


@pytest.fixture
def school(visit):
    """A tablet that Ada has on loan, in a lesson's lobby."""
    tablet, teacher = visit("/rules", PHONE), visit("/healthz")
    teacher.evaluate("(token) => localStorage['twentyfour.learner'] = token", TOKEN)

    def ask(path, data=None):
        reply = tablet.request.fetch(path, method="POST" if data else "GET", data=data, headers=TEACHER)
        assert reply.ok, reply.text()
        return reply.json()

    def open_lesson():
        code = ask("/api/classes/class4b/lessons", LESSON)["code"]
        teacher.goto(f"/t/{code}")
        teacher.wait_for_selector(".lobby")
        return code

    ask("/api/classes", {"key": "class4b", "name": "4B", "pupils": ["Ada", "Оленка"]})
    cards = [f"/pupil#{card['code']}" for card in ask("/api/classes/class4b/cards")["cards"]]
    code = open_lesson()
    tablet.goto(cards[0])
    tablet.wait_for_selector(".lobby")
    expect_player(tablet, "Ada")
    return SimpleNamespace(tablet=tablet, cards=cards, code=code, teacher=teacher, open_lesson=open_lesson)


def expect_no_ada(page):
    expect(page).not_to_have_url(re.compile("/t/"))
    expect(page.locator("body")).not_to_contain_text("Ada")
    assert "Ada" not in stored(page)


def test_a_hand_stays_the_first_childs_when_another_is_chosen_in_a_second_tab(family):
    family.goto("/practice")
    other = second_tab(family, "/players")
    choose(other, "Ann")
    solve_hand(family)
    # Nor does a reload, or going on from there, change hands.
    family.reload()
    press(family, "Progress", "link")
    expect_player(family, "Bo")
    expect(family.locator(".progress-figures").last).to_contain_text("Hands played1")
    press(other, "Progress", "link")
    expect(other.get_by_text("Nothing here yet")).to_be_visible()
    family.locator(".logo").click()
    expect_player(family, "Ann")


def test_a_sprint_stays_the_first_childs_and_goes_with_them(family):
    family.goto("/sprint")
    other = second_tab(family, "/players")
    choose(other, "Ann")
    press(family, "Start")
    family.wait_for_selector(".place")
    keys = family.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('.own.sprint'))")
    assert [family.evaluate("(key) => localStorage[key.replace('sprint', 'name')]", key) for key in keys] == [
        "Bo"
    ]

    choose(other, "Bo")
    other.get_by_text("Save, move or delete a player").click()
    press(other, "Delete this player")
    press(other.get_by_role("dialog"), "Delete this player")
    expect(family).to_have_url("/")
    expect_player(family, "Guest")
    assert not re.search("Bo|sprint", stored(family))


def test_the_next_pupils_card_clears_the_old_tab(school):
    other = second_tab(school.tablet, school.cards[1])
    expect_player(other, "Оленка")
    expect(school.tablet.locator("body")).not_to_contain_text("Ada")
    expect(school.tablet.locator(".whoami")).to_have_text(re.compile("Guest|Оленка"))


def test_signing_out_clears_every_tab(school):
    other = second_tab(school.tablet, "/pupil")
    press(other, "Sign out")
    for page in (school.tablet, other):
        expect(page.get_by_label("The code on your card")).to_be_visible()
        expect_no_ada(page)


def test_a_loan_ends_in_every_tab_with_no_network(school):
    other = second_tab(school.tablet, "/practice")
    expect_player(other, "Ada")
    other.context.set_offline(True)
    other.evaluate("Date.now = ((now) => () => now() + 3 * 3600e3)(Date.now); null")
    for page in (school.tablet, other):
        expect(page).to_have_url(re.compile("/pupil"))
        expect_no_ada(page)
    expect(school.tablet.get_by_label("The code on your card")).to_be_visible()


def test_two_players_cannot_be_given_one_name_and_face(family):
    press(family, "New player")
    family.get_by_label("Name").last.fill("Ann")
    press(family, "Cat")
    expect(family.locator(".toast")).to_contain_text("Another player here")
    press(family, "Fox")
    expect(family.locator(".players-tiles > button")).to_contain_text(["Ann", "Bo", "Ann #2"])


@pytest.mark.parametrize("waiting", ["lobby", "ending", "review"])
def test_a_pupil_follows_from_the_last_lesson_into_the_next(school, waiting):
    tablet, teacher = school.tablet, school.teacher
    if waiting != "lobby":
        press(teacher, "Start")
        press(teacher, "End the game")
        press(teacher.get_by_role("dialog").last, "End the game")
        tablet.wait_for_selector(".board[data-phase=over]")
    if waiting == "review":
        tablet.locator("a[href*='/review']").click()
        tablet.wait_for_selector(".review")
    expect(tablet).to_have_url(f"/t/{school.open_lesson()}")
    tablet.wait_for_selector(".lobby")
