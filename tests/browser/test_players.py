"""Players: making one, sharing a browser, Progress, moving and erasing."""

import json
from datetime import date, timedelta

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import Table, open_menu
from tests.browser.repeats import in_each_language
from tests.browser.sites import RunningSite
from tests.browser.working import attempt_at, go

HANDS = [[1, 2, 3, 4], [2, 3, 4, 5], [3, 3, 8, 8], [4, 4, 6, 9], [1, 5, 5, 5]]


def press(page, name, role="button"):
    page.get_by_role(role, name=name, exact=True).last.click()


def become(page, face, name=""):
    page.get_by_label("Name").last.fill(name)
    press(page, face)
    expect(page.locator(".players-tiles [aria-pressed=true]")).to_have_text(name or face)


def file_of_days(name, days):
    """A daily five on each of so many days, up to today."""
    lines = [{"file": "twentyfour player", "version": 1, "name": name, "face": "owl"}]
    for back in reversed(range(days)):
        day = date.today() - timedelta(back)
        at = (day - date(1970, 1, 1)).days * 86_400
        for level, cards in enumerate(HANDS, 1):
            hints = int(back % 3 == 1 and level == 3)
            lines.append(
                {
                    "practice": [
                        f"daily-{day}-{level}",
                        at,
                        cards,
                        "daily",
                        "right",
                        20_000 + back * 3000,
                        hints,
                        0,
                    ]
                }
            )
    text = "\n".join(json.dumps(line) for line in [*lines, {"end": True}])
    return {"name": "player.jsonl", "mimeType": "text/plain", "buffer": text.encode()}


def seated(server, visit, page):
    page.wait_for_selector(".board, .lobby")
    table = Table(server, visit)
    table.code, table.pages = page.url.rpartition("/")[2], [page]
    return table


def test_a_guests_win_shows_in_progress_and_stays_when_they_pick_a_face(server, visit):
    table = Table(server, visit, solvable_only=True, quick=True, length=1)
    page = table.join("", PHONE)
    table.start(bots=["novice"])
    table.next_with_answer()
    server.advance(0.5)
    table.slap(page)
    table.type(page)
    table.await_change(page, "answer")
    table.play_out(page)
    go(page, "/players")
    become(page, "Fox")
    press(page, "Progress", "link")
    game = page.locator(".progress-games a")
    expect(game).to_contain_text("Rusty the bot")
    expect(game).to_contain_text("18 to 22 Won")
    expect(page.get_by_role("link", name="Quickest answer")).to_be_visible()
    assert_accessible(page)
    assert misfits(page, "progress-games") == []

    server.run(server.server.hall.delete(table.code))
    game.click()
    page.wait_for_selector("[data-screen=review] article")
    press(page, "Back to Progress", "link")
    expect(game).to_be_visible()


def test_two_share_a_browser_and_each_plays_as_their_own(server, visit):
    page = visit("/players")
    become(page, "Cat", "<b>Ann")
    press(page, "New player")
    become(page, "Owl")
    press(page, "Go and play", "link")
    open_menu(page, "play")
    page.get_by_role("button", name="Share one screen").click()
    press(page, "<b>Ann")
    table = seated(server, visit, page)
    page.wait_for_function("document.querySelectorAll('.members.own li').length === 2")
    press(page, "Start")
    page.wait_for_selector(".board")
    table.command({"type": "stop"})
    assert [(one.name, one.face) for one in server.table(table.code).roster.players()] == [
        ("Owl", "owl"),
        ("<b>Ann", "cat"),
    ]
    for name, rival in (("<b>Ann", "Owl"), ("Owl", "<b>Ann")):
        go(page, "/players")
        page.locator(".players-tiles").get_by_role("button", name=name).click()
        press(page, "Progress", "link")
        expect(page.locator(".progress-games a")).to_contain_text(f"Duel · {rival}")


@pytest.mark.parametrize("server", [{"public_url": "http://school.example"}], indirect=True)
def test_a_released_browsers_progress_moves_by_a_link_that_no_request_carries(server, visit):
    token = "0123456789abcdef" * 2
    old = visit("/healthz", PHONE)
    old.evaluate(f"localStorage['twentyfour.learner'] = '{token}'")
    server.do(token, "practice_attempt", attempt_at({"id": "a", "cards": HANDS[0]}))
    old.goto("/players")
    become(old, "Frog")
    old.get_by_text("Save, move or delete a player").click()
    press(old, "Show my recovery code")
    code = old.locator(".recovery-code").inner_text()
    old.wait_for_function("document.querySelector('.recovery img').naturalWidth > 0")
    assert_accessible(old)
    assert misfits(old, "recovery") == []

    new, asked = visit("/healthz"), []
    new.on("request", lambda request: asked.append(f"{request.url.partition('#')[0]} {request.headers}"))
    new.goto(f"/players#{code.replace(' ', '')}")
    expect(new.locator(".players-tiles [aria-pressed=true]")).to_have_text("Frog")
    expect(new).to_have_url("/players")
    assert not any(code[:5] in request for request in asked)
    go(new, "/")
    new.locator("#join-code").fill(code.lower())
    new.keyboard.press("Enter")
    expect(new.get_by_text("Welcome back, Frog!").first).to_be_attached()
    expect(new.locator(".players-tiles > button")).to_have_text(["Guest", "Frog", "+New player"])
    press(new, "Progress", "link")
    expect(new.locator(".progress-figures").last).to_contain_text("Hands played1")

    go(new, "/players?records")
    press(new, "Delete this player")
    press(new.get_by_role("dialog"), "Delete this player")
    expect(new.locator(".players-tiles > button")).to_have_text(["Guest", "+New player"])
    assert "Frog" not in new.evaluate("JSON.stringify(localStorage)")
    old.reload()
    expect(old.locator(".whoami")).to_have_text("Guest")
    go(old, "/progress")
    expect(old.get_by_text("Nothing here yet")).to_be_visible()


