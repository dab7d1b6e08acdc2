"""The cards on the cloth: face up, face down, or part of the way to an answer."""

from collections.abc import Sequence
from fractions import Fraction

from rich.text import Text

from twentyfour.arithmetic.expression import value
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.arithmetic.taps import Tap, merge
from twentyfour.cards import rank
from twentyfour.locales import rank_letter
from twentyfour.rules.state import Face
from twentyfour.terminal.drawing import WIDTH, backed, fit, plain

CLOTH = "#ffffff on #005f00"
INSIDE, PLACE = 11, 18
SUITS = {"S": "♠", "H": "♥", "C": "♣", "D": "♦"}
DIGITS = (
    "█▀█ ▀█  ▀▀█ ▀▀█ █ █ █▀▀ █▀▀ ▀▀█ █▀█ █▀█ ",
    "█ █  █  █▀▀  ▀█ ▀▀█ ▀▀█ █▀█   █ █▀█ ▀▀█ ",
    "▀▀▀ ▀▀▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀   ▀ ▀▀▀ ▀▀▀ ",
)


def felt(
    lang: str,
    faces: Sequence[Face],
    *,
    backs: int = STANDARD_PUZZLE.cards,
    taps: Sequence[Tap] = (),
    spent: bool = False,
    captions: Sequence[str] = (),
) -> list[Text]:
    """The cloth's eight lines. With no faces it shows so many `backs`; `spent` greys played cards."""
    cards = [_card(["▞" * INSIDE] * 5, "#afd7ff on #005f87")] * backs
    if faces:
        places = merge([face.value for face in faces], taps)
        cards = [[Text()] * 7] * len(faces)
        for at, part in places.items():
            cards[at] = _face(lang, faces[at], spent) if isinstance(part, int) else _result(value(part))
    lines = [*zip(*cards, strict=True), [fit(caption, PLACE - 1, "center") for caption in captions]]
    spread = (Text().join(fit(part, PLACE, "center") for part in line) for line in lines)
    return [backed(fit(line, WIDTH, "center"), CLOTH) for line in spread]


def _face(lang: str, face: Face, spent: bool) -> list[Text]:
    """A face-up card. The corners show the rank, and the middle what it counts for."""
    index = rank_letter(lang, rank(face.card)) + SUITS[face.card[-1]]
    ink = "#af0000" if face.card[-1] in "HD" else "#000000"
    inside = [index.ljust(INSIDE), *_large(face.value), index.rjust(INSIDE)]
    return _card(inside, f"{ink} on {'#bcbcbc' if spent else '#ffffff'}")


def _result(number: Fraction) -> list[Text]:
    if number.denominator > 1:
        middle = [str(number.numerator), "─────", str(number.denominator)]
    else:
        middle = _large(number.numerator) if 0 <= number < 1000 else ["", str(number), ""]
    return _card(["", *(line.replace("-", "−") for line in middle), ""], "#000000 on #ffd75f")


def _large(number: int) -> list[str]:
    return [" ".join(row[4 * int(digit) :][:3] for digit in str(number)) for row in DIGITS]


def _card(inside: Sequence[str], style: str) -> list[Text]:
    edge = "─" * INSIDE
    lines = [f"╭{edge}╮", *(f"│{line.center(INSIDE)}│" for line in inside), f"╰{edge}╯"]
    return [plain(line, style) for line in lines]
