"""One game in real time: the rules, with their clocks, the slap race and the bots. It does no I/O."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import replace

from twentyfour.bots.bot import Bot
from twentyfour.locales import InputError
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.clocks import Timekeeper, clocks
from twentyfour.rules.engine import can, require
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import Entry, play
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import Event, State
from twentyfour.rules.view import own, view
from twentyfour.tables.race import Race, Sender


class Match:
    def __init__(self, setup: Setup, state: State, logged: int, random: Random, allowance: float) -> None:
        self.setup, self.state, self.random = setup, state, random
        self.kind = FORMATS[setup.rules.format].kind
        self.race = Race(state.race, allowance)
        self.timekeeper = Timekeeper()
        self.bots: dict[int, tuple[str, Bot]] = {}
        self.plans: dict[int, tuple[float, do.PlayerAction]] = {}
        # While held, the clocks stand and the cards are face down. A match waits to be let go.
        self.held = True
        # A person sets the pace, so the result has no clock.
        self.paced = False
        # What the table has yet to store and to tell.
        self.logged = logged
        self.entries: list[tuple[Entry, Sender | None]] = []
        self.events: list[Event] = []
        self.answers: list[tuple[Sender, InputError | None]] = []

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    def move(self, action: do.PlayerAction, now: float, sender: Sender | None, reported: float = 0) -> None:
        """A seat's action, by a person or a bot. A slap joins the race, and is answered when that closes."""
        # An answer that was on its way when someone dropped out still counts. A race must wait.
        if self.held and self.state.phase in ("race", "follow"):
            raise Refusal("refusal.paused")
        if isinstance(action, do.Slap):
            require(self.state, action)
            if any(press.seat == action.seat for press in self.race.presses):
                raise Refusal("refusal.not_now")
            self.race.press(action.seat, reported, now, sender)
            self._close_race(now)
        elif isinstance(action, do.NoSolution) and self.race.presses:
            # It could complete a pass and take the layout from under a slap.
            raise Refusal("refusal.late")
        elif isinstance(action, do.NoSolution | do.Steps | do.Answer):
            self.apply(replace(action, ms=round(self.race.elapsed(now) * 1000)), now, sender)
        else:
            self.apply(action, now, sender)

    def apply(self, action: do.Action, now: float, sender: Sender | None = None) -> None:
        self.state, events, entry = play(self.state, action, self.random)
        self.entries.append((entry, sender))
        self.events += events
        if sender:
            self.answers.append((sender, None))
        if self.state.race != self.race.number:
            stale = Refusal("refusal.stale")
            self.answers += [(press.sender, stale) for press in self.race.presses if press.sender]
            self.race = Race(self.state.race, self.race.allowance)
        self._follow(now)

    def direct(self, now: float, *, held: bool, paced: bool, bots: Mapping[int, str]) -> None:
        """Take from the table whether to stand still, whether a person deals, and which seats bots play."""
        if (held, paced, bots) == (
            self.held,
            self.paced,
            {at: level for at, (level, _) in self.bots.items()},
        ):
            return
        if held:
            self._close_race(now, at_once=True)
        resumed, self.held, self.paced = self.held and not held, held, paced
        self.bots = {at: self.bots.get(at) or (level, Bot(level, self.random)) for at, level in bots.items()}
        if resumed and self.state.phase in ("race", "follow"):
            self.apply(do.Rerun(), now)
        else:
            self._follow(now)

    def due(self) -> float | None:
        """When `tick` next has something to do."""
        times = [when for when, _ in self.plans.values()]
        # A slap that has arrived is not overtaken by a clock.
        if (closes := self.race.closes()) is not None:
            times.append(closes)
        elif timeout := self.timekeeper.next_timeout():
            times.append(timeout[0])
        return min(times, default=None)

    def tick(self, now: float) -> None:
        while (due := self.due()) is not None and due <= now:
            seat = next((at for at, (when, _) in self.plans.items() if when == due), None)
            if seat is not None:
                self._play_bot(seat, due, now)
            elif self.race.presses:
                self._close_race(now)
            elif timeout := self.timekeeper.next_timeout():
                self.apply(timeout[1], now)

    def _play_bot(self, seat: int, planned: float, now: float) -> None:
        _, action = self.plans.pop(seat)
        # Whatever it meant to do, a slap on its way settles the matter, and the bot will plan again.
        if not any(press.seat == seat or isinstance(action, do.NoSolution) for press in self.race.presses):
            self.move(action, now, None, self.race.elapsed(planned))

    def _close_race(self, now: float, *, at_once: bool = False) -> None:
        """Pass to the rules each slap that nothing can now beat."""
        while (closes := self.race.closes()) is not None and (
            at_once or closes <= now or self._all_pressed()
        ):
            first = self.race.presses.pop(0)
            behind = [round((press.time - first.time) * 1000) for press in self.race.presses]
            self.apply(
                do.Slap(first.seat, round(first.time * 1000), min(behind, default=None)), now, first.sender
            )
            if self.state.phase != "follow":
                for press, ms in zip(self.race.presses, behind, strict=True):
                    if press.sender:
                        self.answers.append((press.sender, Refusal("refusal.lost_race", ms=ms)))
                self.race.presses.clear()

    def _all_pressed(self) -> bool:
        pressed = {press.seat for press in self.race.presses}
        return all(at in pressed or "slap" not in can(self.state, at) for at in range(len(self.state.seats)))

    def _follow(self, now: float) -> None:
        """Bring the clocks and the bots' plans up to date."""
        wanted = clocks(self.state).items()
        self.timekeeper.follow(
            (
                (clock, on and not self.held)
                for clock, on in wanted
                if not (self.paced and clock.kind == "result")
            ),
            now,
        )
        self.plans = {}
        if self.bots:
            seen = view(self.state, face_down=self.held)
            for at, (_, bot) in self.bots.items():
                if plan := bot.plan(seen, own(self.state, at, face_down=self.held), now):
                    self.plans[at] = plan
