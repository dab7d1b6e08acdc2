"""What is asked of a hand."""

from typing import NamedTuple

from twentyfour.locales import InputError

SIGNS = "+-*/"
# The solver and the referee take up to so many numbers. Hands that are dealt have one of these sizes.
MOST_NUMBERS = 6
HAND_SIZES = (3, 4)
# Signs as schools write them. Spaces and commas between them mean nothing.
_AS_ASCII = str.maketrans("＋−–－×·⋅xX＊÷:／", "+---******///", " ,")


class Puzzle(NamedTuple):
    """Make the target from so many cards, each used once, with these signs."""

    target: int = 24
    cards: int = 4
    operators: str = SIGNS


# The rule sheet's, which is the default everywhere.
STANDARD_PUZZLE = Puzzle()


def puzzle_of(
    target: int = STANDARD_PUZZLE.target,
    operators: str = STANDARD_PUZZLE.operators,
    cards: int = STANDARD_PUZZLE.cards,
) -> Puzzle:
    """A puzzle from someone's input, with its signs in ASCII and in one order. Raises InputError."""
    if not is_whole(target):
        raise InputError("solver.bad_target", given=shown(target))
    if not is_whole(cards) or not 1 <= cards <= MOST_NUMBERS:
        raise InputError("solver.hand_size", most=MOST_NUMBERS, given=shown(cards))
    signs = set(operators.translate(_AS_ASCII)) if isinstance(operators, str) else set()
    if not signs or not signs <= set(SIGNS):
        raise InputError("solver.bad_operators", given=shown(operators))
    return Puzzle(target, cards, "".join(sign for sign in SIGNS if sign in signs))


def is_whole(number: object) -> bool:
    return isinstance(number, int) and not isinstance(number, bool)


def shown(given: object) -> str:
    """Bad input, cut short for an error message."""
    try:
        written = repr(given)
    except ValueError:  # Python will not write out a number of thousands of digits.
        return "…"
    return written if len(written) <= 30 else f"{written[:29]}…"
