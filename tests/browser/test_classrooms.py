"""A lesson with no devices, with a few and with one each, through the screens and in each language."""

import re
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, PROJECTOR, SCREENSHOTS, assert_accessible, overflow, small_targets
from tests.browser.playing import Table, open_menu
from tests.browser.pressing import press
from tests.browser.pupils import pupils_at
from tests.browser.repeats import in_each_language
from tests.browser.scenes import open_class, visit_as_teacher
from tests.running import RunningServer
from twentyfour.arithmetic.solver import answers, solve
from twentyfour.arithmetic.taps import taps_for
from twentyfour.locales import text
from twentyfour.rules.state import hand

OLD_PROJECTOR = {"width": 1024, "height": 768}
CLASS = ["Ada Lee", "Оленка Коваль", "张伟", "Bo", "Cy", "Di", "Ed", "Flo", "Gus"]

pytestmark = pytest.mark.parametrize(
    "server", [{"public_url": "http://school.example"}], indirect=True, ids=["school"]
)


def starting(words):
    return re.compile(f"^{re.escape(words)}")


def code_of(page):
    page.wait_for_url(re.compile("/t/"))
    return page.url.rpartition("/")[2]


def fits_the_wall(page, name):
    for size in (PROJECTOR, OLD_PROJECTOR):
        page.set_viewport_size(size)
        page.wait_for_function("""() => [...document.querySelectorAll(".wall-stage, .projector > aside")]
            .every((box) => box.scrollHeight <= box.clientHeight + 1)""")
        if SCREENSHOTS:
            page.screenshot(path=f"{SCREENSHOTS}/wall-{name}-{size['width']}.png")
        assert (overflow(page), small_targets(page)) == ((0, 0), [])


def remote(page, key, then):
    """Presses a key of the presenter's remote, and waits for the large button to read `then`."""
    page.keyboard.press(key)
    expect(page.locator(".wall-controls .primary")).to_have_text(then)


@in_each_language
def test_with_no_devices(server, visit, lang):
    say, wall = partial(text, lang), visit("/", OLD_PROJECTOR, lang)
    open_menu(wall, "teach")
    press(wall, starting(say("home.lesson")))
    # With no server there is nothing to ask.
    if served := isinstance(server, RunningServer):
        press(wall, starting(say("teams.none")))
    wall.get_by_role("radio", name="6", exact=True).check()
    teams = wall.get_by_role("group", name=say("teams.score_about")).get_by_role("button")
    expect(teams).to_have_count(6)
    wall.get_by_role("radio", name="2:00").check()
    wall.wait_for_function("!document.querySelector('.wall-setup :checked[value=none]')")
    fits_the_wall(wall, f"setup-{lang}")
    remote(wall, "PageDown", say("projector.reveal"))
    expect(wall.locator(".clock")).to_be_visible()
    for key in (*["PageUp"] * 7, "PageDown"):
        wall.keyboard.press(key)
    expect(wall.locator(".wall-hints p")).to_have_count(1)
    fits_the_wall(wall, f"hint-{lang}")
    assert_accessible(wall)
    remote(wall, "Period", say("projector.resume"))
    remote(wall, "PageDown", say("projector.reveal"))

    cards = hand(server.state(code_of(wall)))
    for left, op, right in taps_for(cards, answers(cards)[-1]):
        if (place := wall.locator("button.place").nth(left)).get_attribute("aria-pressed") != "true":
            place.click()
        wall.locator(f".operator[value='{op}']").click()
        wall.locator("button.place").nth(right).click()
    expect(wall.locator(".wall-news")).to_contain_text(say("teams.made", target=24))
    tapped = wall.locator(".entry-steps .step").all_inner_texts()
    teams.nth(0).click()
    press(wall, say("teams.unscore"))
    expect(teams.nth(1)).to_be_enabled()
    # Going once round, past the large button, presses nothing.
    for key in ["ArrowUp"] * 9:
        wall.keyboard.press(key)
    expect(teams.nth(1)).to_be_focused()
    fits_the_wall(wall, f"pointed-{lang}")
    wall.keyboard.press("ArrowDown")
    expect(teams.locator("b")).to_have_text(["0", "24", "0", "0", "0", "0"])
    steps = wall.locator(".idea-steps .step:visible")
    expect(wall.locator(".idea-said")).to_be_visible()
    for made in range(3):
        expect(steps).to_have_count(made)
        wall.keyboard.press("PageDown")
    expect(steps).to_have_text(tapped)
    remote(wall, "PageUp", say("projector.step"))
    fits_the_wall(wall, f"scored-{lang}")
    assert_accessible(wall)
    assert misfits(wall, f"scored-{lang}") == []
    wall.reload()
    expect(wall.locator(".idea-said")).to_be_visible()

    wall.set_viewport_size(OLD_PROJECTOR)
    wall.goto("/")
    open_menu(wall, "teach")
    press(wall, starting(say("home.lesson")))
    if served:
        expect(wall.get_by_role("button", name=starting(say("teams.none")))).to_be_focused()
        wall.keyboard.press("Enter")
    expect(teams).to_have_count(6)


