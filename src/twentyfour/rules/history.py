"""A game hand by hand, written down as it is played, for reviews and replays."""

from collections import Counter, deque
from collections.abc import Iterable
from copy import deepcopy

from msgspec import Struct

from twentyfour.locales import Phrase
from twentyfour.rules import actions as do
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.judging import called, no_answer
from twentyfour.rules.log import Entry, redo
from twentyfour.rules.odds import MOST_PLAYERS
from twentyfour.rules.setup import Setup, start
from twentyfour.rules.standings import Standing, standings
from twentyfour.rules.state import Attempt, Event, Face, State, holding, layout, takes_part
from twentyfour.rules.turn import always_solvable

_OUTCOMES = {"right", "wrong", "pass", "worked"}
# The latest hands of a small table are kept at hand, to learn its players' strength from.
RECENT = 120


class Played(Struct):
    """One hand. It is stored, so its fields stay. Where attempts are private, only a teacher may see all."""

    number: int
    cards: tuple[Face, ...]
    story: list[Phrase] = []
    # These two are in the order that they were made. A slap is a seat and milliseconds.
    attempts: list[Attempt] = []
    slaps: list[tuple[int, int]] = []
    # By seat, once the hand was over. A seat that joined later is missing.
    cards_held: list[int] = []
    points: list[int] = []
    took_part: list[bool] = []

    def hinted(self, seat: int) -> bool:
        return Phrase("story.hinted", {"player": seat}) in self.story


class Final(Struct, frozen=True):
    """How a game ended. It is stored, so its fields stay."""

    standings: list[Standing]
    winners: tuple[int, ...]
    stopped: bool
    # By seat, also for those who left and have no standing.
    points: list[int]


def final(state: State) -> Final:
    ranked = standings(state, piles=FORMATS[state.rules.format].traits.piles)
    return Final(ranked, state.winners, state.stopped, [seat.points for seat in state.seats])


class History:
    def __init__(self) -> None:
        self._open: Played | None = None
        self._closed: list[Played] = []
        self.recent: deque[Played] = deque(maxlen=RECENT)
        # Of the open hand: how many of each seat's attempts, and how much of the last outcome, are noted.
        self._tries: Counter[int] = Counter()
        self._told = 0
        self._before_verdict: tuple[Played | None, Counter[int], int] = None, Counter(), 0

    def take(self) -> list[Played]:
        """The hands that have ended since it was last asked."""
        closed, self._closed = self._closed, []
        return closed

    def note(self, state: State, action: do.Action, events: list[Event]) -> None:
        """Take in an action, with the state that it led to."""
        kinds = {event.kind for event in events}
        if isinstance(action, do.Verdict | do.Score):
            self._before_verdict = deepcopy((self._open, self._tries, self._told))
        if "taken_back" in kinds:
            self._open, self._tries, self._told = self._before_verdict
        if "dealt" in kinds:
            self._close()
            self._open, self._tries = Played(state.layout_number, layout(state)), Counter()
        if played := self._open:
            self._note_attempts(played, state, action, events)
            if kinds - {"slapped", "called", "over"}:
                self._note_outcome(played, state, fresh=bool(kinds & _OUTCOMES))
        if "over" in kinds:
            self._close()

    def _note_attempts(self, played: Played, state: State, action: do.Action, events: list[Event]) -> None:
        if isinstance(action, do.Slap):
            played.slaps.append((action.seat, action.ms))
        if isinstance(action, do.TakeHint) and not played.hinted(action.seat):
            played.story.append(Phrase("story.hinted", {"player": action.seat}))
        # In a race a call costs nothing, so the rules do not judge it. A teacher still wants to know.
        if isinstance(action, do.NoSolution) and any(event.kind == "called" for event in events):
            call = called(action.seat, [face.value for face in played.cards], state, action.ms)
            if always_solvable(state.rules, state.odds):
                call = no_answer(action.seat, "passed", action.ms)
            if not any(one.seat == call.seat and one.reason == call.reason for one in played.attempts):
                played.attempts.append(call)
        # A clock, too, can make an attempt for a seat.
        seats = [action.seat] if isinstance(action, do.SeatAction) else [event.seat for event in events]
        for at in seats:
            if at is not None:
                played.attempts += state.seats[at].tried[self._tries[at] :]
                self._tries[at] = len(state.seats[at].tried)

    def _note_outcome(self, played: Played, state: State, *, fresh: bool) -> None:
        """Add an outcome. A hand that stays after a wrong answer has several; one may grow after a pass."""
        if state.outcome:
            played.story += state.outcome.story[0 if fresh else self._told :]
            self._told = len(state.outcome.story)
        played.cards_held = [holding(seat) for seat in state.seats]
        played.points = [seat.points for seat in state.seats]
        played.took_part = [takes_part(seat) for seat in state.seats]

    def _close(self) -> None:
        if self._open:
            self._closed.append(self._open)
            if len(self._open.took_part) <= MOST_PLAYERS:
                self.recent.append(self._open)
        self._open = None


def history(setup: Setup, entries: Iterable[Entry]) -> tuple[list[Played], State]:
    """Every hand of a finished game, and its last state."""
    state, written = start(setup), History()
    for entry in entries:
        written.note(state, entry.action, redo(state, entry))
    return written.take(), state
