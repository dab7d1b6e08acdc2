"""A newcomer's first minute."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE, assert_accessible, small_targets
from tests.browser.playing import Table, follow_the_finger
from tests.browser.repeats import in_each_language
from tests.browser.working import go


def game_of(server, page):
    page.wait_for_selector(".board[data-race]")
    return server.table(page.url.rpartition("/")[2]).match.state


def cards(page):
    return page.locator(".entry-cards").bounding_box()


def test_the_finger_leads_through_three_hands_to_a_gentle_duel_once(server, visit):
    page = visit("/", PHONE)
    page.get_by_role("button", name="Play a bot").dblclick()
    expect(page.locator(".note")).to_contain_text("Tap 2")
    assert (page.get_by_role("timer").count(), small_targets(page)) == (0, [])
    assert_accessible(page)
    first = cards(page)
    assert follow_the_finger(page) == 7
    expect(page.locator(".overlay")).to_contain_text("You made 24!")

    page.get_by_role("button", name="Next hand").click()
    page.reload()
    page.locator(".place").first.tap(force=True)
    expect(page.locator(".toast")).to_contain_text("Slap first")
    page.get_by_role("button", name="Slap!").click()
    assert page.locator(".warmup-finger").count() == 0
    # 10 × 7 leads nowhere, so the way begins with a step back.
    for control in (".place >> nth=0", ".operator[value='*']", ".place >> nth=1", "text=Show me"):
        page.locator(control).click()
    expect(page.locator(".note")).to_contain_text("Go back a step")
    assert follow_the_finger(page) == 8

    page.get_by_role("button", name="Next hand").click()
    expect(page.locator(".plate-score b")).to_have_text(["6", "6"])
    page.get_by_role("button", name="Slap!").click()
    page.get_by_role("button", name="Show me").click()
    follow_the_finger(page)
    expect(page.locator(".plate-score b")).to_have_text(["8", "4"])
    rival, own = (runner.bounding_box() for runner in page.locator(".track-lane > svg").all())
    assert own["x"] > rival["x"] + rival["width"]
    assert_accessible(page)

    page.get_by_role("button", name="Play a real duel!").dblclick()
    assert game_of(server, page).rules.clocks == "relaxed"
    assert first["height"] >= cards(page)["height"]
    page.go_back()
    page.get_by_role("button", name="Play a bot").click()
    assert game_of(server, page).rules.format == "duel"


def test_by_keyboard_the_focus_goes_with_the_finger_and_each_tap_is_told(visit):
    page = visit("/warm-up")
    for words in ("Tap 2", "times", "Tap 5", "plus", "Tap 8", "plus", "Tap 6"):
        expect(page.locator("#announcer > p").last).to_contain_text(words)
        page.keyboard.press("Enter")
    expect(page.locator("#announcer > p").last).to_contain_text("You made 24!")
    page.keyboard.press("Enter")
    expect(page.locator("#announcer")).to_contain_text("Hand 2 of 3: 10; 7; 3; 4.")
    page.keyboard.press("Space")
    page.keyboard.type("1")
    page.keyboard.insert_text("0+7+3-4")
    page.keyboard.press("Enter")
    expect(page.locator(".toast")).to_contain_text("16")
    page.get_by_role("textbox").fill("10+7+3+4")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="Next hand")).to_be_focused()


def test_the_keys_that_are_named_keep_the_guide_and_show_me_brings_it_back(visit):
    page = visit("/warm-up")
    expect(page.locator(".note")).to_contain_text("Tap 2")
    page.keyboard.press("8")
    expect(page.get_by_role("textbox")).to_have_value("8")
    page.get_by_role("button", name="Show me").click()
    for key in "2*5+8+6":
        expect(page.locator(".note")).to_contain_text(f"Tap {key.replace('*', '×')}")
        page.keyboard.press(key)
    expect(page.locator(".overlay .steps > li").last).to_contain_text("24")


def test_a_win_has_a_build_up_and_a_podium_and_ends_the_offer_of_a_warm_up(server, visit):
    table = Table(server, visit, preset="gentle", length=4)
    page = table.join("", PHONE)
    table.start(bots=["novice"])
    table.next_layout()
    assert page.locator("[data-closing], [data-leads]").count() == 0
    while table.state.layout_number < 4:
        table.win()
        expect(page.locator(".overlay .headline")).to_have_text("You win the hand!")
        expect(page.locator(".rivals .bust")).to_have_attribute("data-mood", "glum")
        table.next_layout()
    expect(page.locator("[data-closing] .note")).to_contain_text("Last hand!")
    expect(page.locator(".station").get_by_role("img", name="In the lead")).to_be_visible()
    assert misfits(page, "last-hand") == []
    table.play_out(page)
    expect(page.locator(".podium .name-tag")).to_have_text(["You", "Rusty"])
    expect(page.locator(".line-up")).to_have_text("Next: Duel, with Rusty the bot.")
    expect(page.locator(".ending-detail")).not_to_contain_text("stuck with")
    assert misfits(page, "podium") == []

    page.get_by_role("link", name="first screen").click()
    page.get_by_role("button", name="Play a bot").click()
    assert game_of(server, page).rules.format == "duel"


@in_each_language
def test_it_fits_every_screen(visit, lang):
    page = visit("/warm-up", PHONE, lang)
    page.wait_for_selector(".warmup-finger")
    found = misfits(page, "warm-up-guide")
    go(page, "/warm-up?hand=3")
    page.wait_for_selector(".slap")
    found += misfits(page, "warm-up-slap")
    page.locator(".slap").click()
    found += misfits(page, "warm-up-answer")
    page.locator(".station-side > button").click()
    follow_the_finger(page)
    assert found + misfits(page, "warm-up-lead") == []
