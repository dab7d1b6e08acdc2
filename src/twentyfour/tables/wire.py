"""The messages of a table's WebSocket: JSON objects, told apart by "type". See docs/protocol.md."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from twentyfour.arithmetic.taps import Tap
from twentyfour.locales import Phrase
from twentyfour.rules.actions import ClockKind
from twentyfour.rules.state import Event
from twentyfour.rules.view import Own, View
from twentyfour.tables.options import BotLevel, Options

VERSION = 1

Name = Annotated[str, Meta(max_length=200)]


class Message(Struct, frozen=True, tag_field="type", kw_only=True):
    pass


# From a client


class Hello(Message, frozen=True, tag="hello"):
    """The first message. The client makes up the token and keeps it: the same token is the same person."""

    v: int
    token: Annotated[str, Meta(min_length=22, max_length=128)]
    name: Name = ""
    # For someone new: watch, and take no seat.
    watch: bool = False


class Ping(Message, frozen=True, tag="ping"):
    """Answered with a pong. A page cannot see WebSocket pings, so it asks for itself."""


class Request(Message, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Answered by its id, in an update's `done` or in a refusal. Sent twice, it counts once."""

    id: Annotated[str, Meta(min_length=1, max_length=40)]


class Move(Request, frozen=True, kw_only=True):
    # The view's race when the move was made.
    race: int
    # Needed only by a screen that holds several seats.
    seat: int | None = None


class Slap(Move, frozen=True, tag="slap"):
    # The `race_ms` of the update that first showed this race, plus the time from painting it to the press.
    ms: Annotated[float, Meta(ge=0, le=1e9)]


class NoSolution(Move, frozen=True, tag="no_solution"):
    pass


class Steps(Move, frozen=True, tag="steps"):
    """All the taps so far. In class and hunt, where nobody watches, send only all three."""

    taps: Annotated[tuple[Tap, ...], Meta(max_length=3)]


class Answer(Move, frozen=True, tag="answer"):
    text: str


class GiveUp(Move, frozen=True, tag="give_up"):
    pass


class Choose(Move, frozen=True, tag="choose"):
    choice: int


class MoveOn(Request, frozen=True, tag="move_on"):
    """Dealer: close the layout, or lay the next."""

    race: int


class Pause(Request, frozen=True, tag="pause"):
    on: bool


class HideRanking(Request, frozen=True, tag="hide_ranking"):
    on: bool


class Stop(Request, frozen=True, tag="stop"):
    """End the game as it stands."""


class Configure(Request, frozen=True, tag="configure"):
    options: Options


class AddBot(Request, frozen=True, tag="add_bot"):
    level: BotLevel


class AddGuest(Request, frozen=True, tag="add_guest"):
    """Another player at the sender's own screen."""

    name: Name = ""


class Rename(Request, frozen=True, tag="rename"):
    """The sender, or one of the sender's guests."""

    member: int
    name: Name


class Remove(Request, frozen=True, tag="remove"):
    """The host removes anyone; others, themselves or their guests. In a pile game a bot plays on."""

    member: int


class Watch(Request, frozen=True, tag="watch"):
    """Give up a seat, or take one."""

    on: bool


class Deal(Request, frozen=True, tag="deal"):
    """Ask to be the dealer, or withdraw."""

    on: bool


class Slow(Request, frozen=True, tag="slow"):
    """Give one member three times the answer clock, or nobody."""

    member: int | None


class Lock(Request, frozen=True, tag="lock"):
    on: bool


class Start(Request, frozen=True, tag="start"):
    """The first game, or a rematch."""


class Lobby(Request, frozen=True, tag="lobby"):
    """After a game, go back to changing seats and options."""


class HandToBot(Request, frozen=True, tag="hand_to_bot"):
    """Let a bot play for a member whom the table is waiting for."""

    member: int


class TakeBack(Request, frozen=True, tag="take_back"):
    """Take the sender's seats back from a bot."""


AnyMove = Slap | NoSolution | Steps | Answer | GiveUp | Choose
Command = (
    MoveOn | Pause | HideRanking | Stop | Configure | AddBot | AddGuest | Rename | Remove
    | Watch | Deal | Slow | Lock | Start | Lobby | HandToBot | TakeBack
)  # fmt: skip
FromClient = Hello | Ping | AnyMove | Command


# From the server


class MemberView(Struct, frozen=True, omit_defaults=True):
    """A person, a guest at a person's screen, or a bot. A field that has its default is left out."""

    id: int
    # Shown with locales.names.display_name: it may be empty, and `twin` tells equal names apart.
    name: str = ""
    twin: int = 1
    bot: BotLevel | None = None
    # The member whose screen this guest shares.
    guest_of: int | None = None
    watching: bool = False
    away: bool = False
    # A bot is playing this person's seat.
    stand_in: bool = False
    # Has left or been removed, but still has a seat in the game.
    gone: bool = False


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
    # The members whom a pile game is waiting for. Then, and in a pause, the cards are face down.
    waiting_for: list[int]


class ClockView(Struct, frozen=True):
    kind: ClockKind
    # The seat of a "wait" clock.
    seat: int | None
    total_ms: int
    left_ms: int
    running: bool


class You(Struct, frozen=True):
    member: int
    # The types of the commands that would be allowed now. "remove" is here if others may be removed.
    can: list[str]
    # One for each seat that this screen plays.
    seats: list[Own]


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
