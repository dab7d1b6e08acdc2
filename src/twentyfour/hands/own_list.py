"""A teacher's own list of hands, from a file or from pasted text."""

from collections.abc import Sequence

from msgspec import Struct

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import MOST_HANDS, Hand, values
from twentyfour.locales import InputError, Phrase
from twentyfour.notation.hand_lists import TitleLine, read_rows
from twentyfour.notation.lists.sheets import Source

MOST_LEFT_OUT = 200


class LeftOut(Struct, frozen=True):
    line: int
    why: Phrase
    text: str


class OwnList(Struct, frozen=True):
    hands: list[Hand]
    left_out: list[LeftOut]
    titles: list[TitleLine]


def read_own_list(source: Source, courts_ten: bool, puzzle: Puzzle = STANDARD_PUZZLE) -> OwnList:
    """Read a list, leaving out and naming bad and repeated rows. Raises InputError if it is of no use."""
    own = OwnList([], [], [])
    line_of: dict[Hand, int] = {}
    for row in read_rows(source, puzzle, from_a_deck=True):
        if isinstance(row, TitleLine):
            own.titles.append(row)
            continue
        try:
            if row.problem:
                raise InputError(row.problem.key, **row.problem.params)
            if row.target not in (None, puzzle.target):
                raise InputError("files.other_target", given=row.target, target=puzzle.target)
            hand = as_layout(row.cards, puzzle)
            if (worth := values(hand, courts_ten)) in line_of:
                raise InputError("worksheet.repeated", line=line_of[worth])
            line_of[worth] = row.line
            own.hands.append(hand)
        except InputError as error:
            own.left_out.append(LeftOut(row.line, error.phrase, row.text))
        if len(own.hands) > MOST_HANDS:
            raise InputError("worksheet.list_too_long", most=MOST_HANDS, line=row.line)
        if len(own.left_out) > MOST_LEFT_OUT:
            raise InputError("worksheet.not_a_list", most=MOST_LEFT_OUT, line=own.left_out[0].line)
    return own


def as_layout(cards: Sequence[int], puzzle: Puzzle = STANDARD_PUZZLE) -> Hand:
    """The cards as a hand. Raises InputError unless they are of a deck, and as many as the puzzle takes."""
    if len(cards) != puzzle.cards:
        if puzzle.cards == 4:  # A reason that clients know.
            raise InputError("worksheet.not_four", given=len(cards))
        raise InputError("worksheet.wrong_size", count=puzzle.cards, given=len(cards))
    for card in cards:
        if not 1 <= card <= 13:
            raise InputError("worksheet.not_a_rank", given=card)
    return tuple(cards)
