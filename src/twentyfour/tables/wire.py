"""The messages of a table's WebSocket: JSON objects, told apart by "type". See docs/protocol.md."""

from typing import Annotated, Generic, TypeVar

from msgspec import Meta, Struct

from twentyfour.arithmetic.puzzle import Puzzle
from twentyfour.arithmetic.taps import Tap
from twentyfour.bots.levels import Strength
from twentyfour.hands.choice import Hand
from twentyfour.locales import Phrase
from twentyfour.people.strength import Age
from twentyfour.rules import actions as do
from twentyfour.rules.actions import ClockKind
from twentyfour.rules.state import Event
from twentyfour.rules.view import Own, View
from twentyfour.tables.briefing import Briefing
from twentyfour.tables.options import BotLevel, Options, TeamCount
from twentyfour.tables.reactions import Feeling, Reaction
from twentyfour.tables.record import Named, Teammate

VERSION = 1

Name = Annotated[str, Meta(max_length=200)]
# The token of the profile under which a player's games are filed. Empty for a guest.
ProfileToken = Annotated[str, Meta(max_length=128)]


class Message(Struct, frozen=True, tag_field="type", kw_only=True):
    pass


# From a client


class Hello(Message, frozen=True, tag="hello"):
    """The first message. The same player, or failing that the same token, is the same person."""

    v: int
    token: Annotated[str, Meta(min_length=22, max_length=128)]
    name: Name = ""
    # For someone new: watch, and take no seat.
    watch: bool = False
    profile: ProfileToken = ""
    # The tokens of the device's other players. A companion of one of them comes back to that shared screen.
    held: Annotated[list[ProfileToken], Meta(max_length=200)] = []


class Ping(Message, frozen=True, tag="ping"):
    """Answered with a pong. A page cannot see WebSocket pings, so it asks for itself."""


class Typing(Message, frozen=True, tag="typing"):
    """A slapper's answer so far, for the others to watch. It is neither stored nor answered."""

    race: int
    text: Annotated[str, Meta(max_length=500)]


class React(Message, frozen=True, tag="react"):
    """Passed on in an update's `reactions` if it comes between hands and not too often. Never answered."""

    feeling: Feeling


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

    def action(self, seat: int) -> do.PlayerAction:
        return do.Slap(seat)


class NoSolution(Move, frozen=True, tag="no_solution"):
    def action(self, seat: int) -> do.PlayerAction:
        return do.NoSolution(seat)


class Steps(Move, frozen=True, tag="steps"):
    """All the taps so far. In class and hunt, where nobody watches, send only all three."""

    taps: Annotated[tuple[Tap, ...], Meta(max_length=3)]

    def action(self, seat: int) -> do.PlayerAction:
        return do.Steps(seat, self.taps)


class TypedAnswer(Move, frozen=True, tag="answer"):
    text: str

    def action(self, seat: int) -> do.PlayerAction:
        return do.Answer(seat, self.text)


class GiveUp(Move, frozen=True, tag="give_up"):
    def action(self, seat: int) -> do.PlayerAction:
        return do.GiveUp(seat)


class Choose(Move, frozen=True, tag="choose"):
    choice: int

    def action(self, seat: int) -> do.PlayerAction:
        return do.Choose(seat, self.choice)


class Verdict(Move, frozen=True, tag="verdict"):
    """On an answer that was said aloud. `seat` is the judge's; a dealer has none."""

    right: bool

    def action(self, seat: int | None) -> do.Verdict:
        return do.Verdict(seat, self.right)


class Dispute(Move, frozen=True, tag="dispute"):
    """The slapper will show the referee the steps, in place of a listener's verdict."""

    def action(self, seat: int) -> do.PlayerAction:
        return do.Dispute(seat)


class Score(Request, frozen=True, tag="score"):
    """Dealer: the team in this seat has said a right answer, or has rightly said that there is none."""

    race: int
    team: int
    no_solution: bool = False


class Unscore(Request, frozen=True, tag="unscore"):
    """Dealer: take back the score just given, and open its hand again."""

    race: int


class TakeHint(Move, frozen=True, tag="hint"):
    def action(self, seat: int) -> do.PlayerAction:
        return do.TakeHint(seat)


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


class SplitTeams(Request, frozen=True, tag="split_teams"):
    """In the lobby of a lesson with `tablets`: have so many teams, and even out their pupils afresh."""

    count: TeamCount


class MovePupil(Request, frozen=True, tag="move_pupil"):
    """Put one of `you.teammates` in a team or, with 0, mark them absent."""

    pupil: int
    team: Annotated[int, Meta(ge=0)]


class AddBot(Request, frozen=True, tag="add_bot"):
    """Of a strength, or of the one that a level stands for. With neither, a match for the sender."""

    level: BotLevel | None = None
    strength: Strength | None = None


class AddGuest(Request, frozen=True, tag="add_guest"):
    """Another player at the sender's own screen."""

    name: Name = ""
    profile: ProfileToken = ""


class Rename(Request, frozen=True, tag="rename"):
    """The sender, or one of the sender's guests."""

    member: int
    name: Name


class SayAge(Request, frozen=True, tag="say_age"):
    """In the lobby, of the sender or one of the sender's guests. A child among grown-ups gets odds."""

    member: int
    age: Age


class Remove(Request, frozen=True, tag="remove"):
    """The host removes anyone; others, themselves or their guests. In a pile game a bot plays on."""

    member: int
    # Whether someone whom the host removes is kept from coming back.
    bar: bool = True


class Readmit(Request, frozen=True, tag="readmit"):
    """Let someone in `you.barred` come back."""

    barred: str


class GiveSeat(Request, frozen=True, tag="give_seat"):
    """A missing member has come back in another browser, as `to`, who becomes that member again."""

    member: int
    to: int


class Watch(Request, frozen=True, tag="watch"):
    """Give up a seat, or take one."""

    on: bool


class Volunteer(Request, frozen=True, tag="deal"):
    """Ask to be the dealer, or withdraw."""

    on: bool


class Slow(Request, frozen=True, tag="slow"):
    """Give one member three times the answer clock, or nobody."""

    member: int | None


class Even(Request, frozen=True, tag="even"):
    """Give odds in the games to come, or stop."""

    on: bool


class Lock(Request, frozen=True, tag="lock"):
    on: bool


class AllowReactions(Request, frozen=True, tag="allow_reactions"):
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


AnyMove = Slap | NoSolution | Steps | TypedAnswer | GiveUp | Choose | Verdict | Dispute | TakeHint
Command = (
    MoveOn | Pause | HideRanking | Stop | Configure | AddBot | AddGuest | Rename | Remove
    | Watch | Volunteer | Slow | Even | Lock | Start | Lobby | HandToBot | TakeBack | Readmit | GiveSeat
    | AllowReactions | Score | Unscore | SayAge | SplitTeams | MovePupil
)  # fmt: skip
Passing = Typing | React
FromClient = Hello | Ping | Passing | AnyMove | Command


# From the server.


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
    """Of the game being played or, between games, of the next."""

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