@in_each_language
def test_with_a_few_tablets(server, visit, lang):
    open_class(server, CLASS)
    say, wall = partial(text, lang), visit_as_teacher(visit, "/desk/class?key=c", OLD_PROJECTOR, lang)
    press(wall, say("classes.start_lesson"))
    press(wall, starting(say("teams.few")))
    wall.get_by_role("radio", name="3", exact=True).check()
    expect(wall.locator(".teams > li")).to_have_count(3)
    for pupil, place in (("Ada Lee", "teams.absent"), ("Bo", "story.team_1")):
        press(wall, pupil)
        wall.get_by_role("dialog").get_by_role("button", name=say(place)).click()
    expect(wall.locator(".teams > li").first.get_by_role("button")).to_have_text(["Bo", "Di", "Ed"])

    tablet = visit(f"/t/{code_of(wall)}", PHONE, lang)
    expect(tablet.locator(".teams-sign")).to_have_text(say("story.team_1"))
    expect(wall.get_by_text(say("teams.tablets_in", count=1, total=3))).to_be_visible()
    assert_accessible(wall)
    assert misfits(wall, f"teams-{lang}") == []
    press(wall, say("lobby.start"))
    press(wall, say("projector.deal"))
    expect(tablet.locator(".teams-sign")).to_contain_text(say("teams.holder", name="Bo"))
    assert misfits(tablet, f"tablet-{lang}") == []
    press(tablet, say("page.type"))
    tablet.get_by_role("textbox").fill(solve(hand(server.state(code_of(wall))))[0])
    tablet.keyboard.press("Enter")
    expect(wall.get_by_text(say("projector.answered", count=1, total=1))).to_be_visible()
    press(wall, say("projector.reveal"))
    expect(wall.locator(".wall-found")).to_contain_text(say("projector.found_by", count=1))
    press(wall, say("projector.next"))
    expect(tablet.locator(".teams-sign")).to_contain_text(say("teams.holder", name="Di"))
    press(wall, say("projector.stop"))
    wall.get_by_role("dialog").get_by_role("button", name=say("projector.stop")).click()
    wall.get_by_role("link", name=say("projector.report")).click()
    expect(wall.get_by_role("rowheader", name=say("story.team_1"))).to_contain_text(re.compile("Bo.+Di.+Ed"))
    assert "Ada" not in wall.get_by_role("main").inner_text()
    assert misfits(wall, f"team-report-{lang}") == []


def test_with_no_class_list_a_tablet_is_passed_on(server, visit):
    wall = visit("/")
    open_menu(wall, "teach")
    press(wall, starting("Teach a class"))
    press(wall, starting("A few"))
    expect(wall.get_by_text("Teams with a tablet: 0 of 4")).to_be_visible()
    tablet = visit(f"/t/{code_of(wall)}", PHONE)
    expect(wall.get_by_text("Teams with a tablet: 1 of 4")).to_be_visible()
    for label in ("Start", "Deal the cards", "Show the answers", "Next hand"):
        press(wall, label)
    expect(tablet.locator(".teams-sign")).to_have_text("Red team Pass the tablet on")


