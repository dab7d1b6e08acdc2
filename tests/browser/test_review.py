import re
from functools import partial

from playwright.sync_api import expect

from tests.browser.pages import PHONE, assert_accessible, overflow, small_targets
from tests.browser.playing import Table
from tests.browser.pupils import pupils_at
from tests.browser.working import cards_shown
from twentyfour.arithmetic.solver import solve
from twentyfour.locales import school_signs
from twentyfour.rules.state import hand
from twentyfour.tables.record import faults, read_record


def test_a_duel_is_told_layout_by_layout_and_can_be_downloaded_and_tried_again(server, visit):
    table = Table(server, visit, solvable_only=True)
    page = table.join("Ann", PHONE)
    with pupils_at(server, table.code) as seat:
        bob = seat("<i>Bob</i>")
        table.start()
        table.next_layout()
        cards, wrong = hand(table.state), table.wrong_answer()
        answer, *missed = solve(cards)
        server.advance(2.5)
        bob.do("slap", ms=2250)
        bob.do("answer", text=wrong)
        table.shown()
        table.slap(page)
        table.type(page, answer)
        table.await_change(page, "answer")
        table.next_layout()
        untried = hand(table.state)
        unplayed = solve(untried)[0]
        table.command({"type": "stop"})

    page.get_by_role("link", name="Review").click()
    first = page.get_by_role("article").first
    # The wrong answer came first, though the right one was quicker in its own race.
    expect(first.get_by_role("listitem").first).to_contain_text(
        f"<i>Bob</i> {school_signs('en', wrong)} that makes"
    )
    expect(first).to_contain_text("2.3 s")
    expect(first).to_contain_text("<i>Bob</i> takes 4 cards as a penalty.")
    second = page.get_by_role("article").nth(1)
    assert school_signs("en", unplayed) not in second.text_content()
    for article, answers in ((first, [answer, *missed]), (second, [unplayed])):
        for reveal in article.get_by_role("button", name="Show the answers").all():
            reveal.click()
        for shown in answers:
            expect(article).to_contain_text(school_signs("en", shown))
    expect(page.locator(".review-facts")).to_have_text(re.compile(r"\d{4} at .*Ann ended the game."))
    # Nobody wins a game that was stopped.
    expect(page.get_by_role("listitem").first).to_have_text("1. Ann 14 cards")
    assert (overflow(page)[0], small_targets(page)) == (0, [])
    assert_accessible(page)

    with page.expect_download() as download:
        page.get_by_role("button", name="Download the game").click()
    assert faults(read_record(download.value.path().read_text(encoding="utf-8"))) == []

    page.get_by_label("Only those I did not solve").check()
    again = page.get_by_role("link", name="Try it again: Hand 2")
    for go_back in (page.go_back, page.get_by_role("link", name="Back to the review").click):
        again.click()
        assert cards_shown(page) == list(untried)
        go_back()
        expect(page.get_by_role("heading", level=3)).to_have_text(["Hand 2"])
        expect(again).to_be_focused()
        expect(again).to_be_in_viewport()

    page.goto(f"/t/{table.code}/review?game=2")
    expect(page.get_by_role("heading", name="This table has no such finished game.")).to_be_visible()


def test_bluff_says_who_else_slapped_and_the_reader_hears_of_a_rematch(server, visit):
    table = Table(server, visit, format="bluff", solvable_only=True)
    page = table.join("Ann")
    table.start(bots=["expert"] * 3)
    table.run_until(lambda state: state.phase == "choose")
    table.command({"type": "stop"})
    page.get_by_role("link", name="Review").click()
    slap = r"Comet the bot( #\d)? \(\d+\.\d s\)"
    expect(page.locator(".review-slaps").last).to_have_text(re.compile(f"Slapped: {slap}, {slap} and {slap}"))
    expect(page.get_by_text("A new game has begun.")).to_have_count(0)
    table.command({"type": "start"})
    page.get_by_role("link", name="Go to the game").click()
    page.wait_for_selector(".board")


def test_the_report_has_the_set_those_who_left_and_no_name_once_they_are_hidden(server, visit):
    choice = {"seed": 7, "count": 3, "hardest": 0.4, "whole_numbers": True, "puzzle": [10, 3, "+-"]}
    table = Table(server, visit, format="party", hands=choice, lockout=True)
    page = table.join("Ms Roe")
    # The teacher's page is the wall, and no board to wait for.
    command = partial(table.command, page=table.pages.pop())
    command({"type": "deal", "on": True})
    with pupils_at(server, table.code) as seat:
        slow, unsure, gone = map(seat, ("Slowpoke", "Unsure", "Goner"))
        command({"type": "start"})
        command({"type": "move_on", "race": table.state.race})
        table.next_layout()
        server.advance(1)
        slow.do("slap", ms=500)
        table.run_until(lambda state: state.phase == "answer")
        # A connection that fell silent would hold the game.
        for _ in range(8):
            server.advance(1)
            server.run(slow.client.catch_up())
        table.run_until(lambda state: state.phase == "race")
        server.advance(1)
        unsure.do("slap", ms=500)
        table.run_until(lambda state: state.phase == "answer")
        unsure.do("give_up")
        command({"type": "remove", "member": gone.client.member})
        command({"type": "stop"})
    page.goto(f"/t/{table.code}/review?game=1")
    main = page.get_by_role("main")
    for fact in (
        "Ms Roe ended the game.",
        "10 from 3 cards, with + −",
        "Set number 7",
        "3 hands, cards 1 to 10 · Difficulty: Very easy – Easy · Whole numbers only",
        "Slowpoke runs out of time",
    ):
        expect(main).to_contain_text(fact)
    expect(page.get_by_role("rowheader")).to_have_text(["Goner (left)", "Slowpoke", "Unsure"])
    expect(page.get_by_role("row").last.get_by_role("img", name="gave up")).to_have_text("⚑")
    assert "puzzle=10%2C3%2C%2B-" in page.get_by_role("link", name="Try it again").get_attribute("href")
    assert_accessible(page)
    page.get_by_label("Hide the names").check()
    page.reload()
    expect(main).to_contain_text("Someone runs out of time")
    assert re.findall("Roe|Slowpoke|Unsure|Goner", main.inner_html()) == []
