"""The path: its map, a lesson's idea, its hands and its stars, and a bot's stop."""

from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.pressing import hurry
from tests.browser.working import ask, assert_sound, cards_shown, end_unseen, give_up, go, press, solve_hand


def solve_unseen(page, lesson, hands):
    end_unseen(page, [one["deal"] for one in ask(page, "course_hands", lesson=lesson)][hands])


def test_a_lesson_is_worked_through_celebrated_and_remembered(visit):
    page = visit("/course", PHONE)
    page.get_by_role("link", name="Make 3 × 8").click()
    press(page, "Your turn")
    cards = cards_shown(page)
    press(page, "Hint")
    expect(page.locator(".solo-note")).to_have_text("Can you make 3 and 8, then multiply them?")
    page.reload()
    expect(page.locator(".solo-note")).to_have_text("Can you make 3 and 8, then multiply them?")
    assert cards_shown(page) == cards
    give_up(page)
    solve_unseen(page, page.url.rpartition("=")[2], slice(1, 4))
    go(page)
    solve_hand(page)
    press(page, "See the result")
    expect(page.locator(".course-end")).to_contain_text("Well played!4 of 5 solved")
    assert_sound(page)
    page.get_by_role("link", name="Next: Three cards").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Three cards")
    expect(page.locator(".learn-actions button")).to_have_text(["Hint", "Show me"])
    press(page, "Hint")
    expect(page.locator(".solo-side [role=status]")).to_contain_text("?")
    page.get_by_role("link", name="Back to the map").click()
    expect(page.get_by_role("link", name="Make 3 × 8 2 of 3 stars")).to_be_visible()
    expect(page.get_by_role("link", name="You are here Three cards")).to_be_focused()
    assert_sound(page)


def test_stars_earn_a_back_that_is_on_the_cards_of_a_bots_stop(visit):
    page = visit("/", PHONE)
    page.get_by_role("link", name="Learn", exact=True).click()
    press(page, "Card backs")
    page.get_by_role("button", name="Ladybird 3 more stars").click(force=True)
    expect(page.get_by_role("button", name="Classic")).to_have_attribute("aria-pressed", "true")
    assert_sound(page)
    solve_unseen(page, "sums", slice(3))
    go(page, "/course?lesson=sums")
    for onward in ("Next hand", "See the result"):
        solve_hand(page)
        press(page, onward)
    press(page, "Ladybird")
    expect(page.get_by_role("link", name="Back to the map")).to_be_in_viewport()
    page.goto("/")
    page.get_by_role("link", name="Continue 1 day in a row").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Daisy sums")
    go(page, "/course?stop=novice")
    assert_sound(page)
    press(page, "Play")
    expect(page.locator(".board .card.back > [src$='ladybird.svg']").first).not_to_have_js_property(
        "naturalWidth", 0
    )
    expect(page.locator(".board")).to_contain_text("Rusty")


def test_the_idea_plays_on_cards_pauses_and_plays_again(visit):
    page = visit("/healthz", PHONE)
    # Before the lesson: a page cannot stop a timer that it started on the real clock.
    hurry(page)
    page.goto("/course?kind=product_minus")
    expect(page.get_by_role("heading", level=1)).to_have_text("Get close, then fix it")
    press(page, "Another one")
    cards, now = page.locator(".idea .card"), page.locator(".idea [aria-current]")
    page.clock.run_for(2900)
    expect(cards).to_have_count(3)
    expect(now).to_have_text("So close! 3 × 7 = 21")
    press(page, "Pause")
    page.clock.run_for(9000)
    expect(cards).to_have_count(3)
    press(page, "Resume")
    page.clock.run_for(9000)
    expect(cards).to_have_attribute("aria-label", "24")
    press(page, "Watch again")
    expect(cards).to_have_count(4)
    page.clock.resume()
    assert_sound(page)
    assert misfits(page, "idea") == []
