"""Which clocks a state has, and a timekeeper for whoever runs the game and knows the time."""

from collections.abc import Iterable
from dataclasses import dataclass

from msgspec import Struct

from twentyfour.rules.actions import ClockKind, Timeout
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.state import State

# Standard and relaxed. The answer's clock belongs to the format.
SECONDS = {"layout": (60, 120), "follow": (15, 30), "choose": (6, 15), "result": (3, 5), "wait": (5, 5)}
# Class and hunt end a layout with a list of answers, which takes longer to read than one line.
ANSWER_LIST_SECONDS = (8, 12)
SLOW_FACTOR = 3
HINT_SECONDS = 20


class Clock(Struct, frozen=True):
    kind: ClockKind
    seconds: int
    # Tells this clock from an earlier one of its kind.
    serial: int
    seat: int | None = None

    @property
    def timeout(self) -> Timeout:
        return Timeout(self.kind, self.seat)


def clocks(state: State) -> dict[Clock, bool]:
    """Each clock, the main one first, and whether it is running."""
    form, pace = FORMATS[state.rules.format], state.rules.clocks == "relaxed"
    layout = Clock("layout", SECONDS["layout"][pace], state.layout_number)
    timed = state.rules.clocks != "none"
    found: dict[Clock, bool] = {}
    match state.phase:
        case "over":
            return found
        case "race" if timed and not (state.rules.teams and state.rules.untimed):
            found[layout] = True
        # A slapper is not to pay for a slow judge, who can call a slow answer wrong.
        case "answer" if state.aloud:
            if timed:
                found[layout] = False
        case "work" if timed and not state.rules.untimed:
            found[layout] = True
        # Even with no clocks, nobody waits for ever for a slapper who has gone.
        case "answer" if state.answering is not None and (timed or state.seats[state.answering].away):
            factor = SLOW_FACTOR if state.seats[state.answering].slow else 1
            extra = state.odds.terms(state.answering).extra if state.odds else 0
            found[Clock("answer", form.answer_seconds[pace] * factor + extra, state.race)] = True
            if timed:
                found[layout] = False
        case "follow" | "choose" if timed or state.phase == "follow":
            found[Clock(state.phase, SECONDS[state.phase][pace], state.layout_number)] = True
        case "result":
            seconds = ANSWER_LIST_SECONDS if form.traits.private and state.outcome else SECONDS["result"]
            found[Clock("result", seconds[pace], state.race)] = True
    if state.coached is not None and state.hints is None and state.phase in ("race", "follow", "answer"):
        found[Clock("hint", HINT_SECONDS, state.layout_number)] = state.phase != "answer"
    if form.traits.piles:
        for at, seat in enumerate(state.seats):
            if seat.waiting:
                found[Clock("wait", SECONDS["wait"][pace], 0, at)] = True
    if state.odds:
        for at, seat in enumerate(state.seats):
            if seat.held:
                found[Clock("wait", seat.held, state.layout_number, at)] = state.phase == "race"
    return found


class Reading(Struct, frozen=True):
    # Seconds left at `since`, which is None while the clock is stopped.
    seconds: float
    since: float | None

    def left(self, now: float) -> float:
        return self.seconds if self.since is None else self.seconds - (now - self.since)


@dataclass(slots=True)
class Stopwatch:
    # Counted up to `since`, which is None while it is stopped.
    seconds: float = 0
    since: float | None = None

    def read(self, now: float) -> float:
        return self.seconds if self.since is None else self.seconds + now - self.since

    def run(self, now: float, *, on: bool) -> None:
        self.seconds, self.since = self.read(now), now if on else None


class Timekeeper:
    """Keeps the time left on each clock. Times are seconds on the caller's own clock."""

    def __init__(self) -> None:
        self.readings: dict[Clock, Reading] = {}
        self._next: tuple[float, Timeout] | None = None

    def follow(self, wanted: Iterable[tuple[Clock, bool]], now: float) -> None:
        """Start, stop and drop clocks to match those of a state."""
        before, self.readings, self._next = self.readings, {}, None
        for clock, running in wanted:
            left = before[clock].left(now) if clock in before else clock.seconds
            self.readings[clock] = Reading(left, now if running else None)
            if running and (self._next is None or now + left < self._next[0]):
                self._next = now + left, clock.timeout

    def next_timeout(self) -> tuple[float, Timeout] | None:
        """The time at which the first running clock runs out, and the action to apply then."""
        return self._next
