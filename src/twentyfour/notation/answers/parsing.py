"""Parses one stretch of arithmetic. Nothing here recurses, so brackets may go to any depth."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.expression import OPERATORS
from twentyfour.notation.answers.tokens import OPERAND_START, Token

_BINDING = {"(": 0, "+": 1, "-": 1, "*": 2, "/": 2, "negate": 3}


class Term(NamedTuple):
    """A number (`op` is ""), or an operation on its `parts`. `value` is None after a division by zero."""

    op: str
    parts: tuple["Term", ...]
    value: Fraction | None
    text: str
    at: int = 0  # where an operation's sign stands

    @property
    def is_number(self) -> bool:
        return not self.op or (self.op == "negate" and not self.parts[0].op)

    @property
    def is_literal(self) -> bool:
        """Whether a result could be written so: 6, -4, 0.2, 8/3 or -8/3."""
        term = self.parts[0] if self.op == "negate" else self
        return self.is_number or (term.op == "/" and all(part.is_number for part in term.parts))


class Unreadable(Exception):
    def __init__(self, key: str, at: int) -> None:
        self.key, self.at = key, at


def parse(tokens: Sequence[Token], end: int) -> Term:
    """The term that the tokens make. `end` is where the text goes on after them. Raises Unreadable."""
    terms: list[Term] = []
    waiting: list[tuple[str, int]] = []
    opened: list[int] = []

    def work_down_to(binding: int) -> None:
        while waiting and _BINDING[waiting[-1][0]] >= binding:
            _apply(*waiting.pop(), terms)

    index, wants_operand = 0, True
    while index < len(tokens):
        token = tokens[index]
        kind = "/" if token.kind == "、" else token.kind
        previous = tokens[index - 1].kind if index else "("
        if not wants_operand:
            implied = kind == "(" or (kind in OPERAND_START and previous == ")")
            if implied or kind in OPERATORS:
                op = "*" if implied else kind
                work_down_to(_BINDING[op])
                waiting.append((op, token.at))
                wants_operand = True
                if implied:
                    continue
            elif kind == ")" and opened:
                work_down_to(1)
                waiting.pop()
                opened.pop()
                terms[-1] = terms[-1]._replace(text=f"({terms[-1].text})")
            else:
                key = "unopened" if kind == ")" else "sign_missing" if kind in OPERAND_START else "unreadable"
                raise Unreadable(key, token.at)
        elif kind == "(":
            waiting.append(("(", token.at))
            opened.append(token.at)
        elif kind == "-" and not (waiting and waiting[-1][0] == "negate"):
            waiting.append(("negate", token.at))
        elif kind in ("number", "fraction", ","):
            term, index = _number(tokens, index)
            terms.append(term)
            wants_operand = False
            continue
        elif kind != "+" or previous != "(":
            raise Unreadable("number_missing" if kind in OPERATORS or kind == ")" else "unreadable", token.at)
        index += 1
    if wants_operand:
        raise Unreadable("number_missing", end)
    if opened:
        raise Unreadable("unclosed", opened[-1])
    work_down_to(1)
    return terms[0]


def _apply(op: str, at: int, terms: list[Term]) -> None:
    right = terms.pop()
    if op == "negate":
        terms.append(Term(op, (right,), None if right.value is None else -right.value, f"-{right.text}", at))
        return
    left = terms.pop()
    if left.value is None or right.value is None or (op == "/" and not right.value):
        value = None
    else:
        value = OPERATORS[op](left.value, right.value)
    terms.append(Term(op, (left, right), value, f"{left.text}{op}{right.text}", at))


def _number(tokens: Sequence[Token], start: int) -> tuple[Term, int]:
    """The number that starts here, and where it ends: 8, ⅓, 2⅔, 4.8, .2, or 2.(6) with its repeating part."""
    ahead = tokens[start : start + 6]
    kinds, texts = [token.kind for token in ahead], [token.text for token in ahead]
    if kinds[0] == "fraction":
        return Term("", (), Fraction(texts[0]), f"({texts[0]})"), start + 1
    if kinds[:2] == ["number", "fraction"]:
        mixed = int(texts[0]) + Fraction(texts[1])
        return Term("", (), mixed, f"({mixed})"), start + 2
    if "," not in kinds[:2]:
        return Term("", (), Fraction(int(texts[0])), texts[0]), start + 1
    point = kinds.index(",")
    size = point + 1
    decimals = texts[size] if kinds[size : size + 1] == ["number"] else ""
    size += bool(decimals)
    value = Fraction(int("".join(texts[:point]) + decimals or "0"), 10 ** len(decimals))
    if kinds[size : size + 3] == ["(", "number", ")"] and not ahead[size].spaced:
        period = texts[size + 1]
        value += Fraction(int(period), 10 ** len(decimals) * (10 ** len(period) - 1))
        size += 3
    elif not decimals:
        raise Unreadable("unreadable", ahead[point].at)
    return Term("", (), value, "".join(texts[:size])), start + size
