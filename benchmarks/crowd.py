"""Tables of WebSocket players at human pace, for the load benchmark."""

import asyncio
import secrets
import time
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from random import Random

import aiohttp
import msgspec

from tests.moves import Json, next_request
from twentyfour.tables.race import ALLOWANCE

# Seconds before a player acts: to see an answer or that there is none, and for each tap or choice.
THINKING = (3.0, 15.0)
TAPPING = (0.6, 1.4)
# Ways to lose a race, which are part of the game.
EXPECTED_REFUSALS = ("late", "lost_race", "stale")


@dataclass
class Tally:
    """What was seen while `counting`."""

    counting: bool = False
    actions: int = 0
    messages: int = 0
    bytes: int = 0
    # Seconds from an action to the last seat's update. A slap's has the race window taken off.
    delays: list[float] = field(default_factory=list)
    errors: Counter[str] = field(default_factory=Counter)


@dataclass
class Party:
    """One table's players, and the actions whose updates have not reached them all."""

    tally: Tally
    seats: int
    sent: dict[str, float] = field(default_factory=dict)
    # By what an update shows: how many seats have it, and when the action behind it was sent.
    arrivals: dict[int, tuple[int, float | None]] = field(default_factory=dict)

    def arrived(self, update: Json, text: str) -> None:
        shown = hash(text[text.index('"table"') : text.rindex('"you"')])
        count, sent = self.arrivals.pop(shown, (0, None))
        sent = next((self.sent.pop(done) for done in update["done"] if done in self.sent), sent)
        if count + 1 < self.seats:
            self.arrivals[shown] = (count + 1, sent)
        elif sent is not None and self.tally.counting:
            self.tally.delays.append(max(0, time.monotonic() - sent))


class Player:
    def __init__(self, socket: aiohttp.ClientWebSocketResponse, party: Party, random: Random) -> None:
        self.socket, self.party, self.random = socket, party, random
        self.situation: object = None
        self.plan: asyncio.Task[None] | None = None

    async def play(self) -> None:
        tally = self.party.tally
        async for frame in self.socket:
            tally.messages += tally.counting
            tally.bytes += len(frame.data) * tally.counting
            if frame.data.startswith('{"type":"update"'):
                # Decoding a hundred seats for a hundred players would measure this process, not the server.
                update = msgspec.json.decode("{" + frame.data[frame.data.rindex('"you"') :])
                self.party.arrived(update, frame.data)
                self.consider(update, frame.data)
            elif (reason := msgspec.json.decode(frame.data)["reason"]) not in EXPECTED_REFUSALS:
                tally.errors[reason] += 1
        tally.errors["disconnected"] += 1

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
            self.plan = asyncio.create_task(
                self.act(text, thinking=not own or "no_solution" in own[0]["can"])
            )

    async def act(self, text: str, *, thinking: bool) -> None:
        await asyncio.sleep(self.random.uniform(*(THINKING if thinking else TAPPING)))
        update = msgspec.json.decode(text)
        request = next_request(update, self.random)
        if request and len(update["table"]["members"]) == self.party.seats:
            request["id"] = secrets.token_hex(6)
            self.party.sent[request["id"]] = time.monotonic() + ALLOWANCE * (request["type"] == "slap")
            self.party.tally.actions += self.party.tally.counting
            # `play` counts a lost connection.
            with suppress(ConnectionError):
                await self.socket.send_json(request)


async def seat_table(
    session: aiohttp.ClientSession, url: str, seats: int, options: Json, tally: Tally, random: Random
) -> list[Player]:
    code = (await (await session.post(f"{url}/api/tables", json=options)).json())["code"]
    party, players = Party(tally, seats), []
    for at in range(seats):
        socket = await session.ws_connect(f"{url}/api/tables/{code}/ws")
        await socket.send_json(
            {"type": "hello", "v": 1, "token": secrets.token_urlsafe(), "name": f"Player {at}"}
        )
        players.append(Player(socket, party, random))
    return players
