"""Playing at a table through the page, while the test holds the server's clock."""

import json
import secrets

import msgspec
from playwright.sync_api import expect

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import first_answer
from twentyfour.arithmetic.taps import taps_for
from twentyfour.rules.engine import can
from twentyfour.rules.state import hand
from twentyfour.tables import requests
from twentyfour.tables.attendance import Screen

# Long enough for any slap that a test's page reports to close its race at once.
A_THINK = 0.3


class Player:
    """Someone with no browser, who is there only to act. The static site has no room for one."""

    def __init__(self, server, code, name):
        self.server, self.hall, self.table = server, server.server.hall, server.table(code)
        self._heard = []
        self.screen = Screen(self._heard.append, lambda: None)
        hello = requests.Hello(v=1, token=secrets.token_hex(16), name=name)
        assert server.call(lambda: self.hall.arrive(self.table, self.screen, hello))

    def do(self, type, **fields):
        message = {"type": type, "id": secrets.token_hex(6), **fields}
        if type in ("slap", "no_solution", "answer", "give_up", "choose"):
            message["race"] = self.table.roster.races_before + self.table.match.state.race
        request = msgspec.convert(message, requests.FromClient)
        self.server.call(lambda: (self.hall.receive(self.table, self.screen, request), self.hall.flush()))
        assert [told for told in map(json.loads, self._heard) if "reason" in told] == []

    @property
    def update(self):
        return json.loads(self._heard[-1])

    def slap(self):
        """Slap, and let the race close."""
        self.do("slap", ms=1e6)
        self.server.advance(A_THINK)


class Table:
    def __init__(self, server, visit, **options):
        self.server, self.visit = server, visit
        self.code = server.open_table(options)
        self.pages = []

    def join(self, name, *args, **options):
        """The first to join is the host."""
        page = self.visit(f"/t/{self.code}", *args, name=name, **options)
        self.pages.append(page)
        page.locator(".screen .screen > *").first.wait_for()
        return page

    def seat(self, name):
        return Player(self.server, self.code, name)

    def command(self, *requests, page=None):
        """Send what the lobby would, as the host's second tab: the lobby has tests of its own."""
        send = """async ([code, requests]) => {
            const icon = document.querySelector("[rel=icon]").href;
            const { connect } = await import(new URL("lib/app.js", icon));
            const { token } = (await import(new URL("lib/player.js", icon))).current();
            const ids = requests.map(() => String(Math.random()));
            let socket;
            await new Promise((resolve, reject) => {
                socket = connect(code, {
                    onOpen() {
                        socket.send({ type: "hello", v: 1, token, profile: token });
                        requests.forEach((request, at) => socket.send({ ...request, id: ids[at] }));
                    },
                    onMessage(message) {
                        if (message.reason) reject(new Error(JSON.stringify(message)));
                        if (message.done?.includes(ids.at(-1))) resolve();
                    },
                    onClose: resolve,
                });
            });
            socket.close();
        }"""
        (page or self.pages[0]).evaluate(send, [self.code, requests])

    def start(self, bots=(), guests=()):
        self.command(
            *({"type": "add_guest", "name": name} for name in guests),
            *({"type": "add_bot", "level": level} for level in bots),
            {"type": "start"},
        )
        self.shown()

    @property
    def state(self):
        return self.server.state(self.code)

    @property
    def answer(self):
        return first_answer(hand(self.state))

    def shown(self):
        """Wait until every page shows the game as the server has it."""
        state = self.state
        race = self.server.table(self.code).roster.races_before + state.race
        for page in self.pages:
            page.locator(f".board[data-phase={state.phase}][data-race='{race}']").wait_for()

    def run_until(self, condition):
        """Let time pass, from one timer to the next."""
        for _ in range(5000):
            if condition(self.state):
                return self.shown()
            self.server.skip()
        raise AssertionError("the game never got there")

    def next_layout(self):
        """Returns False once the game is over."""
        self.run_until(lambda state: state.phase in ("race", "work", "over"))
        return self.state.phase != "over"

    def next_with_answer(self):
        self.run_until(lambda state: state.phase in ("race", "work") and first_answer(hand(state)))

    def await_change(self, page, phase):
        page.locator(f".board:not([data-phase={phase}])").wait_for()

    def slap(self, page, station=""):
        """Slap, and let the race close."""
        page.locator(f"{station} .slap").click()
        self.close_race(page)

    def close_race(self, page):
        self.received(page)
        self.server.advance(A_THINK)
        self.shown()

    def received(self, page):
        """Wait for a slap to reach the server, which tells nobody until its race closes."""
        for _ in range(1000):
            match = self.server.table(self.code).match
            if match.race.presses or not page.locator(".slap[aria-busy=true]").count():
                return
        raise AssertionError("no slap arrived")

    def tap(self, page, expression=None):
        """Card, sign, card. A result stays selected, so it is not picked again."""
        selected = None
        for left, op, right in taps_for(hand(self.state), expression or self.answer):
            if left != selected:
                page.locator(".place").nth(left).click()
            page.locator(f".operator[value='{op}']").click()
            page.locator(".place").nth(right).click()
            selected = right

    def type(self, page, text=None):
        """A digit or a bracket opens the field by itself."""
        text = text or write(self.answer)
        page.keyboard.press(text[0])
        expect(page.locator(".typing input")).to_be_focused()
        page.keyboard.insert_text(text[1:])
        page.keyboard.press("Enter")

    def wrong_answer(self):
        a, b, c, d = hand(self.state)
        return f"{a}+{b}+{c}+{d}" if a + b + c + d != 24 else f"{a}+{b}+{c}-{d}"

    def win(self, seat=0):
        """Win this hand as if from the seat's own page, which other tests press for real."""
        server, table = self.server, self.server.table(self.code)
        member = table.roster.seated()[seat]
        screen = table.attendance.screens[member.guest_of or member.id][0]

        def send(kind, **fields):
            race = table.roster.races_before + table.match.state.race
            move = kind(id=f"{kind.__name__} {race}", race=race, seat=seat, **fields)
            server.call(lambda: server.server.hall.receive(table, screen, move))

        send(requests.Slap, ms=1e6)
        server.advance(A_THINK)
        send(requests.TypedAnswer, text=write(self.answer))

    def play_out(self, page):
        """Win every layout that has an answer, to the end of the game."""
        while True:
            self.run_until(lambda state: state.phase == "over" or can_win(state))
            if self.state.phase == "over":
                return
            page.keyboard.press("Space")
            self.close_race(page)
            self.type(page)
            self.await_change(page, "answer")


def can_win(state):
    return state.phase == "race" and "slap" in can(state, 0) and first_answer(hand(state))


def follow_the_finger(page):
    """Tap what the warm-up points at until its hand is won, and count the taps."""
    taps, pointed = 0, page.locator("button:has(> .warmup-finger)")
    pointed.wait_for()
    while pointed.count():
        pointed.click()
        taps += 1
    return taps


def open_menu(page, group):
    """Press Play or Teach on the first screen, in any language."""
    page.locator(f".home-group.ways-{group}").click()


def play_a_bot(page):
    """A newcomer's first game, without the warm-up."""
    page.locator(".home-duel > button").click()
    page.locator(".warmup-skip").click()
