"""Who is at a table, and what they have agreed. It is stored as it stands here, so its fields stay."""

from functools import cache
from hashlib import sha256
from itertools import chain, count
from typing import Any

from msgspec import Struct, field
from msgspec.structs import replace

from twentyfour.bots.levels import BANDS, Band
from twentyfour.locales import LANGUAGES, text
from twentyfour.locales.names import COLOURS, display_name
from twentyfour.people.profile import Identity
from twentyfour.people.strength import Age
from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Format
from twentyfour.rules.formats import FORMATS, format_for, format_of
from twentyfour.rules.odds import Odds
from twentyfour.tables import names
from twentyfour.tables.options import Options
from twentyfour.tables.record import Head, Named, Teammate

MOST_PLAYERS = 100
MOST_MEMBERS = 300
# A client resends only what is unanswered, so a few of each member's last requests are enough.
RECEIPTS_KEPT = 32
# So much of a key names a barred person to the host.
BAR_ID_LENGTH = 12


class Member(Struct, omit_defaults=True):
    """A person, who has a key; a guest at a person's screen; a bot; or a team, with its tablet's key."""

    id: int
    key: str = ""
    name: str = ""
    twin: int = 1
    bot: Band | None = None
    guest_of: int | None = None
    watching: bool = False
    stand_in: bool = False
    # Has left or been removed. The seat is still theirs, if they come back before the game is put away.
    gone: bool = False
    # A pupil who has been deleted.
    deleted: bool = False
    # The ids of the requests last carried out.
    receipts: list[str] = []
    # The id of a profile, which no client is sent; and its face.
    profile: int | None = None
    face: str = ""
    # A bot's own. A person's, where it is known.
    strength: int | None = None
    # How many hands a person's strength rests on. One that came with a profile is taken to be fairly sure.
    hands: int = 30
    # Added to the strength when odds are set.
    lean: float = 0
    # The person whose strength a bot follows.
    matches: int | None = None
    # A team's number, from 1.
    team: int = 0
    age: Age | None = None
    # A team's tablet may be told its pupils' names: it came with a pupil's card, or was there at the start.
    trusted: bool = False

    @property
    def screen(self) -> int:
        """The member at whose screen this one sits."""
        return self.id if self.guest_of is None else self.guest_of

    @property
    def bot_strength(self) -> int:
        """The strength of this bot, or of one that stands in for this person. Store 1 has only a band."""
        return self.strength or BANDS[self.bot or "casual"]

    @property
    def plays_in_person(self) -> bool:
        return not (self.bot or (self.team and not self.key) or self.stand_in or self.gone)

    def identify(self, who: Identity) -> None:
        # Someone who comes back in mid-game is not rated again.
        if who.strength is not None or who.profile.id != self.profile:
            self.strength = who.strength
        self.lean = self.lean if who.profile.id == self.profile else 0
        self.profile, self.face = who.profile.id, who.profile.face

    def pass_to(self, newcomer: "Member") -> None:
        """Give this seat to a newcomer. Its games are theirs, unless a player has come back as a guest."""
        self.key, self.stand_in = newcomer.key, False
        if newcomer.profile and (newcomer.face or not self.face):
            self.profile, self.face = newcomer.profile, newcomer.face
        newcomer.profile = None

    def note_receipt(self, request: str) -> None:
        if request not in self.receipts:
            self.receipts.append(request)
            del self.receipts[:-RECEIPTS_KEPT]


