"""A teacher's own list of hands, from a file or from pasted text."""

from collections.abc import Sequence
from typing import IO

from msgspec import Struct

from twentyfour.arithmetic.hand_files import read_rows
from twentyfour.locales import InputError, Phrase
from twentyfour.practice.choice import MOST_HANDS, Hand, values

MOST_LEFT_OUT = 200


class LeftOut(Struct, frozen=True):
    line: int
    why: Phrase


class OwnList(Struct, frozen=True):
    hands: list[Hand]
    left_out: list[LeftOut]


def read_own_list(file: IO[bytes], courts_ten: bool) -> OwnList:
    """Bad and repeated rows are left out, and named. Raises InputError for a list that is of no use."""
    own = OwnList([], [])
    line_of: dict[Hand, int] = {}
    for row in read_rows(file):
        try:
            if row.problem:
                raise InputError(row.problem.key, **row.problem.params)
            hand = as_layout(row.cards)
            first = line_of.setdefault(values(hand, courts_ten), row.line)
            if first != row.line:
                raise InputError("worksheet.repeated", line=first)
            own.hands.append(hand)
        except InputError as error:
            own.left_out.append(LeftOut(row.line, error.phrase))
        if len(own.hands) > MOST_HANDS:
            raise InputError("worksheet.list_too_long", most=MOST_HANDS, line=row.line)
        if len(own.left_out) > MOST_LEFT_OUT:
            raise InputError("worksheet.not_a_list", most=MOST_LEFT_OUT, line=own.left_out[0].line)
    return own


def as_layout(cards: Sequence[int]) -> Hand:
    """Raises InputError unless these are four cards of a deck."""
    if len(cards) != 4:
        raise InputError("worksheet.not_four", given=len(cards))
    for card in cards:
        if not 1 <= card <= 13:
            raise InputError("worksheet.not_a_rank", given=card)
    a, b, c, d = cards
    return a, b, c, d