@in_each_language
def test_with_one_each(server, visit, lang):
    table = Table(server, visit, format="class", untimed=True, hands={"own": [[2, 4, 8, 10], [1, 2, 3, 4]]})
    say, wall = partial(text, lang), table.join("", OLD_PROJECTOR, lang)
    table.command({"type": "deal", "on": True})
    expect(wall.locator(".lobby-formats input")).to_have_count(3)
    for gone in ("lobby.add_bot", "lobby.dealer_wish"):
        expect(wall.get_by_text(say(gone))).to_have_count(0)
    every = solve([2, 4, 8, 10])
    with pupils_at(server, table.code) as seat:
        pupils = [seat(name) for name in ("Ann", "Bob", "Cy")]
        press(wall, say("lobby.start"))
        expect(wall.locator(".projector .invitation img")).to_be_visible()
        remote(wall, "PageDown", say("projector.reveal"))
        remote(wall, "KeyB", say("projector.resume"))
        remote(wall, "KeyB", say("projector.reveal"))
        expect(wall.locator(".invitation")).to_have_count(0)
        fits_the_wall(wall, f"work-{lang}")
        for pupil, at in zip(pupils, (3, 7, 7), strict=True):
            pupil.do("answer", text=every[at])
        remote(wall, "PageDown", say("projector.step"))
        found = wall.get_by_role("list", name=say("projector.answers")).get_by_role("button")
        counts = [say("projector.found_by", count=count) for count in (2, 1)]
        expect(found).to_contain_text([*counts, say("projector.others", count=9)])
        for then in ("step", "step", "another", "step"):
            remote(wall, "PageDown", say(f"projector.{then}"))
        expect(found.nth(1)).to_have_attribute("aria-pressed", "true")
        wall.keyboard.press("PageDown")
        fits_the_wall(wall, f"worked-{lang}")
        found.last.click()
        expect(found).to_have_count(11)
        fits_the_wall(wall, f"others-{lang}")
        wall.locator(".projector > header > button").click()
        expect(wall.get_by_role("dialog").locator(".invitation img")).to_be_visible()


def test_teams_at_the_board_play_the_teachers_own_hands_to_the_end(visit):
    wall = visit("/", OLD_PROJECTOR)
    open_menu(wall, "teach")
    press(wall, starting("Teach a class"))
    expect(wall.get_by_role("dialog", name="How many devices?")).to_be_visible()
    assert_accessible(wall)
    press(wall, starting("None"))
    press(wall, "Change the game")
    wall.get_by_text("10 chosen hands").click()
    wall.get_by_label("My own list").check()
    wall.get_by_label("Type or paste hands").fill("1 1 1 1\n1 2 3 4")
    assert misfits(wall, "board-lobby") == []
    for label in (
        "Start",
        "Deal the cards",
        "No solution",
        starting("Blue team"),
        "Next hand",
        "Type the answer",
    ):
        press(wall, label)
    wall.get_by_role("textbox").fill("(1+2+3)*4")
    wall.keyboard.press("Enter")
    expect(wall.locator(".wall-news")).to_contain_text("That makes 24!")
    assert misfits(wall, "board-race") == []
    press(wall, starting("Blue team"))
    expect(wall.locator(".wall-found [aria-pressed=true]")).to_have_text("(1+2+3)×4")
    press(wall, "Finish")
    expect(wall.locator(".wall-winners")).to_have_text("Blue team")
    wall.set_viewport_size(PROJECTOR)
    fits_the_wall(wall, "over")
    wall.get_by_role("link", name="Teacher’s report").click()
    expect(wall.get_by_role("row", name="Blue team")).to_contain_text("48")
