"""Answers that are said aloud: a listener's verdict, a team's score, and taking either back."""

from msgspec.structs import asdict

from twentyfour.arithmetic.solver import solvable
from twentyfour.locales import Phrase
from twentyfour.rules import actions as do
from twentyfour.rules import judging
from twentyfour.rules.actions import Refusal
from twentyfour.rules.state import Attempt, Event, State, hand
from twentyfour.rules.turn import Turn


def judged(state: State, verdict: do.Verdict) -> Attempt:
    """The slapper's attempt, as a listener has judged it."""
    if not state.aloud or state.answering is None:
        raise Refusal("refusal.not_now")
    if verdict.judge == state.answering:
        raise Refusal("refusal.own_answer")
    # Only a dealer who holds no cards has no seat.
    if verdict.judge not in range(len(state.seats)) and (verdict.judge, state.dealer) != (None, None):
        raise Refusal("refusal.no_seat")
    return _said(state, state.answering, dict(state.slaps)[state.answering], right=verdict.right)


def scored(state: State, score: do.Score) -> Attempt:
    """The attempt of a team that the dealer has heard be right."""
    if not (state.rules.teams and state.phase == "race"):
        raise Refusal("refusal.not_now")
    if score.team not in range(len(state.seats)):
        raise Refusal("refusal.no_seat")
    if not score.no_solution:
        return _said(state, score.team, score.ms, right=True)
    if not (call := judging.called(score.team, hand(state), state, score.ms)).correct:
        raise Refusal("refusal.one_exists")
    return call


def _said(state: State, at: int, ms: int, *, right: bool) -> Attempt:
    """An attempt made aloud. It has no text: nobody knows which answer was said."""
    if right and not solvable(hand(state), state.puzzle):
        raise Refusal("refusal.none_exists")
    reason = "said_right" if right else "said_wrong"
    return Attempt(at, reason, right, Phrase(f"story.{reason}", {"player": at}), ms=ms)


def may_appeal(state: State, at: int) -> bool:
    """Whether a seat may still dispute a verdict of "wrong": the hand has stayed, so no answer is shown."""
    return state.phase == "race" and state.before_verdict is not None and state.before_verdict.answering == at


def may_unscore(state: State) -> bool:
    return bool(state.rules.teams and state.before_verdict)


def take_back(turn: Turn) -> None:
    """Put everything back as it was before the last verdict."""
    state, before = turn.state, turn.state.before_verdict
    assert before
    for name, value in {**asdict(before.copy()), "race": state.race + 1, "before_verdict": None}.items():
        setattr(state, name, value)
    turn.events.append(Event("taken_back"))
