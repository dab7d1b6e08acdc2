"""One game in real time: the rules, with their clocks, the slap race and the bots. It does no I/O."""

from collections.abc import Callable, Container, Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.clocks import Timekeeper, clocks
from twentyfour.rules.engine import can, require
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import Entry, play
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import Event, State
from twentyfour.tables.bot_seats import BotSeats
from twentyfour.tables.race import Race, Sender


class Conditions(NamedTuple):
    """What a game takes from its table."""

    # The clocks stand, and the cards are face down.
    held: bool = True
    # A person deals, so the result has no clock.
    paced: bool = False
    away: Container[int] = ()
    # The level of the bot in each seat that has one.
    bots: Mapping[int, str] = {}


def earliest(one: float | None, other: float | None) -> float | None:
    if one is None or other is None:
        return other if one is None else one
    return min(one, other)


class Match:
    def __init__(
        self,
        setup: Setup,
        state: State,
        logged: int,
        random: Random,
        allowance: float,
        reply: Callable[[Sender, Refusal | None], None],
    ) -> None:
        self.setup, self.state, self.random, self.reply = setup, state, random, reply
        self.kind = FORMATS[setup.rules.format].kind
        self.conditions = Conditions()
        self.race = Race(state.race, allowance)
        self.timekeeper = Timekeeper()
        self.bots = BotSeats(random)
        # How many entries are stored; then what has yet to be stored, and to be told.
        self.logged = logged
        self.entries: list[tuple[Entry, Sender | None]] = []
        self.events: list[Event] = []

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def face_down(self) -> bool:
        return self.conditions.held and not self.over

    @property
    def _racing(self) -> bool:
        return self.state.phase in ("race", "follow")

    def move(self, action: do.PlayerAction, now: float, sender: Sender | None, reported: float = 0) -> None:
        """A seat's action, by a person or a bot. A slap has its reply only when its race closes."""
        # An answer that was on its way when someone dropped out still counts. A race must wait.
        if self.conditions.held and self._racing:
            raise Refusal("refusal.paused")
        match action:
            case do.Slap():
                require(self.state, action)
                if self.race.has_pressed(action.seat):
                    raise Refusal("refusal.not_now")
                self.race.press(action.seat, reported, now, sender)
                self._close_race(now)
            case do.NoSolution() if self.race.presses:
                # It could complete a pass, and take the layout from under a slap.
                raise Refusal("refusal.late")
            case do.NoSolution() | do.Steps() | do.Answer():
                self.apply(replace(action, ms=round(self.race.elapsed(now) * 1000)), now, sender)
            case _:
                self.apply(action, now, sender)

    def apply(self, action: do.Action, now: float, sender: Sender | None = None) -> None:
        self.state, events, entry = play(self.state, action, self.random)
        self.entries.append((entry, sender))
        self.events += events
        self._reply(sender, None)
        if self.state.race != self.race.number:
            for press in self.race.presses:
                self._reply(press.sender, Refusal("refusal.stale"))
            self.race = Race(self.state.race, self.race.allowance)
        self._look_ahead(now)

    def direct(self, conditions: Conditions, now: float) -> None:
        resumed = self.conditions.held and not conditions.held
        self.conditions = conditions
        self.bots.seat(conditions.bots)
        self._close_race(now)
        if resumed and self._racing:
            self.apply(do.Rerun(), now)
        self._look_ahead(now)

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        # A slap that has arrived is not overtaken by a clock.
        if self.race.presses:
            return earliest(self.bots.due(), self.race.closes())
        timeout = self.timekeeper.next_timeout()
        return earliest(self.bots.due(), timeout[0] if timeout else None)

    def tick(self, now: float) -> None:
        while (due := self.due()) is not None and due <= now:
            if due == self.bots.due():
                self._play_bot(self.bots.take_next(), due, now)
            elif self.race.presses:
                self._close_race(now)
            elif timeout := self.timekeeper.next_timeout():
                self.apply(timeout[1], now)

    def _play_bot(self, action: do.PlayerAction, planned: float, now: float) -> None:
        # A slap on its way settles the matter, and the bot will then plan again.
        too_late = self.race.presses and isinstance(action, do.NoSolution)
        if not too_late and not self.race.has_pressed(action.seat):
            self.move(action, now, None, self.race.elapsed(planned))

    def _close_race(self, now: float) -> None:
        """Pass to the rules each slap that nothing can now beat."""
        while self.race.presses and (self.race.is_won(now) or self.conditions.held or self._all_pressed()):
            self._count_first_press(now)
        # Absences wait for the race: one could complete a pass, and take the layout from under a slap.
        if not self.race.presses:
            self._note_absences(now)

    def _all_pressed(self) -> bool:
        seats = range(len(self.state.seats))
        return all(self.race.has_pressed(at) or "slap" not in can(self.state, at) for at in seats)

    def _count_first_press(self, now: float) -> None:
        first = self.race.presses.pop(0)
        behind_ms = [round((press.time - first.time) * 1000) for press in self.race.presses]
        slap = do.Slap(first.seat, ms=round(first.time * 1000), margin=min(behind_ms, default=None))
        self.apply(slap, now, first.sender)
        if not self._racing:
            for press, ms in zip(self.race.presses, behind_ms, strict=False):
                self._reply(press.sender, Refusal("refusal.lost_race", ms=ms))
            self.race.presses.clear()

    def _note_absences(self, now: float) -> None:
        for at, seat in enumerate(self.state.seats):
            if seat.away != (at in self.conditions.away) and not self.over:
                self.apply(do.Presence(at, away=not seat.away), now)

    def _reply(self, sender: Sender | None, refusal: Refusal | None) -> None:
        if sender:
            self.reply(sender, refusal)

    def _look_ahead(self, now: float) -> None:
        """Bring the clocks and the bots' plans up to date."""
        held, paced = self.conditions.held, self.conditions.paced
        wanted = [
            (clock, running and not held)
            for clock, running in clocks(self.state).items()
            if not (paced and clock.kind == "result")
        ]
        self.timekeeper.follow(wanted, now)
        self.bots.plan(self.state, now, face_down=held)
