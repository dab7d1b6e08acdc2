"""One game in real time: the rules, with their clocks, the slap race and the bots. It does no I/O."""

import re
import unicodedata
from collections.abc import Collection, Container, Mapping
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from twentyfour.locales import Phrase
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.clocks import Stopwatch, Timekeeper, clocks
from twentyfour.rules.engine import can, require
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import History, Played
from twentyfour.rules.log import Entry, play
from twentyfour.rules.setup import start
from twentyfour.rules.state import Event, Found, Outcome, Seat, State, takes_part
from twentyfour.rules.turn import everyone_is_done
from twentyfour.tables.bot_seats import BotSeats
from twentyfour.tables.race import Race, Sender
from twentyfour.tables.record import Head

# A game that logs this many actions is stopped. A class of 100 with 200 hands could try each five times.
MOST_ENTRIES = 100_000
# Others watch an answer being typed. Only its arithmetic is shown, or it would be a chat.
_NOT_ARITHMETIC = re.compile(r"(?i)[^\W\d]{2,}|[^-+*/:=.,;()\[\] 0-9×÷·−xхajqktтвдк]+")
_TYPING_SHOWN = 60


class Transcript(History):
    @property
    def in_play(self) -> Played | None:
        """The latest hand, which `take` holds back until the next is dealt."""
        return self._open


class EndedHand(NamedTuple):
    played: Played
    # The game was stopped while someone was still working on it.
    cut_short: bool


class GameSoFar(NamedTuple):
    head: Head
    state: State
    history: Transcript
    logged: int = 0

    @staticmethod
    def at_start(head: Head) -> "GameSoFar":
        return GameSoFar(head, start(head.setup), Transcript())


class Logged(NamedTuple):
    number: int
    entry: Entry
    sender: Sender | None


class Conditions(NamedTuple):
    """What a game takes from its table."""

    # The clocks stand, and the cards are face down.
    held: bool = True
    # A person deals, so the result has no clock.
    paced: bool = False
    away: Container[int] = ()
    gone: Collection[int] = ()
    # The strength of the bot in each seat that has one.
    bots: Mapping[int, int] = {}


def earliest(one: float | None, other: float | None) -> float | None:
    if one is None or other is None:
        return other if one is None else one
    return min(one, other)


