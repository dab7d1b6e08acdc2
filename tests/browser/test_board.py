"""How the table looks and feels."""

import pytest
from playwright.sync_api import expect

from tests.browser.pages import LAPTOP, PHONE, PROJECTOR, SIDEWAYS, overflow, small_targets
from tests.browser.playing import Table
from tests.browser.pressing import hasten
from tests.browser.repeats import slow
from twentyfour.rules.state import hand


def boxes(page, selector):
    return page.locator(selector).evaluate_all(
        "(all) => all.map((el) => el.getBoundingClientRect().toJSON())"
    )


@pytest.mark.parametrize(
    "screens",
    [
        pytest.param([(PHONE, "uk"), (SIDEWAYS, "uk")], id="phones"),
        slow([(PHONE, "uk"), (SIDEWAYS, "uk"), (LAPTOP, "zh"), (PROJECTOR, "en")], id="all"),
    ],
)
def test_nothing_scrolls_or_moves_from_the_deal_to_the_answer(server, visit, screens):
    table = Table(server, visit)
    pages = [table.join("Олександра Шевченко", size, lang) for size, lang in screens]
    others = [table.seat("Олександра Шевченко") for _ in range(4 - len(pages))]
    table.start()
    dealt = [boxes(page, ".place, .station-main") for page in pages]

    def check():
        table.shown()
        for page, (size, _), before in zip(pages, screens, dealt, strict=True):
            assert boxes(page, ".place, .station-main") == before
            assert all(box["right"] <= size["width"] and box["bottom"] <= size["height"] for box in before)
            assert (overflow(page), small_targets(page)) == ((0, 0), [])
            assert page.locator(".note").evaluate("(note) => note.scrollHeight <= note.clientHeight")
            clock, *badges = boxes(page, ".clock, .rivals .plate-state")[::-1]
            assert all(badge["bottom"] <= clock["top"] + 0.5 for badge in badges)

    table.next_layout()
    check()
    *quick, chooser = pages
    for page in quick:
        table.slap(page)
        check()
    for player in others:
        player.slap()
        check()
    chooser.locator(".pick").first.click()
    table.await_change(chooser, "choose")
    check()
    for *cards, slap in dealt:
        assert 4 * cards[0]["width"] * cards[0]["height"] > slap["width"] * slap["height"]


@pytest.fixture
def racing(server, visit):
    table = Table(server, visit, format="party", strict=True, hands={"own": [[3, 3, 8, 8], [3, 3, 8, 8]]})
    page = table.join("Ann", PHONE)
    table.start(bots=["novice"])
    table.next_layout()
    return table, page


def test_a_press_shows_at_once_and_the_cards_cannot_be_combined_before_it(racing):
    table, page = racing
    expect(page.locator(".place:enabled")).to_have_count(0)
    page.keyboard.type("cvbn")
    page.locator(".slap").tap()
    expect(page.locator(".slap")).to_have_text("Slapped", use_inner_text=True)
    table.received(page)
    assert (table.state.phase, table.state.seats[0].done) == ("race", False)


def test_the_words_under_the_cards_grow_into_the_room_that_the_cards_leave(racing):
    table, page = racing
    page.set_viewport_size({"width": 320, "height": 454})
    table.slap(page)
    size_at = """async (share) => {
        document.documentElement.style.fontSize = share;
        (await import(new URL("lib/fit.js", document.querySelector("[rel=icon]").href))).fitWords(document);
        return parseFloat(getComputedStyle(document.querySelector(".note .headline")).fontSize);
    }"""
    assert page.evaluate(size_at, "200%") > 1.3 * page.evaluate(size_at, "100%")


def test_a_doubled_slap_does_not_land_on_the_controls_that_follow(racing):
    table, page = racing
    [slap] = boxes(page, ".slap")
    corner = (slap["right"] - 20, slap["top"] + 20)
    wait = hasten(page)
    page.touchscreen.tap(*corner)
    table.close_race(page)
    page.touchscreen.tap(*corner)
    page.keyboard.press("Space")
    expect(page.locator(".typing")).to_be_hidden()
    expect(page.locator(".place[aria-pressed=true]")).to_have_count(0)
    wait(500)
    page.touchscreen.tap(*corner)
    expect(page.locator(".typing")).to_be_visible()


