"""One connection to a table, over any transport: reading its messages within the limits."""

from contextlib import suppress

import msgspec

from twentyfour.app.core import limits
from twentyfour.app.core.context import NOBODY, App, Caller
from twentyfour.app.core.identity import identified, own_profile
from twentyfour.app.core.turns import MOVES_SECONDS
from twentyfour.app.games.tables import rate_ahead
from twentyfour.app.live.hall import deliver, for_players
from twentyfour.app.players.careers import strength_of
from twentyfour.locales import InputError
from twentyfour.people.profile import Identity
from twentyfour.rules.actions import Refusal
from twentyfour.store import classes, logs, profiles
from twentyfour.store.database import StoreError
from twentyfour.tables import requests, wire
from twentyfour.tables.attendance import Screen
from twentyfour.tables.table import Table
from twentyfour.tables.updates import encode, goodbye, refused

_decode = msgspec.json.Decoder(requests.FromClient).decode
_PONG = encode(wire.Pong())


class Visit:
    """One connection. The transport passes on each frame in order, and calls `leave` when it ends."""

    def __init__(self, app: App, table: Table, screen: Screen, address: str = "") -> None:
        self._app, self._table, self._screen, self._caller = app, table, screen, Caller(address=address)
        self._bucket = limits.Bucket(limits.MESSAGE_BURST, limits.MESSAGES_A_SECOND, app.hall.clock.time())
        self.hello: requests.Hello | None = None
        self._strength: int | None = None

    async def hear(self, frame: str | None) -> bool:
        """Take a frame, or None for one that is not text. False once the screen has been told goodbye."""
        if self.hello is None:
            return await self._greet(frame)
        if self.end_if_due():
            return False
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
        """Come to the table, also after being given up for lost. False if it is turned away."""
        if self.hello is None:
            return False
        try:
            who = self._identity(self.hello)
        except Refusal as refusal:
            self.dismiss(refusal, retry=False)
            return False
        except StoreError as error:
            self.dismiss(for_players(error), retry=True)
            return False
        if who:
            self._app.visits.add(self)
        return self._app.hall.arrive(self._table, self._screen, self.hello, who, self._caller.address)

    def leave(self) -> None:
        self._app.visits.discard(self)
        self._app.hall.leave(self._table, self._screen)

    def end_if_due(self, token: str | None = None) -> bool:
        """Ends it if its loan has run out, or it has this token, which has been signed out."""
        if ended := token == self._caller.token or self._caller.until <= self._app.hall.calendar():
            self.leave()
            self.dismiss(Refusal("pupil.signed_out"), retry=False)
        return ended

    def dismiss(self, why: Refusal, *, retry: bool) -> None:
        deliver([goodbye(self._screen, why, retry=retry)])

    async def _greet(self, frame: str | None) -> bool:
        try:
            version = _field(frame, "v")
            if isinstance(version, int) and version != wire.VERSION:
                raise Refusal("refusal.version", theirs=str(version)[:20], ours=wire.VERSION)
            hello = _read(frame)
            if not isinstance(hello, requests.Hello):
                raise Refusal("refusal.hello_first")
            if self._app.shares.overdrawn(self._caller.address):
                raise Refusal("hosting.share_used")
        except Refusal as refusal:
            self.dismiss(refusal, retry=False)
            return False
        self._caller = self._caller._replace(token=hello.profile or hello.token)
        if not self._table.roster.class_id and (who := await self._own(hello.profile)):
            self._strength = who.strength
        await self._app.turns.wait()
        self.hello = hello
        if not self.arrive():
            # The lock or the removal is stored before anyone hears of it.
            self._app.hall.flush()
            return False
        return True

    def _identity(self, hello: requests.Hello) -> Identity | None:
        """Who is arriving, as the store has it at this moment. Raises Refusal if they may not."""
        app, roster = self._app, self._table.roster
        self._caller = identified(app, self._caller)
        player = self._caller.player
        if self._caller.signed_out:
            raise Refusal("pupil.signed_out")
        with app.store.reading() as db:
            if roster.class_id:
                pupil, taught = classes.pupil(db, player.id), classes.load(db, roster.class_id)
                if pupil and pupil.class_id == roster.class_id:
                    return Identity(player, twin=pupil.twin)
                if not (taught and taught.teacher == player.id):
                    if roster.options.tablets:
                        return None
                    raise Refusal("refusal.pupils_only")
            shared = any(
                member.guest_of and member.profile == player.id for member in roster.members.values()
            )
            held = (profiles.find(db, token) for token in hello.held if shared or roster.barred)
            beside = frozenset(other.id for other in held if other)
        return None if player is NOBODY else Identity(player, self._strength, beside=beside)

    async def _own(self, token: str) -> Identity | None:
        """A token's player, made if need be. Whoever cannot have one just now still plays, with no record."""
        # Whoever comes back to a game, or in with a whole class, should not wait for an estimate.
        rated = not (self._table.playing or self._table.roster.is_lesson())
        with suppress(InputError), self._app.shares.paying(self._caller.address):
            player = own_profile(self._app, Caller(token))
            return Identity(player, await strength_of(self._app, player.id) if rated else None)
        return None

    async def _pass_on(self, message: requests.FromClient) -> None:
        guest = None
        match message:
            case requests.Hello():
                raise Refusal("refusal.hello_first")
            case requests.Ping():
                return self._screen.send(_PONG)
            case requests.Configure():
                await rate_ahead(self._app, message.options)
            case requests.AddGuest():
                guest = await self._own(message.profile)
            case requests.Start():
                self._app.shares.check(self._caller.address)
                await rate_ahead(self._app, self._table.roster.options)
        # A slap is timed as it arrives, so it never waits.
        if not isinstance(message, requests.Slap):
            await self._app.turns.wait(MOVES_SECONDS)
        return self._app.hall.receive(self._table, self._screen, message, guest, self._caller.address)


def sign_out(app: App, token: str) -> None:
    """End a token, and close its connections. A pupil also leaves any screen that she shared."""
    with app.store.writing() as db:
        player = profiles.opening(db, token).profile
        profiles.sign_out(db, token)
        codes = logs.sat_at(db, player.id) if player and player.pupil else {}
    for visit in list(app.visits):
        visit.end_if_due(token)
    for table in filter(None, map(app.hall.tables.get, codes)):
        if player and (member := table.roster.member_for(player.id)) and member.guest_of:
            app.hall.send_away(table, player.id)


def _read(frame: str | None) -> requests.FromClient:
    if frame is None:
        raise Refusal("refusal.malformed", detail="not a text frame")
    limits.check_size(frame, limits.MESSAGE_BYTES)
    try:
        message: requests.FromClient = _decode(frame)
    except msgspec.DecodeError as error:
        raise Refusal("refusal.malformed", detail=str(error)[:200]) from None
    return message


def _field(frame: str | None, name: str) -> object:
    """One field of a message that may make no other sense."""
    with suppress(msgspec.DecodeError, RecursionError, KeyError):
        return msgspec.json.decode(msgspec.json.decode(frame or "", type=dict[str, msgspec.Raw])[name])
    return None
