"""Hints in stages, from the start or from a player's steps so far."""

from collections.abc import Sequence

from twentyfour.arithmetic.expression import Expr, steps, value, write
from twentyfour.arithmetic.solver import first_answer
from twentyfour.arithmetic.taps import Tap, merge
from twentyfour.locales import Phrase


def _finish(parts: list[Expr]) -> Expr | None:
    if len(parts) == 1:
        return parts[0] if value(parts[0]) == 24 else None
    for op in "*+-/":
        for i, left in enumerate(parts):
            for j, right in enumerate(parts):
                if i != j and (op != "/" or value(right)):
                    rest = [part for k, part in enumerate(parts) if k not in (i, j)]
                    if found := _finish([(op, left, right), *rest]):
                        return found
    return None


def _answer(cards: Sequence[int], taps: Sequence[Tap]) -> Expr | None:
    return _finish(list(merge(cards, taps).values())) if taps else first_answer(cards)


def can_reach(cards: Sequence[int], taps: Sequence[Tap]) -> bool:
    return _answer(cards, taps) is not None


def hints(cards: Sequence[int], taps: Sequence[Tap] = ()) -> list[Phrase]:
    answer = _answer(cards, taps)
    if answer is None:
        return [Phrase("solver.hint_dead_end" if taps else "solver.hint_none")]
    worked = [f"{step.left}{step.op}{step.right}" for step in steps(answer)]
    return [
        Phrase("solver.hint_on_track" if taps else "solver.hint_exists"),
        Phrase("solver.hint_last", {"step": worked[-1]}),
        Phrase("solver.hint_first", {"step": worked[0]}),
        Phrase("solver.hint_answer", {"answer": write(answer)}),
    ]
