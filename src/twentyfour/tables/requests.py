"""What a client sends over a table's WebSocket. wire.py has what comes back. See docs/protocol.md."""

from typing import Annotated

from msgspec import Meta, Struct

from twentyfour.arithmetic.taps import Tap
from twentyfour.bots.levels import Band, Strength
from twentyfour.people.strength import Age
from twentyfour.rules import actions as do
from twentyfour.rules.options import TeamCount
from twentyfour.tables.options import Options
from twentyfour.tables.reactions import Feeling

Name = Annotated[str, Meta(max_length=200)]
# The token of the profile that keeps a player's games. Empty for a guest.
ProfileToken = Annotated[str, Meta(max_length=128)]


class Message(Struct, frozen=True, tag_field="type", kw_only=True):
    pass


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
    """Asks for a pong. A page cannot see WebSocket pings, so it asks for itself."""


class Typing(Message, frozen=True, tag="typing"):
    """A slapper's answer so far, for the others to watch. It is neither stored nor answered."""

    race: int
    text: Annotated[str, Meta(max_length=500)]


class React(Message, frozen=True, tag="react"):
    """A reaction, passed on in `reactions` if it comes between hands and not too often. Never answered."""

    feeling: Feeling


class Request(Message, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """A message answered by its id, in an update's `done` or in a refusal. Sent twice, it counts once."""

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
    """Judge an answer that was said aloud. `seat` is the judge's; a dealer has none."""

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
    """Add a bot of a strength, or of a level's. With neither, it is a match for the sender."""

    level: Band | None = None
    strength: Strength | None = None


class AddGuest(Request, frozen=True, tag="add_guest"):
    """Add another player at the sender's own screen."""

    name: Name = ""
    profile: ProfileToken = ""


class Rename(Request, frozen=True, tag="rename"):
    """Rename the sender, or one of the sender's guests."""

    member: int
    name: Name


class SayAge(Request, frozen=True, tag="say_age"):
    """In the lobby, give the age of the sender or of a guest of theirs. A child among grown-ups gets odds."""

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
    """Start the first game, or a rematch."""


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
