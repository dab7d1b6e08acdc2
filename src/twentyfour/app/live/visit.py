"""One connection to a table, over any transport: reading its messages within the limits."""

from contextlib import suppress

import msgspec

from twentyfour.app.core import limits
from twentyfour.app.core.context import App, Caller
from twentyfour.app.core.identity import identify, identify_in_class
from twentyfour.app.core.turns import MOVES_SECONDS
from twentyfour.app.games.tables import rate_ahead
from twentyfour.app.live.hall import deliver, for_players
from twentyfour.people.profile import Identity
from twentyfour.rules.actions import Refusal
from twentyfour.store.database import StoreError
from twentyfour.tables import wire
from twentyfour.tables.attendance import Screen
from twentyfour.tables.table import Table
from twentyfour.tables.updates import encode, goodbye, refused

_decode = msgspec.json.Decoder(wire.FromClient).decode
_PONG = encode(wire.Pong())


class Visit:
    """The transport passes on each frame in order, and calls `leave` when the connection ends."""

    def __init__(self, app: App, table: Table, screen: Screen, address: str = "") -> None:
        self._app, self._table, self._screen, self._address = app, table, screen, address
        self._bucket = limits.Bucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND, app.hall.clock.time())
        self.hello: wire.Hello | None = None
        self._who: Identity | None = None

    async def hear(self, frame: str | None) -> bool:
        """None stands for a frame that is not text. False once the screen has been told goodbye."""
        if self.hello is None:
            return await self._greet(frame)
        left = self._bucket.spend(self._app.hall.clock.time())
        if left <= -limits.MESSAGE_BURST:
            self.dismiss(Refusal("refusal.too_fast"), retry=True)
            return False
        try:
            if left < 0:
                raise Refusal("refusal.too_fast")
            await self._pass_on(_read(frame))
        except Refusal as refusal:
            request = _field(frame, "id")
            deliver([refused(self._screen, request[:40] if isinstance(request, str) else None, refusal)])
        return True

    def arrive(self) -> bool:
        """Also for a connection that was given up for lost, and has been heard from again."""
        if self.hello and (group := self._table.roster.class_id):
            # Asked each time, for the code may have been replaced since.
            try:
                self._who = identify_in_class(self._app, group, self.hello.profile)
            except Refusal as refusal:
                self.dismiss(refusal, retry=False)
                return False
            except StoreError as error:
                self.dismiss(for_players(error), retry=True)
                return False
        return self.hello is not None and self._app.hall.arrive(
            self._table, self._screen, self.hello, self._who, self._address
        )

    def leave(self) -> None:
        self._app.hall.leave(self._table, self._screen)

    def dismiss(self, why: Refusal, *, retry: bool) -> None:
        deliver([goodbye(self._screen, why, retry=retry)])

    async def _greet(self, frame: str | None) -> bool:
        try:
            version = _field(frame, "v")
            if isinstance(version, int) and version != wire.VERSION:
                raise Refusal("refusal.version", theirs=str(version)[:20], ours=wire.VERSION)
            hello = _read(frame)
            if not isinstance(hello, wire.Hello):
                raise Refusal("refusal.hello_first")
            if self._app.shares.overdrawn(self._address):
                raise Refusal("hosting.share_used")
        except Refusal as refusal:
            self.dismiss(refusal, retry=False)
            return False
        self._who = None if self._table.roster.class_id else await self._identify(hello.profile)
        await self._app.turns.wait()
        self.hello = hello
        if not self.arrive():
            # The lock or the removal is stored before anyone hears of it.
            self._app.hall.flush()
            return False
        return True

    async def _identify(self, token: str) -> Identity | None:
        # Whoever comes back to a game, or in with a whole class, should not wait for an estimate.
        rated = not (self._table.playing or self._table.roster.is_lesson())
        with self._app.shares.paying(self._address):
            return await identify(self._app, Caller(token, self._address), rated=rated) if token else None

    async def _pass_on(self, message: wire.FromClient) -> None:
        guest = None
        match message:
            case wire.Hello():
                raise Refusal("refusal.hello_first")
            case wire.Ping():
                return self._screen.send(_PONG)
            case wire.Configure():
                await rate_ahead(self._app, message.options)
            case wire.AddGuest():
                guest = await self._identify(message.profile)
            case wire.Start():
                self._app.shares.check(self._address)
                await rate_ahead(self._app, self._table.roster.options)
        # A slap is timed as it arrives, so it never waits.
        if not isinstance(message, wire.Slap):
            await self._app.turns.wait(MOVES_SECONDS)
        return self._app.hall.receive(self._table, self._screen, message, guest, self._address)


def _read(frame: str | None) -> wire.FromClient:
    if frame is None:
        raise Refusal("refusal.malformed", detail="not a text frame")
    limits.check_size(frame, limits.MESSAGE_BYTES)
    try:
        message: wire.FromClient = _decode(frame)
    except msgspec.DecodeError as error:
        raise Refusal("refusal.malformed", detail=str(error)[:200]) from None
    return message


def _field(frame: str | None, name: str) -> object:
    """One field of a message that may make no other sense."""
    with suppress(msgspec.DecodeError, RecursionError, KeyError):
        return msgspec.json.decode(msgspec.json.decode(frame or "", type=dict[str, msgspec.Raw])[name])
    return None
