"""Marking what a learner submits for a practice hand, and showing its answers."""

from collections.abc import Sequence

from msgspec.structs import replace

from twentyfour.arithmetic.expression import steps, write
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import answer_index, answers, solvable
from twentyfour.arithmetic.taps import merge
from twentyfour.learning.levels import hand_level
from twentyfour.learning.messages import Ruling, Solution, Submission, WorkedAnswer
from twentyfour.learning.results import Outcome, Result, ending
from twentyfour.locales import InputError, Phrase
from twentyfour.notation.referee import judge


def solution(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> Solution:
    found = [WorkedAnswer(write(answer), steps(answer)) for answer in answers(cards, puzzle)]
    return Solution(found, kind(cards, puzzle), hand_level(cards, puzzle))


def mark(sent: Submission) -> Ruling:
    """A wrong answer, tapped or typed, gives nothing away and may be followed by another."""
    if sent.move == "give_up":
        return ruling_of(result_of(sent, 0))
    verdict = judge(sent.cards, _written(sent), sent.puzzle) if sent.move == "answer" else None
    if verdict is None or verdict.calls_no_solution:
        if solvable(sent.cards, sent.puzzle):
            return Ruling(mistake=True, why=Phrase("story.call_one_exists"))
        return replace(ruling_of(result_of(sent, 0)), why=Phrase("story.call_none_exists"))
    if verdict.expression is None:
        return Ruling(mistake=verdict.reason not in ("unreadable", "too_long"), why=verdict.why)
    found = answer_index(sent.cards, verdict.expression, sent.puzzle)
    return replace(ruling_of(result_of(sent, 0)), why=verdict.why, found=found)


def result_of(sent: Submission, at: int) -> Result:
    """What is kept of the submission that ended a hand."""
    outcome: Outcome = "gave_up" if sent.move == "give_up" else "right"
    return Result(
        sent.id, at, sent.cards, sent.source, outcome, sent.ms, sent.hints, sent.mistakes, sent.puzzle
    )


def ruling_of(result: Result) -> Ruling:
    """The ruling on a hand that is over. Once a result is stored, this answers all that is sent for it."""
    answered = solution(result.cards, result.puzzle)
    return Ruling(right=result.outcome == "right", solution=answered, ending=ending(result))


def _written(sent: Submission) -> str:
    if not sent.taps:
        return sent.text
    whole, *rest = merge(sent.cards, sent.taps).values()
    if rest:
        raise InputError("learn.unfinished_taps")
    return write(whole)
