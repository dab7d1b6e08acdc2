"""One browser, several players and two tabs: a screen is its player's, and goes when they do."""

import json
import re
from datetime import date

import aiohttp
import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.pupils import Pupil
from tests.browser.scenes import TEACHER, open_class, visit_as_teacher
from tests.browser.test_players import file_of_days, press
from tests.browser.working import attempt_at, go, second_tab, solve_hand
from tests.clients import Client
from twentyfour.locales import text

ANN, BO = "a" * 32, "b" * 32


def expect_player(page, name):
    expect(page.locator(".whoami")).to_have_text(name)


def stored(page):
    return page.evaluate("JSON.stringify(localStorage)")


def choose(page, name):
    press(page.locator(".players-tiles"), name)
    expect_player(page, name)


def with_storage(visit, kept):
    page = visit("/healthz", PHONE)
    page.evaluate("(kept) => void Object.assign(localStorage, kept)", kept)
    return page


@pytest.fixture
def family(server, visit):
    """Opens a path on a phone with two players. Bo is chosen."""
    kept = {"twentyfour.shelves": ",2", "twentyfour.shelf": "2"}
    for slot, token, name, face in (("", ANN, "Ann", "cat"), ("@2", BO, "Bo", "owl")):
        server.do(token, "save_profile", {"name": name, "face": face})
        own = {"learner": token, "name": name, "own.name": name, "own.face": face}
        kept |= {f"twentyfour{slot}.{key}": value for key, value in own.items()}

    def opened(path):
        page = with_storage(visit, kept)
        page.goto(path)
        expect_player(page, "Bo")
        return page

    return opened


class School:
    """A tablet that Ada has on loan, in a lesson's lobby. The others are on plain sockets."""

    def __init__(self, server, visit, session):
        self.server, self.session = server, session
        self.cards = open_class(server, ["Ada", "Оленка"])
        self.code = self.open_lesson()
        self.tablet = visit(f"/pupil#{self.cards[0]}", PHONE)
        self.tablet.wait_for_selector(".lobby")
        expect_player(self.tablet, "Ada")

    def connect(self, code, token):
        client = Client(self.session, self.server.url, code, token=token, profile=token)
        return Pupil(self.server, self.server.run(client.connect()))

    def open_lesson(self):
        lesson = self.server.do(TEACHER, "open_lesson", {"format": "class", "untimed": True}, class_key="c")
        self.teacher = self.connect(lesson["code"], TEACHER)
        return lesson["code"]

    def deal_to_both(self):
        self.connect(self.code, self.server.do(None, "sign_in", {"code": self.cards[1]})["token"])
        self.teacher.do("start")
        self.teacher.do("move_on")
        self.tablet.wait_for_selector(".board[data-phase=work]")

    def delete_pupil(self, name):
        pupils = self.server.do(TEACHER, "show_class", class_key="c")["pupils"]
        (key,) = (pupil["key"] for pupil in pupils if pupil["name"] == name)
        self.server.do(TEACHER, "delete_pupil", class_key="c", pupil=key)


@pytest.fixture
def school(server, visit):
    session = server.call(aiohttp.ClientSession)
    yield School(server, visit, session)
    server.run(session.close())


def expect_no_ada(page):
    expect(page).not_to_have_url(re.compile("/t/"))
    expect(page.locator("body")).not_to_contain_text("Ada")
    assert "Ada" not in stored(page)


def test_a_lesson_that_is_started_twice_begins_with_no_complaint(school, visit):
    teacher = visit_as_teacher(visit, f"/t/{school.code}")
    start = teacher.get_by_role("button", name="Start", exact=True)
    expect(start).to_be_enabled()
    start.evaluate("(start) => [start.click(), start.click()]")
    press(teacher, "Deal the cards")
    school.tablet.wait_for_selector(".place")
    expect(teacher.locator("#announcer")).to_contain_text("Hand 1")
    assert "not yours" not in teacher.locator("#announcer").text_content()


