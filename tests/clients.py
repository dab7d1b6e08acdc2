"""Plain WebSocket players for tests. They see the server's messages as dicts."""

import asyncio
import json
import secrets

import aiohttp


async def open_table(session, url, **options):
    async with session.post(f"{url}/api/tables", json=options) as response:
        assert response.status == 201, await response.text()
        return (await response.json())["code"]


class Client:
    def __init__(self, session, url, code, name="", token=None, **hello):
        self.session, self.url, self.code = session, url, code
        self.token = token or secrets.token_urlsafe(24)
        self.hello = {"type": "hello", "v": 1, "token": self.token, "name": name, **hello}
        # Everything received, as it came, and the answers by request: None, or the refusal.
        self.frames = []
        self.answers = {}
        self.update = None
        self.goodbye = None

    async def connect(self):
        """Returns once the server has answered, with an update or a goodbye."""
        self.socket = await self.session.ws_connect(f"{self.url}/api/tables/{self.code}/ws")
        self.goodbye = None
        await self.socket.send_json(self.hello)
        await self.receive()
        return self

    async def close(self):
        await self.socket.close()

    async def receive(self):
        async with asyncio.timeout(20):
            frame = await self.socket.receive()
        if frame.type is not aiohttp.WSMsgType.TEXT:
            raise ConnectionError(f"closed, after {self.goodbye}")
        self.frames.append(frame.data)
        message = json.loads(frame.data)
        if message["type"] == "update":
            self.update = message
            self.answers.update(dict.fromkeys(message["done"]))
        elif message["type"] == "refused":
            self.answers[message["id"]] = message
        elif message["type"] == "goodbye":
            self.goodbye = message
        return message

    async def until(self, condition):
        while not condition(self):
            await self.receive()
        return self

    async def catch_up(self):
        """Read all that the server has sent so far."""
        for _ in range(2):  # The first pong may overtake an update that is waiting for its commit.
            await self.socket.send_json({"type": "ping"})
            while (await self.receive())["type"] != "pong":
                pass
        return self

    async def post(self, type, **fields):
        """Send a request, and return its id."""
        message = {"type": type, "id": secrets.token_hex(6), **fields}
        if type in ("slap", "no_solution", "steps", "answer", "give_up", "choose", "move_on"):
            message.setdefault("race", self.game["race"] if self.game else 0)
        self.answers.pop(message["id"], None)
        await self.socket.send_json(message)
        return message["id"]

    async def answer_to(self, request):
        """None if it was carried out, and otherwise the reason."""
        await self.until(lambda _: request in self.answers or self.goodbye)
        answer = self.answers.get(request, self.goodbye)
        return answer and answer["reason"]

    async def ask(self, type, **fields):
        return await self.answer_to(await self.post(type, **fields))

    async def do(self, type, **fields):
        reason = await self.ask(type, **fields)
        assert reason is None, f"{type} was refused: {reason}"

    def about(self, other):
        """How this client sees another."""
        return next(member for member in self.table["members"] if member["id"] == other.member)

    @property
    def can(self):
        return self.update["you"]["can"]

    @property
    def table(self):
        return self.update["table"]

    @property
    def game(self):
        return self.update["game"]

    @property
    def member(self):
        return self.update["you"]["member"]

    @property
    def own(self):
        return self.update["you"]["seats"][0]

    @property
    def hand(self):
        return [face["value"] for face in self.game["cards"]]
