"""Kinds of hand that a child or a teacher would recognise. Each is named by `solver.kind_<kind>`."""

from collections.abc import Sequence

from twentyfour.arithmetic.expression import steps
from twentyfour.arithmetic.solver import first_answer, needs_fractions

KINDS = (
    "sums", "three_eights", "four_sixes", "two_twelves", "product_plus", "product_minus",
    "division", "fractions", "none",
)  # fmt: skip


def kind(cards: Sequence[int]) -> str:
    answer = first_answer(cards)
    if answer is None:
        return "none"
    if needs_fractions(cards):
        return "fractions"
    worked = [step for step in steps(answer) if step.result not in (step.left, step.right)]
    if all(step.op in "+-" for step in worked):
        return "sums"
    last = worked[-1]
    if last.op == "*":
        return {2: "two_twelves", 3: "three_eights"}.get(min(int(last.left), int(last.right)), "four_sixes")
    return {"+": "product_plus", "-": "product_minus", "/": "division"}[last.op]