def test_a_hand_stays_the_first_childs_when_another_is_chosen_in_a_second_tab(family):
    page = family("/practice")
    other = second_tab(page, "/players")
    choose(other, "Ann")
    solve_hand(page)
    # Nor does a reload, or going on from there, change hands.
    page.reload()
    press(page, "Progress", "link")
    expect_player(page, "Bo")
    expect(page.locator(".progress-figures").last).to_contain_text("Hands played1")
    press(other, "Progress", "link")
    expect(other.get_by_text("Nothing here yet")).to_be_visible()
    page.locator(".logo").click()
    expect_player(page, "Ann")


def test_a_sprint_stays_the_first_childs_and_goes_with_them(family):
    page = family("/sprint")
    other = second_tab(page, "/players")
    choose(other, "Ann")
    press(page, "Start")
    page.wait_for_selector(".place")
    keys = page.evaluate("Object.keys(localStorage).filter((key) => key.endsWith('.own.sprint'))")
    names = [page.evaluate("(key) => localStorage[key.replace('sprint', 'name')]", key) for key in keys]
    assert names == ["Bo"]

    choose(other, "Bo")
    other.get_by_text("Save, move or delete a player").click()
    press(other, "Delete this player")
    press(other.get_by_role("dialog"), "Delete this player")
    expect(page).to_have_url("/")
    expect_player(page, "Guest")
    assert not re.search("Bo|sprint", stored(page))


def test_the_next_pupils_card_clears_the_old_tab_and_what_was_read_out(school):
    school.tablet.locator("#announcer").evaluate("(said) => said.append('Ada has 24 points.')")
    other = second_tab(school.tablet, f"/pupil#{school.cards[1]}")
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
    page = family("/players")
    press(page, "New player")
    page.get_by_label("Name").last.fill("Ann")
    press(page, "Cat")
    expect(page.locator(".toast")).to_contain_text("Another player here")
    press(page, "Fox")
    expect(page.locator(".players-tiles > button")).to_contain_text(["Ann", "Bo", "Ann #2"])


def test_a_pupil_follows_into_the_next_lesson_from_a_lobby_an_ending_and_a_review(school):
    tablet = school.tablet
    for waiting in ("lobby", "ending", "review"):
        if waiting != "lobby":
            school.teacher.do("start")
            school.teacher.do("stop")
            tablet.wait_for_selector(".board[data-phase=over]")
        if waiting == "review":
            tablet.locator("a[href*='/review']").click()
            tablet.wait_for_selector(".review")
        tablet.wait_for_url(f"/t/{(code := school.open_lesson())}")
        # The last lesson's lobby stays up for a moment.
        expect(tablet.locator(".lobby")).to_contain_text(code)


def test_after_a_shared_game_either_player_comes_back_to_the_same_screen(server, family):
    page = family("/")
    press(page, re.compile("^Play$"))
    press(page, re.compile("Share one screen"))
    press(page, "Ann")
    expect(page.locator(".members.own li")).to_have_count(2)
    code = page.url.rpartition("/")[2]
    page.locator(".members.own .member > input").last.fill("Mum")
    page.keyboard.press("Tab")
    press(page, "Add Ann")
    expect(page.locator(".toast")).to_have_text("That player is at this table already.")
    press(page, "Start")
    page.wait_for_selector(".board")

    other = second_tab(page, "/players")
    choose(other, "Ann")
    press(other, "Go and play", "link")
    press(other, re.compile("Back to table"), "link")
    expect(other.locator(".slap")).to_have_count(2)
    assert [one.name for one in server.table(code).roster.members.values()] == ["Bo", "Mum"]


