import re

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import LAPTOP, PHONE, PROJECTOR, SIDEWAYS, assert_accessible, overflow, small_targets
from tests.browser.playing import Table, open_menu, play_a_bot
from tests.browser.working import go
from twentyfour import check


def table_of(server, page):
    page.wait_for_selector(".board[data-race]")
    return server.table(page.url.rpartition("/")[2])


def test_one_tap_starts_a_gentle_duel_and_other_choices_are_remembered(server, visit):
    page = visit("/", PHONE)
    play_a_bot(page)
    first = table_of(server, page)
    rules = first.match.state.rules
    assert (rules.format, rules.length, rules.clocks, rules.solvable_only) == ("duel", 10, "relaxed", True)
    assert [member.bot for member in first.roster.players()] == [None, "novice"]

    page.go_back()
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Choose a bot").click()
    page.get_by_label("Fast").check()
    page.get_by_label("Comet the bot").check()
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    assert_accessible(page)
    page.reload()
    expect(page.get_by_role("link", name=f"Back to table {first.code}")).to_be_visible()
    expect(page.get_by_role("button", name="Way to play: Fast")).to_be_visible()
    page.get_by_role("button", name="Play a bot").click()
    second = table_of(server, page)
    assert (second.match.state.rules.preset, second.match.state.rules.deck) == ("fast", "courts")
    assert [member.bot for member in second.roster.players()] == [None, "expert"]


def test_a_code_may_be_typed_on_a_ukrainian_keyboard_or_pasted_as_a_link(server, visit):
    code = Table(server, visit).code
    page = visit("/", name="Оля")
    field = page.get_by_label("Have a code?")
    for typed, problem in (
        ("  ", "Type the code"),
        ("no/such?table", "not quite right"),
        ("1000 0000", "There is no table with that code."),
    ):
        field.fill(typed)
        field.press("Enter")
        expect(page.get_by_role("alert")).to_contain_text(problem)
    cyrillic = code.translate(str.maketrans("013", "оіз"))
    for typed in (" ".join(cyrillic), f"{server.url}/t/{code}"):
        field.fill(typed)
        field.press("Enter")
        expect(page).to_have_url(f"/t/{code}")
        page.wait_for_selector(".lobby")
        page.go_back()


def test_a_table_that_is_gone_is_not_offered_and_hunting_alone_needs_no_lobby(server, visit):
    code = server.open_table({})
    page = visit(f"/t/{code}", name="Ann")
    page.wait_for_selector(".lobby")
    go(page, "/")
    expect(page.get_by_role("link", name="Back to table")).to_contain_text(code)
    server.run(server.server.hall.delete(code))
    with page.expect_response("**/api/profile/open"):
        page.reload()
    expect(page.get_by_role("button", name="Play a bot")).to_be_visible()
    expect(page.get_by_role("link", name="Back to table")).to_have_count(0)
    open_menu(page, "play")
    page.get_by_role("button", name="Hunt alone").click()
    state = table_of(server, page).match.state
    assert (state.rules.format, len(state.seats)) == ("hunt", 1)


def test_the_main_choices_fit_a_phone_and_the_example_is_right(visit):
    # Ukrainian has the longest words.
    page = visit("/", PHONE, "uk")
    expect(page.locator("#join-code")).to_be_in_viewport(ratio=1)
    assert overflow(page) == (0, 0)
    names = page.locator("figure [role=img]").evaluate_all("cards => cards.map((card) => card.ariaLabel)")
    cards = [int(re.search(r"\d+", name)[0]) for name in names]
    assert check(cards, page.locator("figcaption").inner_text()).correct
    # A phone may enlarge the text without telling the media queries.
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert page.locator(".whoami > span").evaluate("(name) => name.scrollWidth <= name.clientWidth")


def test_each_way_to_play_is_two_taps_away_and_outlasts_a_newcomers_warm_up(server, visit):
    page = visit("/", PHONE)
    page.get_by_role("button", name="Way to play").click()
    page.get_by_role("button", name="Fast").click()
    page.get_by_role("button", name="Skip").click()
    rules = table_of(server, page).match.state.rules
    assert (rules.preset, rules.clocks) == ("fast", "standard")
    # A nameless guest is not asked for a name at their own table.
    page.reload()
    expect(page.locator(".slap")).to_be_visible()
    for label, preset in (("Original", "sheet"), ("Gentle", "gentle")):
        go(page, "/")
        page.get_by_role("button", name="Way to play").click()
        page.get_by_role("dialog").get_by_role("button", name=label).dblclick()
        assert table_of(server, page).match.state.rules.preset == preset


def test_the_first_screen_has_ten_controls_and_does_not_scroll_at_any_size(visit):
    page = visit("/", LAPTOP, "uk")
    page.wait_for_selector(".home")
    for size in (LAPTOP, PROJECTOR, SIDEWAYS, {"width": 320, "height": 454}, PHONE):
        page.set_viewport_size(size)
        expect(page.locator("a, button, input, select").filter(visible=True)).to_have_count(10)
        assert (overflow(page), small_targets(page)) == ((0, 0), []), size
    assert_accessible(page)
    for name, opener in (("way", ".home-way"), ("play", ".ways-play"), ("teach", ".ways-teach")):
        page.locator(opener).click()
        assert misfits(page, f"home-{name}") == []
        page.keyboard.press("Escape")
    page.locator(".ways-learn").click()
    expect(page.locator(".map-foot a")).to_have_count(3)
