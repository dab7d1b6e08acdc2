"""Turns what a player offers into an attempt. Tapped and typed answers go to the same referee."""

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.referee import check
from twentyfour.arithmetic.solver import answer_index, solvable
from twentyfour.locales import Phrase
from twentyfour.rules.actions import Refusal
from twentyfour.rules.state import Attempt, State, hand


def judge(state: State, at: int, text: str, ms: int) -> Attempt:
    values = hand(state)
    verdict = check(values, text, courts_ten=state.rules.deck == "courts10")
    if verdict.reason in ("unreadable", "too_long"):
        # Not yet an answer: it may be corrected.
        raise Refusal(verdict.why.key, **verdict.why.params)
    if verdict.correct and verdict.expression is not None:
        index = answer_index(values, verdict.expression)
        return Attempt(at, "correct", True, verdict.why, write(verdict.expression), ms, index)
    # Others will read it, so direction marks and control characters stay behind.
    shown = "".join(char for char in " ".join(text.split()) if char.isprintable())
    return Attempt(at, verdict.reason, False, verdict.why, shown, ms)


def judge_no_solution(state: State, at: int, ms: int) -> Attempt:
    reason = "one_exists" if solvable(hand(state)) else "none_exists"
    return Attempt(at, reason, reason == "none_exists", Phrase(f"story.call_{reason}"), ms=ms)


def no_answer(at: int, reason: str, ms: int) -> Attempt:
    return Attempt(at, reason, False, Phrase(f"story.{reason}", {"player": at}), ms=ms)
