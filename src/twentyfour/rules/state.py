"""The whole of a game at one moment, secrets included. Players are shown views of it (view.py)."""

from functools import cache
from typing import Literal, Self

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.taps import Tap
from twentyfour.cards import Card, Deck, value
from twentyfour.locales import Phrase
from twentyfour.rules.odds import Odds
from twentyfour.rules.options import Rules

# race: anyone may slap. follow: bluff, after the first slap. work: class and hunt.
# result: the pause before a layout, the first one too, with its cards face down.
Phase = Literal["result", "race", "follow", "choose", "answer", "work", "over"]


class Face(Struct, frozen=True):
    """A face-up card. One that has no owner lies in the middle."""

    card: Card
    value: int
    owner: int | None


class Attempt(Struct, frozen=True):
    """What a player offered for a layout, and how it was judged."""

    seat: int
    # The referee's reason, or gave_up, out_of_time, passed, none_exists, one_exists, repeated,
    # said_right or said_wrong. An answer that was said aloud has no text and no index.
    reason: str
    correct: bool
    why: Phrase
    text: str = ""
    # How long the hand had been open to thought, at the slap or, without slaps, at the attempt.
    ms: int = 0
    # Which of the layout's distinct answers it is.
    index: int | None = None


class Found(Struct, frozen=True):
    """One of a layout's distinct answers, and how many players found it."""

    answer: str
    finders: int


class Outcome(Struct, frozen=True):
    """What last happened. In a phrase, `player` is a seat, which the reader's client turns into a name."""

    kind: Literal["right", "wrong", "pass", "worked"]
    cards: tuple[Face, ...]
    story: tuple[Phrase, ...]
    # Who answered, and how.
    seat: int | None = None
    answer: str = ""
    # Class and hunt: every distinct answer.
    answers: tuple[Found, ...] = ()


class Event(Struct, frozen=True):
    """Something to animate or sound. Cards move between a seat's pile, "layout", "middle" and "aside"."""

    kind: Literal[
        "dealt", "slapped", "called", "right", "wrong", "pass", "worked", "moved", "over", "taken_back"
    ]
    seat: int | None = None
    source: int | str | None = None
    target: int | str | None = None
    count: int = 0


class Seat(Struct):
    # Top card first. In party, the cards taken for wrong answers.
    pile: tuple[Card, ...] = ()
    up: tuple[Card, ...] = ()
    points: int = 0
    slow: bool = False
    away: bool = False
    gone: bool = False
    # Has said "no solution" or, in class and hunt, has finished.
    done: bool = False
    # Was wrong, and may not slap again just yet.
    waiting: bool = False
    # The seconds of others' head start on this hand, until they are over.
    held: int = 0
    # Is barred from this layout; will be from the next.
    out: bool = False
    out_next: bool = False
    choices: tuple[int, ...] = ()
    chose: int | None = None
    tried: tuple[Attempt, ...] = ()


class State(Struct):
    rules: Rules
    seats: list[Seat]
    dealer: int | None = None
    puzzle: Puzzle = STANDARD_PUZZLE
    paced: bool = False
    phase: Phase = "result"
    layout_number: int = 0
    # Rises whenever an action made earlier should no longer land.
    race: int = 0
    stock: tuple[Card, ...] = ()
    middle: tuple[Card, ...] = ()
    aside: tuple[Card, ...] = ()
    # Seat and milliseconds, in order.
    slaps: tuple[tuple[int, int], ...] = ()
    margin: int | None = None
    answering: int | None = None
    taps: tuple[Tap, ...] = ()
    outcome: Outcome | None = None
    winners: tuple[int, ...] = ()
    stopped: bool = False
    odds: Odds | None = None
    # The slapper is saying the answer, for a listener to judge.
    aloud: bool = False
    # The game as it stood, for as long as the last verdict can be taken back.
    before_verdict: "State | None" = None
    # The seat that is offered hints, and how many it has taken on this layout: None until the offer.
    coached: int | None = None
    hints: int | None = None

    def copy(self) -> Self:
        return replace(self, seats=list(map(replace, self.seats)))


def layout(state: State) -> tuple[Face, ...]:
    deck = state.rules.deck
    faces = [_face(card, deck, at) for at, seat in enumerate(state.seats) for card in seat.up]
    return (*faces, *[_face(card, deck, None) for card in state.middle])


@cache
def _face(card: Card, deck: Deck, owner: int | None) -> Face:
    return Face(card, value(card, deck), owner)


def hand(state: State) -> list[int]:
    """The layout's values."""
    return [face.value for face in layout(state)]


def holding(seat: Seat) -> int:
    return len(seat.pile) + len(seat.up)


def takes_part(seat: Seat) -> bool:
    """Whether a seat is counted among those who had this hand."""
    return not seat.gone and (not seat.away or seat.done or bool(seat.tried))


def has_slapped(state: State, at: int) -> bool:
    return any(seat == at for seat, _ in state.slaps)
