"""The app with no transport, on a loop, clock and calendar of its own. Tests call it as plain functions."""

import asyncio
import json
from base64 import b64encode
from datetime import datetime
from itertools import count
from random import Random
from zoneinfo import ZoneInfo

from tests.clock import ManualClock
from twentyfour.app.api import call
from twentyfour.app.core.context import App, Caller
from twentyfour.app.live.hall import Hall
from twentyfour.app.live.sweeping import end_what_is_over, sweep
from twentyfour.app.live.visit import Visit
from twentyfour.arithmetic.solver import solve
from twentyfour.locales import InputError
from twentyfour.store.database import Store
from twentyfour.tables.attendance import Screen

# The teacher's. Its date is seldom that of the computer that runs the tests.
ZONE = "Pacific/Auckland"
# Late on a Sunday.
START = datetime(2027, 9, 5, 22, tzinfo=ZoneInfo(ZONE)).timestamp()
_ids = map(str, count())


def token_of(name):
    return f"{name:_>22}"


TEACHER = token_of("teacher")


class LocalApp:
    def __init__(self, folder, now=START, key=""):
        self.folder, self.now, self.key = folder, now, key
        self.loop, self.random = asyncio.new_event_loop(), Random(0)
        self.run = self.loop.run_until_complete
        self._start()

    def _start(self):
        self.store, self.clock = Store(self.folder), ManualClock()
        with self.store.reading() as self.db:
            self.db.execute("PRAGMA synchronous = OFF")
        self.hall = Hall(self.store, self.clock, self.random, calendar=lambda: self.now)
        self.app = App(self.hall, key=self.key)

    def soon(self, function, *given):
        """Calls it on the loop, and lets the tables store and tell what comes of it."""

        async def calling():
            function(*given)
            self.hall.flush()

        self.run(calling())

    def close(self):
        self.soon(self.hall.close)
        self.store.close()
        self.loop.close()

    def restart(self, *, killed=False):
        if not killed:
            self.soon(self.hall.close)
        self.store.close()
        self._start()
        self.run(sweep(self.app, 0))

    def wait(self, seconds):
        """Time passes, and the app does what it does by itself."""
        self.now += seconds
        self.run(self.clock.advance(seconds))
        self.run(end_what_is_over(self.app))

    def calling(self, token, name, body=None, *, key="", address="", **texts):
        return call(self.app, name, Caller(token, address, key=key), texts, json.dumps(body).encode())

    def do(self, token, name, body=None, **texts):
        file = self.run(self.calling(token, name, body, **texts))
        return json.loads(file.content) if file.media_type == "application/json" else file.content

    def refusal(self, token, name, body=None, **texts):
        """The reason, or None if it was carried out."""
        try:
            self.do(token, name, body, **texts)
        except InputError as error:
            return error.reason
        return None

    def open_class(self, key, names):
        """Gives its pupils' cards."""
        self.do(TEACHER, "open_class", {"key": key, "name": key, "pupils": names}, zone=ZONE, key=self.key)
        return self.cards(key)

    def cards(self, key):
        """Read from the store, as drawing each card's QR code is slow."""
        query = "SELECT code, pupils.key FROM pupils JOIN classes ON id = class WHERE classes.key = ?"
        rows = self.db.execute(f"{query} ORDER BY profile", (key,))
        return [{"code": code, "key": pupil} for code, pupil in rows]

    def sign_in(self, card, *, stay=True, held=()):
        return self.do("", "sign_in", {"code": card["code"], "stay": stay, "held": held})["token"]

    def open_lesson(self, class_key, hands, *, untimed=True):
        """Gives the teacher's connection."""
        options = {"format": "class", "untimed": untimed, "hands": {"own": hands}}
        code = self.do(TEACHER, "open_lesson", options, class_key=class_key, zone=ZONE)["code"]
        return Connection(self, code, TEACHER)

    def save_file(self, token):
        file = b""
        while piece := self.do(token, "export_profile", start=str(len(file))):
            file += piece
        return file

    def open_file(self, token, file, **texts):
        return self.do(token, "import_profile", piece_of(file), **texts)

    def stored_bytes(self):
        return b"".join(path.read_bytes() for path in self.folder.glob("twentyfour.sqlite3*"))


def piece_of(content, start=0, *, last=True):
    return {"content": b64encode(content).decode(), "start": start, "last": last}


class Connection:
    """One tab at a table, with a token for that table that no other tab has."""

    def __init__(self, app, code, profile, **hello):
        self.app, self.code, self.update, self.goodbye, self.refusals = app, code, None, None, {}
        table = app.run(app.app.table(Caller(), code))
        self.visit = Visit(app.app, table, Screen(self._hear, lambda: None))
        self.send({"type": "hello", "v": 1, "token": token_of(next(_ids)), "profile": profile, **hello})

    def _hear(self, frame):
        message = json.loads(frame)
        if message["type"] == "update":
            self.update = message
        elif message["type"] == "refused":
            self.refusals[message["id"]] = message["reason"]
        else:
            self.goodbye = message["reason"]

    def send(self, message):
        """The reason for refusing it, if it is refused."""
        self.sent = message
        self.app.run(self.visit.hear(json.dumps(message)))
        self.app.soon(lambda: None)
        return self.refusals.pop(message.get("id"), self.goodbye)

    def ask(self, type, **fields):
        if type in ("answer", "give_up", "move_on"):
            fields["race"] = self.game["race"]
        return self.send({"type": type, "id": next(_ids), **fields})

    def do(self, type, **fields):
        assert self.ask(type, **fields) is None

    def answer_rightly(self):
        self.do("answer", text=solve(self.cards)[0])

    def close(self):
        self.app.soon(self.visit.leave)

    @property
    def game(self):
        return self.update["game"]

    @property
    def cards(self):
        return [face["value"] for face in self.game["cards"]]

    @property
    def member(self):
        return self.update["you"]["member"]

    @property
    def members(self):
        return self.update["table"]["members"]
