"""What the server sends over a table's WebSocket: JSON objects, told apart by "type". See requests.py too."""

from typing import Generic, TypeVar

from msgspec import Struct

from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.bots.levels import Band
from twentyfour.hands.choice import Hand
from twentyfour.locales import Phrase
from twentyfour.people.strength import Age
from twentyfour.rules.actions import ClockKind
from twentyfour.rules.state import Event
from twentyfour.rules.view import Own, View
from twentyfour.tables.briefing import Briefing
from twentyfour.tables.options import Options
from twentyfour.tables.reactions import Reaction
from twentyfour.tables.record import Named, Teammate
from twentyfour.tables.requests import Message

VERSION = 1


class MemberView(Struct, frozen=True, omit_defaults=True):
    """A person, a guest at a person's screen, or a bot. A field that has its default is left out."""

    id: int
    # Shown with locales.names.display_name: it may be empty, and `twin` tells equal names apart.
    name: str = ""
    twin: int = 1
    bot: Band | None = None
    # The member whose screen this guest shares.
    guest_of: int | None = None
    watching: bool = False
    away: bool = False
    # A bot is playing this person's seat.
    stand_in: bool = False
    # Has left or been removed, but still has a seat in the game.
    gone: bool = False
    # With no name, is shown as "Teacher".
    teacher: bool = False
    # One of people.profile.FACES, for someone whose profile has one.
    face: str = ""
    # A pupil who has been deleted.
    deleted: bool = False
    # A bot's, from 1 to 100. `bot` is the nearest band.
    strength: int | None = None
    # A team's number, from 1, which names it.
    team: int = 0
    age: Age | None = None


class EvenView(Struct, frozen=True):
    """The odds of the game being played or, between games, of the next."""

    on: bool
    # It is off, and the last game was lopsided.
    offered: bool = False
    # Members. In the phrases, `player` is a place in this list.
    players: list[int] = []
    odds: list[Phrase] = []
    # Who needs less help than in the last game.
    shrunk: list[Phrase] = []


class TableView(Struct, frozen=True):
    code: str
    options: Options
    members: list[MemberView]
    # Whoever has the host's powers now.
    host: int | None
    # In the lobby, who has asked to deal. In a game, the person who deals and does not compete.
    dealer: int | None
    slow: int | None
    locked: bool
    # In the lobby: the format that `start` would play, or why it cannot.
    format: str | None
    problem: Phrase | None
    # Counts from 1; the member in each seat of that game.
    game_number: int
    seats: list[int]
    paused: bool
    ranking_hidden: bool
    # The members whom the game is waiting for. Then, and in a pause, the cards are face down.
    waiting_for: list[int]
    # The host is a teacher, for whom nobody stands in.
    lesson: bool
    # Who ended the game early. A game that grows too long is stopped by nobody.
    stopped_by: Named | None
    # It is a championship's: nobody here gives commands, and there is no next game.
    directed: bool
    # It is a class's lesson: people are known here by their profiles, whose tokens also open its reviews.
    for_class: bool
    # None where the game is not an even one, and between games where the next could not be.
    even: EvenView | None
    # What the next game asks. The hands themselves are the host's secret.
    puzzle: Puzzle
    # Whether the host allows them.
    reactions: bool
    # The rules of the game being played or, between games, of the next. None while no format fits.
    briefing: Briefing | None
    # After a game: what decided it, and the members who would play the next.
    decided: Phrase | None
    line_up: list[int]
    # The seats that a bot is playing for someone, or was at the end. What they do and win is the bot's.
    by_bots: list[int]
    # There is a person at another screen, or a seat that is waiting for one.
    company: bool


class ClockView(Struct, frozen=True):
    kind: ClockKind
    # The seat of a "wait" clock.
    seat: int | None
    total_ms: int
    left_ms: int
    running: bool


class Barred(Struct, frozen=True):
    id: str
    name: str


class You(Struct, frozen=True, omit_defaults=True):
    member: int
    # The types of the commands that would be allowed now. "remove" is here if others may be removed.
    can: list[str]
    # One for each seat that this screen plays.
    seats: list[Own]
    # For the host: who may not come back; and in the lobby, the listed hands that a hunt leaves out.
    barred: list[Barred] = []
    left_out: list[Hand] = []
    # With `tablets`: for the teacher, her class; for a tablet, whose turn it is to hold it.
    teammates: list[Teammate] = []
    holder: Teammate | None = None


T = TypeVar("T")
G = TypeVar("G")
C = TypeVar("C")
E = TypeVar("E")


class UpdateOf(Message, Generic[T, G, C, E], frozen=True, kw_only=True, tag="update"):
    """The whole table, after any change. Generic so that the server can encode the shared parts once."""

    v: int = VERSION
    # Rises with each update on a connection.
    n: int
    table: T
    # None in the lobby.
    game: G
    # The main clock first. Empty when none runs, as while a person who deals sets the pace.
    clocks: C
    events: E
    # How long the race or the work on this layout had been open when this was sent.
    race_ms: int
    you: You
    # The ids of this client's requests that have been carried out and stored.
    done: list[str]
    # The answer that a slapper is typing.
    typed: str
    reactions: list[Reaction]


Update = UpdateOf[TableView, View | None, list[ClockView], list[Event]]


class Refused(Message, frozen=True, tag="refused"):
    # None if the message had no id that could be read.
    id: str | None
    reason: str
    why: Phrase


class Goodbye(Message, frozen=True, tag="goodbye"):
    """The last message on a connection."""

    reason: str
    why: Phrase
    # Whether to connect again after a pause.
    retry: bool


class Pong(Message, frozen=True, tag="pong"):
    pass


FromServer = Update | Refused | Goodbye | Pong
