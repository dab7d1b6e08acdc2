"""A puzzle as the short text that a link or the store holds, such as "10,3,+-"."""

import re
from collections.abc import Sized
from functools import lru_cache

from twentyfour.arithmetic.puzzle import Puzzle, shown
from twentyfour.hands.choice import puzzle_to_deal
from twentyfour.locales import InputError


def puzzle_text(puzzle: Puzzle) -> str:
    return ",".join(map(str, puzzle))


@lru_cache(maxsize=64)
def read_puzzle(text: str) -> Puzzle:
    """The puzzle in a text. A plus that was typed into a link arrives as a space. Raises InputError."""
    parts = re.fullmatch(r"([0-9]{1,9}),([0-9]),([-+*/ ]{1,4})", text)
    if not parts:
        raise InputError("learn.bad_puzzle", given=shown(text))
    return puzzle_to_deal(Puzzle(int(parts[1]), int(parts[2]), parts[3].replace(" ", "+")))


def puzzle_for(cards: Sized, asked: Puzzle) -> Puzzle:
    """The puzzle with its signs in order. Raises InputError unless it can be asked of these cards."""
    puzzle = puzzle_to_deal(asked)
    if len(cards) != puzzle.cards:
        raise InputError("worksheet.wrong_size", count=puzzle.cards, given=len(cards))
    return puzzle