class Roster(Struct):
    options: Options
    members: dict[int, Member] = {}
    next_id: int = 1
    host: int | None = None
    # Who has asked to deal; who deals the present game without competing.
    volunteer: int | None = field(default=None, name="wish")
    dealer: int | None = None
    # The host when the present game began, who may see everyone's attempts in it.
    host_at_start: int | None = field(default=None, name="teacher")
    slow: int | None = None
    locked: bool = False
    # The keys of people who may not come back; and by key, the names and profiles that they had.
    barred: list[str] = []
    barred_names: dict[str, str] = {}
    barred_profiles: dict[str, int] = {}
    game_number: int = 0
    # Races are numbered on from game to game, so that a move sent again after a rematch is stale.
    races_before: int = 0
    # The member in each seat. Empty in the lobby.
    seats: list[int] = []
    paused: bool = False
    ranking_hidden: bool = False
    # It was opened, or has been played, as a lesson.
    taught: bool = False
    reactions: bool = True
    # The code of the championship that runs it. It then has no host, and its seats belong to profiles.
    director: str = ""
    # The id of the class whose lesson it is. Only that class's teacher and pupils come in, as themselves.
    class_id: int = field(default=0, name="group")
    # Games are to be even. The last game: whether it was lopsided; its seats and odds, if it had any.
    even: bool = False
    lopsided: bool = False
    last_odds: tuple[list[int], Odds] | None = None
    # The class, where its teams share tablets: the strongest first.
    teammates: tuple[Teammate, ...] = ()

    def is_lesson(self) -> bool:
        """Whether the host is a teacher, whose powers, hands and report pass to nobody."""
        if self.taught or self.options.hands or self.options.teams or self.options.tablets:
            return True
        form, host_deals = FORMATS.get(self.options.format), self.host and self.volunteer == self.host
        return bool(form and (form.traits.private or (host_deals and not form.traits.piles)))

    def is_taught_now(self) -> bool:
        """Whether its game is a lesson that needs its teacher, and so is to end if she has gone."""
        return bool(self.class_id or (self.taught and self.dealer))

    def is_teacher(self, member: Member) -> bool:
        """Whether a member is a teacher. Someone who works through hands alone has nobody to teach."""
        return member.id == self.host and self.is_lesson() and bool(self.teams() or self.people()[1:])

    def named(self, member: Member) -> Named:
        strength = member.bot_strength if member.bot else None
        teacher = self.is_teacher(member)
        return Named(
            member.name,
            member.bot,
            member.twin,
            teacher,
            member.id,
            member.face,
            strength,
            member.deleted,
            member.team,
        )

    def as_played(self, head: Head) -> dict[str, Any]:
        """The fields of a game's head that come from here."""
        seated = self.seated()
        stood_in = {at for at, member in enumerate(seated) if member.stand_in}
        return {
            "players": [replace(self.named(member), by_bot=member.stand_in) for member in seated],
            "screens": [member.screen for member in seated],
            "profiles": [member.profile for member in seated],
            "stood_in": sorted(stood_in.union(head.stood_in)),
            "teammates": tuple(one for one in self.teammates if one.team),
        }

    def find(self, member_id: int) -> Member:
        member = self.members.get(member_id)
        if member is None or member.gone:
            raise Refusal("refusal.no_member")
        return member

    def people(self) -> list[Member]:
        return [member for member in self.members.values() if member.key and not member.gone]

    def teams(self) -> list[Member]:
        return [member for member in self.members.values() if member.team]

    def member_for(self, profile: int | None, key: str = "") -> Member | None:
        """The one member that a player is, on any device. Failing that, whoever came with this key."""
        # Only its director gives a seat back at a championship's table.
        members = [one for one in self.members.values() if not (one.gone and self.director)]
        members.sort(key=lambda one: (one.gone, one.watching))
        by_profile = (one for one in members if profile and one.profile == profile)
        return next(chain(by_profile, (one for one in members if key and one.key == key)), None)

    def seated(self) -> list[Member]:
        return [self.members[member] for member in self.seats]

    def at_screen(self, person: int) -> list[Member]:
        """A person, and that person's guests."""
        return [member for member in self.members.values() if member.screen == person and not member.gone]

    def players(self) -> list[Member]:
        """Those who want to play the next game, a dealer included."""
        return [member for member in self.members.values() if self.stays(member) and not member.watching]

    def stays(self, member: Member) -> bool:
        """Whether a member is there for the next game. Teams with no devices are made anew for each."""
        return not (member.gone or (member.team and not self.options.tablets))

    def rivals(self, form: Format) -> list[Member]:
        """The players, but for one who has asked to deal and would not compete."""
        dealer = None if form.traits.piles or self.options.dealer == "lot" else self.volunteer
        return [member for member in self.players() if member.id != dealer]

    def add(
        self, name: str = "", *, key: str = "", bot: Band | None = None, guest_of: int | None = None
    ) -> Member:
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("refusal.table_full")
        member = Member(self.next_id, key, bot=bot, guest_of=guest_of)
        self.rename(member, name)
        self.members[member.id] = member
        self.next_id += 1
        return member

    def add_team(self, number: int) -> int:
        self.members[self.next_id] = Member(self.next_id, team=number)
        self.next_id += 1
        return self.next_id - 1

    def drop(self, member: Member) -> None:
        """Take a member off the table. One who has a seat stays, as `gone`, until the game is put away."""
        member.gone = True
        if member.id not in self.seats:
            del self.members[member.id]
        for role in ("host", "volunteer", "dealer", "slow"):
            if getattr(self, role) == member.id:
                setattr(self, role, None)

    def bar(self, person: Member) -> None:
        self.barred_names[person.key] = person.name
        if person.profile:
            self.barred_profiles[person.key] = person.profile
        self._keep_barred([*self.barred, person.key][-MOST_MEMBERS:])

    def bars(self, key: str, who: Identity | None) -> bool:
        # Whoever was put out is the same person after picking another player of their device.
        players = {who.profile.id, *who.beside} if who else set()
        return key in self.barred or not players.isdisjoint(self.barred_profiles.values())

    def readmit(self, bar_id: str) -> None:
        self._keep_barred([key for key in self.barred if key[:BAR_ID_LENGTH] != bar_id])

    def _keep_barred(self, keys: list[str]) -> None:
        self.barred, self.barred_names = keys, {key: self.barred_names.get(key, "") for key in keys}
        self.barred_profiles = {key: self.barred_profiles[key] for key in keys if key in self.barred_profiles}

    def rename(self, member: Member, typed: str) -> None:
        member.name = names.clean(typed)
        others = (other for other in self.members.values() if other is not member)
        taken = {other.twin for other in others if _likeness(other) == _likeness(member)}
        # A typed colour always shows its number, since the player of that colour may come later.
        first = 2 if member.name and _likeness(member) == "#" else 1
        member.twin = next(number for number in count(first) if number not in taken)

    def free_seats(self) -> int:
        form = FORMATS.get(self.options.format)
        most = form.players[-1] if form else MOST_PLAYERS
        dealer = self._has_dealer() and (form is None or not form.traits.piles)
        return most + dealer - len(self.players())

    def next_format(self) -> Format:
        """The format that the next game would have. Raises Refusal if the players do not fit it."""
        if self.options.teams:
            return format_of(self.options, self.options.teams)
        players, name = len(self.players()), self.options.format
        if name == "auto":
            name = format_for(name, min(players, MOST_PLAYERS)).name
        return format_for(name, players - (not FORMATS[name].traits.piles and self._has_dealer()))

    def _has_dealer(self) -> bool:
        """Whether one of the players would deal, in a format whose dealer does not compete."""
        if self.options.dealer == "lot":
            return any(member.key for member in self.players())
        return self.volunteer is not None and not self.members[self.volunteer].watching


def key_of(token: str) -> str:
    """A token's hash. Only this is stored, so a copy of the store gives nobody a seat."""
    return sha256(token.encode("utf-8", "replace")).hexdigest()


def key_of_profile(profile: int) -> str:
    """The key of a seat at a class's table, which any of a profile's devices opens. No token has it."""
    return f"{key_of(str(profile))}p"


def _likeness(member: Member) -> str:
    outline = names.outline(member.name)
    return (
        f"#{member.bot or member.team or '-' * member.deleted}"
        if not outline
        else _given_names().get(outline, outline)
    )


@cache
def _given_names() -> dict[str, str]:
    """The names of bots, nameless players and teachers, in any language. Typing one makes a twin of it."""
    teachers = {names.outline(text(lang, "story.teacher")): "#" for lang in LANGUAGES}
    return teachers | {
        names.outline(names.clean(display_name(lang, "", bot, twin))): f"#{bot or ''}"
        for lang in LANGUAGES
        for bot in (None, *BANDS)
        for twin in range(1, 2 if bot else COLOURS + 1)
    }
