"""Follows written steps through the cards, as if they were merged on the table."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from twentyfour.arithmetic.expression import Expr
from twentyfour.arithmetic.typed.terms import Term
from twentyfour.locales import Phrase


class _Signed(NamedTuple):
    """An expression, or its negative. An Expr has no leading minus, so the sign is carried beside it."""

    expr: Expr
    negative: bool = False


class Working:
    """The cards and results that are still to be used, and the numbers written that were neither."""

    def __init__(self, cards: Sequence[int]) -> None:
        self._cards = cards
        self._free: list[tuple[Fraction | int | None, _Signed]] = [(card, _Signed(card)) for card in cards]
        self._results: list[Fraction | None] = []
        self._strangers: list[Term] = []

    def work(self, term: Term, *, run_on: bool = False) -> None:
        """Use up the term's numbers, and leave its result. A run-on step starts from the latest result."""
        if run_on:
            self._free.insert(0, self._free.pop())
        free = [value for value, _ in self._free]
        if term.op == "/" and all(part.value in free for part in term.parts):
            # A whole step of the form 8/3 divides, even if an earlier one gave the same fraction.
            built = _joined("/", self._build(term.parts[0]), self._build(term.parts[1]))
        else:
            built = self._build(term)
        self._free.append((term.value, built))
        if term.op:
            self._results.append(term.value)

    def work_if_possible(self, term: Term) -> None:
        """In 4*6=24*1 the second term is a step if a 1 is left, and otherwise only says the same again."""
        before = self._free[:], self._results[:], self._strangers[:]
        self.work(term, run_on=True)
        if self._strangers != before[2]:
            self._free, self._results, self._strangers = before

    def _build(self, term: Term) -> _Signed:
        # -4 and 8/3 can name a result, but 8/2 never names the card 4.
        if not term.op or (term.is_literal and term.value is not None and not _is_whole(term.value)):
            for index, (value, built) in enumerate(self._free):
                if value == term.value:
                    del self._free[index]
                    return built
        if not term.op:
            self._strangers.append(term)
            return _Signed(0)
        left = self._build(term.parts[0])
        if term.op == "negate":
            return _Signed(left.expr, not left.negative)
        return _joined(term.op, left, self._build(term.parts[1]))

    def fault(self) -> Phrase | None:
        """What keeps the steps so far from using each card once."""
        known = [*self._cards, *self._results]
        foreign = list(dict.fromkeys(t.text.strip("()") for t in self._strangers if t.value not in known))
        if foreign:
            key = "referee.not_a_card" if len(foreign) == 1 else "referee.not_cards"
            return Phrase(key, {"numbers": foreign})
        if self._strangers:
            return Phrase("referee.overused", {"number": str(self._strangers[0].value)})
        spare = self._free[:-1]
        if unused := [built.expr for _, built in spare if isinstance(built.expr, int)]:
            return _unused(unused)
        return Phrase("referee.left_over", {"number": str(spare[0][0])}) if spare else None

    def expression(self) -> Expr:
        """The answer that the steps add up to. Its value must be positive."""
        expr, negative = self._free[-1][1]
        opposite = _opposite(expr) if negative else None
        return expr if opposite is None else opposite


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
