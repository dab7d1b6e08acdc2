"""The organiser's wall and a phone's page, in each phase. The tables' results are drawn by lot."""

import re
import secrets
from itertools import product
from random import Random

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import LAPTOP, PHONE, assert_accessible, overflow, small_targets
from tests.browser.scenes import TEACHER, open_class, visit_as_teacher
from tests.championship.fields import settle_by_lot
from twentyfour.app.live.director import HERE_SECONDS
from twentyfour.locales import text
from twentyfour.server.requests import APP

NAMES = ["Olena", "Богданна-Анастасія Шевч", "王小明", "<b>Max</b>", "Kofi", "Ann"]


class Cup:
    """A championship that is run through the app, until `show` puts it on the organiser's wall."""

    def __init__(self, server, visit, lang="en"):
        self.server, self.visit, self.lang = server, visit, lang

    def says(self, key, **params):
        return text(self.lang, f"championship.{key}", **params)

    def press(self, key, page=None, **params):
        (page or self.wall).get_by_role("button", name=self.says(key, **params), exact=True).last.click()

    def open(self, size, code=None):
        self.code = code or self.server.do(TEACHER, "open_championship", {})["code"]
        self.tokens = [self.enter(NAMES[at % len(NAMES)]) for at in range(size)]
        self.director = self.server.run(self.server.server.app[APP].directors.find(self.code))

    def enter(self, name):
        token = secrets.token_hex(16)
        self.server.do(token, "enter_championship", {"name": name}, code=self.code)
        return token

    def start(self):
        self.server.do(TEACHER, "direct_championship", {"type": "start", "number": 1}, code=self.code)

    def show(self):
        self.wall = visit_as_teacher(self.visit, f"/c/{self.code}", LAPTOP, self.lang)

    def finish_round(self, but=0):
        def settle():
            with self.director.changing() as (record, _):
                for sitting in record.unfinished()[but:]:
                    settle_by_lot(sitting, Random(len(record.rounds) + sitting.entrants[0]))

        self.server.call(settle)

    def shows(self, phase, *pages):
        for page in pages or [self.wall]:
            page.evaluate("dispatchEvent(new Event('online'))")
            page.wait_for_selector(f".venue[data-phase={phase}]")

    def play_out(self):
        """Each round that has one table is shown live, and the organiser turns back from it."""
        while not self.director.summary.over:
            self.shows("between")
            if self.director.summary.plan.playoff:
                expect(self.wall.locator(".venue-note")).to_contain_text(self.says("tied", names=[""])[:-1])
            self.wall.locator(".venue-controls .big").click()
            self.wall.wait_for_selector(".projector, .venue[data-phase=playing]")
            if self.director.record.rounds[-1].stage == "final":
                expect(self.wall.locator(".wall-leaders li").first).to_be_visible()
            if self.wall.locator(".projector").count():
                self.press("back")
            self.finish_round()
        self.shows("over")


def check(page, name):
    assert_accessible(page)
    assert small_targets(page) == [] and misfits(page, name) == []


@pytest.mark.slow
def test_an_organiser_runs_it_from_the_wall(server, visit):
    # It has the longest words.
    lang = "uk"
    cup = Cup(server, visit, lang)
    wall = cup.wall = visit("/championship", LAPTOP, lang)
    wall.get_by_label(cup.says("name_it")).fill("Hillside School Cup")
    check(wall, "championship")
    cup.press("open")
    cup.open(33, wall.locator(".invitation-code").text_content())
    cup.shows("entry")
    expect(wall.locator(".venue-names li")).to_have_count(33)
    assert wall.locator(".invitation-code").bounding_box()["height"] > 60
    check(wall, "entry")
    cup.press("start_first")
    expect(wall.locator(".venue-tables button")).to_have_count(9)

    phone = visit(f"/c/{cup.code}", PHONE, lang, name="Late")
    phone.wait_for_selector(".venue-entry")
    check(phone, "entering")
    cup.press("enter", phone)
    expect(phone.locator(".venue-own")).to_contain_text(cup.says("you_asking"))
    cup.finish_round(but=6)
    cup.shows("playing")
    cup.press("admit_one", name="Late")
    cup.press("pause")
    expect(wall.locator(".venue-progress")).to_contain_text(cup.says("paused"))
    assert overflow(wall) == (0, 0)
    check(wall, "playing")
    cup.press("resume")
    wall.locator(".venue-tables button").first.click()
    cup.press("close")
    expect(wall.locator("dialog")).to_contain_text(cup.says("sure_close", number=1))
    cup.press("close")
    expect(wall.locator(".venue-tables button")).to_have_count(5)
    cup.press("entrants")
    cup.press("remove_one", name="<b>Max</b>")
    wall.locator("dialog .danger").click()
    expect(wall.locator(".venue-entrants")).to_contain_text(cup.says("status_removed"))
    check(wall, "entrants")
    wall.keyboard.press("Escape")

    cup.shows("playing", phone)
    phone.locator(".venue-tables button").first.click()
    phone.wait_for_selector(".projector")
    check(phone, "watching")
    cup.press("back", phone)
    cup.finish_round()
    cup.play_out()
    phone.reload()
    cup.shows("over", phone)
    assert overflow(wall) == (0, 0)
    check(wall, "podium")
    check(phone, "own-result")

    with wall.expect_download() as download:
        cup.press("download")
    assert len(download.value.path().read_text("utf-8-sig").splitlines()) == 1 + 34
    wall.get_by_role("link", name=cup.says("certificates")).click()
    expect(wall.locator(".certificate")).to_have_count(33)
    wall.get_by_label(cup.says("for_podium")).check()
    check(wall, "certificates")
    for paper, landscape in product(("A4", "Letter"), (False, True)):
        assert len(re.findall(rb"/Type\s*/Page\b", wall.pdf(format=paper, landscape=landscape))) == 3


