"""Hints that follow a topic's idea, from the cards or from a player's steps so far."""

from collections.abc import Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr, value, write_as_worked
from twentyfour.arithmetic.hints import aim_at, hints, said, written_move
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solving.ease import Move
from twentyfour.arithmetic.solving.routes import Route, route_to_hint
from twentyfour.arithmetic.solving.search import Number
from twentyfour.arithmetic.taps import Tap
from twentyfour.learning import ideas
from twentyfour.learning.course import TopicName, route_by_idea
from twentyfour.learning.work import WHOLE_ANSWER
from twentyfour.locales import Phrase

AIM, PART, STEP = 1, 2, 3
_STAGES = {
    "solver.hint_first": STEP,
    "solver.hint_next": STEP,
    "solver.hint_answer": WHOLE_ANSWER,
}


class Hint(NamedTuple):
    stage: int
    text: Phrase


def solver_hints(cards: Sequence[int], taps: Sequence[Tap], puzzle: Puzzle) -> list[Hint]:
    """The solver's hints, each with its stage."""
    return [
        Hint(PART if "hint_aim" in text.key else _STAGES.get(text.key, AIM), text)
        for text in hints(cards, taps, puzzle)
    ]


def topic_hints(name: TopicName, cards: Sequence[int], taps: Sequence[Tap] = ()) -> list[Hint]:
    """What to aim for, which cards make a part of that, the next step, and the whole answer.

    Steps that have left the idea but can still make the target are helped along their own way.
    """
    if route := route_by_idea(name, cards, taps):
        aim = _aim(name, route)
        part = _to_take_away(route.moves) if name == "sums" else _part(name, route.moves)
    elif route := route_to_hint(cards, taps, STANDARD_PUZZLE):
        aim, part = (
            Phrase(
                "course.hint_other_way" if taps else "solver.hint_exists", {"target": STANDARD_PUZZLE.target}
            ),
            None,
        )
    else:
        return [Hint(AIM, hints(cards, taps)[0])]
    step = None
    if len(route.moves) > 1:
        step = Phrase("solver.hint_next" if taps else "solver.hint_first", {"step": _next(name, route.moves)})
    answer = Phrase(
        "solver.hint_answer", {"answer": written_by_idea(name, route.expr), "target": STANDARD_PUZZLE.target}
    )
    stages = {AIM: aim, PART: part, STEP: step, WHOLE_ANSWER: answer}
    return [Hint(stage, text) for stage, text in stages.items() if text]


def _aim(name: TopicName, route: Route) -> Phrase:
    if name == "sums":
        return Phrase("course.hint_sums")
    if name == "spare_pair":
        return Phrase("course.hint_spare", {"number": str(ideas.spare_pair(route.expr))})
    op, *sides = ideas.arrival(route.expr)
    a, b = (value(side) for side in sides)
    # As the topics say them: 3×8, and 21+3.
    if (op == "*" and a > b) or (op == "+" and a < b):
        a, b = b, a
    return aim_at(Move(op, a.as_integer_ratio(), b.as_integer_ratio(), (STANDARD_PUZZLE.target, 1), 2, 2))


def written_by_idea(name: TopicName, answer: Expr) -> str:
    """An answer written as its topic teaches it. A spare pair comes last, as in 3×8+(5−5)."""
    if name == "spare_pair" and not isinstance(answer, int) and ideas.ends_with_spare(answer):
        op, left, right = answer
        answer = (op, right, left) if value(left) < value(right) else answer
    return write_as_worked(answer)


def _part(name: TopicName, moves: Sequence[Move]) -> Phrase | None:
    """The side of the last step that is to be made first."""
    if len(moves) < 2:
        return None
    side = _first_side(name, moves)
    numbers = sorted((number for number, _ in _numbers(side)), key=lambda number: Fraction(*number))
    return Phrase("course.hint_part", {"number": said(side[-1].result), "cards": [*map(said, numbers)]})


def _next(name: TopicName, moves: Sequence[Move]) -> str:
    return written_move(_first_side(name, moves)[0])


def _first_side(name: TopicName, moves: Sequence[Move]) -> Sequence[Move]:
    left, right = _sides(moves)
    spare_right = name == "spare_pair" and moves[-1].left == moves[-1].result
    return (right or left) if spare_right else (left or right)


def _to_take_away(moves: Sequence[Move]) -> Phrase | None:
    if not moves:
        return None
    taken = [said(number) for number, sign in _numbers(moves) if sign < 0]
    return Phrase("course.hint_take_away", {"cards": taken}) if taken else Phrase("course.hint_add_all")


def _numbers(moves: Sequence[Move], sign: int = 1) -> Iterator[tuple[Number, int]]:
    """The numbers now on the table that these steps use. In a sum, the sign says which are taken away."""
    last, (left, right) = moves[-1], _sides(moves)
    right_sign = -sign if last.op == "-" else sign
    yield from _numbers(left, sign) if left else [(last.left, sign)]
    yield from _numbers(right, right_sign) if right else [(last.right, right_sign)]


def _sides(moves: Sequence[Move]) -> tuple[Sequence[Move], Sequence[Move]]:
    """The steps that make each side of the last."""
    split = moves[-1].left_cards - 1
    return moves[:split], moves[split:-1]
