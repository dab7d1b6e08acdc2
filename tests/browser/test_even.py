"""Choosing a bot, and an even game at one screen."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible, small_targets
from tests.browser.playing import Table
from twentyfour.bots.levels import band_of
from twentyfour.locales import text

SIZES = {
    "small": (320, 454, 16),
    "sideways": (640, 285, 16),
    "phone": (360, 640, 16),
    "laptop": (1280, 720, 16),
}


def win_every_hand(server, table, seat, seconds):
    while table.state.phase != "over":
        server.advance(3 + seconds)
        table.win(seat)
    table.shown()


def test_a_lopsided_game_at_one_screen_is_followed_by_an_even_one(server, visit):
    # Its words are the longest.
    lang = "uk"
    table = Table(server, visit, solvable_only=True, length=4)
    page = table.join("Ann", PHONE, lang)
    table.start(guests=["Dad"])
    win_every_hand(server, table, 1, 5)
    expect(page.get_by_text(text(lang, "even.offer"))).to_be_in_viewport()
    expect(page.locator(".story")).to_contain_text("Dad")
    expect(page.locator(".story")).not_to_contain_text(text(lang, "ending.solved", count=10))
    assert misfits(page, "offer", SIZES) == []
    page.get_by_label(text(lang, "even.switch")).check()
    waits = page.get_by_role("list", name=text(lang, "even.odds")).get_by_text("Dad")
    expect(waits).to_be_visible()
    promised = waits.inner_text()
    assert misfits(page, "odds", SIZES) == []

    page.get_by_role("button", name=text(lang, "table.rematch")).click()
    expect(page.locator("[data-panel=brief]")).to_contain_text(promised)
    assert misfits(page, "brief", SIZES) == []
    table.next_layout()
    wait = table.state.seats[1].held
    assert promised == text(lang, "even.waits", player="Dad", count=wait)
    dad = page.get_by_role("region", name="Dad", exact=True).locator(".slap")
    expect(dad).to_be_disabled()
    expect(page.locator(".note")).to_contain_text(text(lang, "even.head_start", names=["Ann"]))
    assert misfits(page, "head-start", SIZES) == []
    server.advance(wait)
    expect(dad).to_be_enabled()

    table.win(0)
    win_every_hand(server, table, 0, 7)
    expect(page.locator(".odds-shrunk")).to_contain_text("Ann")
    expect(page.locator(".odds-shrunk")).to_be_in_viewport()
    assert misfits(page, "shrunk", SIZES) == []
    assert_accessible(page)
    page.goto(f"/t/{table.code}/review?game=2")
    expect(page.locator(".review-facts")).to_contain_text(promised)


def test_a_bot_of_any_strength_is_chosen_by_keyboard_at_home_and_in_the_lobby(server, visit):
    page = visit("/", PHONE)
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Choose a bot").click()
    page.get_by_label("Sparky the bot").check()
    page.get_by_role("slider").press("ArrowRight")
    expect(page.get_by_text("Sparky hates to be left out")).to_be_visible()
    assert (small_targets(page), misfits(page, "choosing", SIZES)) == ([], [])
    assert_accessible(page)
    page.get_by_role("dialog").get_by_role("button", name="Play a bot").click()
    page.get_by_role("button", name="Skip").click()
    page.wait_for_selector(".board[data-race]")
    assert server.table(page.url.rpartition("/")[2]).roster.seated()[1].strength == 41

    host = Table(server, visit).join("Ann", PHONE)
    host.get_by_text("Add a bot", exact=True).click()
    host.get_by_role("slider").press("End")
    host.get_by_role("button", name="Add a bot of strength 100").click()
    expect(host.get_by_role("listitem").filter(has_text="Comet the bot")).to_contain_text("Strength 100")
    host.get_by_label("Even game").check()
    expect(host.get_by_text("Odds come once everyone has played a game.")).to_be_visible()
    assert (small_targets(host), misfits(host, "lobby", SIZES)) == ([], [])
    assert_accessible(host)
    scale = host.evaluate("""async () => {
        const main = document.querySelector("script[type=module]").src;
        const { bandOf } = await import(new URL("widgets/bots.js", main));
        return Array.from({ length: 100 }, (_, at) => bandOf(at + 1));
    }""")
    assert scale == [band_of(strength) for strength in range(1, 101)]