def test_steps_are_exact_and_can_be_undone(racing):
    table, page = racing
    table.slap(page)
    three, other_three, eight, other_eight = (
        "cvbn"[place] for place in sorted(range(4), key=hand(table.state).__getitem__)
    )
    page.keyboard.type(f"{three}-{other_three}{eight}/{other_three}")
    expect(page.locator(".toast")).to_have_text("Nothing can be divided by zero.")
    for _ in range(2):
        page.keyboard.press("Backspace")
    page.keyboard.type(f"{eight}/{three}-{other_three}")
    result = page.locator(".place[aria-pressed=true]")
    expect(result).to_have_accessible_name("−1/3")
    top, bottom = boxes(page, ".card.result > .number .fraction > :not(.visually-hidden)")
    assert top["bottom"] <= bottom["top"]
    page.keyboard.type(f"*{other_eight}")
    expect(page.locator(".note")).to_contain_text("That is not 24.")
    assert table.state.phase == "answer"


def test_typed_text_shows_its_value_and_is_not_an_answer_until_it_can_be_read(racing):
    table, page = racing
    table.slap(page)
    page.keyboard.type("c+v")
    table.type(page, "8/(3-8§3)")
    expect(page.locator(".place .card:not(.result)")).to_have_count(4)
    expect(page.locator(".toast")).to_contain_text("cannot be read")
    expect(page.locator(".typed-value mark")).to_have_text("§")
    page.locator(".typing input").fill("8/3")
    expect(page.locator(".typed-value")).to_have_text("= 8/3")

    # An iPhone's keyboard covers the page and pans it. Android's makes it shorter.
    cover = """(seen) => {
        for (const [name, value] of Object.entries(seen))
            Object.defineProperty(visualViewport, name, { value, configurable: true });
        visualViewport.dispatchEvent(new Event("resize"));
    }"""
    for size, top, height in (
        (PHONE, 290, 350),
        (SIDEWAYS, 220, 140),
        ({"width": 360, "height": 330}, 0, 330),
    ):
        page.set_viewport_size(size)
        page.evaluate(cover, {"offsetTop": top, "height": height})
        for box in boxes(page, ".place, .typing input"):
            assert top <= box["top"] <= box["bottom"] - 44 <= top + height - 44
    page.locator(".typing input").fill("8/(3-8/3)")
    page.get_by_role("button", name="Give the answer").click()
    expect(page.locator(".overlay")).to_contain_text("You are right: 8÷(3−8÷3) = 24.")


def test_a_game_against_bots_waits_while_the_rules_are_read(racing):
    _, page = racing
    expect(page.locator(".note")).to_contain_text("Right: 24 points.")
    page.get_by_role("button", name="How to play").click()
    expect(page.get_by_role("dialog")).to_contain_text("Wrong: you lose 24, ")
    expect(page.locator(".place .back")).to_have_count(4)
    page.keyboard.press("Escape")
    expect(page.locator(".place .back")).to_have_count(0)


def test_language_and_mute_can_be_changed_in_a_game_and_are_remembered(server, visit):
    table = Table(server, visit, format="party", deck="courts", hands={"own": [[1, 11, 12, 13]]})
    page = table.join("Ann")
    table.start(bots=["novice"])
    table.next_layout()
    page.get_by_role("button", name="Mute").click()
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("dialog").get_by_role("combobox", name="Language").select_option("uk")

    def check():
        expect(page.get_by_role("button", name="Плесь!")).to_be_enabled()
        expect(page.get_by_role("button", name="Без звуку")).to_have_attribute("aria-pressed", "true")
        assert set(page.locator(".place .index").all_text_contents()) == set("ТВДК")

    check()
    page.reload()
    check()


def test_names_that_look_like_markup_stay_text(server, visit):
    name, other = "<img src=x>{player}$&", "</b><h1>&amp;"
    table = Table(server, visit)
    host, page = table.seat(name), table.join(other)
    host.do("start")
    table.next_layout()
    expect(page.locator(".plate-name")).to_have_text([name, other])
    host.slap()
    expect(page.locator(".note")).to_contain_text(f"{name} answers.")
    host.do("give_up")
    expect(page.locator(".note")).to_contain_text(f"{name} gives up.")
    host.do("stop")
    expect(page.get_by_role("heading", name=f"{name} ended the game.")).to_be_visible()
    expect(page.locator(".podium")).to_contain_text(other)
    assert page.locator("img, main h1").count() == 0
