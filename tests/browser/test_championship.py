"""An entrant's phone, from the code to the podium, on a server that stops in mid-round and between rounds."""

import re

from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.playing import Table
from tests.browser.scenes import TEACHER
from tests.championship.fields import settle
from twentyfour.server.requests import APP

RIVALS = {f"E{at}": f"{at}" * 32 for at in range(7)}


def test_a_phone_reconnects_and_finds_its_place(server, visit):
    code = server.do(TEACHER, "open_championship", {"clocks": "relaxed"})["code"]
    for name, token in RIVALS.items():
        server.do(token, "enter_championship", {"name": name}, code=code)
    phone = visit("/", PHONE)

    def ask_now():
        """Rather than wait for its next turn to ask."""
        phone.evaluate("dispatchEvent(new Event('online'))")

    def start_round(number):
        for token in RIVALS.values():
            server.do(token, "attend_championship", code=code)
        news = server.do(TEACHER, "direct_championship", {"type": "start", "number": number}, code=code)
        ask_now()
        return news

    def finish_round():
        """Whatever was played, the earlier someone entered the more they have won. Ann was the last."""
        director = server.run(server.server.app[APP].directors.find(code))

        def decide():
            with director.changing() as (record, _):
                for sitting in record.rounds[-1].sittings:
                    settle(sitting, range(7, -1, -1))

        server.call(decide)

    phone.get_by_label("Have a code?").fill(code.lower())
    phone.keyboard.press("Enter")
    phone.get_by_label("Your name").fill("Ann")
    phone.get_by_role("button", name="Enter", exact=True).tap()
    expect(phone.locator(".venue-own")).to_contain_text("You are in")

    table = Table(server, visit)
    [(table.code, seat)] = [
        (one["code"], seat)
        for one in start_round(1)["tables"]
        for seat, player in enumerate(one["players"])
        if player["name"] == "Ann"
    ]
    phone.wait_for_selector(".board")
    server.stop()
    expect(phone.locator(".reconnecting")).to_be_visible()
    server.start()
    ask_now()
    expect(phone.locator(".reconnecting")).to_be_hidden()
    table.pages.append(phone)
    table.next_layout()
    table.slap(phone)
    table.type(phone)
    expect(phone.locator(f"[data-seat='{seat}']")).to_contain_text("24")
    server.do(TEACHER, "direct_championship", {"type": "close", "table": table.code}, code=code)
    finish_round()

    server.stop()
    server.start()
    ask_now()
    expect(phone.locator(".venue-place")).to_have_text(re.compile(r"^Place \d+$"))
    assert start_round(2)["round"] == "second"
    expect(phone.locator(".slap")).to_be_visible()
    finish_round()
    assert start_round(3)["round"] == "final"
    expect(phone.locator(".projector .wall-leaders li")).to_have_count(4)
    finish_round()
    champion = server.do(TEACHER, "attend_championship", code=code)["standings"][0]["name"]
    ask_now()
    expect(phone.locator(".venue-podium h2")).to_have_text(f"{champion} is the champion!")
