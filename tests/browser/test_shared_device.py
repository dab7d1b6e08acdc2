"""One browser, several players and two tabs: a screen is its player's, and goes when they do."""

import json
import re
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.playing import play_a_bot
from tests.browser.test_players import become, file_of_days, press
from tests.browser.working import second_tab, solve_hand
from twentyfour.locales import text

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
    tablet, teacher = visit("/healthz", PHONE), visit("/healthz")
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


def test_a_lesson_that_is_started_twice_begins_with_no_complaint(school):
    start = school.teacher.get_by_role("button", name="Start", exact=True)
    expect(start).to_be_enabled()
    start.evaluate("(start) => [start.click(), start.click()]")
    press(school.teacher, "Deal the cards")
    school.tablet.wait_for_selector(".place")
    expect(school.teacher.locator("#announcer")).to_contain_text("Hand 1")
    assert "not yours" not in school.teacher.locator("#announcer").text_content()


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


def test_the_next_pupils_card_clears_the_old_tab_and_what_was_read_out(school):
    school.tablet.locator("#announcer").evaluate("(said) => said.append('Ada has 24 points.')")
    other = second_tab(school.tablet, school.cards[1])
    expect_player(other, "Оленка")
    expect_no_ada(school.tablet)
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


def test_a_pupil_follows_into_the_next_lesson_from_a_lobby_an_ending_and_a_review(school):
    tablet, teacher = school.tablet, school.teacher
    for waiting in ("lobby", "ending", "review"):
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


def test_after_a_shared_game_either_player_comes_back_to_the_same_screen(server, family):
    press(family, "Go and play", "link")
    press(family, re.compile("^Play$"))
    press(family, re.compile("Share one screen"))
    press(family, "Ann")
    expect(family.locator(".members.own li")).to_have_count(2)
    code = family.url.rpartition("/")[2]
    family.locator(".members.own .member > input").last.fill("Mum")
    family.keyboard.press("Tab")
    press(family, "Add Ann")
    expect(family.locator(".toast")).to_have_text("That player is at this table already.")
    press(family, "Start")
    family.wait_for_selector(".board")

    other = second_tab(family, "/players")
    choose(other, "Ann")
    press(other, "Go and play", "link")
    press(other, re.compile("Back to table"), "link")
    expect(other.locator(".slap")).to_have_count(2)
    assert [one.name for one in server.table(code).roster.members.values()] == ["Bo", "Mum"]


def test_a_nameless_guest_is_not_asked_for_a_name_at_their_own_table(visit):
    page = visit()
    play_a_bot(page)
    page.wait_for_selector(".board[data-race]")
    page.reload()
    expect(page.locator(".slap")).to_be_visible()


def test_a_pupils_tabs_are_cleared_when_her_token_is_signed_out_elsewhere(school):
    other = second_tab(school.tablet, "/rules")
    # A tab whose first screen is still to come is nobody's, and would open as a guest's.
    expect_player(other, "Ada")
    token = other.evaluate("localStorage[`twentyfour@${localStorage['twentyfour.shelf']}.learner`]")
    other.request.delete("/api/profile/token", headers={"Authorization": f"Bearer {token}"})
    for page in (school.tablet, other):
        expect(page.get_by_text("You are signed out.")).to_be_visible()
        expect_no_ada(page)


def test_a_player_deleted_elsewhere_leaves_nothing_in_this_browser(family):
    family.goto("/sprint")
    press(family, "Start")
    family.wait_for_selector(".place")
    token = family.evaluate("localStorage[`twentyfour@${localStorage['twentyfour.shelf']}.learner`]")
    assert family.request.delete("/api/profile", headers={"Authorization": f"Bearer {token}"}).ok
    family.reload()
    expect_player(family, "Guest")
    assert not re.search("Bo|sprint", stored(family))


def test_a_file_is_a_new_players_unless_another_is_chosen(visit):
    page = visit("/practice")
    solve_hand(page)
    page.goto("/players?records")
    tiles, choices = page.locator(".players-tiles > button"), page.locator("dialog[open] button.big")
    for offered in (["New player", "Guest"], ["New player", "Ann", "Guest"]):
        page.locator("input[type=file]").set_input_files(file_of_days("Ann", 1))
        expect(choices).to_have_text(offered)
        page.locator("dialog[open] .primary").click()
        expect(tiles).to_have_count(len(offered) + 1)
        expect(page.locator("[data-screen] [role=status]")).to_have_text("5 records added.")
    expect(tiles).to_have_text(["Guest", "Ann", "Ann #2", "+New player"])
    choose(page, "Guest")
    press(page, "Progress", "link")
    expect(page.locator(".progress-figures").last).to_contain_text("Hands played1")


