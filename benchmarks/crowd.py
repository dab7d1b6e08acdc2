"""Tables of WebSocket players at human pace, for the load benchmark."""

import asyncio
import secrets
import time
from collections import Counter
from collections.abc import Coroutine
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random
from typing import NamedTuple, Self

import aiohttp
import msgspec

from tests.moves import Json, next_request
from twentyfour.tables.race import ALLOWANCE

SEATS = 3
# How quickly tables are opened, and how many at once.
TABLES_A_SECOND, ARRIVING = 100, 10
# Seconds before a player acts: to see an answer or that there is none, and for each tap or choice.
THINKING = (3.0, 15.0)
TAPPING = (0.6, 1.4)
# Ways to lose a race, which are part of the game.
EXPECTED_REFUSALS = ("late", "lost_race", "stale")


@dataclass
class Tally:
    actions: int = 0
    # Seconds from an action to the last seat's update, for all actions and for taps alone.
    # A slap's has the race window taken off.
    delays: list[float] = field(default_factory=list)
    taps: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)


class Sent(NamedTuple):
    when: float
    tap: bool


@dataclass
class Party:
    """One table's players, and the actions whose updates have not reached them all."""

    crowd: "Crowd"
    sent: dict[str, Sent] = field(default_factory=dict)
    # By what an update shows: how many seats have it, and when the action behind it was sent.
    arrivals: dict[int, tuple[int, Sent | None]] = field(default_factory=dict)

    def arrived(self, update: Json, text: str) -> None:
        shown = hash(text[text.index('"table"') : text.rindex('"you"')])
        count, sent = self.arrivals.pop(shown, (0, None))
        sent = next((self.sent.pop(done) for done in update["done"] if done in self.sent), sent)
        if count + 1 < SEATS:
            self.arrivals[shown] = (count + 1, sent)
        elif sent:
            self.crowd.tally.delays.append(delay := max(0, time.monotonic() - sent.when))
            self.crowd.tally.taps += [delay] * sent.tap


class Player:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, party: Party) -> None:
        self.socket, self.party, self.crowd = socket, party, party.crowd
        self.situation: object = None
        self.plan: asyncio.Task[None] | None = None

    async def play(self) -> None:
        async for frame in self.socket:
            if frame.data.startswith('{"type":"update"'):
                # Decoding all of it would measure this process, not the server.
                update = msgspec.json.decode("{" + frame.data[frame.data.rindex('"you"') :])
                self.party.arrived(update, frame.data)
                self.consider(update, frame.data)
            elif (reason := msgspec.json.decode(frame.data)["reason"]) not in EXPECTED_REFUSALS:
                self.crowd.tally.errors[reason] += 1
        self.crowd.tally.errors["disconnected"] += 1

    def consider(self, update: Json, text: str) -> None:
        own = update["you"]["seats"]
        race = text[text.find('"race":') :][:12]
        situation = (race, own and own[0]["can"])
        if own and situation == self.situation and not update["done"]:
            return
        self.situation = situation
        if self.plan:
            self.plan.cancel()
        if (own and own[0]["can"]) or "start" in update["you"]["can"]:
            self.plan = self.crowd.start(self.act(text, thinking=not own or "no_solution" in own[0]["can"]))

    async def act(self, text: str, *, thinking: bool) -> None:
        await asyncio.sleep(
            self.crowd.random.uniform(*(THINKING if thinking else TAPPING)) / self.crowd.haste
        )
        update = msgspec.json.decode(text)
        request = next_request(update, self.crowd.random, slips=0 if self.crowd.dithers else 0.05)
        if request and request["type"] == "steps" and self.crowd.dithers and update["game"]["taps"]:
            request["taps"] = []
        if request and len(update["table"]["members"]) == SEATS:
            request["id"] = secrets.token_hex(6)
            when = time.monotonic() + ALLOWANCE * (request["type"] == "slap")
            self.party.sent[request["id"]] = Sent(when, tap=request["type"] == "steps")
            self.crowd.tally.actions += 1
            # `play` counts a lost connection.
            with suppress(ConnectionError):
                await self.socket.send_json(request)


class Crowd:
    """Tables on one server, whose players are `haste` times as quick as people."""

    def __init__(self, url: str, haste: float = 1, *, dithers: bool = False) -> None:
        """Players who dither take back each tap, and so make many."""
        self.dithers = dithers
        self.haste, self.random, self.tally = haste, Random(0), Tally()
        self.tables = self.refused = 0
        self._session = aiohttp.ClientSession(url, connector=aiohttp.TCPConnector(limit=0))
        self._sockets: list[aiohttp.ClientWebSocketResponse] = []
        self._tasks: set[asyncio.Task[None]] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*(socket.close() for socket in self._sockets))
        await self._session.close()

    def start(self, work: Coroutine[object, None, None]) -> asyncio.Task[None]:
        self._tasks.add(task := asyncio.create_task(work))
        task.add_done_callback(self._tasks.discard)
        return task

    def count_afresh(self) -> Tally:
        self.tally = Tally(errors=self.tally.errors)
        return self.tally

    async def fill(self, tables: int) -> None:
        """Seats so many tables, or as many as the server takes in three times as long as they should need."""
        until, seating = time.monotonic() + 5 + 3 * tables / TABLES_A_SECOND, set[asyncio.Task[None]]()
        while self.tables < tables and time.monotonic() < until:
            seating = {task for task in seating if not task.done()}
            if len(seating) < min(ARRIVING, tables - self.tables):
                seating.add(self.start(self.seat_table()))
            await asyncio.sleep(1 / TABLES_A_SECOND)

    async def seat_table(self) -> None:
        opened = await (await self._session.post("/api/tables", json={})).json()
        if opened.get("reason") == "server_busy":
            self.refused += 1
            return
        party = Party(self)
        for at in range(SEATS):
            socket = await self._session.ws_connect(f"/api/tables/{opened['code']}/ws")
            await socket.send_json(
                {"type": "hello", "v": 1, "token": secrets.token_urlsafe(), "name": f"Player {at}"}
            )
            self._sockets.append(socket)
            self.start(Player(socket, party).play())
        self.tables += 1
