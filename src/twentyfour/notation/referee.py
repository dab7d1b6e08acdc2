"""The one judge of answers, tapped or typed. Text is parsed, never run, and arithmetic is exact."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice, pairwise
from typing import Literal

from twentyfour.arithmetic.expression import OPERATORS, Expr, steps
from twentyfour.arithmetic.expression import value as value_of
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle, puzzle_of
from twentyfour.locales import InputError, Phrase, say
from twentyfour.notation.answers import mends
from twentyfour.notation.answers.characters import Spelling, as_typed, respell
from twentyfour.notation.answers.parsing import Term, Unreadable
from twentyfour.notation.answers.steps import Chain, Reading, last_step, readings, runs_on, token_lists
from twentyfour.notation.answers.working import Working, alone, follow
from twentyfour.notation.hands import read_hand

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
# Of several readings of a text, the likeliest is the one that gets furthest.
_DOUBT = {"forbidden_operation": 5, "unreadable": 4, "wrong_step": 2, "wrong_cards": 1}


@dataclass(frozen=True, slots=True)
class Verdict:
    """The referee's judgement of an answer. It is true if the answer is correct.

    `position` is the index of the character that could not be read or is forbidden, or the text's length
    if it stops short. `value` is what the text comes to. `expression` is a correct answer, over the cards.
    `calls_no_solution` says that the text was the call "no solution". It has no value and no expression.
    """

    reason: Reason
    why: Phrase
    position: int | None = None
    value: Fraction | None = None
    expression: Expr | None = None
    calls_no_solution: bool = False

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


def check(
    cards: Sequence[int] | str,
    answer: str,
    *,
    courts_ten: bool = False,
    target: int = STANDARD_PUZZLE.target,
    operators: str = STANDARD_PUZZLE.operators,
) -> Verdict:
    """Judge an answer, or the call "no solution". With `courts_ten`, the letters J, Q and K mean 10.

    Bad cards, a bad target and bad operators raise InputError.
    """
    puzzle = puzzle_of(target, operators)
    return judge(_hand(cards, courts_ten, target), answer, puzzle, courts_ten=courts_ten)


def judge(
    cards: Sequence[int],
    answer: str,
    puzzle: Puzzle = STANDARD_PUZZLE,
    *,
    courts_ten: bool = False,
    as_first_released: bool = False,
) -> Verdict:
    """Do as `check` does, for cards and a puzzle that are known to be good.

    The first release stored answers without their verdicts. `as_first_released` gives them those again.
    """
    if len(answer) > LONGEST_ANSWER:
        return Verdict("too_long", Phrase("referee.too_long", {"limit": LONGEST_ANSWER}))
    hand = list(cards)
    if as_first_released:
        return _best(_verdicts(hand, answer, respell(as_typed(answer)), puzzle, courts_ten, mended=False))
    plain = mends.unwrapped(answer, cards, courts_ten)
    # One character can stand for many.
    if len(plain.text.rstrip()) > LONGEST_ANSWER:
        return _unreadable(answer, Unreadable("unreadable", plain.origins[LONGEST_ANSWER]))
    if mends.calls_no_solution(plain, cards, puzzle.target):
        return _call(cards, puzzle)
    spellings = [plain] if (other := mends.reworded(plain)).text == plain.text else [other, plain]
    verdicts = (
        v for each in spellings for v in _verdicts(hand, answer, each, puzzle, courts_ten, mended=True)
    )
    return _best(islice(verdicts, mends.most_readings(plain)))


def _best(verdicts: Iterator[Verdict]) -> Verdict:
    wrong = []
    for verdict in verdicts:
        if verdict:
            return verdict
        wrong.append(verdict)
    return min(wrong, key=_doubt)


def _doubt(verdict: Verdict) -> int:
    # A sign that only this puzzle bars was found in a text that could be read.
    return 3 if verdict.why.key == "referee.forbidden_sign" else _DOUBT.get(verdict.reason, 0)


def _call(cards: Sequence[int], puzzle: Puzzle) -> Verdict:
    from twentyfour.arithmetic.solver import solvable, validate

    validate(cards)
    params = {"target": puzzle.target}
    if not solvable(cards, puzzle):
        return Verdict("correct", Phrase("referee.none_exists", params), calls_no_solution=True)
    return Verdict("wrong_value", Phrase("referee.one_exists", params), calls_no_solution=True)


def _hand(cards: Sequence[int] | str, courts_ten: bool, target: int) -> list[int]:
    if isinstance(cards, str):
        return [10 if courts_ten and 10 < card <= 13 else card for card in read_hand(cards, target)]
    hand = list(cards or ())
    for card in hand:
        if not isinstance(card, int) or isinstance(card, bool) or card < 0:
            raise InputError("files.not_a_card", text=str(card))
    if not hand:
        raise InputError("files.no_cards")
    return hand


def _verdicts(
    cards: list[int], answer: str, spelling: Spelling, puzzle: Puzzle, courts_ten: bool, *, mended: bool
) -> Iterator[Verdict]:
    """A verdict for each way to read the text."""
    target = puzzle.target
    for tokens in token_lists(spelling, target, courts_ten=courts_ten):
        if forbidden := next((token for token in tokens if token.kind == "forbidden"), None):
            yield _forbidden(puzzle, forbidden.at)
            return
        doubt = None
        if mended:
            tokens, doubt = mends.regrouped(tokens, target)
        try:
            for reading in readings(tokens, len(answer)):
                verdict = _judge(cards, reading, target)
                if mended and verdict.reason == "wrong_cards":
                    whole = mends.whole_answer(cards, reading, target)
                    verdict = verdict if whole is None else _correct(whole, target)
                if doubt is None or verdict:
                    yield _within_the_signs(verdict, reading, puzzle)
                else:
                    yield _unreadable(answer, Unreadable("unreadable", doubt))
        except Unreadable as error:
            yield _unreadable(answer, error)


def _within_the_signs(verdict: Verdict, reading: Reading, puzzle: Puzzle) -> Verdict:
    """Refuse forbidden signs. A bare bracket multiplies, and a leading minus must stand for a subtraction."""
    if len(puzzle.operators) == len(OPERATORS) and puzzle.target >= 0:
        return verdict
    signs = sorted((part.at, part.op) for chain in reading for term in chain for part in _operations(term))
    barred = [at for at, op in signs if ("-" if op == "negate" else op) not in puzzle.operators]
    if barred:
        return _forbidden(puzzle, barred[0])
    # 8-(-3) adds, and no subtraction gives -(1+2).
    made, minus = verdict.expression, next((at for at, op in signs if op == "negate"), None)
    if made is None or minus is None:
        return verdict
    if value_of(made) == puzzle.target and all(step.op in puzzle.operators for step in steps(made)):
        return verdict
    return Verdict("forbidden_operation", Phrase("referee.leading_minus"), minus)


def _forbidden(puzzle: Puzzle, at: int) -> Verdict:
    if len(puzzle.operators) == len(OPERATORS):
        return Verdict("forbidden_operation", Phrase("referee.forbidden"), at)
    why = Phrase("referee.forbidden_sign", {"signs": " ".join(puzzle.operators)})
    return Verdict("forbidden_operation", why, at)


def _unreadable(answer: str, error: Unreadable) -> Verdict:
    if error.at == len(answer):
        why = Phrase("referee.empty" if error.key == "empty" else "referee.unfinished")
    else:
        char = answer[error.at]
        shown = char if char.isprintable() else f"U+{ord(char):04X}"
        why = Phrase(f"referee.{error.key}", {"character": shown})
    return Verdict("unreadable", why, error.at)


def _judge(cards: list[int], reading: Reading, target: int) -> Verdict:
    chains = [_result_last(chain) for chain in reading]
    if len(chains) > 1 and len(chains[-1]) == 1 and chains[-1][0].is_number:
        chains[-2:] = [chains[-2] + chains[-1]]
    value = last_step(chains[-1]).value
    working = follow(cards, chains)
    fault = working.fault()
    false_step = _false_step(chains, target)

    first = chains[0][0]
    if len(chains) == 1 and first.value != target and last_step(chains[0]) is first and alone(cards, first):
        # The whole answer came first, and nothing claimed after it changes what it makes.
        value, fault, false_step = first.value, None, None
    elif len(chains) == 1 and fault and all(term.is_number for term in chains[0][1:]):
        return Verdict("wrong_cards", fault, value=value)

    if false_step:
        return Verdict("wrong_step", false_step, value=value)
    if any(term.value is None for chain in chains for term in chain):
        return Verdict("division_by_zero", Phrase("referee.division_by_zero"))
    if fault:
        if not (explained := _explained(cards, chains, target) or _from_the_top(cards, chains, target)):
            return Verdict("wrong_cards", fault, value=value)
        working, value = explained, Fraction(target)
    if value != target:
        return Verdict("wrong_value", Phrase("referee.wrong_value", {"value": str(value)}), value=value)
    return _correct(working.expression(), target)


def _correct(expression: Expr, target: int) -> Verdict:
    why = Phrase("referee.correct", {"target": target})
    return Verdict("correct", why, value=Fraction(target), expression=expression)


def _result_last(chain: Chain) -> Chain:
    """Turn 24=6*4 and 4=8/2 round, but not 1.5=3/2."""
    first, last = chain[0], chain[-1]
    is_sum = not last.is_literal or (first.text.isdigit() and not last.is_number)
    return (*chain[1:], first) if first.is_number and is_sum else chain


def _false_step(chains: list[Chain], target: int) -> Phrase | None:
    number = 0
    for chain in chains:
        number += len(chain) == 1
        for before, term in pairwise(chain):
            number += before is chain[0] or not before.is_number
            if before.value is None or term.value is None:
                return None
            if term.value != before.value and not runs_on(before, term):
                return _correction(number, before, term, target)
    return None


def _correction(number: int, term: Term, claim: Term, target: int) -> Phrase:
    # "8/3 is 8/3" would teach nothing, nor would naming the target where a right answer is rewritten wrongly.
    if term.is_number or term.text == str(term.value) or (term.value == target and not claim.is_number):
        return Phrase("referee.unequal", {"step": number, "sum": term.text, "claim": claim.text})
    return Phrase("referee.wrong_step", {"step": number, "sum": term.text, "value": str(term.value)})


def _explained(cards: list[int], chains: list[Chain], target: int) -> Working | None:
    """The working of an answer that is written out whole, beside true steps that only explain it."""
    for index, chain in enumerate(chains):
        whole = next((t for t in chain if t.value == target and alone(cards, t)), None)
        if whole is None or last_step(chain).value != target:
            continue
        others = chains[:index] + chains[index + 1 :]
        on_the_way = {abs(part.value or 0) for part in _operations(whole)}
        if all(abs(other[-1].value or 0) in on_the_way for other in others) or (
            others[-1][-1].value == target and not follow(cards, others).fault()
        ):
            return alone(cards, whole)
    return None


def _from_the_top(cards: list[int], chains: list[Chain], target: int) -> Working | None:
    """The working of "24=21+3, where 21=3*7 and 3=8-5", which gives its last step first."""
    if last_step(chains[0]).value != target:
        return None
    workings = (follow(cards, order) for order in (chains[::-1], [*chains[1:], chains[0]]))
    return next((working for working in workings if not working.fault()), None)


def _operations(term: Term) -> list[Term]:
    found = [term]
    for part in found:
        found += part.parts
    return [part for part in found if part.op]
