"""Turns what a player offers into an attempt.

Text is read once, and its judgement is logged, so a better referee never changes an old game.
"""

from zlib import crc32

from msgspec import Struct

from twentyfour.arithmetic.expression import Expr, value, write
from twentyfour.arithmetic.solver import answer_index, solvable
from twentyfour.arithmetic.taps import Tap, merge, taps_for
from twentyfour.locales import InputError, Phrase
from twentyfour.notation import referee
from twentyfour.rules.actions import Refusal
from twentyfour.rules.state import Attempt, State, hand


class Judgement(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """What the referee made of a text. It is stored, so its fields stay."""

    # The text's CRC-32, so that an edited answer cannot pass on the verdict of another.
    of: int
    # A right answer, as steps that a replay checks by arithmetic alone.
    taps: tuple[Tap, ...] = ()
    # What is wrong with any other.
    fault: tuple[str, Phrase] | None = None


def read(state: State, text: str, *, as_first_released: bool = False) -> Judgement:
    """The referee's judgement. Raises Refusal for text that is not yet an answer, and may be corrected."""
    cards, courts_ten = hand(state), state.rules.deck == "courts10"
    verdict = referee.judge(
        cards, text, state.puzzle, courts_ten=courts_ten, as_first_released=as_first_released
    )
    if verdict.calls_no_solution:
        raise Refusal("refusal.call_typed")
    if verdict.reason in ("unreadable", "too_long"):
        raise Refusal(verdict.why.key, **verdict.why.params)
    if verdict.expression is None:
        return Judgement(_checksum(text), fault=(verdict.reason, verdict.why))
    return Judgement(_checksum(text), tuple(taps_for(cards, verdict.expression)))


def typed(state: State, at: int, text: str, judgement: Judgement, ms: int) -> Attempt:
    if judgement.of != _checksum(text):
        raise Refusal("refusal.bad_verdict")
    if judgement.fault:
        reason, why = judgement.fault
        # Others will read it, so direction marks and control characters stay behind.
        return Attempt(at, reason, False, why, "".join(filter(str.isprintable, " ".join(text.split()))), ms)
    whole = built(state, judgement.taps)
    if whole is None or value(whole) != state.puzzle.target:
        raise Refusal("refusal.bad_verdict")
    return tapped(state, at, whole, ms)


def built(state: State, taps: tuple[Tap, ...]) -> Expr | None:
    """What the taps make, once they have used every card. Raises Refusal if they cannot be made."""
    if any(op not in state.puzzle.operators for _, op, _ in taps):
        raise Refusal("refusal.bad_step")
    try:
        first, *rest = merge(hand(state), taps).values()
    except InputError as error:
        raise Refusal(error.phrase.key) from None
    return None if rest else first


def tapped(state: State, at: int, whole: Expr, ms: int) -> Attempt:
    made, puzzle = value(whole), state.puzzle
    if made != puzzle.target:
        why = Phrase("referee.wrong_value", {"value": str(made)})
        return Attempt(at, "wrong_value", False, why, write(whole), ms)
    why = Phrase("referee.correct", {"target": puzzle.target})
    return Attempt(at, "correct", True, why, write(whole), ms, answer_index(hand(state), whole, puzzle))


def called(at: int, cards: list[int], state: State, ms: int) -> Attempt:
    """A call of "no solution"."""
    reason = "one_exists" if solvable(cards, state.puzzle) else "none_exists"
    return Attempt(at, reason, reason == "none_exists", Phrase(f"story.call_{reason}"), ms=ms)


def no_answer(at: int, reason: str, ms: int) -> Attempt:
    return Attempt(at, reason, False, Phrase(f"story.{reason}", {"player": at}), ms=ms)


def _checksum(text: str) -> int:
    return crc32(text.encode("utf-8", "replace"))
