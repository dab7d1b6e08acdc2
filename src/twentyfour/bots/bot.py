"""A player that decides from a view alone, and takes its time as a person would."""

from math import inf
from random import Random

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.taps import merge
from twentyfour.bots.levels import level_of
from twentyfour.bots.suspicion import Suspicion
from twentyfour.bots.thinking import Idea, near_miss, think
from twentyfour.rules import actions as do
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.state import Attempt
from twentyfour.rules.view import Own, View

Plan = tuple[float, do.PlayerAction]

# Patience, as a multiple: once someone else has said "no solution"; where a call is final;
# and in holding an answer back.
AGREEING = 0.65
FINAL = 1.5
HOLDING = 1.4
# With nothing coming, it agrees to another's "no solution" after this many steps' time.
LAST_LOOK = 2.5
# So that its move still comes within the hand's clock.
LONGEST_PATIENCE = 52.0
# Anyone who watches a head start run out reacts in about this many seconds.
POUNCE = 0.4


class Bot:
    """One seat's player, for one game."""

    def __init__(self, strength: int, random: Random) -> None:
        self._level, self._random = level_of(strength), random
        self._suspicion = Suspicion()
        self._bluffing_is_played = False
        # The hand in mind. Times are seconds of looking at it, counted from `_began`.
        self._hand: object = None
        self._began = 0.0
        self._hidden_at: float | None = None
        self._ideas: list[Idea] = []
        self._patience = 0.0
        self._bluff_at = inf
        self._held_until = 0.0
        self._slaps_seen = 0
        self._heard_call_at = inf
        self._tried: Attempt | None = None
        # What it is reacting to, and the soonest that it can. Others' moves leave both as they are.
        self._cue: object = None
        self._ready = 0.0
        self._choice: int | None = None
        self._was_held = False

    def plan(self, view: View, own: Own, now: float) -> Plan | None:
        """Plans this seat's next act. Call it after each change; a plan replaces the one before."""
        if self._bluffing_is_played:
            self._suspicion.note(view)
        if not view.cards:
            self._hidden_at = now if self._hidden_at is None else self._hidden_at
            self._cue = None
            return None
        self._look(view, own, now)
        self._react(view, own, now)
        if "choose" in own.can:
            plan: Plan | None = self._choose(view, own)
        elif "steps" in own.can:
            plan = self._show(view, own, now) if view.traits.races else self._work(view, own)
        else:
            plan = self._race(view, own, now)
        return plan and (max(plan[0], self._ready, now), plan[1])

    def _look(self, view: View, own: Own, now: float) -> None:
        if self._hidden_at is not None:
            self._began, self._hidden_at = self._began + now - self._hidden_at, None
        if self._hand != (view.layout_number, view.cards):
            self._hand, self._began, self._tried = (view.layout_number, view.cards), now, own.tried
            self._take_in(view)
            if self._ideas and own.seat in dict(view.slaps):
                # Taking over a seat that has slapped, it is given the thinking that went before.
                self._began -= self._ideas[0].seconds
        if own.tried != self._tried:
            # An idea is tried once, unless it is right and the clock cut it short.
            self._tried = own.tried
            if self._ideas and (not view.traits.races or not self._ideas[0].right):
                del self._ideas[0]

    def _take_in(self, view: View) -> None:
        level, random = self._level, self._random
        cards = [face.value for face in view.cards]
        self._ideas = think(level, cards, view.puzzle, random, every_answer=view.answer_count is not None)
        self._patience = level.patience * random.lognormvariate(0, 0.2)
        self._bluff_at, self._held_until, self._slaps_seen = inf, 0.0, 0
        self._heard_call_at = inf
        if self._bluffing_is_played and random.random() < level.guile:
            self._held_until = min(self._patience * HOLDING, LONGEST_PATIENCE)
        if self._bluffing_is_played and random.random() < level.nerve / 5:
            self._bluff_at = self._patience * random.uniform(0.4, 0.9)

    def _react(self, view: View, own: Own, now: float) -> None:
        cue = (view.race, own.can[:1], own.tried, view.taps if view.answering == own.seat else ())
        if cue != self._cue:
            self._cue, self._choice = cue, None
            beat = POUNCE if self._was_held and view.phase == "race" else self._level.step
            self._ready = now + (2 if "choose" in own.can else 1) * beat * self._random.uniform(0.7, 1.3)
        self._was_held = view.players[own.seat].held

    def _idea_time(self) -> float:
        return self._began + self._ideas[0].seconds if self._ideas else inf

    def _slap_time(self, view: View, own: Own, now: float) -> float:
        """The time of the slap, on an idea or on a bluff. Each slap by another tempts it anew."""
        if view.phase == "follow" and len(view.slaps) > self._slaps_seen:
            self._bluffing_is_played, self._slaps_seen = True, len(view.slaps)
            soon = now - self._began + self._random.uniform(1, 7)
            self._held_until = min(self._held_until, soon)
            if self._random.random() < self._level.nerve:
                self._bluff_at = min(self._bluff_at, soon)
        return min(max(self._idea_time(), self._began + self._held_until), self._began + self._bluff_at)

    def _race(self, view: View, own: Own, now: float) -> Plan | None:
        slap = self._slap_time(view, own, now) if "slap" in own.can else inf
        if "no_solution" in own.can:
            agreeing = any(player.done for player in view.players)
            call = self._began + self._patience * (AGREEING if agreeing else 1)
            if max(call, self._ready) < self._idea_time() and call < slap:
                if agreeing:
                    self._heard_call_at = min(self._heard_call_at, now - self._began)
                    call = min(call, self._began + self._heard_call_at + LAST_LOOK * self._level.step)
                return call, do.NoSolution(own.seat)
        return None if slap == inf else (slap, do.Slap(own.seat))

    def _show(self, view: View, own: Own, now: float) -> Plan:
        """The next step of an answer. A bot that slapped without one thinks on, or tries its luck."""
        clock = FORMATS[view.rules.format].answer_seconds[view.rules.clocks == "relaxed"]
        clock += view.odds.terms(own.seat).extra if view.odds else 0
        if self._idea_time() > now + clock:
            guess = near_miss([face.value for face in view.cards], view.puzzle, self._random)
            self._ideas.insert(0, Idea(now - self._began + 2 * self._level.step, guess, right=False))
        when, taps = self._idea_time(), self._ideas[0].taps
        if view.taps == taps:
            # Steps that miss can still be undone, so they are given as its answer.
            (whole,) = merge([face.value for face in view.cards], taps).values()
            return when, do.Answer(own.seat, write(whole))
        shown = len(view.taps) if taps[: len(view.taps)] == view.taps else 0
        return when, do.Steps(own.seat, taps[: shown + 1])

    def _work(self, view: View, own: Own) -> Plan:
        """The plan for a hand worked in private. Its steps go as one, after the time that they take."""
        give_up = self._began + min(self._patience * FINAL, LONGEST_PATIENCE)
        if self._idea_time() < give_up:
            taps = self._ideas[0].taps
            return self._idea_time() + len(taps) * self._level.step, do.Steps(own.seat, taps)
        return give_up, (do.NoSolution if "no_solution" in own.can and not view.solvable else do.GiveUp)(
            own.seat
        )

    def _choose(self, view: View, own: Own) -> Plan:
        if self._choice is None:
            if view.slaps:
                self._choice = self._suspicion.likeliest_bluffer(view, self._level.guesswork, self._random)
            else:
                self._choice = self._random.choice(own.choices)
        return self._ready, do.Choose(own.seat, self._choice)
