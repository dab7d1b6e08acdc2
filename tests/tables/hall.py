"""A hall with no server, so that a test decides exactly what arrives within one turn of the event loop."""

import json
from itertools import count
from random import Random

import msgspec

from benchmarks.clock import ManualClock
from twentyfour.tables import saving, wire
from twentyfour.tables.hall import Hall
from twentyfour.tables.options import Options
from twentyfour.tables.presence import Screen

MOVES = ("slap", "no_solution", "steps", "answer", "give_up", "choose", "move_on")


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

    def visit(self, person, **hello):
        visitor = Visitor(self, person)
        greeting = wire.Hello(v=1, token=f"{person:>22}", **hello)
        visitor.let_in = self.hall.arrive(self.table, visitor.screen, greeting)
        self.hall.flush()
        return visitor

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
        assert not saving.unsaved(self.place.table), "told before it was stored"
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
        self.place.hall.receive(self.place.table, self.screen, msgspec.convert(message, wire.FromClient))
        return message["id"]

    def ask(self, type, **fields):
        request = self.post(type, **fields)
        self.place.hall.flush()
        return self.replies.get(request, self.goodbye or "no reply")

    def do(self, type, **fields):
        assert self.ask(type, **fields) is None

    def leave(self):
        self.place.hall.leave(self.place.table, self.screen)
        self.place.hall.flush()

    @property
    def member(self):
        return self.screen.member
