"""An expression is a number, or an operator with two expressions: ("/", 8, ("-", 3, ("/", 8, 3)))."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple, TypeAlias

Expr: TypeAlias = int | tuple[str, "Expr", "Expr"]

OPERATORS: dict[str, Callable[[Fraction, Fraction], Fraction]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.truediv,
}


class Step(NamedTuple):
    """One operation, its numbers written exactly: "8", "-3" or "8/3"."""

    left: str
    op: str
    right: str
    result: str


def value(expr: Expr) -> Fraction:
    """The exact value. Raises ZeroDivisionError."""
    if isinstance(expr, int):
        return Fraction(expr)
    op, left, right = expr
    return OPERATORS[op](value(left), value(right))


def write(expr: Expr) -> str:
    """ASCII, with only the brackets that the value needs."""
    if isinstance(expr, int):
        return str(expr)
    op, left, right = expr
    bracket_left = "+-" if op in "*/" else ""
    bracket_right = {"+": "", "-": "+-", "*": "+-", "/": "+-*/"}[op]
    return f"{_operand(left, bracket_left)}{op}{_operand(right, bracket_right)}"


def _operand(expr: Expr, bracketed: str) -> str:
    return f"({write(expr)})" if not isinstance(expr, int) and expr[0] in bracketed else write(expr)


def steps(expr: Expr) -> list[Step]:
    """The operations, in the order that they are worked."""
    if isinstance(expr, int):
        return []
    op, left, right = expr
    return [*steps(left), *steps(right), Step(str(value(left)), op, str(value(right)), str(value(expr)))]