def test_a_class_is_entered_and_someone_who_leaves_the_live_table_looks_on(server, visit):
    open_class(server, ["Ira", "Jo"])
    cup = Cup(server, visit)
    cup.open(4)
    cup.show()
    cup.press("from_class")
    cup.wall.get_by_role("button", name="4B").click()
    expect(cup.wall.locator(".venue-controls")).to_contain_text("Yet to come: 2")

    phone = visit(f"/c/{cup.code}", PHONE, name="Zed")
    cup.press("enter", phone)
    expect(phone.locator(".venue")).to_contain_text(cup.says("private"))
    cup.shows("entry")
    cup.press("admit_one", name="Zed")
    phone.evaluate("dispatchEvent(new Event('online'))")
    expect(phone.locator(".venue-own")).to_contain_text(cup.says("you_wait"))
    phone.locator(".logo").click()
    phone.get_by_role("link", name="Back to the championship").click()
    cup.shows("entry", phone, cup.wall)
    cup.press("start_first")
    phone.get_by_role("button", name=text("en", "table.menu")).click()
    cup.press("withdraw", phone)
    expect(phone.locator("dialog h2")).to_have_text(cup.says("sure_withdraw"))
    cup.press("withdraw", phone)
    expect(phone.locator(".wall-leaders li")).to_have_count(4)
    cup.press("back", phone)
    expect(phone.locator(".venue-own")).to_contain_text(cup.says("you_withdrawn"))


def test_a_place_goes_to_a_new_phone_in_the_final_and_the_name_is_corrected(server, visit):
    cup = Cup(server, visit)
    cup.open(5)
    cup.start()
    cup.finish_round()
    with_nobody_here = cup.director._seen.clear
    server.call(with_nobody_here)
    name = cup.director.people[finalist := cup.director.summary.standings.order[0]].name
    cup.show()
    cup.wall.locator(".venue-controls .big").dblclick()
    cup.press("start_anyway")
    cup.wall.wait_for_selector(".projector")

    phone = visit(f"/c/{cup.code}", PHONE, name=name)
    cup.press("return", phone)
    cup.press("ask_place", phone)
    cup.press("give_one", name=name)
    cup.press("give")
    expect(phone.locator(".slap")).to_be_visible()
    cup.press("back")
    cup.press("entrants")
    cup.press("edit_one", name=name)
    cup.wall.get_by_label(cup.says("name"), exact=True).fill("Zoë")
    check(cup.wall, "entrant")
    cup.press("rename")
    expect(cup.wall.locator(".venue-entrants li").first).to_contain_text("Zoë")
    assert cup.director.people[finalist].name == "Zoë"


def test_with_no_champion_nobody_is_sixth_of_six_among_five(server, visit):
    cup = Cup(server, visit)
    cup.open(5)
    cup.start()
    for token in cup.tokens:
        server.do(token, "leave_championship", code=cup.code)
    cup.finish_round()
    cup.show()
    expect(cup.wall.locator(".venue-podium")).to_contain_text("Places begin at second.")
    cup.wall.get_by_role("link", name=cup.says("certificates")).click()
    expect(cup.wall.locator(".certificate")).to_have_count(5)
    expect(cup.wall.get_by_text("of 6")).to_have_count(0)


def test_a_wrong_code_says_so(visit):
    expect(visit("/c/AAAAAAA", PHONE).get_by_role("heading")).to_have_text(text("en", "championship.unknown"))


def test_the_organisers_question_outlasts_the_table_behind_it(server, visit):
    cup = Cup(server, visit)
    cup.open(5)
    cup.start()
    cup.show()
    cup.wall.wait_for_selector(".projector")
    expect(cup.wall.locator(".wall-news")).to_contain_text("Waiting for players")
    server.advance(HERE_SECONDS + 1)
    cup.enter("Olena")
    cup.press("give_one", name="Olena")
    cup.finish_round()
    cup.shows("between")
    cup.wall.locator("dialog").get_by_role("button", name=cup.says("give")).click()
    expect(cup.wall.get_by_role("button", name=cup.says("give_one", name="Olena"))).to_have_count(0)
    assert cup.director.record.entrants[5].status == "removed"