def test_a_pupils_tabs_are_cleared_when_her_token_is_signed_out_elsewhere(school):
    other = second_tab(school.tablet, "/rules")
    # A tab whose first screen is still to come is nobody's, and would open as a guest's.
    expect_player(other, "Ada")
    token = other.evaluate("localStorage[`twentyfour@${localStorage['twentyfour.shelf']}.learner`]")
    other.request.delete("/api/profile/token", headers={"Authorization": f"Bearer {token}"})
    for page in (school.tablet, other):
        expect(page.get_by_text("You are signed out.")).to_be_visible()
        expect_no_ada(page)


def test_a_player_deleted_elsewhere_leaves_nothing_in_this_browser(server, family):
    page = family("/sprint")
    press(page, "Start")
    page.wait_for_selector(".place")
    server.do(BO, "erase_profile")
    page.reload()
    expect_player(page, "Guest")
    assert not re.search("Bo|sprint", stored(page))


def test_a_file_is_a_new_players_unless_another_is_chosen(server, visit):
    server.do(ANN, "practice_attempt", attempt_at(server.do(ANN, "practice_hand")))
    page = with_storage(visit, {"twentyfour.learner": ANN})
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
    page = family("/players?records")
    page.locator(".language").select_option("uk")
    expect(page.get_by_role("heading", level=1)).to_have_text(text("uk", "people.who"))
    before, file = stored(page), file_of_days("Cy", 600)
    damaged = file["buffer"].replace(b'{"end"', b'{"practice": 1}\n{"end"')
    page.locator("input[type=file]").set_input_files({**file, "buffer": damaged})
    page.locator("dialog[open] .primary").click()
    expect(page.locator("[data-screen] [role=status]")).to_have_text(text("uk", "people.bad_line", line=3002))
    assert json.loads(stored(page)) == json.loads(before)


def test_a_first_screen_left_open_overnight_turns_to_the_new_day(server, visit):
    today = str(date.today())
    server.do(ANN, "practice_attempt", attempt_at(server.do(ANN, "daily", day=today)[0]))
    page = with_storage(visit, {"twentyfour.learner": ANN})
    page.clock.install()
    page.goto("/")
    expect(page.get_by_role("img", name="1 of 5 played today")).to_be_visible()
    page.clock.fast_forward("24:00:00")
    expect(page.get_by_role("img", name="0 of 5 played today")).to_be_visible()
    yesterday = page.get_by_role("link", name="Yesterday’s five 1 of 5 played")
    expect(yesterday).to_have_attribute("href", f"/daily?day={today}")
    assert misfits(page, "home-yesterday") == []


def test_deleted_pupils_can_be_told_apart_in_a_report(school, visit):
    school.deal_to_both()
    school.teacher.do("stop")
    school.tablet.wait_for_selector(".board[data-phase=over]")
    for name in ("Ada", "Оленка"):
        school.delete_pupil(name)
    expect_no_ada(school.tablet)
    teacher = visit_as_teacher(visit, f"/t/{school.code}/review")
    expect(teacher.get_by_role("rowheader")).to_contain_text(["Deleted pupil #1", "Deleted pupil #2"])


def test_a_lesson_that_goes_with_a_deleted_pupil_leads_its_teacher_and_pupils_on(school, visit):
    tablet = school.tablet
    school.deal_to_both()
    teacher = visit_as_teacher(visit, f"/t/{school.code}")
    teacher.wait_for_selector(".projector")
    school.delete_pupil("Оленка")
    following = school.open_lesson()
    expect(teacher.locator("h1")).to_contain_text(text("en", "review.report"))
    tablet.wait_for_url(f"/t/{following}")
    # A tab that slept through it, or was reloaded.
    teacher.goto(f"/t/{school.code}")
    expect(teacher.locator("h1")).to_contain_text(text("en", "review.report"))
    go(tablet, "/rules")
    last = school.open_lesson()
    tablet.goto(f"/t/{school.code}")
    tablet.wait_for_url(f"/t/{last}")


def test_a_loan_can_be_made_for_good_after_a_reload_but_only_with_the_card(school):
    tablet, code, mine = school.tablet, school.cards[0], text("en", "pupil.stay")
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
