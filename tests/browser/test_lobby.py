from dataclasses import replace

from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import Table
from tests.browser.pupils import pupils_at


def unfold(page, title):
    page.locator("summary").filter(has_text=title).first.click()


def test_the_host_sets_up_a_game_and_a_friend_sees_what_was_agreed(server, visit):
    host = visit("/", PHONE, name="Hal")
    host.get_by_role("button", name="Play", exact=True).click()
    host.get_by_role("button", name="Play with friends").click()
    start = host.get_by_role("button", name="Start")
    expect(start).to_be_disabled()
    expect(start).to_have_accessible_description(
        "It takes at least two players. Invite someone, or add a bot."
    )

    friend = visit(host.url, name="Fay")
    expect(host.get_by_role("heading", name="Duel")).to_be_visible()
    expect(host.locator(".lobby-game").get_by_role("radio")).to_have_count(3)
    host.get_by_label("Original").check()
    expect(friend.get_by_role("main")).to_contain_text("There is no clock.Our rulings")
    for title in ("Add a bot", "More options", "Cards", "Clocks", "House rules"):
        unfold(host, title)
    host.get_by_role("button", name="Sly the bot").click()
    host.get_by_label("J, Q, K as tens").check()
    host.get_by_label("Relaxed").check()
    host.get_by_label("Quick game").check()
    host.get_by_label("Three times as long").select_option(label="Fay")
    expect(host.get_by_label("Lockout")).to_be_hidden()
    expect(friend.get_by_role("main")).to_contain_text("J, Q, K as tensRelaxed clocks")
    expect(friend.get_by_role("main")).to_contain_text("have the fewest after 20 hands")
    expect(friend.get_by_role("heading", name="Trio")).to_be_visible()
    expect(friend.get_by_role("status")).to_have_text("Waiting for Hal to start the game.")
    expect(friend.locator(".lobby-game").get_by_role("radio")).to_have_count(0)
    expect(friend.get_by_role("list", name="Others")).to_be_in_viewport(ratio=1)
    expect(friend.get_by_text("Phones cannot join yet")).to_be_hidden()
    assert (overflow(host)[0], small_targets(host)) == (0, [])
    assert_accessible(host)

    host.get_by_role("radio", name="Party").check()
    expect(host.get_by_label("Lockout")).to_be_visible()
    expect(host.get_by_label("Quick game")).to_be_hidden()
    friend.get_by_label("I deal, and do not play").check()
    expect(host.get_by_role("listitem").filter(has_text="Fay")).to_contain_text("Deals")
    host.get_by_role("radio", name="Bluff").check()
    expect(start).to_have_accessible_description("This format takes exactly 4 players.")
    host.get_by_role("button", name="Add a player at this screen").click()
    start.click()
    friend.wait_for_selector(".board")
    state = server.state(host.url.rpartition("/")[2])
    rules = state.rules
    assert (rules.format, rules.deck, rules.clocks, rules.quick) == ("bluff", "courts10", "relaxed", True)
    assert (state.dealer, [seat.slow for seat in state.seats]) == (1, [False, True, False, False])


def test_an_update_takes_neither_the_focus_nor_what_is_being_typed(server, visit):
    table = Table(server, visit, format="class", hands={})
    host = table.join("")
    unfold(host, "Cards")
    with pupils_at(server, table.code) as seat:
        for number, (label, first, second) in enumerate(
            (("Your name", "Олек", "сандра"), ("Set number", "12", "34"))
        ):
            field = host.get_by_label(label)
            field.press_sequentially(first)
            seat(f"Pupil {number}")
            expect(host.get_by_role("list", name="Others")).to_contain_text(f"Pupil {number}")
            host.keyboard.type(second)
            expect(field).to_be_focused()
            expect(field).to_have_value(first + second)
        # At once, before the form has checked the last digit.
        host.get_by_role("button", name="Start").click()
        host.wait_for_selector(".board")
    roster = server.table(table.code).roster
    assert (roster.members[roster.host].name, roster.options.hands.seed) == ("Олександра", 1234)


def test_a_lesson_does_not_start_with_other_hands_than_the_form_shows(server, visit):
    table = Table(server, visit, format="class", hands={})
    host = table.join("Hal")
    unfold(host, "Cards")
    host.get_by_label("My own list").check()
    unfold(host, "Cards")
    host.get_by_role("button", name="Start").click()
    expect(host.get_by_text("The list has no hand yet.")).to_be_visible()
    assert table.state is None
    host.get_by_label("Choose the hands").uncheck()
    host.get_by_role("button", name="Start").click()
    host.wait_for_selector(".board")
    assert table.state.rules.deck == "plain"


def test_the_qr_code_appears_once_the_server_comes_back_within_reach_of_phones(server, visit):
    page = Table(server, visit).join("Hal")
    expect(page.get_by_role("button", name="Let phones join")).to_be_visible()
    expect(page.get_by_role("img", name="QR code")).to_have_count(0)
    server.stop()
    server.settings = replace(server.settings, public_url="http://school.example")
    server.start()
    expect(page.get_by_role("img", name="QR code for http://school.example/t/")).to_be_visible()
