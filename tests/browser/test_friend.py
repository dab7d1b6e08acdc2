"""A match with a friend far away, through the screens."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.fitting import misfits
from tests.browser.pages import PHONE
from tests.browser.repeats import in_each_language
from tests.browser.sites import built
from tests.browser.test_sprint import CHALLENGE as SPRINT
from tests.browser.test_sprint import NAME, tap_answer
from tests.browser.working import ask, assert_sound, attempt_at, cards_shown, go, press, second_tab
from tests.static_host import Host
from twentyfour.learning.challenge import write_turn
from twentyfour.learning.match import Turn, match_hands
from twentyfour.locales import text

CHALLENGE = write_turn(Turn(7, (300, 600, 0, 600, 600)))
NOON = 1_800_000_000
SHARE_SHEET = "navigator.share = async (shared) => { window.shared = shared }; 0"


def pass_five(page, lang):
    """From its first hand to its result."""
    for at in range(5):
        expect(page.locator(".friend-race")).to_contain_text(f"{at + 1}/5")
        press(page, text(lang, "friend.pass"))
        press(page, text(lang, "learn.next" if at < 4 else "learn.see_result"))


def play_unseen(page, count):
    """Solve a hand and pass the rest of so many, through the app. Then open the match again."""
    turn = {"challenge": page.url.rpartition("c=")[2], "deal": True}
    for at in range(count):
        hand = ask(page, "match_turn", body=turn)["hands"][-1]
        ask(page, "practice_attempt", body={**attempt_at(hand, solved=at == 0), "ms": 12_300})
    go(page)


def send(page, lang, name, fit=False):
    page.evaluate(SHARE_SHEET)
    press(page, text(lang, "friend.send_link"))
    expect(page.get_by_role("dialog")).to_contain_text(text(lang, "sprint.only_device"))
    page.get_by_label(text(lang, "sprint.name")).fill(name)
    if fit:
        assert misfits(page, f"friend-send-{lang}") == []
    press(page, text(lang, "sprint.share"))
    page.keyboard.press("Escape")
    return page.evaluate("shared")


def paste(page, lang, message):
    page.get_by_text(text(lang, "sprint.have_link")).click()
    page.get_by_role("textbox").fill(message)
    press(page, text(lang, "sprint.open"))


def exchange(ada, bo, lang):
    """Ada is on the first screen, and Bo on the list of matches."""
    press(ada, text(lang, "home.group_play"))
    ada.get_by_role("link", name=text(lang, "home.friend")).click()
    press(ada, text(lang, "friend.new"))
    pass_five(ada, lang)
    first = send(ada, lang, NAME, fit=True)
    assert re.search(r"#.*from=", first["url"])
    paste(bo, lang, f"{first['text']} {first['url']}。")
    expect(bo.get_by_role("heading", level=2)).to_have_text(text(lang, "friend.race", name=NAME))
    play_unseen(bo, 4)
    press(bo, text(lang, "friend.go_on", number=5, hands=5))
    tap_answer(bo, cards_shown(bo))
    press(bo, text(lang, "learn.see_result"))
    expect(bo.locator(".friend-score b")).to_have_text(["2", "0"])
    press(bo, text(lang, "sprint.start"))
    expect(bo.locator(".friend-race")).to_contain_text("1/5")
    play_unseen(bo, 5)
    paste(ada, lang, send(bo, lang, "Бо")["url"])
    expect(ada.locator(".friend-score p")).to_have_text([f"{text(lang, 'sprint.you')} 0", "Бо 2"])
    assert_sound(ada)
    assert misfits(ada, f"friend-reply-{lang}") == []
    bo.reload()
    expect(bo.locator(".friend-score p")).to_have_text([f"{text(lang, 'sprint.you')} 2", f"{NAME} 0"])
    assert misfits(bo, f"friend-sent-{lang}") == []
    bo.get_by_role("link", name=text(lang, "friend.matches")).click()
    expect(bo.get_by_role("button", name=f"{NAME} · 2 : 0")).to_be_visible()
    assert misfits(bo, f"friend-list-{lang}") == []


@in_each_language
def test_a_challenge_and_its_reply(visit, lang):
    exchange(visit("/", PHONE, lang), visit("/friend", PHONE, lang), lang)


@pytest.mark.slow
def test_a_match_between_two_copies_of_the_site(visit):
    with Host() as one, Host() as other:
        one.put("/", files := built())
        other.put("/games/24/", files)
        places = ((one, "/"), (other, "/games/24/#/friend"))
        pages = [visit(path, PHONE, base_url=host.url, service_workers="block") for host, path in places]
        exchange(*pages, "en")


def test_the_friend_slaps_on_time_and_no_reload_or_second_tab_turns_the_clock_back(visit, server):
    server.server.hall.calendar = lambda: NOON
    page = visit(f"/friend#from=Ada&c={CHALLENGE}", PHONE)
    press(page, "Start")
    assert cards_shown(page) == list(match_hands(7)[0])
    expect(page.locator(".friend-race p")).to_have_text("Ada is thinking…")
    page.clock.install()
    page.clock.fast_forward(31_000)
    server.server.hall.calendar = lambda: NOON + 31
    expect(page.locator(".friend-race p")).to_have_text("Ada slaps at 30.0 s!")
    assert_sound(page)
    assert misfits(page, "friend-race") == []
    tab = second_tab(page, page.url)
    expect(tab.locator(".friend-race p")).to_have_text("Ada slaps at 30.0 s!")
    tap_answer(tab, cards_shown(tab))
    expect(tab.locator(".friend-verdict")).to_contain_text("Ada takes the hand.")
    assert misfits(tab, "friend-verdict") == []
    tab.close()
    page.reload()
    expect(page.locator(".friend-score b")).to_have_text(["0", "1"])
    expect(page.locator(".entry-cards")).to_have_count(0)
    press(page, "Deal hand 2 of 5")
    assert cards_shown(page) == list(match_hands(7)[1])


def test_a_cut_link_says_so_and_a_sprints_link_is_pasted_in_the_same_field(visit):
    page = visit("/friend#from=Ad", PHONE)
    expect(page.get_by_role("alert")).to_contain_text("damaged or cut short")
    paste(page, "en", f"http://192.168.1.4:2424/sprint?from=Ada&c={SPRINT}")
    expect(page.get_by_role("heading", level=2)).to_contain_text("Ada solved 2 hands")


def test_addresses_that_a_friend_cannot_reach_are_known(visit):
    hosts = {
        "device": ["localhost:24", "a.localhost", "127.0.0.1", "[::1]", "0.0.0.0"],
        "network": [
            *("192.168.1.4", "10.0.0.2", "172.31.0.1", "169.254.1.1", "100.64.0.1"),
            *("Attic.local.", "attic", "pi.home.arpa", "[fd00::1]", "[fe80::1]"),
        ],
        None: ["example.org", "10.example.org", "172.32.0.1", "local.example", "[2001:db8::1]"],
    }
    ask = """async (hosts) => {
        const links = await import(new URL("sprint/links.js", document.querySelector("[rel=icon]").href));
        return hosts.map((host) => links.confinedTo(`http://${host}/friend`));
    }"""
    page = visit("/friend")
    for reach, some in hosts.items():
        assert page.evaluate(ask, some) == [reach] * len(some)
