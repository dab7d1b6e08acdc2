"""What every operation is given: the running app, and who is asking."""

import asyncio
import hmac
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, TypeVar
from unicodedata import normalize

from twentyfour.app.core import limits
from twentyfour.app.core.limits import GuessBrake
from twentyfour.app.live.director import Directors
from twentyfour.app.live.hall import Hall
from twentyfour.locales import InputError
from twentyfour.people.profile import Profile
from twentyfour.rules.actions import Refusal
from twentyfour.tables.codes import read_code
from twentyfour.tables.table import Table

if TYPE_CHECKING:
    from twentyfour.app.live.visit import Visit
    from twentyfour.app.players.files import Transfer

T = TypeVar("T")

# No profile has this id, so whatever is read for it is empty.
NOBODY = Profile(0)
# For a query's `latest`, which says how many to list.
ALL = "999999999"


class Caller(NamedTuple):
    token: str = ""
    # Wrong codes and shares of the store are counted by it.
    address: str = ""
    # Where the caller found the game; and where other devices can, the best first.
    origin: str = ""
    shared_origins: Sequence[str] = ()
    # What the caller takes to be the host's key.
    key: str = ""
    # Whom the token opens, and the date at which it stops doing so. `identity.identified` fills these in.
    player: Profile = NOBODY
    until: float = math.inf
    signed_out: bool = False


class File(NamedTuple):
    """An operation's result that is no message, but something to download."""

    content: bytes
    media_type: str
    name: str = ""


@dataclass
class App:
    hall: Hall
    # Where this release of the page lies. A page that lies elsewhere is stale.
    static: str = ""
    # Asked of whoever opens a table or a class, if there is one.
    key: str = field(default="", repr=False)
    # Whether the core has no time for more tables.
    full: bool = False
    # Reviews are made one at a time, so a class that opens them together needs the memory of one.
    reviewing: asyncio.Lock = field(default_factory=asyncio.Lock)
    # One piece of one file is taken in at a time.
    importing: asyncio.Lock = field(default_factory=asyncio.Lock)
    _uploading: asyncio.Lock = field(default_factory=asyncio.Lock)
    transfers: dict[int, "Transfer"] = field(default_factory=dict)
    # The connections that a player's token has opened, to be closed when it is signed out.
    visits: set["Visit"] = field(default_factory=set)
    # The pupils whose page is waiting for news.
    waiting: set[int] = field(default_factory=set)

    def __post_init__(self) -> None:
        self.store, self.turns = self.hall.store, self.hall.turns
        self.shares = self.hall.shares
        self.directors = Directors(self.hall)
        self.brake = GuessBrake(self.hall.clock.time)
        self.pupil_brake = GuessBrake(self.hall.clock.time, at_once=limits.PUPILS_DELAYED_AT_ONCE)
        self.key_brake = GuessBrake(
            self.hall.clock.time,
            burst=limits.WRONG_KEY_BURST,
            rate=limits.WRONG_KEYS_A_SECOND,
            at_once=limits.KEYS_DELAYED_AT_ONCE,
            refusal="hosting.too_many_keys",
        )

    async def read_upload(self, read: Callable[[], T]) -> T:
        """Read a file off the event loop. One at a time, as each thread takes its turn at the GIL."""
        async with self._uploading:
            return await asyncio.to_thread(read)

    def refuse_if_full(self) -> None:
        """Refuse new play on a full core. A rematch and a championship's next round are play under way."""
        if self.full:
            raise Refusal("refusal.server_busy")

    async def let_open(self, caller: Caller) -> None:
        """Check the key and charge the caller's share, before a table or a class is opened."""
        if self.key:
            if not caller.key:
                raise Refusal("hosting.key_needed")
            await self.key_brake.wait_turn(caller.address)
            if not hmac.compare_digest(_as_typed(caller.key), _as_typed(self.key)):
                self.key_brake.missed(caller.address, caller.key)
                raise Refusal("hosting.wrong_key")
        self.shares.check(caller.address)
        self.shares.check(caller.address, "tables")
        self.shares.charge(caller.address, "tables", 1)

    async def table(self, caller: Caller, code: str) -> Table:
        """The table with this code, as it was typed."""
        await self.brake.wait_turn(caller.address)
        table = await self.hall.find(read_code(code))
        if table is None:
            self.brake.missed(caller.address, code)
            raise Refusal("refusal.no_table")
        return table


def _as_typed(key: str) -> bytes:
    """A key as it is compared. Keyboards add spaces, and input methods give full-width letters."""
    return normalize("NFKC", key[: limits.KEY_LENGTHS.stop]).strip().encode(errors="replace")


def one_of(name: str, given: str, allowed: Sequence[str]) -> str:
    if given not in allowed:
        raise InputError("learn.bad_query", name=name, allowed=", ".join(allowed))
    return given


def number_in(name: str, given: str) -> int:
    if not (given.isascii() and given.isdigit() and len(given) < 10):
        raise Refusal("refusal.malformed", detail=name)
    return int(given)
