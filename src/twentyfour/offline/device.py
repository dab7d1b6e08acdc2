"""The app for one page: what HTTP and WebSockets are to a server, as messages to and from a worker."""

import asyncio
from collections.abc import Callable, Coroutine

from msgspec import Struct, json

from twentyfour.app import api
from twentyfour.app.core.context import App, Caller, File
from twentyfour.app.live.hall import log
from twentyfour.app.live.sweeping import keep_sweeping
from twentyfour.app.live.visit import Visit
from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.tables.attendance import Screen


class Call(Struct, tag="call"):
    id: int
    name: str
    texts: dict[str, str]
    token: str = ""
    body: str = ""


class Connect(Struct, tag="connect"):
    id: int
    code: str


class Frame(Struct, tag="frame"):
    id: int
    text: str


class Close(Struct, tag="close"):
    id: int


class Reply(Struct, tag="answer"):
    id: int
    status: int
    media_type: str


# A message in JSON, and the content that goes with an answer.
Tell = Callable[[str, bytes], None]

_decode = json.Decoder(Call | Connect | Frame | Close).decode


class Device:
    def __init__(self, app: App, origin: str, tell: Tell) -> None:
        self.app, self._origin, self._teller = app, origin, tell
        # Each connection's frames that have yet to be heard. None ends it.
        self._inboxes: dict[int, asyncio.Queue[str | None]] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        self._begin(keep_sweeping(app))

    def receive(self, text: str) -> None:
        match message := _decode(text):
            case Call():
                self._begin(self._answer(message))
            case Connect():
                self._inboxes[message.id] = asyncio.Queue()
                self._begin(self._converse(message))
            case Frame() | Close() if inbox := self._inboxes.get(message.id):
                inbox.put_nowait(message.text if isinstance(message, Frame) else None)

    def _begin(self, work: Coroutine[None, None, None]) -> None:
        task = asyncio.ensure_future(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def _tell(self, message: Reply | Frame | Close, content: bytes = b"") -> None:
        self._teller(json.encode(message).decode(), content)

    async def _answer(self, call: Call) -> None:
        caller = Caller(token=call.token, origin=self._origin)
        try:
            if call.name not in api.OPERATIONS:
                raise Refusal("refusal.not_found")
            status, file = (
                200,
                await api.call(self.app, call.name, caller, call.texts, call.body.encode()),
            )
        except InputError as error:
            status, failure = api.failure(error)
            file = File(json.encode(failure), "application/json")
        except Exception:
            log.exception(call.name)
            status, file = 500, File(b"", "text/plain")
        self._tell(Reply(call.id, status, file.media_type), file.content)

    async def _converse(self, line: Connect) -> None:
        inbox, visit = self._inboxes[line.id], None
        screen = Screen(
            lambda frame: self._tell(Frame(line.id, frame.decode())), lambda: inbox.put_nowait(None)
        )
        try:
            visit = Visit(self.app, await self.app.table(Caller(), line.code), screen)
            while (frame := await inbox.get()) is not None and await visit.hear(frame):
                pass
        except InputError:
            # As with a refused WebSocket, the page asks why by an operation.
            pass
        finally:
            del self._inboxes[line.id]
            if visit:
                visit.leave()
            self._tell(Close(line.id))
