"""What the machine's rules share: a server, its ledger, the devices, and the passing of time."""

from contextlib import ExitStack
from dataclasses import dataclass
from datetime import datetime, time, timedelta
from itertools import count
from math import inf
from pathlib import Path
from tempfile import TemporaryDirectory
from zoneinfo import ZoneInfo

from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine

from tests.app.ledger.book import Book, teachers_day
from tests.app.local import START, ZONE, Connection, LocalApp

# Which of several things a rule acts on.
CHOICE = st.sampled_from(range(60))
# Between two steps. Whoever has left a table is then away from it.
MOMENT = 20


def pick(things, choice):
    things = list(things)
    return things[choice % len(things)]


@dataclass(eq=False)
class Device:
    """One sign-in. It keeps its token and its page after that has stopped working."""

    person: str
    token: str
    until: float = inf
    # The hand that it shows; and its last request, with what that means in the ledger.
    screen: object = None
    sent: object = None
    tab: Connection | None = None


class World(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.stack, self.serials = ExitStack(), count(1)
        # Each name that a pupil has had on any server.
        self.names = set()
        self.start_server(START)

    def start_server(self, now):
        self.stack.close()
        self.app = LocalApp(Path(self.stack.enter_context(TemporaryDirectory())), now)
        self.stack.callback(self.app.close)
        self.book, self.devices, self.room = Book(), [], None
        # A file has half arrived. Its names wait in the store for the rest to come.
        self.uploading = False

    def teardown(self):
        self.stack.close()

    def new_key(self, kind):
        return f"{kind}{next(self.serials)}"

    @property
    def today(self):
        return teachers_day(self.app.now)

    def until_midnight(self):
        return datetime.combine(self.today + timedelta(1), time(), ZoneInfo(ZONE)).timestamp() - self.app.now

    def works(self, device):
        return device.until > self.app.now

    def working(self, person=None):
        return [one for one in self.devices if self.works(one) and person in (None, one.person)]

    def sign_in(self, pupil, *, stay=True, held=()):
        [card] = [card for card in self.app.cards(pupil.class_key) if card["key"] == pupil.key]
        token = self.app.sign_in(card, stay=stay, held=held)
        self.devices.append(Device(pupil.key, token, inf if stay else self.app.now + 2 * 3600))
        return self.devices[-1]

    def device_of(self, person, choice=0):
        return pick(self.working(person.key) or [self.sign_in(person)], choice)

    def wait(self, seconds=MOMENT):
        self.app.wait(seconds)
        self.lesson_waits()
