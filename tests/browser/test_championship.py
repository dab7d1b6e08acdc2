"""A championship on a real server process, which is killed in mid-round and again between rounds."""

import asyncio
import multiprocessing
import re
import secrets
import threading
from collections import defaultdict
from contextlib import suppress
from random import Random

import aiohttp
import pytest
from playwright.sync_api import expect

from tests.browser.pages import PHONE
from tests.browser.repeats import slow
from tests.clients import Client
from twentyfour.arithmetic.solver import solve
from twentyfour.rules import clocks
from twentyfour.server.running import serving
from twentyfour.server.settings import Settings

PHONES = ("Ann", "Bo")


def serve(data, port, pipe):
    # Time is real, but for the pause between hands.
    clocks.SECONDS["result"] = (0.05, 0.05)

    async def forever():
        async with serving(Settings(data=data, port=port, allowance=0.01)) as server:
            pipe.send(server.port)
            # Ends by itself, should the test die before it can kill.
            await asyncio.sleep(300)

    asyncio.run(forever())


class ServerProcess:
    def __init__(self, data):
        self.data, self.port = data, 0

    def start(self):
        context = multiprocessing.get_context("forkserver")
        context.set_forkserver_preload(["pytest", __name__])
        ours, theirs = context.Pipe()
        self.process = context.Process(target=serve, args=(self.data, self.port, theirs))
        self.process.start()
        assert ours.poll(60)
        self.port = ours.recv()
        self.url = f"http://127.0.0.1:{self.port}"

    def kill(self):
        self.process.kill()
        self.process.join()


@pytest.fixture
def server(tmp_path):
    server = ServerProcess(tmp_path)
    server.start()
    yield server
    server.kill()


class Field:
    """The organiser and the entrants who have no browser, on a loop of their own."""

    def __init__(self, server, size):
        self.server, self.organiser, self.code = server, secrets.token_hex(16), ""
        self.tokens = {f"E{at}": secrets.token_hex(16) for at in range(size - len(PHONES))}
        # What the players themselves know: the hands that each has won, by round.
        self.won = defaultdict(set)
        self.finished = set()
        self.loop = asyncio.new_event_loop()
        threading.Thread(target=self.loop.run_forever, daemon=True).start()
        self.session = self.run(self._session())

    async def _session(self):
        return aiohttp.ClientSession(connector=aiohttp.TCPConnector(limit=0, force_close=True))

    def begin(self, coroutine):
        return asyncio.run_coroutine_threadsafe(asyncio.wait_for(coroutine, 120), self.loop)

    def run(self, coroutine):
        return self.begin(coroutine).result()

    def close(self):
        self.run(self.session.close())
        self.loop.call_soon_threadsafe(self.loop.stop)

    async def post(self, token, path, body=None):
        url = f"{self.server.url}/api/championships{self.code and '/'}{self.code}{path}"
        async with self.session.post(url, json=body, headers={"Authorization": f"Bearer {token}"}) as reply:
            assert reply.status == 200, await reply.text()
            return await reply.json()

    def news(self):
        return self.run(self.post(self.organiser, "/attendance"))

    def start_round(self):
        for token in self.tokens.values():
            self.run(self.post(token, "/attendance"))
        return self.run(
            self.post(self.organiser, "/orders", {"type": "start", "number": self.news()["rounds"] + 1})
        )

    async def play_round(self, kill_after=None):
        """With `kill_after`, the server dies once that many tables have finished, with others in play."""
        self.finished, self.kill_after = set(), kill_after
        await asyncio.gather(*map(self._play, self.tokens))

    async def _play(self, name):
        with suppress(*([ConnectionError, aiohttp.ClientError] if self.kill_after else [])):
            news = await self.post(self.tokens[name], "/attendance")
            if news["seat"]:
                client = Client(self.session, self.server.url, news["seat"], profile=self.tokens[name])
                await client.connect()
                while client.game["phase"] != "over":
                    await self._move(client, name, news["rounds"])
                self.finished.add(client.code)
                if len(self.finished) == self.kill_after:
                    self.server.process.kill()
                await client.close()

    async def _move(self, client, name, round):
        """A lot says whose each hand is. The first at a phone's table is left to the phone."""
        hand, can = client.game["layout_number"], client.own["can"]
        seated = [one["name"] for one in client.table["members"] if one["id"] in client.table["seats"]]
        sockets = [one for one in seated if one not in PHONES]
        mine = Random(f"{client.code} {hand}").choice(sockets) == name and (hand > 1 or sockets == seated)
        if mine and "slap" in can:
            await client.ask("slap", ms=1e6)
        elif "answer" in can:
            self.won[name, round].add(hand)
            await client.ask("answer", text=solve(client.hand)[0])
        else:
            await client.receive()


