"""A table: its roster, who is present, and the game being played. It does no I/O and reads no clock."""

from random import Random

from msgspec.structs import replace

from twentyfour.locales import InputError
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import State
from twentyfour.tables.match import Conditions, Match, earliest
from twentyfour.tables.presence import Presence, Screen
from twentyfour.tables.race import Sender
from twentyfour.tables.roster import Member, Roster

STAND_IN_LEVEL = "casual"
# Each game numbers its races apart from the others', so that a move sent again after a rematch is stale.
RACES_A_GAME = 1_000_000


class Table:
    def __init__(self, code: str, roster: Roster, random: Random, allowance: float) -> None:
        self.code, self.roster, self.random, self.allowance = code, roster, random, allowance
        self.match: Match | None = None
        self.presence = Presence()
        # What the hall has yet to store, and then to tell.
        self.roster_changed = False
        self.replies: list[tuple[Sender, InputError | None]] = []
        self.goodbyes: list[tuple[Screen, Refusal]] = []
        # What everyone was last shown.
        self.shown: object = None

    @property
    def playing(self) -> bool:
        return self.match is not None and not self.match.over

    def open_match(self, setup: Setup, state: State, logged: int = 0) -> None:
        state = replace(state, race=state.race + (self.roster.game_number - 1) * RACES_A_GAME)
        self.match = Match(setup, state, logged, self.random, self.allowance, self.reply)

    def reply(self, sender: Sender, refusal: InputError | None) -> None:
        """With no refusal, the request has been carried out, and will not be again."""
        self.replies.append((sender, refusal))
        if refusal is None and sender.member in self.roster.members:
            self.roster.members[sender.member].note_receipt(sender.request)

    def dismiss(self, screen: Screen, why: Refusal, now: float) -> None:
        self.presence.leave(screen, now)
        self.goodbyes.append((screen, why))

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
        people = [member for member in self.roster.seated() if member.plays_in_person]
        if self.match.kind == "piles":
            return [member.id for member in people if not self.presence.here(member.screen)]
        return [member.id for member in people if member.screen in self.presence.expected]

    def direct(self, now: float) -> None:
        """Bring the game in line with who is here. Called whenever that, or the roster, changes."""
        match, roster, presence = self.match, self.roster, self.presence
        if match is None or match.over:
            return
        away = self._away_seats(match)
        conditions = Conditions(
            held=roster.paused or not presence.screens or bool(self.waiting_for()),
            paced=roster.dealer is not None and not presence.away(roster.dealer),
            away=away,
            bots={
                at: member.bot or STAND_IN_LEVEL
                for at, member in enumerate(roster.seated())
                if (member.bot or member.stand_in) and at not in away
            },
        )
        match.direct(conditions, now)

    def _away_seats(self, match: Match) -> set[int]:
        """The seats that a dealer's game goes on without. An empty table stands as it was left."""
        if match.kind == "piles" or not self.presence.screens:
            return {at for at, seat in enumerate(match.state.seats) if seat.away}
        return {at for at, member in enumerate(self.roster.seated()) if self._is_away(member)}

    def _is_away(self, member: Member) -> bool:
        return member.gone or (not member.bot and self.presence.away(member.screen))

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        return earliest(self.presence.due(), self.match.due() if self.match else None)

    def tick(self, now: float) -> None:
        if self.presence.expire(now):
            self.direct(now)
        if self.match:
            self.match.tick(now)
