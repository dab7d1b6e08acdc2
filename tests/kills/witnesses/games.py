"""Players at tables."""

import json
from collections import Counter
from collections.abc import Callable, Iterable
from contextlib import AsyncExitStack
from dataclasses import dataclass, field
from random import Random
from sqlite3 import Connection

import aiohttp
import msgspec

from tests.kills.witnesses import Line, require, together
from tests.moves import Json, next_request
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import Entry, redo
from twentyfour.rules.setup import start
from twentyfour.rules.state import State
from twentyfour.rules.view import view
from twentyfour.store import logs, results

# A dead server does not answer a goodbye.
CLOSING = aiohttp.ClientWSTimeout(ws_close=0.1)


def standing(game: Json, races_before: int = 0) -> tuple[object, ...]:
    """What a view says of the game, whether or not its cards are face down."""
    return races_before + game["race"], game["phase"], game["layout_number"], str(game["players"])


class Replay:
    """All the games of one table, as far as they have been read from the store."""

    def __init__(self, code: str) -> None:
        self.code, self.game = code, 0
        self.state: State | None = None
        self.requests: set[tuple[int | None, str]] = set()
        self._entries = self._races_before = 0

    def read_on(self, db: Connection) -> set[tuple[object, ...]]:
        """Gives every way in which the table has stood, from where it was left."""
        stood = set()
        while True:
            if self.state:
                stood.add(self._standing(self.state))
                query = (
                    "SELECT entry, member, request FROM entries"
                    " WHERE code = ? AND game = ? AND number >= ? ORDER BY number"
                )
                for entry, member, request in db.execute(query, (self.code, self.game, self._entries)):
                    require((member, request) not in self.requests, f"{self.code}: {request} counted twice")
                    self.requests |= {(member, request)} if request else set()
                    redo(self.state, msgspec.json.decode(entry, type=Entry))
                    self._entries += 1
                    stood.add(self._standing(self.state))
                result, over = results.load(db, self.code, self.game), self.state.phase == "over"
                winners = result and result.final.winners
                require(winners == (self.state.winners if over else None), f"{self.code}: wrong result")
            if self.game + 1 not in logs.games_of(db, self.code):
                return stood
            self._races_before += self.state.race + 1 if self.state else 0
            self.game, self._entries = self.game + 1, 0
            self.state = start(logs.load_head(db, self.code, self.game).setup)

    def _standing(self, state: State) -> tuple[object, ...]:
        return standing(msgspec.to_builtins(view(state)), self._races_before)


@dataclass
class Player:
    token: str
    update: Json = field(default_factory=dict)
    sent: int = 0
    unanswered: Json | None = None


class Table:
    """The players at one table."""

    def __init__(self, code: str, tokens: Iterable[str], random: Random, tally: Counter[str]) -> None:
        self.code, self.players = code, [Player(token) for token in tokens]
        self._random, self._tally = random, tally
        self._replay, self._starts = Replay(code), 0
        # The requests that were acknowledged and the views that were seen, and how many have been checked.
        self._moves: list[tuple[int, str]] = []
        self._seen: list[tuple[object, ...]] = []
        self._checked = (0, 0)
        # Stored, and not acknowledged before the kill. These are the ones that could be counted twice.
        self._overtaken: set[tuple[int | None, str]] = set()

    async def play(self, line: Line, until: Callable[[Json], bool] = lambda _game: False) -> None:
        """Everyone is in before anyone plays, so that the first game has them all."""
        url, seats = f"{line.url}/api/tables/{self.code}/ws", []
        async with AsyncExitStack() as opened:
            for player in self.players:
                socket = await opened.enter_async_context(line.session.ws_connect(url, timeout=CLOSING))
                hello = {"type": "hello", "v": 1, "token": player.token, "profile": player.token}
                await socket.send_json(hello)
                await self._hear(player, socket)
                seats.append((player, socket))
            await together(self._play(player, socket, line, until) for player, socket in seats)

    async def _play(
        self,
        player: Player,
        socket: aiohttp.ClientWebSocketResponse,
        line: Line,
        until: Callable[[Json], bool],
    ) -> None:
        while not until(player.update["game"]):
            if not player.unanswered and (request := next_request(player.update, self._random)):
                player.sent += 1
                player.unanswered = {**request, "id": f"r{player.sent}"}
            if not (request := player.unanswered):
                await self._hear(player, socket)
                continue
            await socket.send_json(request)
            message: Json = {}
            while request["id"] not in message.get("done", [message.get("id")]):
                message = await self._hear(player, socket)
            player.unanswered = None
            if message["type"] == "update":
                if request["type"] == "start":
                    self._starts += 1
                else:
                    self._moves.append((message["you"]["member"], request["id"]))
                line.acknowledged()

    async def _hear(self, player: Player, socket: aiohttp.ClientWebSocketResponse) -> Json:
        frame = await socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError
        message: Json = json.loads(frame.data)
        require(message["type"] != "goodbye", f"{self.code}: {message}")
        if message["type"] == "update":
            player.update = message
            self._seen += [standing(message["game"])] if message["game"] else []
        return message

    def check(self, db: Connection) -> None:
        stood, stored = self._replay.read_on(db), self._replay.requests
        moves, seen = self._checked
        self._checked = len(self._moves), len(self._seen)
        require(not (lost := set(self._moves[moves:]) - stored), f"{self.code}: lost the moves {lost}")
        require(not (unknown := set(self._seen[seen:]) - stood), f"{self.code}: never stored {unknown}")
        waiting = [(one.update["you"]["member"], one.unanswered) for one in self.players if one.unanswered]
        starting = sum(request["type"] == "start" for _, request in waiting)
        if self._starts:
            require(
                0 <= self._replay.game - self._starts <= starting, f"{self.code}: games and starts differ"
            )
        self._overtaken |= stored & {(member, request["id"]) for member, request in waiting}

    def check_all(self, db: Connection, kind: str) -> None:
        self._replay, self._checked = Replay(self.code), (0, 0)
        self.check(db)
        self._tally[f"moves acknowledged: {kind}"] += len(self._moves)
        self._tally["stored before a kill and sent again: moves"] += len(self._overtaken)
        self._tally[f"games finished: {kind}"] += len(results.games_of(db, self.code))


class Club:
    """A table of every format, with one game after another."""

    def __init__(self, random: Random, tally: Counter[str]) -> None:
        self._random, self._tally = random, tally
        self.tables: dict[str, Table] = {}

    async def play(self, line: Line) -> None:
        await together(self._play(line, name) for name in FORMATS)

    async def _play(self, line: Line, name: str) -> None:
        if name not in self.tables:
            code = (await line.call("open_table", "", {"format": name, "quick": True}))["code"]
            tokens = [self._random.randbytes(16).hex() for _ in range(max(2, FORMATS[name].players[0]))]
            self.tables[name] = Table(code, tokens, self._random, self._tally)
        await self.tables[name].play(line)

    def check(self, db: Connection) -> None:
        for table in self.tables.values():
            table.check(db)

    def check_all(self, db: Connection) -> None:
        for name, table in self.tables.items():
            table.check_all(db, name)
