"""A hall with no server, so that a test decides exactly what arrives within one turn of the event loop."""

import json
from itertools import count
from random import Random

import msgspec

from tests.clock import ManualClock
from twentyfour.app.api import call
from twentyfour.app.core.context import App, Caller
from twentyfour.app.live.hall import Hall
from twentyfour.arithmetic.solver import solve
from twentyfour.rules.state import hand
from twentyfour.tables import requests
from twentyfour.tables.attendance import Screen
from twentyfour.tables.options import Options
from twentyfour.tables.race import ALLOWANCE

MOVES = (
    "slap",
    "no_solution",
    "steps",
    "answer",
    "give_up",
    "choose",
    "hint",
    "move_on",
    "verdict",
    "dispute",
    "score",
    "unscore",
)


def token_of(person):
    return f"{person:>22}"


class Place:
    """One table, and the hall that it stands in."""

    def __init__(self, store, seed=0):
        self.clock, self.random, self.store = ManualClock(), Random(seed), store
        self.hall = Hall(store, self.clock, self.random)
        self.ids = map(str, count())

    async def open(self, people=0, **options):
        self.code = self.hall.create(msgspec.convert(options, Options))
        self.table = await self.hall.find(self.code)
        return [self.visit(at) for at in range(people)]

    async def restart(self):
        self.hall.close()
        self.hall = Hall(self.store, self.clock, self.random)
        self.table = await self.hall.find(self.code)

    def visit(self, person, who=None, **hello):
        visitor = Visitor(self, person)
        greeting = requests.Hello(v=1, token=token_of(person), **hello)
        visitor.let_in = self.hall.arrive(self.table, visitor.screen, greeting, who)
        self.hall.flush()
        return visitor

    async def call(self, operation, person="nobody", **texts):
        """An operation's result on this table, as JSON."""
        result = await call(App(self.hall), operation, Caller(token_of(person)), {"code": self.code, **texts})
        return json.loads(result.content) if "json" in result.media_type else result.content.decode()

    @property
    def state(self):
        return self.table.match and self.table.match.state


class Visitor:
    def __init__(self, place, person):
        self.place, self.person = place, person
        self.screen = Screen(self._hear, lambda: None)
        self.update = self.goodbye = None
        # By request: None, or the reason for refusing it.
        self.replies = {}

    def _hear(self, frame):
        assert not self.place.table.unsaved(0, 0), "told before it was stored"
        message = json.loads(frame)
        if message["type"] == "update":
            self.update = message
            self.replies.update(dict.fromkeys(message["done"]))
        elif message["type"] == "refused":
            self.replies[message["id"]] = message["reason"]
        else:
            self.goodbye = message["reason"]

    def post(self, type, **fields):
        """Nothing is stored or told until the next flush."""
        message = {"type": type, "id": next(self.place.ids), **fields}
        if type in MOVES:
            message.setdefault("race", (self.update["game"] or {}).get("race", 0))
        self.place.hall.receive(self.place.table, self.screen, msgspec.convert(message, requests.FromClient))
        return message["id"]

    def ask(self, type, **fields):
        request = self.post(type, **fields)
        self.place.hall.flush()
        return self.replies.get(request, self.goodbye or "no reply")

    def do(self, type, **fields):
        assert self.ask(type, **fields) is None

    async def slap(self):
        """Slap now, and let the race close."""
        self.post("slap", ms=1e6)
        await self.place.clock.advance(ALLOWANCE)

    async def win(self):
        await self.slap()
        self.do("answer", text=solve(hand(self.place.state))[0])

    def type(self, text):
        typing = requests.Typing(race=self.update["game"]["race"], text=text)
        self.place.hall.receive(self.place.table, self.screen, typing)
        self.place.hall.flush()

    def leave(self):
        self.place.hall.leave(self.place.table, self.screen)
        self.place.hall.flush()

    @property
    def member(self):
        return self.screen.member
