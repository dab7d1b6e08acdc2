"""Follows written steps through the cards, as if they were merged on the table."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr
from twentyfour.locales import Phrase
from twentyfour.notation.answers.parsing import Term
from twentyfour.notation.answers.steps import Chain, runs_on

# A value's numerator and denominator, which compare much faster than a Fraction. (0, 0) is no value.
_Ratio = tuple[int, int]


class _Signed(NamedTuple):
    """An expression, or its negative. An Expr has no leading minus, so the sign is carried beside it."""

    expr: Expr
    negative: bool = False


class Working:
    """The cards and results that are still to be used, and the numbers written that were neither."""

    def __init__(self, cards: Sequence[int]) -> None:
        self._free: list[tuple[_Ratio, _Signed]] = [((card, 1), _Signed(card)) for card in cards]
        # Every number that has been on the table. One that is missing was used up if it is here.
        self._seen = [ratio for ratio, _ in self._free]
        self._overused: list[Term] = []
        self._foreign: list[Term] = []

    def work(self, term: Term, *, run_on: bool = False) -> None:
        """Use up the term's numbers, and leave its result. A run-on step starts from the latest result."""
        if run_on:
            self._free.insert(0, self._free.pop())
        free = [ratio for ratio, _ in self._free]
        if term.op == "/" and all(_ratio(part) in free for part in term.parts):
            # A whole step of the form 8/3 divides, even if an earlier one gave the same fraction.
            built = _joined("/", self._build(term.parts[0]), self._build(term.parts[1]))
        else:
            built = self._build(term)
        self._free.append((_ratio(term), built))
        if term.op:
            self._seen.append(_ratio(term))

    def work_if_possible(self, term: Term) -> None:
        """Work a term if its numbers are left: in 4*6=24*1 with no 1 left, it only says the same again."""
        before = self._free[:], self._seen[:], self._overused[:], self._foreign[:]
        self.work(term, run_on=True)
        if (len(self._overused), len(self._foreign)) != (len(before[2]), len(before[3])):
            self._free, self._seen, self._overused, self._foreign = before

    def _build(self, term: Term) -> _Signed:
        # -4 and 8/3 can name a result, but 8/2 never names the card 4.
        if not term.op or (term.is_literal and term.value is not None and not _is_whole(term.value)):
            wanted = _ratio(term)
            for index, (ratio, built) in enumerate(self._free):
                if ratio == wanted:
                    del self._free[index]
                    return built
        if not term.op:
            (self._overused if _ratio(term) in self._seen else self._foreign).append(term)
            return _Signed(0)
        left = self._build(term.parts[0])
        if term.op == "negate":
            return _Signed(left.expr, not left.negative)
        return _joined(term.op, left, self._build(term.parts[1]))

    def results(self) -> list[Expr]:
        """What the steps have made, and not used up."""
        return [built.expr for _, built in self._free if not isinstance(built.expr, int)]

    def is_within_the_cards(self) -> bool:
        return not (self._overused or self._foreign)

    def fault(self) -> Phrase | None:
        """What keeps the steps so far from using each card once."""
        if foreign := list(dict.fromkeys(term.text.strip("()") for term in self._foreign)):
            key = "referee.not_a_card" if len(foreign) == 1 else "referee.not_cards"
            return Phrase(key, {"numbers": foreign})
        if self._overused:
            return Phrase("referee.overused", {"number": str(self._overused[0].value)})
        spare = self._free[:-1]
        if unused := [built.expr for _, built in spare if isinstance(built.expr, int)]:
            return _unused(unused)
        return Phrase("referee.left_over", {"number": _written(spare[0][0])}) if spare else None

    def expression(self) -> Expr:
        """The answer that the steps add up to, or its negative if only a leading minus could write it."""
        expr, negative = self._free[-1][1]
        opposite = _opposite(expr) if negative else None
        return expr if opposite is None else opposite


def follow(cards: list[int], chains: Sequence[Chain]) -> Working:
    working = Working(cards)
    for chain in chains:
        working.work(chain[0])
        for before, term in pairwise(chain):
            if runs_on(before, term) and term.value == before.value:
                working.work_if_possible(term)
            elif runs_on(before, term):
                working.work(term, run_on=True)
    return working


def alone(cards: list[int], term: Term) -> Working | None:
    """The working of a term that by itself uses each card once."""
    working = Working(cards)
    working.work(term)
    return None if working.fault() else working


def _ratio(term: Term) -> _Ratio:
    return (0, 0) if term.value is None else term.value.as_integer_ratio()


def _written(ratio: _Ratio) -> str:
    return str(ratio[0]) if ratio[1] == 1 else f"{ratio[0]}/{ratio[1]}"


def _unused(cards: list[int]) -> Phrase:
    if len(cards) == 1:
        return Phrase("referee.unused_card", {"card": cards[0]})
    if len(cards) == 2:
        return Phrase("referee.unused_pair", {"first": cards[0], "second": cards[1]})
    return Phrase("referee.unused_cards", {"cards": cards})


def _is_whole(value: Fraction) -> bool:
    return value.denominator == 1 and value >= 0


def _joined(op: str, left: _Signed, right: _Signed) -> _Signed:
    if op in "*/":
        return _Signed((op, left.expr, right.expr), left.negative != right.negative)
    subtracted = right.negative != (op == "-")
    if left.negative == subtracted:
        return _Signed(("+", left.expr, right.expr), subtracted)
    return _Signed(("-", left.expr, right.expr) if subtracted else ("-", right.expr, left.expr))


def _opposite(expr: Expr) -> Expr | None:
    """The negative, by turning a subtraction round. Whatever is below zero has one."""
    if isinstance(expr, int):
        return None
    op, left, right = expr
    if op == "-":
        return op, right, left
    if (turned := _opposite(left)) is not None:
        return ("-" if op == "+" else op), turned, right
    if (turned := _opposite(right)) is not None:
        return ("-", turned, left) if op == "+" else (op, left, turned)
    return None
