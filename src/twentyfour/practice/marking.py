"""Marking an attempt at a practice hand, and showing its answers."""

from collections.abc import Sequence

from twentyfour.arithmetic.expression import steps, write
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.referee import check
from twentyfour.arithmetic.solver import answer_index, answers, solvable
from twentyfour.arithmetic.taps import merge
from twentyfour.locales import InputError, Phrase
from twentyfour.practice.levels import hand_level
from twentyfour.practice.messages import Answer, Attempt, Ruling, Solution
from twentyfour.store.progress import Outcome, Result


def solution(cards: Sequence[int]) -> Solution:
    found = [Answer(write(answer), steps(answer)) for answer in answers(cards)]
    return Solution(found, kind(cards), hand_level(cards))


def mark(attempt: Attempt) -> Ruling:
    """A wrong attempt gives nothing away, and may be followed by another."""
    cards = attempt.cards
    if attempt.move == "give_up":
        return Ruling(solution=solution(cards))
    if attempt.move == "no_solution":
        if solvable(cards):
            return Ruling(mistake=True, why=Phrase("story.call_one_exists"))
        return Ruling(right=True, why=Phrase("story.call_none_exists"), solution=solution(cards))
    verdict = check(cards, _written(attempt))
    if verdict.expression is None:
        return Ruling(mistake=verdict.reason not in ("unreadable", "too_long"), why=verdict.why)
    found = answer_index(cards, verdict.expression)
    return Ruling(right=True, why=verdict.why, solution=solution(cards), found=found)


def result_of(attempt: Attempt, at: int) -> Result:
    """What is kept of the attempt that ended a hand."""
    outcome: Outcome = "gave_up" if attempt.move == "give_up" else "right"
    return Result(
        attempt.id, at, attempt.cards, attempt.source, outcome, attempt.ms, attempt.hints, attempt.mistakes
    )


def _written(attempt: Attempt) -> str:
    if not attempt.taps:
        return attempt.text
    whole, *rest = merge(attempt.cards, attempt.taps).values()
    if rest:
        raise InputError("learn.unfinished_taps")
    return write(whole)
