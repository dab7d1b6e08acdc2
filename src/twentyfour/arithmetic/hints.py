"""Hints in stages, from the start or from a player's steps so far."""

from collections.abc import Sequence

from twentyfour.arithmetic.expression import write_as_worked
from twentyfour.arithmetic.solving.ease import Move
from twentyfour.arithmetic.solving.routes import plainest_route, routes
from twentyfour.arithmetic.solving.search import Number
from twentyfour.arithmetic.taps import Tap
from twentyfour.locales import Phrase


def can_reach(cards: Sequence[int], taps: Sequence[Tap]) -> bool:
    """Whether 24 can still be made without undoing a step."""
    return bool(routes(cards, taps))


def hints(cards: Sequence[int], taps: Sequence[Tap] = ()) -> list[Phrase]:
    """Whether there is an answer, then its last step, its next step, and all of it.

    A stage with nothing to tell is left out, so a hopeless position has one hint.
    """
    route = plainest_route(cards, taps)
    if route is None:
        return [Phrase("solver.hint_dead_end" if taps and can_reach(cards, ()) else "solver.hint_none")]
    stages = [Phrase("solver.hint_on_track" if taps else "solver.hint_exists")]
    if route.moves:
        stages.append(Phrase("solver.hint_last", {"step": _written(route.moves[-1])}))
    if len(route.moves) > 1:
        key = "solver.hint_next" if taps else "solver.hint_first"
        stages.append(Phrase(key, {"step": _written(route.moves[0])}))
    return [*stages, Phrase("solver.hint_answer", {"answer": write_as_worked(route.expr)})]


def _written(move: Move) -> str:
    return f"{_operand(move.left)}{move.op}{_operand(move.right)}"


def _operand(number: Number) -> str:
    top, bottom = number
    if bottom > 1:
        return f"({top}/{bottom})"
    return f"({top})" if top < 0 else str(top)