class Match:
    def __init__(self, progress: GameSoFar, random: Random, allowance: float) -> None:
        self.head, self.state, self.history, self.logged = progress
        self.traits, self._random = FORMATS[self.state.rules.format].traits, random
        self.conditions = Conditions()
        self.timekeeper = Timekeeper()
        self.typed = ""
        # Runs while the hand lies open to thought: not in a pause, a wait or an answer.
        self._thinking = Stopwatch(_thought_so_far(self.head, self.state))
        self.race = Race(self.state.race, allowance, self._thinking.seconds)
        self._bots = BotSeats(random)
        # What the table has yet to take.
        self._entries: list[Logged] = []
        self._events: list[Event] = []
        self._ended: list[EndedHand] = []
        self._replies: list[tuple[Sender, Refusal | None]] = []

    @property
    def over(self) -> bool:
        return self.state.phase == "over"

    @property
    def face_down(self) -> bool:
        return self.conditions.held and not self.over

    @property
    def shown(self) -> State:
        """The state as it is shown: those who have left are out of the standings, and of the hand's count."""
        state, gone = self.state, self.conditions.gone
        if self.over or not gone:
            return state
        seats = [replace(seat, gone=seat.gone or at in gone) for at, seat in enumerate(state.seats)]
        left = [state.seats[at] for at in gone if takes_part(state.seats[at])]
        return replace(state, seats=seats, outcome=state.outcome and _without(state.outcome, left))

    @property
    def _racing(self) -> bool:
        return self.state.phase in ("race", "follow")

    def move(
        self,
        action: do.PlayerAction | do.Verdict | do.Score,
        now: float,
        sender: Sender | None,
        reported: float = 0,
    ) -> None:
        """Take a seat's action, by a person or a bot. A slap has its reply only when its race closes."""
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
            case do.NoSolution() | do.Steps() | do.Answer() | do.Score():
                self.apply(replace(action, ms=round(self._thinking.read(now) * 1000)), now, sender)
            case _:
                self.apply(action, now, sender)

    def apply(self, action: do.Action, now: float, sender: Sender | None = None) -> None:
        before = self.state
        after, events, entry = play(before, action, self._random)
        # To the rules leaving is for good, so they are told only at the end. Until then one can come back.
        if after.phase == "over" and (
            left := [at for at in self.conditions.gone if not before.seats[at].gone]
        ):
            self.apply(do.Leave(left[0]), now)
            return self.apply(action, now, sender)
        self.state = after
        self._reply(sender, None)
        # The first steps of private work are shown to nobody, and decide nothing.
        if before.phase == "work" and isinstance(action, do.Steps) and self.state == before:
            return None
        self._entries.append(Logged(self.logged, entry, sender))
        self.logged += 1
        if self.typed and not isinstance(action, do.Presence | do.Join | do.Leave):
            self.typed = ""
        if before.phase == "answer" and isinstance(action, do.Steps) and not (events or before.aloud):
            # Half of all actions are such taps, which touch no clock and end nothing.
            self._bots.plan(self.state, now, face_down=self.conditions.held)
        else:
            self._follow(before, action, events, now)
        if self.logged >= MOST_ENTRIES and not self.over:
            self.apply(do.Stop(), now)
        return None

    def _is_unheard(self, slapper: int) -> bool:
        """Whether an answer cannot be said aloud: a bot neither speaks nor listens."""
        held, paced, away, _, bots = self.conditions
        judges = (at for at in range(len(self.state.seats)) if at != slapper and at not in away)
        return not held and (slapper in bots or not (paced or any(at not in bots for at in judges)))

    def _follow(self, before: State, action: do.Action, events: list[Event], now: float) -> None:
        self._events += events
        played, stopped = self.history.in_play, isinstance(action, do.Stop)
        self.history.note(self.state, action, events)
        cut_short = stopped and before.phase != "result" and not everyone_is_done(before)
        if played and before.phase != "result" and self.state.phase in ("result", "over"):
            self._ended.append(EndedHand(played, cut_short))
        if stopped:
            self.head = replace(self.head, cut_short=cut_short)
        if self.state.layout_number != before.layout_number:
            self._thinking = Stopwatch()
        if isinstance(action, do.Timeout) and action.seat is not None:
            self.race.freed[action.seat] = self.race.elapsed(now)
        self._look_ahead(now)
        if self.state.race != self.race.number:
            for press in self.race.presses:
                self._reply(press.sender, Refusal("refusal.stale"))
            self.race = Race(self.state.race, self.race.allowance, self._thinking.read(now))

    def direct(self, conditions: Conditions, now: float) -> None:
        if conditions != self.conditions:
            resumed = self.conditions.held and not conditions.held
            self.conditions = conditions
            self._bots.seat(conditions.bots)
            self._close_race(now)
            if resumed and self._racing:
                self.apply(do.Rerun(), now)
            self._look_ahead(now)
        if self.state.aloud and (slapper := self.state.answering) is not None and self._is_unheard(slapper):
            self.apply(do.Dispute(slapper), now)
        # The computer has taken over from a dealer who is away.
        unled = self.state.phase == "work" and not (conditions.paced or conditions.held)
        if unled and everyone_is_done(self.state):
            self.apply(do.MoveOn(), now)

    def open_race(self, now: float) -> None:
        """Open the race, as the cards go out to the screens."""
        if self.race.opened is None and not self.face_down:
            self.race.opened = now

    def show_typing(self, seats: Container[int], text: str) -> None:
        if self.state.answering in seats:
            self.typed = _NOT_ARITHMETIC.sub("…", unicodedata.normalize("NFKC", text))[-_TYPING_SHOWN:]

    def thought(self, now: float) -> tuple[int, float]:
        return self.state.layout_number, self._thinking.read(now)

    def take_entries(self) -> tuple[Logged, ...]:
        entries, self._entries = self._entries, []
        return tuple(entries)

    def take_ended(self) -> tuple[EndedHand, ...]:
        ended, self._ended = self._ended, []
        return tuple(ended)

    def take_events(self) -> list[Event]:
        events, self._events = self._events, []
        return events

    def take_replies(self) -> list[tuple[Sender, Refusal | None]]:
        replies, self._replies = self._replies, []
        return replies

    def due(self) -> float | None:
        """The time at which `tick` next has something to do."""
        # A slap that has arrived is not overtaken by a clock.
        if self.race.presses:
            return earliest(self._bots.due(), self.race.closes())
        timeout = self.timekeeper.next_timeout()
        return earliest(self._bots.due(), timeout[0] if timeout else None)

    def tick(self, now: float) -> None:
        while (due := self.due()) is not None and due <= now:
            if due == self._bots.due():
                self._play_bot(self._bots.take_next(), due, now)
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
        slap = do.Slap(
            first.seat, round((self.race.before + first.time) * 1000), min(behind_ms, default=None)
        )
        self.apply(slap, now, first.sender)
        if not self._racing:
            for press, ms in zip(self.race.presses, behind_ms, strict=False):
                self._reply(press.sender, Refusal("refusal.lost_race", ms=ms))
            self.race.presses.clear()

    def _note_absences(self, now: float) -> None:
        for at, seat in enumerate(self.state.seats):
            if not (self.over or seat.gone) and seat.away != (at in self.conditions.away):
                self.apply(do.Presence(at, away=not seat.away), now)

    def _reply(self, sender: Sender | None, refusal: Refusal | None) -> None:
        if sender:
            self._replies.append((sender, refusal))

    def _look_ahead(self, now: float) -> None:
        """Bring the clocks and the bots' plans up to date."""
        held, paced = self.conditions.held, self.conditions.paced
        wanted = [
            (clock, running and not held)
            for clock, running in clocks(self.state).items()
            if not (paced and clock.kind == "result")
        ]
        self.timekeeper.follow(wanted, now)
        self._thinking.run(now, on=not held and (self._racing or self.state.phase == "work"))
        self._bots.plan(self.state, now, face_down=held)


def _without(outcome: Outcome, seats: list[Seat]) -> Outcome:
    """How a hand of private work ended, less what these seats did."""
    found = [[attempt.index for attempt in seat.tried if attempt.correct] for seat in seats]
    less = {"count": sum(map(bool, found)), "total": len(seats)}
    story = (
        Phrase(line.key, {name: line.params[name] - less[name] for name in less})
        if line.key == "story.got_it_right"
        else line
        for line in outcome.story
    )
    answers = (
        Found(one.answer, one.finders - sum(at in own for own in found))
        for at, one in enumerate(outcome.answers)
    )
    return replace(outcome, story=tuple(story), answers=tuple(answers))


def _thought_so_far(head: Head, state: State) -> float:
    """The seconds spent on the open hand. After a crash, the log may know of more than the head does."""
    hand, seconds = head.thought
    logged = [ms for _, ms in state.slaps] + [attempt.ms for seat in state.seats for attempt in seat.tried]
    return max(seconds if hand == state.layout_number else 0, max(logged, default=0) / 1000)