@pytest.fixture
def field(server, size):
    field = Field(server, size)
    yield field
    field.close()


def ask_now(page):
    """Rather than wait for its next turn to ask."""
    page.evaluate("dispatchEvent(new Event('online'))")


def win_first_hands(phones, field, news):
    """Two phones may share a table, and then the first takes the hand."""
    tables = {one["name"]: table["code"] for table in news["tables"] for one in table["players"]}
    for name in {tables[name]: name for name in reversed(PHONES) if name in tables}.values():
        page = phones[name]
        page.locator(".slap:not([aria-disabled=true]):enabled").wait_for()
        page.wait_for_selector(".board[data-phase=race] .place .card:not(.back)")
        page.locator(".slap").tap()
        page.wait_for_selector(".board[data-phase=answer]")
        seen = field.run(Client(field.session, field.server.url, tables[name]).connect())
        answer = solve(seen.hand)[0]
        field.run(seen.close())
        page.keyboard.press(answer[0])
        expect(page.locator(".typing input")).to_be_focused()
        page.keyboard.insert_text(answer[1:])
        page.keyboard.press("Enter")
        field.won[name, news["rounds"]].add(1)


@pytest.mark.parametrize("size", [16, slow(60)])
def test_a_field_plays_through_two_kills(server, field, visit, size):
    tables, finished = size // 4, size // 16
    field.code = field.run(field.post(field.organiser, "", {"clocks": "relaxed"}))["code"]
    for name, token in field.tokens.items():
        field.run(field.post(token, "/entry", {"name": name}))
    phones = {name: visit("/", PHONE) for name in PHONES}
    for name, page in phones.items():
        page.get_by_label("Have a code?").fill(field.code.lower())
        page.keyboard.press("Enter")
        page.get_by_label("Your name").fill(name)
        page.get_by_role("button", name="Enter", exact=True).tap()
        expect(page.locator(".venue-own")).to_contain_text("You are in")

    news = field.start_round()
    for page in phones.values():
        page.wait_for_selector(".board")
    field.run(field.play_round(kill_after=finished))
    server.kill()
    for page in phones.values():
        expect(page.locator(".reconnecting")).to_be_visible()
    server.start()
    assert 1 <= len(field.news()["tables"]) <= tables - finished
    playing = field.begin(field.play_round())
    for page in phones.values():
        expect(page.locator(".reconnecting")).to_be_hidden()
    win_first_hands(phones, field, news)
    playing.result()

    # Nobody has asked since the last results were stored, so the director has not taken them in.
    server.kill()
    server.start()
    for page in phones.values():
        ask_now(page)
        expect(page.locator(".venue-place")).to_have_text(re.compile(r"^Place \d+$"))
    rounds = ["first"]
    while field.news()["phase"] != "over":
        news = field.start_round()
        rounds.append(news["round"])
        for page in phones.values():
            ask_now(page)
        if news["round"] == "final":
            expect(phones["Ann"].locator(".projector .wall-leaders li")).to_have_count(4)
        playing = field.begin(field.play_round())
        win_first_hands(phones, field, news)
        playing.result()

    standings = field.news()["standings"]
    assert [one["placing"]["place"] for one in standings] == list(range(1, size + 1))
    assert [name for name in rounds if name != "playoff"] == ["first", "second", "semi", "final"]
    for one in standings:
        placing = one["placing"]
        points = dict(zip(("first", "second"), placing["heats"], strict=True)) | placing
        for name in ("first", "second", "semi", "final"):
            assert (points[name] or 0) == 24 * len(field.won[one["name"], rounds.index(name) + 1])
    assert sum(one["placing"]["total"] for one in standings) == 2 * tables * 10 * 24
    for page in phones.values():
        ask_now(page)
    for page in phones.values():
        expect(page.locator(".venue-podium h2")).to_have_text(f"{standings[0]['name']} is the champion!")