def test_a_large_file_moves_a_player_and_twice_adds_nothing(visit):
    page = visit("/players?records")
    field, status = page.locator("input[type=file]"), page.locator("[data-screen] [role=status]")
    field.set_input_files({"name": "a.txt", "mimeType": "text/plain", "buffer": b"3 3 8 8\n"})
    expect(status).to_contain_text("not a player’s file")
    field.set_input_files(file_of_days("Ann", 600))
    expect(status).to_have_text("3000 records added.")
    with page.expect_download() as saving:
        press(page, "Save to a file")
    field.set_input_files(saving.value.path())
    page.get_by_role("dialog").get_by_role("button", name="Ann").click()
    expect(status).to_contain_text("here already")


def test_a_slow_file_is_waited_for(visit):
    page, held = visit("/players?records"), []
    page.clock.install()
    page.route("**/api/profile/file", lambda route: held.append(route))
    with page.expect_request("**/api/profile/file"):
        page.locator("input[type=file]").set_input_files(file_of_days("Ann", 2))
    page.clock.run_for(120_000)
    expect(page.get_by_role("progressbar", name="Working on it…")).to_be_visible()
    held[0].continue_()
    expect(page.locator("[data-screen] [role=status]")).to_have_text("10 records added.")
    expect(page.get_by_role("progressbar")).to_have_count(0)


def test_a_files_new_player_is_kept_though_the_answer_is_lost(visit):
    def lose_the_answer(route):
        route.fetch()
        route.abort()

    page, file = visit("/players?records"), file_of_days("Ann", 2)
    become(page, "Cat", "Bo")
    page.route("**/api/profile/file", lose_the_answer)
    page.locator("input[type=file]").set_input_files(file)
    with page.expect_event("requestfailed"):
        press(page.get_by_role("dialog"), "New player")
    expect(page.locator("[data-screen] [role=status]")).not_to_be_empty()
    page.reload()
    expect(page.locator(".players-tiles button")).to_have_text(["Bo", "Ann", "Guest", "+New player"])


@pytest.mark.slow
def test_a_file_goes_from_a_server_to_the_site_and_back(browser, visit):
    def take(source, target, told):
        with source.expect_download() as saving:
            press(source, "Save to a file")
        target.locator("input[type=file]").set_input_files(saving.value.path())
        if told.startswith("Everything"):
            target.get_by_role("dialog").get_by_role("button", name="Ann").click()
        expect(target.locator("[data-screen] [role=status]")).to_contain_text(told, timeout=60_000)

    served = visit("/players?records")
    served.locator("input[type=file]").set_input_files(file_of_days("Ann", 2))
    expect(served.locator("[data-screen] [role=status]")).to_contain_text("10 records")
    with (
        RunningSite() as site,
        browser.new_page(viewport=PHONE, locale="uk", service_workers="block") as page,
    ):
        page.goto(f"{site.url}/#/players?records")
        page.locator(".language").select_option("en")
        take(served, page, "10 records")
        take(page, served, "Everything")
        page.locator(".language").select_option("uk")
        page.locator(".logo").click()
        expect(page.locator(".home-pips .done")).to_have_count(5)
        page.locator(".site-offer .icon-button").click()
        assert overflow(page) == (0, 0)


@in_each_language
def test_a_players_screens_fit_and_can_be_read(server, visit, lang):
    page = visit("/players", PHONE, lang)
    page.locator("input[type=file]").set_input_files(file_of_days("Олександра Шевченко", 12))
    expect(page.locator("[data-screen] [role=status]")).to_contain_text("60")
    code = Table(server, visit).code
    go(page, f"/t/{code}")
    page.wait_for_selector(".lobby")
    for path, ready in [
        ("/players?records", ".players-file"),
        ("/progress", ".calendar"),
        ("/", ".home-pips .done"),
    ]:
        go(page, path)
        page.wait_for_selector(ready)
        assert (overflow(page)[0], small_targets(page)) == (0, [])
        assert_accessible(page)
        if path == "/":
            assert overflow(page) == (0, 0)
            expect(page.locator(".home-waiting")).to_contain_text("12")
            expect(page.locator(".home-waiting")).to_contain_text(code)
        assert misfits(page, f"player{path.partition('?')[0].replace('/', '-')}-{lang}") == []
