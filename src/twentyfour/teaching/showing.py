"""A hand's answers as a class is shown them: its pupils' own first, each with its steps and its idea."""

from collections import Counter
from collections.abc import Sequence

from msgspec import Struct

from twentyfour.arithmetic.expression import Expr, Step, steps, value, write
from twentyfour.arithmetic.hints import aim_at
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.arithmetic.solver import answer_index, answers
from twentyfour.arithmetic.solving.ease import Move
from twentyfour.arithmetic.taps import Tap, taps_for
from twentyfour.learning import ideas
from twentyfour.learning.course import TOPICS, TopicName
from twentyfour.locales import Phrase

# An answer may follow several ideas. The first of these says most about it.
_IDEAS: tuple[TopicName, ...] = (
    "fractions", "spare_pair", "sums", "three_eights", "four_sixes", "two_twelves", "near", "division",
)  # fmt: skip
# The course's words for dividing name these numbers.
_DIVIDENDS = (48, 72, 96)
_LAST_WORDS = {"+": "add_on", "-": "take_away", "*": "multiply", "/": "divide"}


class ShownAnswer(Struct, frozen=True):
    text: str
    finders: int
    idea: Phrase
    taps: list[Tap]
    # For each tap, the key of what is said.
    words: list[str]


def shown_answers(
    cards: Sequence[int], puzzle: Puzzle, finders: Sequence[int], given: Expr | None
) -> list[ShownAnswer]:
    """Every answer, most found first. `finders` is in the solver's order, and `given` keeps its steps."""
    every, counts = list(answers(cards, puzzle)), Counter(dict(enumerate(finders)))
    if given is not None:
        at = answer_index(cards, given, puzzle)
        every[at], counts[at] = given, max(counts[at], 1)
    shown = [
        ShownAnswer(write(one), counts[at], _idea(one, puzzle), taps_for(cards, one), _words(one))
        for at, one in enumerate(every)
    ]
    return sorted(shown, key=lambda one: -one.finders)


def _idea(answer: Expr, puzzle: Puzzle) -> Phrase:
    """The idea behind an answer: the course's, where it has one, or else the step to aim for."""
    op, left, right = ideas.arrival(answer)
    for name in _IDEAS if puzzle == STANDARD_PUZZLE else ():
        if TOPICS[name].idea(answer) and (name != "division" or value(left) in _DIVIDENDS):
            return Phrase(f"course.idea_{name}")
    numbers = [value(one).as_integer_ratio() for one in (left, right, answer)]
    return aim_at(Move(op, numbers[0], numbers[1], numbers[2], len(steps(left)) + 1, len(steps(right)) + 1))


def _words(answer: Expr) -> list[str]:
    *before, last = steps(answer)

    def word(step: Step) -> str:
        return "early" if step.result == last.result else "fraction" if "/" in step.result else "make"

    ending = "same" if last.result in (last.left, last.right) else _LAST_WORDS[last.op]
    return [f"course.step_{one}" for one in (*map(word, before), ending)]
