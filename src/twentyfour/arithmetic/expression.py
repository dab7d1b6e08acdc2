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
    """The expression in ASCII, with only the brackets that the value needs."""
    return _write(expr, {"+": "", "-": "+-", "*": "+-", "/": "+-*/"})


def write_as_worked(expr: Expr) -> str:
    """The expression in ASCII, with brackets that keep the order of its steps: 3*(4*2), not 3*4*2."""
    return _write(expr, {"+": "+-", "-": "+-", "*": "+-*/", "/": "+-*/"})


def _write(expr: Expr, bracketed_after: dict[str, str]) -> str:
    if isinstance(expr, int):
        return str(expr)
    op, left, right = expr
    left_text, right_text = _write(left, bracketed_after), _write(right, bracketed_after)
    if not isinstance(left, int) and op in "*/" and left[0] in "+-":
        left_text = f"({left_text})"
    if not isinstance(right, int) and right[0] in bracketed_after[op]:
        right_text = f"({right_text})"
    return f"{left_text}{op}{right_text}"


def stays_whole(expr: Expr) -> bool:
    """Whether no step makes a fraction."""
    return isinstance(expr, int) or (all(map(stays_whole, expr[1:])) and value(expr).denominator == 1)


def steps(expr: Expr) -> list[Step]:
    """The operations, in the order that they are worked."""
    if isinstance(expr, int):
        return []
    op, left, right = expr
    return [*steps(left), *steps(right), Step(str(value(left)), op, str(value(right)), str(value(expr)))]
