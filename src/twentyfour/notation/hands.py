"""Reading a hand as people write it: "3 3 8 8", "T,T,4,4", "A♠ Q♥ 2♦ A♣", "Т В К 2"."""

import re

from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.locales import InputError

# Latin T is the ten, and Cyrillic Т (туз) is the ace. The second "а" is Cyrillic.
CARD_NAMES = {
    **dict.fromkeys(("a", "а", "т", "ace", "туз"), 1),
    "t": 10,
    **dict.fromkeys(("j", "в", "jack", "валет"), 11),
    **dict.fromkeys(("q", "д", "queen", "дама"), 12),
    **dict.fromkeys(("k", "к", "king", "король"), 13),
}

SUITS = "♠♥♦♣♤♡♢♧❤"
_ROUND_BRACKETS = str.maketrans("[]{}", "()()")
_PIECE = rf"[^\s,;、|()\"'“”«»{SUITS}]+"
# The "=" of a spreadsheet's ="3", and the goal in "3 3 8 8 = 24".
_NO_CARD = rf'=(?=")|^=|(?<=.)= *{STANDARD_PUZZLE.target} *$'
# A spreadsheet may write 8 as 8.0 or 8E+00, and a suit may follow as its letter.
_CARD = r"(\d{1,18})(?:\.0*)?[shdc]?|([ajqkt])[shdc]"


def read_hand(text: str, target: int = STANDARD_PUZZLE.target) -> list[int]:
    """The values of the cards, which may be followed by "=" and the target. Raises InputError."""
    hand, equals, goal = text.rpartition("=")
    cards = []
    for piece in pieces(hand if equals and goal.strip() == str(target) else text):
        card = read_card(piece)
        if card is None:
            raise InputError("files.not_a_card", text=piece if len(piece) <= 20 else f"{piece[:20]}…")
        cards.append(card)
    if not cards:
        raise InputError("files.no_cards")
    return cards


def pieces(text: str) -> list[str]:
    """The parts of a text that would each be a card."""
    if text.isascii() and text.replace(" ", "").isdigit():
        return text.split()
    if text.isascii() and text.isprintable():
        text = text.translate(_ROUND_BRACKETS)
    else:
        from twentyfour.notation.answers.characters import plain

        text = "".join(char if char.lower() == plain(char) else plain(char) for char in text)
    found = re.findall(_PIECE, re.sub(_NO_CARD, " ", text))
    if len(found) == 1 and re.fullmatch(r"\w{1,2}([-/]\w{1,2}){3,}", found[0]):
        return re.split("[-/]", found[0])
    if len(found) == 1 and not found[0].isdigit() and re.fullmatch(r"(?i)(10|[1-9ajqktтвдк]){4}", found[0]):
        return re.findall(r"10|.", found[0])
    return found


def taken_apart(digits: str, size: int) -> list[int] | None:
    """The one way, if there is just one, that 3388 or 101044 is so many cards of a deck."""
    ways: list[tuple[list[int], str]] = [([], digits)]
    for _ in range(size):
        ways = [
            ([*cards, rank], rest.removeprefix(str(rank)))
            for cards, rest in ways
            for rank in range(1, 14)
            if rest.startswith(str(rank))
        ]
    whole = [cards for cards, rest in ways if not rest]
    return whole[0] if len(whole) == 1 else None


def read_card(piece: str) -> int | None:
    if piece.isdecimal() and len(piece) <= 18:
        return int(piece)
    piece = piece.lower()
    if match := re.fullmatch(_CARD, piece):
        return int(match[1]) if match[1] else CARD_NAMES[match[2]]
    if re.fullmatch(r"\d(\.\d{1,9})?e\+0[0-3]", piece) and float(piece).is_integer():
        return int(float(piece))
    return CARD_NAMES.get(piece)