def test_a_damaged_file_adds_no_player_and_is_refused_in_the_readers_language(family):
    family.goto("/players?records")
    family.locator(".language").select_option("uk")
    expect(family.get_by_role("heading", level=1)).to_have_text(text("uk", "people.who"))
    before, file = stored(family), file_of_days("Cy", 600)
    damaged = file["buffer"].replace(b'{"end"', b'{"practice": 1}\n{"end"')
    family.locator("input[type=file]").set_input_files({**file, "buffer": damaged})
    family.locator("dialog[open] .primary").click()
    expect(family.locator("[data-screen] [role=status]")).to_have_text(
        text("uk", "people.bad_line", line=3002)
    )
    assert json.loads(stored(family)) == json.loads(before)


def test_a_first_screen_left_open_overnight_turns_to_the_new_day(visit):
    page = visit("/daily", PHONE)
    solve_hand(page)
    today = page.evaluate("new Date().toLocaleDateString('sv')")
    page.clock.install()
    page.goto("/")
    expect(page.get_by_role("img", name="1 of 5 played today")).to_be_visible()
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_role("img", name="0 of 5 played today")).to_be_visible()
    yesterday = page.get_by_role("link", name="Yesterday’s five 1 of 5 played")
    expect(yesterday).to_have_attribute("href", f"/daily?day={today}")
    assert misfits(page, "home-yesterday") == []


def test_deleted_pupils_can_be_told_apart_in_a_report(school, visit):
    teacher = school.teacher
    visit(school.cards[1]).wait_for_selector(".lobby")
    press(teacher, "Start")
    press(teacher, re.compile("^Deal"))
    press(teacher, "End the game")
    press(teacher.get_by_role("dialog").last, "End the game")
    school.tablet.wait_for_selector(".board[data-phase=over]")
    for pupil in teacher.request.get("/api/classes/class4b", headers=TEACHER).json()["pupils"]:
        assert teacher.request.delete(f"/api/classes/class4b/pupils/{pupil['key']}", headers=TEACHER).ok
    expect_no_ada(school.tablet)
    teacher.goto(f"/t/{school.code}/review")
    expect(teacher.get_by_role("rowheader")).to_contain_text(["Deleted pupil #1", "Deleted pupil #2"])


def test_a_lesson_that_goes_with_a_deleted_pupil_leads_its_teacher_and_pupils_on(school, server):
    teacher, tablet = school.teacher, school.tablet
    teacher.get_by_role("button", name="Start").click()
    teacher.get_by_role("button", name="Deal the cards").click()
    tablet.wait_for_selector(".board[data-phase=work]")
    pupils = tablet.request.get("/api/classes/class4b", headers=TEACHER).json()["pupils"]
    other = tablet.context.browser.new_page(base_url=server.url)
    other.goto(school.cards[1])
    other.wait_for_selector(".board")
    other.close()
    assert tablet.request.delete(f"/api/classes/class4b/pupils/{pupils[1]['key']}", headers=TEACHER).ok
    following = tablet.request.post("/api/classes/class4b/lessons", data=LESSON, headers=TEACHER).json()
    expect(teacher.locator("h1")).to_contain_text(text("en", "review.report"))
    teacher.goto(f"/t/{following['code']}")
    expect(tablet).to_have_url(re.compile(following["code"]))
    # A tab that slept through it, or was reloaded.
    teacher.goto(f"/t/{school.code}")
    expect(teacher.locator("h1")).to_contain_text(text("en", "review.report"))
    tablet.goto("/rules")
    last = school.open_lesson()
    tablet.goto(f"/t/{school.code}")
    expect(tablet).to_have_url(re.compile(last))


def test_a_loan_can_be_made_for_good_after_a_reload_but_only_with_the_card(school):
    tablet, code, mine = school.tablet, school.cards[0].split("#")[1], text("en", "pupil.stay")
    tablet.goto("/pupil")
    press(tablet, mine)
    assert code not in stored(tablet)
    press(tablet, "Cancel")
    press(tablet, mine)
    tablet.locator("#pupil-code").fill(code)
    tablet.keyboard.press("Enter")
    expect(tablet.locator("h1")).to_have_text("Ada")
    expect(tablet.get_by_role("button", name=mine)).to_have_count(0)
    assert "own.until" not in stored(tablet)


def test_the_top_bar_has_the_name_that_a_guest_types_at_a_table(server, visit):
    page = visit(f"/t/{server.open_table({})}", PHONE)
    for name in ("Kid", "Kim"):
        page.get_by_label("Your name").fill(name)
        page.keyboard.press("Enter")
        page.wait_for_selector(".lobby")
        expect_player(page, name)
