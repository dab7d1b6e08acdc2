"""The one judge of answers, tapped or typed. Text is parsed, never run, and arithmetic is exact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Literal

from twentyfour.arithmetic.expression import Expr
from twentyfour.arithmetic.hands import read_hand
from twentyfour.arithmetic.typed.characters import respell
from twentyfour.arithmetic.typed.steps import Chain, Reading, readings, runs_on, token_lists
from twentyfour.arithmetic.typed.terms import Term, Unreadable
from twentyfour.arithmetic.typed.working import Working
from twentyfour.locales import InputError, Phrase, say

Reason = Literal[
    "correct",
    "wrong_value",
    "wrong_cards",
    "wrong_step",
    "division_by_zero",
    "forbidden_operation",
    "unreadable",
    "too_long",
]

LONGEST_ANSWER = 500
_TARGET = 24
# Of several readings of a text, the likeliest is the one that gets furthest.
_DOUBT = {"forbidden_operation": 4, "unreadable": 3, "wrong_step": 2, "wrong_cards": 1}


@dataclass(frozen=True, slots=True)
class Verdict:
    """True if the answer is correct.

    `position` is the index of the character that could not be read or is forbidden, or the text's length
    if it stops short. `value` is what the text comes to. `expression` is a correct answer, over the cards.
    """

    reason: Reason
    why: Phrase
    position: int | None = None
    value: Fraction | None = None
    expression: Expr | None = None

    @property
    def correct(self) -> bool:
        return self.reason == "correct"

    def __bool__(self) -> bool:
        return self.correct

    def __hash__(self) -> int:
        return hash((self.reason, self.position, self.value, self.expression))

    @property
    def message(self) -> str:
        return self.message_in("en")

    def message_in(self, lang: str) -> str:
        return say(lang, self.why, you=True)


def check(cards: Sequence[int] | str, answer: str, *, courts_ten: bool = False) -> Verdict:
    """Judge an answer. With `courts_ten`, the letters J, Q and K mean 10. Bad cards raise InputError."""
    hand = _hand(cards, courts_ten)
    if len(answer) > LONGEST_ANSWER:
        return Verdict("too_long", Phrase("referee.too_long", {"limit": LONGEST_ANSWER}))
    verdicts = []
    for verdict in _verdicts(hand, answer, courts_ten):
        if verdict:
            return verdict
        verdicts.append(verdict)
    return min(verdicts, key=lambda verdict: _DOUBT.get(verdict.reason, 0))


def _hand(cards: Sequence[int] | str, courts_ten: bool) -> list[int]:
    if isinstance(cards, str):
        return [10 if courts_ten and 10 < card <= 13 else card for card in read_hand(cards)]
    hand = list(cards or ())
    for card in hand:
        if not isinstance(card, int) or isinstance(card, bool) or card < 0:
            raise InputError("files.not_a_card", text=str(card))
    if not hand:
        raise InputError("files.no_cards")
    return hand


def _verdicts(cards: list[int], answer: str, courts_ten: bool) -> Iterator[Verdict]:
    """One for each way to read the text."""
    for tokens in token_lists(respell(answer), courts_ten=courts_ten):
        if forbidden := next((token for token in tokens if token.kind == "forbidden"), None):
            yield Verdict("forbidden_operation", Phrase("referee.forbidden"), forbidden.at)
            return
        try:
            for reading in readings(tokens, len(answer)):
                yield _judge(cards, reading)
        except Unreadable as error:
            yield _unreadable(answer, error)


def _unreadable(answer: str, error: Unreadable) -> Verdict:
    if error.at == len(answer):
        why = Phrase("referee.empty" if error.key == "empty" else "referee.unfinished")
    else:
        char = answer[error.at]
        shown = char if char.isprintable() else f"U+{ord(char):04X}"
        why = Phrase(f"referee.{error.key}", {"character": shown})
    return Verdict("unreadable", why, error.at)


def _judge(cards: list[int], reading: Reading) -> Verdict:
    chains = [_result_last(chain) for chain in reading]
    if len(chains) > 1 and len(chains[-1]) == 1 and chains[-1][0].is_number:
        chains[-2:] = [chains[-2] + chains[-1]]
    value = _last_step(chains[-1]).value
    working = _follow(cards, chains)
    fault = working.fault()
    false_step = _false_step(chains)

    first = chains[0][0]
    if (
        len(chains) == 1
        and first.value != _TARGET
        and _last_step(chains[0]) is first
        and _alone(cards, first)
    ):
        # The whole answer came first, and nothing claimed after it changes what it makes.
        value, fault, false_step = first.value, None, None
    elif len(chains) == 1 and fault and all(term.is_number for term in chains[0][1:]):
        return Verdict("wrong_cards", fault, value=value)

    if false_step:
        return Verdict("wrong_step", false_step, value=value)
    if any(term.value is None for chain in chains for term in chain):
        return Verdict("division_by_zero", Phrase("referee.division_by_zero"))
    if fault:
        if not (explained := _explained(cards, chains) or _from_the_top(cards, chains)):
            return Verdict("wrong_cards", fault, value=value)
        working, value = explained, Fraction(_TARGET)
    if value != _TARGET:
        return Verdict("wrong_value", Phrase("referee.wrong_value", {"value": str(value)}), value=value)
    return Verdict("correct", Phrase("referee.correct"), value=value, expression=working.expression())


def _result_last(chain: Chain) -> Chain:
    """Turn 24=6*4 and 4=8/2 round, but not 1.5=3/2."""
    first, last = chain[0], chain[-1]
    is_sum = not last.is_literal or (first.text.isdigit() and not last.is_number)
    return (*chain[1:], first) if first.is_number and is_sum else chain


def _last_step(chain: Chain) -> Term:
    later = [term for before, term in pairwise(chain) if runs_on(before, term)]
    return later[-1] if later else chain[0]


def _false_step(chains: list[Chain]) -> Phrase | None:
    number = 0
    for chain in chains:
        number += len(chain) == 1
        for before, term in pairwise(chain):
            number += before is chain[0] or not before.is_number
            if before.value is None or term.value is None:
                return None
            if term.value != before.value and not runs_on(before, term):
                return _correction(number, before, term)
    return None


def _correction(number: int, term: Term, claim: Term) -> Phrase:
    # "8/3 is 8/3" would teach nothing, nor would "is 24" where a right answer is rewritten wrongly.
    if term.is_number or term.text == str(term.value) or (term.value == _TARGET and not claim.is_number):
        return Phrase("referee.unequal", {"step": number, "sum": term.text, "claim": claim.text})
    return Phrase("referee.wrong_step", {"step": number, "sum": term.text, "value": str(term.value)})


def _follow(cards: list[int], chains: list[Chain]) -> Working:
    working = Working(cards)
    for chain in chains:
        working.work(chain[0])
        for before, term in pairwise(chain):
            if runs_on(before, term) and term.value == before.value:
                working.work_if_possible(term)
            elif runs_on(before, term):
                working.work(term, run_on=True)
    return working


def _alone(cards: list[int], term: Term) -> Working | None:
    """The working of a term that by itself uses each card once."""
    working = Working(cards)
    working.work(term)
    return None if working.fault() else working


def _explained(cards: list[int], chains: list[Chain]) -> Working | None:
    """The working of an answer that is written out whole, beside true steps that only explain it."""
    for index, chain in enumerate(chains):
        whole = next((t for t in chain if t.value == _TARGET and _alone(cards, t)), None)
        if whole is None or _last_step(chain).value != _TARGET:
            continue
        others = chains[:index] + chains[index + 1 :]
        on_the_way = {abs(value) for value in _values_within(whole)}
        if all(abs(other[-1].value or 0) in on_the_way for other in others) or (
            others[-1][-1].value == _TARGET and not _follow(cards, others).fault()
        ):
            return _alone(cards, whole)
    return None


def _from_the_top(cards: list[int], chains: list[Chain]) -> Working | None:
    """The working of "24=21+3, where 21=3*7 and 3=8-5", which gives its last step first."""
    if _last_step(chains[0]).value != _TARGET:
        return None
    workings = (_follow(cards, order) for order in (chains[::-1], [*chains[1:], chains[0]]))
    return next((working for working in workings if not working.fault()), None)


def _values_within(term: Term) -> Iterator[Fraction]:
    if term.op and term.value is not None:
        yield term.value
        for part in term.parts:
            yield from _values_within(part)
