"""Everything that can happen to a game. These are stored in logs, so their names and fields stay."""

from typing import Literal

from msgspec import Struct

from twentyfour.arithmetic.taps import Tap
from twentyfour.locales import InputError

ClockKind = Literal["layout", "answer", "follow", "choose", "result", "wait", "hint"]


class Refusal(InputError):
    """An action that is not allowed now. The game is unchanged."""


class _Tagged(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, tag_field="type"):
    pass


class SeatAction(_Tagged, frozen=True):
    seat: int


class Slap(SeatAction, frozen=True, tag="slap"):
    ms: int = 0
    # How far behind the next slap was, if the race was close.
    margin: int | None = None


class NoSolution(SeatAction, frozen=True, tag="no_solution"):
    ms: int = 0


class Steps(SeatAction, frozen=True, tag="steps"):
    """All the taps so far, so an undo is a shorter list. The step that makes the target gives the answer."""

    taps: tuple[Tap, ...]
    ms: int = 0


class Answer(SeatAction, frozen=True, tag="answer"):
    text: str
    ms: int = 0


class GiveUp(SeatAction, frozen=True, tag="give_up"):
    pass


class Choose(SeatAction, frozen=True, tag="choose"):
    """A seat chooses: a place in the layout after a duel's pass, or a seat in bluff."""

    choice: int


class Dispute(SeatAction, frozen=True, tag="dispute"):
    """The slapper will show the referee an answer that was said aloud, in place of a listener's verdict."""


class Verdict(_Tagged, frozen=True, tag="verdict"):
    """A listener judges the answer that the slapper has said aloud."""

    # A seat, or None for a dealer who does not compete.
    judge: int | None
    right: bool


class Score(_Tagged, frozen=True, tag="score"):
    """The dealer has heard a team say a right answer, or rightly say that there is none."""

    team: int
    no_solution: bool = False
    ms: int = 0


class Unscore(_Tagged, frozen=True, tag="unscore"):
    """The dealer takes back the score just given, and the hand is open again."""


class TakeHint(SeatAction, frozen=True, tag="hint"):
    pass


class Timeout(_Tagged, frozen=True, tag="timeout"):
    clock: ClockKind
    seat: int | None = None


class MoveOn(_Tagged, frozen=True, tag="move_on"):
    """The dealer closes the layout, or lays the next."""


class Rerun(_Tagged, frozen=True, tag="rerun"):
    """An interrupted race starts afresh."""


class Join(_Tagged, frozen=True, tag="join"):
    """A latecomer takes a new seat."""


class Presence(_Tagged, frozen=True, tag="presence"):
    """A seat goes away or comes back. Nobody waits for one that is away."""

    seat: int
    away: bool


class Leave(_Tagged, frozen=True, tag="leave"):
    """A seat's player has gone for good, and counts no more."""

    seat: int


class Stop(_Tagged, frozen=True, tag="stop"):
    """The game ends early, as it stands."""


PlayerAction = Slap | NoSolution | Steps | Answer | GiveUp | Choose | Dispute | TakeHint
Action = PlayerAction | Verdict | Score | Unscore | Timeout | MoveOn | Rerun | Join | Presence | Leave | Stop
