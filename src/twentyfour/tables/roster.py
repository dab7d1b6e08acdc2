"""Who is at a table, and what they have agreed. It is stored as it stands here, so its fields stay."""

from functools import cache
from hashlib import sha256
from itertools import count

from msgspec import Struct

from twentyfour.bots.levels import LEVELS
from twentyfour.locales import LANGUAGES
from twentyfour.locales.names import display_name
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS, format_for
from twentyfour.rules.turn import Format
from twentyfour.tables import names
from twentyfour.tables.options import BotLevel, Options

MOST_PLAYERS = 100
MOST_MEMBERS = 300
# A client resends only what is unanswered, so a few of each member's last requests are enough.
RECEIPTS_KEPT = 32


class Member(Struct, omit_defaults=True):
    """A person, who has a key; a guest at a person's screen; or a bot."""

    id: int
    key: str = ""
    name: str = ""
    twin: int = 1
    bot: BotLevel | None = None
    guest_of: int | None = None
    watching: bool = False
    stand_in: bool = False
    gone: bool = False
    # The ids of the requests last carried out.
    receipts: list[str] = []

    @property
    def screen(self) -> int:
        """The member at whose screen this one sits."""
        return self.id if self.guest_of is None else self.guest_of

    @property
    def plays_in_person(self) -> bool:
        return not (self.bot or self.stand_in or self.gone)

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
    wish: int | None = None
    dealer: int | None = None
    # The host when the present game began, who may see everyone's attempts in it.
    teacher: int | None = None
    slow: int | None = None
    locked: bool = False
    # The keys of people whom the host has removed.
    barred: list[str] = []
    game_number: int = 0
    # The member in each seat. Empty in the lobby.
    seats: list[int] = []
    paused: bool = False
    ranking_hidden: bool = False

    def find(self, member_id: int) -> Member:
        member = self.members.get(member_id)
        if member is None or member.gone:
            raise Refusal("refusal.no_member")
        return member

    def people(self) -> list[Member]:
        return [member for member in self.members.values() if member.key]

    def person(self, key: str) -> Member | None:
        return next((member for member in self.members.values() if member.key == key), None)

    def seated(self) -> list[Member]:
        return [self.members[member] for member in self.seats]

    def at_screen(self, person: int) -> list[Member]:
        """A person, and that person's guests."""
        return [member for member in self.members.values() if member.screen == person and not member.gone]

    def players(self) -> list[Member]:
        """Those who want to play the next game, a dealer included."""
        return [member for member in self.members.values() if not (member.watching or member.gone)]

    def add(
        self, name: str = "", *, key: str = "", bot: BotLevel | None = None, guest_of: int | None = None
    ) -> Member:
        if len(self.members) >= MOST_MEMBERS:
            raise Refusal("refusal.table_full")
        member = Member(self.next_id, key, bot=bot, guest_of=guest_of)
        self.rename(member, name)
        self.members[member.id] = member
        self.next_id += 1
        return member

    def drop(self, member: Member) -> None:
        """One who has a seat stays, as `gone`, until the game is put away."""
        member.key, member.gone = "", True
        if member.id not in self.seats:
            del self.members[member.id]
        for role in ("host", "wish", "dealer", "slow"):
            if getattr(self, role) == member.id:
                setattr(self, role, None)

    def rename(self, member: Member, typed: str) -> None:
        member.name = names.clean(typed)
        others = (other for other in self.members.values() if other is not member)
        taken = {other.twin for other in others if _likeness(other) == _likeness(member)}
        member.twin = next(number for number in count(1) if number not in taken)

    def free_seats(self) -> int:
        form = FORMATS.get(self.options.format)
        most = form.players[-1] if form else MOST_PLAYERS
        dealer = self._has_dealer() and (form is None or form.kind != "piles")
        return most + dealer - len(self.players())

    def next_format(self) -> Format:
        """The format that the next game would have. Raises Refusal if the players do not fit it."""
        players, name = len(self.players()), self.options.format
        if name == "auto":
            name = format_for(name, min(players, MOST_PLAYERS)).name
        return format_for(name, players - (FORMATS[name].kind != "piles" and self._has_dealer()))

    def _has_dealer(self) -> bool:
        """Whether one of the players would deal, in a format whose dealer does not compete."""
        if self.options.dealer == "lot":
            return any(member.key for member in self.players())
        return self.wish is not None and not self.members[self.wish].watching


def key_of(token: str) -> str:
    """Only this is stored, so a copy of the store gives nobody a seat."""
    return sha256(token.encode("utf-8", "replace")).hexdigest()


def _likeness(member: Member) -> str:
    outline = names.outline(member.name)
    return f"#{member.bot or ''}" if not outline else _given_names().get(outline, outline)


@cache
def _given_names() -> dict[str, str]:
    """Typing the name of a bot, or of a nameless player, in any language, makes a twin of it."""
    return {
        names.outline(names.clean(display_name(lang, "", bot))): f"#{bot or ''}"
        for lang in LANGUAGES
        for bot in (None, *LEVELS)
    }
