"""What every operation is given: the running app, and who is asking."""

import asyncio
import hmac
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple
from unicodedata import normalize

from twentyfour.app.core import limits
from twentyfour.app.core.limits import GuessBrake
from twentyfour.app.live.director import Directors
from twentyfour.app.live.hall import IDLE_SECONDS, Hall, log
from twentyfour.app.live.sweeping import sweep_tables
from twentyfour.app.players.erasing import finish_erasing
from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.store import profiles
from twentyfour.store.database import StoreError
from twentyfour.store.profile_file import FileReader, FileWriter
from twentyfour.tables.codes import read_code
from twentyfour.tables.table import Table


class Caller(NamedTuple):
    token: str = ""
    # Wrong codes and shares of the store are counted by it.
    address: str = ""
    # Where the caller found the game; and where other devices can, the best first.
    origin: str = ""
    shared_origins: Sequence[str] = ()
    # What the caller takes to be the host's key.
    key: str = ""


class File(NamedTuple):
    """An operation's result that is no message, but something to download."""

    content: bytes
    media_type: str
    name: str = ""


class Transfer(NamedTuple):
    """A profile's file that is on its way in or out, and when its last piece went."""

    file: FileReader | FileWriter
    at: float


@dataclass
class App:
    hall: Hall
    # Where this release of the page lies. A page that lies elsewhere is stale.
    static: str = ""
    # Asked of whoever opens a table or a class, if there is one.
    key: str = field(default="", repr=False)
    # Reviews are made one at a time, so a class that opens them together needs the memory of one.
    reviewing: asyncio.Lock = field(default_factory=asyncio.Lock)
    transfers: dict[int, Transfer] = field(default_factory=dict)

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

    async def let_open(self, caller: Caller) -> None:
        """Before a table or a class is opened: the key, and the caller's share."""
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

    def end_loans(self) -> None:
        with self.store.writing() as db:
            profiles.end_loans(db, self.hall.calendar())

    async def keep_sweeping(self) -> None:
        while True:
            await sweep_tables(self.hall)
            await self.directors.sweep()
            try:
                self.end_loans()
                await finish_erasing(self.hall)
            except StoreError as error:
                log.error(error)
            self.brake.sweep()
            self.pupil_brake.sweep()
            self.key_brake.sweep()
            await asyncio.sleep(IDLE_SECONDS)


def _as_typed(key: str) -> bytes:
    """Keyboards add spaces, and input methods give full-width letters."""
    return normalize("NFKC", key[: limits.KEY_LENGTHS.stop]).strip().encode(errors="replace")


def one_of(name: str, given: str, allowed: Sequence[str]) -> str:
    if given not in allowed:
        raise InputError("learn.bad_query", name=name, allowed=", ".join(allowed))
    return given
