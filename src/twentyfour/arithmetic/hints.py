"""Hints in stages, from the start or from a player's steps so far."""

from collections.abc import Sequence
from fractions import Fraction

from twentyfour.arithmetic.expression import write, write_as_worked
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import solvable
from twentyfour.arithmetic.solving.ease import Move
from twentyfour.arithmetic.solving.routes import route_to_hint
from twentyfour.arithmetic.solving.search import Number
from twentyfour.arithmetic.taps import Tap
from twentyfour.locales import Phrase

# For each sign, the text that begins from the left number, and any that begins from the right.
_WAYS = {"+": ("add", "add"), "-": ("take", "take_from"), "*": ("times", ""), "/": ("divide", "divide_by")}


def hints(cards: Sequence[int], taps: Sequence[Tap] = (), puzzle: Puzzle = STANDARD_PUZZLE) -> list[Phrase]:
    """Whether there is an answer, then what to aim for, the next step, and all of it.

    A stage with nothing to tell is left out, so a hopeless position has one hint.
    """
    goal = {"target": puzzle.target}
    route = route_to_hint(cards, taps, puzzle)
    if route is None:
        dead_end = taps and solvable(cards, puzzle)
        return [Phrase("solver.hint_dead_end" if dead_end else "solver.hint_none", goal)]
    stages = [Phrase("solver.hint_on_track" if taps else "solver.hint_exists", goal)]
    if route.moves:
        stages.append(aim_at(_arrival(route.moves)))
    if len(route.moves) > 1:
        key = "solver.hint_next" if taps else "solver.hint_first"
        stages.append(Phrase(key, {"step": written_move(route.moves[0])}))
    answer = write_as_worked(route.expr) if taps else write(route.expr)
    return [*stages, Phrase("solver.hint_answer", {"answer": answer, **goal})]


def aim_at(move: Move) -> Phrase:
    """A step as a question for a child. It asks her to make a number that is not yet on the table."""
    first, second, step = said(move.left), said(move.right), written_move(move)
    if move.left_cards == move.right_cards == 1:
        return Phrase("solver.hint_aim", {"step": step})
    way, turned_way = _WAYS[move.op]
    if move.left_cards == 1 and turned_way:
        way, first, second = turned_way, second, first
    return Phrase(f"solver.hint_aim_{way}", {"first": first, "second": second, "step": step})


def said(number: Number) -> str:
    return str(Fraction(*number)).replace("-", "−")


def _arrival(moves: Sequence[Move]) -> Move:
    """The step that first makes the target: to hear of the 32−8 in 3×8+8−8 would tell a player nothing."""
    # The running total is made by the steps that take in every card so far.
    totals = [move for at, move in enumerate(moves) if move.left_cards + move.right_cards == at + 2]
    return next(move for move in totals if move.result == moves[-1].result)


def written_move(move: Move) -> str:
    return f"{_operand(move.left)}{move.op}{_operand(move.right)}"


def _operand(number: Number) -> str:
    top, bottom = number
    if bottom > 1:
        return f"({top}/{bottom})"
    return f"({top})" if top < 0 else str(top)
