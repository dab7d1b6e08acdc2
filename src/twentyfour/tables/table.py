"""A table: its roster, who is present, and the game being played. It does no I/O and reads no clock."""

from random import Random

from twentyfour.locales import InputError
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.tables import wire
from twentyfour.tables.match import Match
from twentyfour.tables.presence import SCREENS_EACH, Presence, Screen
from twentyfour.tables.race import Sender
from twentyfour.tables.roster import MOST_MEMBERS, Member, Roster, key_of

STAND_IN_LEVEL = "casual"


class Table:
    def __init__(self, code: str, roster: Roster, random: Random, allowance: float) -> None:
        self.code, self.roster, self.random, self.allowance = code, roster, random, allowance
        self.match: Match | None = None
        self.presence = Presence()
        # What the hall has yet to store, and then to tell.
        self.roster_changed = False
        self.answers: list[tuple[Sender, InputError | None]] = []
        self.goodbyes: list[tuple[Screen, Refusal]] = []
        # What everyone was last shown.
        self.shown: object = None

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.over

    def arrive(self, screen: Screen, hello: wire.Hello, now: float) -> None:
        key = key_of(hello.token)
        people = self.roster.people()
        try:
            member = next((person for person in people if person.key == key), None) or self._admit(
                key, hello, now
            )
        except Refusal as refusal:
            self.goodbyes.append((screen, refusal))
            return
        screen.member = member.id
        self.presence.arrive(screen, (person.id for person in people), now)
        if len(self.presence.screens[member.id]) > SCREENS_EACH:
            self.dismiss(self.presence.screens[member.id][0], Refusal("refusal.replaced"), now)
        self.direct(now)

    def _admit(self, key: str, hello: wire.Hello, now: float) -> Member:
        roster = self.roster
        if key in roster.barred:
            raise Refusal("refusal.removed")
        if roster.locked:
            raise Refusal("refusal.locked")
        if len(roster.members) >= MOST_MEMBERS:
            self._forget_absent_watchers()
        wants_seat = not hello.watch and (
            self._seats_latecomers() if self.playing else roster.free_seats() > 0
        )
        member = roster.add(hello.name, key=key)
        member.watching = not wants_seat
        if wants_seat and self.match and self.playing:
            self.match.apply(do.Join(), now)
            roster.seats.append(member.id)
        if roster.host is None:
            roster.host = member.id
        self.roster_changed = True
        return member

    def _seats_latecomers(self) -> bool:
        """Where there is no race, or a person deals. Elsewhere latecomers watch."""
        assert self.match
        room = len(self.roster.seats) + 1 in FORMATS[self.match.setup.rules.format].players
        return room and (self.match.kind == "work" or self.roster.dealer is not None)

    def _forget_absent_watchers(self) -> None:
        roster = self.roster
        needed = {roster.host, roster.wish, roster.dealer, *roster.seats, *self.presence.screens}
        needed.update(member.guest_of for member in roster.members.values())
        roster.members = {at: who for at, who in roster.members.items() if at in needed or not who.watching}

    def leave(self, screen: Screen, now: float) -> None:
        if self.presence.leave(screen, now):
            self.direct(now)

    def dismiss(self, screen: Screen, why: Refusal, now: float) -> None:
        self.presence.leave(screen, now)
        self.goodbyes.append((screen, why))

    def move(self, sender: Sender, move: wire.AnyMove, now: float) -> None:
        if self.match is None:
            raise Refusal("refusal.not_now")
        members = self.roster.members
        seats = [at for at in self.seats_of(sender.member) if not members[self.roster.seats[at]].stand_in]
        seat = seats[0] if move.seat is None and len(seats) == 1 else move.seat
        if seat is None or seat not in seats:
            raise Refusal("refusal.no_seat")
        if self.roster.paused:
            raise Refusal("refusal.paused")
        if move.race != self.match.state.race:
            raise Refusal("refusal.stale")
        reported = move.ms / 1000 if isinstance(move, wire.Slap) else 0
        self.match.move(_action(move, seat), now, sender, reported)

    def seats_of(self, member: int) -> list[int]:
        """The seats played at a member's screen."""
        members = self.roster.members
        return [at for at, seated in enumerate(self.roster.seats) if members[seated].screen == member]

    def host(self) -> int | None:
        """Whoever has the host's powers: while the host is away, the first person who is here."""
        roster = self.roster
        if roster.host is None or not self.presence.away(roster.host):
            return roster.host
        form = FORMATS.get(roster.options.format)
        if form and form.kind == "work" and roster.host in (roster.wish, roster.dealer):
            # A pupil does not stand in for a teacher.
            return roster.host
        return min(self.presence.screens, default=roster.host)

    def waiting_for(self) -> list[int]:
        """The members without whom the game does not go on."""
        if self.match is None or self.match.over:
            return []
        seated = (self.roster.members[member] for member in self.roster.seats)
        people = [member for member in seated if not (member.bot or member.stand_in or member.gone)]
        if self.match.kind == "piles":
            return [member.id for member in people if not self.presence.here(member.screen)]
        return [member.id for member in people if member.screen in self.presence.expected]

    def direct(self, now: float) -> None:
        """Bring the game in line with who is here. Called whenever that, or the roster, changes."""
        match, roster, presence = self.match, self.roster, self.presence
        if match is None or match.over:
            return
        seated = [roster.members[member] for member in roster.seats]
        if match.kind != "piles":
            for at, member in enumerate(seated):
                if presence.expected and match.state.seats[at].away:
                    presence.expected.discard(member.screen)
                    presence.graces.pop(member.screen, None)
                away = member.gone or (not member.bot and presence.away(member.screen))
                if away != match.state.seats[at].away and presence.screens:
                    match.apply(do.Presence(at, away), now)
        levels = (member.bot or (STAND_IN_LEVEL if member.stand_in else None) for member in seated)
        match.direct(
            now,
            held=roster.paused or not presence.screens or bool(self.waiting_for()),
            paced=roster.dealer is not None and not presence.away(roster.dealer),
            bots={at: level for at, level in enumerate(levels) if level},
        )

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        times = (self.presence.due(), self.match.due() if self.match else None)
        return min((time for time in times if time is not None), default=None)

    def tick(self, now: float) -> None:
        if self.presence.expire(now):
            self.direct(now)
        if self.match:
            self.match.tick(now)


def _action(move: wire.AnyMove, seat: int) -> do.PlayerAction:
    match move:
        case wire.Slap():
            return do.Slap(seat)
        case wire.NoSolution():
            return do.NoSolution(seat)
        case wire.Steps():
            return do.Steps(seat, move.taps)
        case wire.Answer():
            return do.Answer(seat, move.text)
        case wire.GiveUp():
            return do.GiveUp(seat)
        case wire.Choose():
            return do.Choose(seat, move.choice)
