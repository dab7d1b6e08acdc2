"""Marks what a learner submits for a hand, and shows its answers."""

from collections.abc import Sequence

from msgspec.structs import replace

from twentyfour.arithmetic.expression import Expr, steps, write
from twentyfour.arithmetic.kinds import kind
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import answer_index, answers, solvable
from twentyfour.arithmetic.taps import merge
from twentyfour.learning.coaching import written_by_idea
from twentyfour.learning.course import TopicName, kind_taught, route_by_idea
from twentyfour.learning.levels import hand_level
from twentyfour.learning.messages import Ruling, Solution, Submission, WorkedAnswer
from twentyfour.learning.work import LONGEST_SLIP, MOST_MISTAKES, SLIPS_KEPT, Work
from twentyfour.locales import InputError, Phrase
from twentyfour.notation.referee import judge


def solution(
    cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE, topic: TopicName | None = None
) -> Solution:
    """Every distinct answer, the easiest first; in a topic of the course, the one that follows its idea."""
    taught = topic and kind_taught(topic, tuple(cards))
    worked = [answer for _, answer in _in_order(cards, puzzle, topic)]
    return Solution(worked, taught or kind(cards, puzzle), hand_level(cards, puzzle))


def judged(sent: Submission) -> tuple[Ruling, Expr | None]:
    """Whether a submission is right or a mistake, and why; with the answer, if it is a right one."""
    if sent.move == "give_up":
        return Ruling(), None
    verdict = judge(sent.cards, _written(sent), sent.puzzle) if sent.move == "answer" else None
    if verdict is None or verdict.calls_no_solution:
        if solvable(sent.cards, sent.puzzle):
            return Ruling(mistake=True, why=Phrase("story.call_one_exists")), None
        return Ruling(right=True, why=Phrase("story.call_none_exists")), None
    if verdict.expression is None:
        return Ruling(mistake=verdict.reason not in ("unreadable", "too_long"), why=verdict.why), None
    return Ruling(right=True, why=verdict.why), verdict.expression


def mark(work: Work, sent: Submission) -> tuple[Work, Ruling]:
    """The work after a submission, and the ruling on it. Once a hand is over it stands, whatever is sent."""
    ruling, answer = judged(sent)
    if work.outcome is None:
        work = _after(work, sent, ruling)
    elif not (ruling.right and work.outcome == "right"):
        ruling, answer = Ruling(right=work.outcome == "right"), None
    ruling = replace(ruling, hints=work.hints, mistakes=work.mistakes)
    if work.outcome is None:
        return work, ruling
    hand = work.cards, work.puzzle, work.topic
    found = answer and [at for at, _ in _in_order(*hand)].index(answer_index(work.cards, answer, work.puzzle))
    return work, replace(ruling, solution=solution(*hand), found=found, ending=work.ending)


def _after(work: Work, sent: Submission, ruling: Ruling) -> Work:
    """The open work after a submission. A client can own up to more help than the app saw, never less."""
    hints, mistakes = max(work.hints, sent.hints), max(work.mistakes, sent.mistakes)
    work = replace(work, ms=max(work.ms, sent.ms), hints=hints, mistakes=mistakes)
    if ruling.right or sent.move == "give_up":
        return replace(work, outcome="right" if ruling.right else "gave_up")
    typed = _written(sent)[:LONGEST_SLIP] if sent.move == "answer" else ""
    slip = "".join(char if char.isprintable() else " " for char in typed)
    # A wrong answer that is sent again, after a lost reply, is one mistake.
    if not ruling.mistake or slip in work.slips:
        return work
    return replace(work, mistakes=min(mistakes + 1, MOST_MISTAKES), slips=(*work.slips, slip)[:SLIPS_KEPT])


def _in_order(
    cards: Sequence[int], puzzle: Puzzle, topic: TopicName | None
) -> list[tuple[int, WorkedAnswer]]:
    """The answers as they are shown, each with its place in the solver's list."""
    shown = [(at, WorkedAnswer(write(one), steps(one))) for at, one in enumerate(answers(cards, puzzle))]
    if topic and puzzle == STANDARD_PUZZLE and (route := route_by_idea(topic, cards)):
        at, _ = shown.pop(answer_index(cards, route.expr))
        shown.insert(0, (at, WorkedAnswer(written_by_idea(topic, route.expr), steps(route.expr))))
    return shown


def _written(sent: Submission) -> str:
    if not sent.taps:
        return sent.text
    whole, *rest = merge(sent.cards, sent.taps).values()
    if rest:
        raise InputError("learn.unfinished_taps")
    return write(whole)
