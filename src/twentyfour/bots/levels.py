"""One scale of strength, and the bot at each step of it. docs/bots.md says how the numbers were chosen."""

from functools import cache
from typing import Annotated, Literal, NamedTuple

from msgspec import Meta

WEAKEST, STRONGEST = 1, 100
Strength = Annotated[int, Meta(ge=WEAKEST, le=STRONGEST)]
Band = Literal["novice", "casual", "strong", "expert"]

# The strength that each name stands for, in the middle of its band.
BANDS: dict[Band, int] = {"novice": 20, "casual": 40, "strong": 60, "expert": 80}


class Level(NamedTuple):
    # Seconds to take in the cards, then thinking time as a multiple of a practised player's.
    glance: float
    pace: float
    # The chances, on an ordinary hand, of never seeing the answer, and of believing a wrong one first.
    stuck: float
    slip: float
    # Typical seconds of fruitless thought before "no solution", and for one step of an answer.
    patience: float
    step: float
    # Bluff: the chances of following a slap with no answer, and of holding an answer back so that
    # its slap looks like a bluff; and how much of a challenge is guesswork.
    nerve: float
    guile: float
    guesswork: float


_MARKS = {
    #        glance pace stuck slip patience step nerve guile guesswork
    1: Level(10.0, 9.5, 0.38, 0.190, 34.0, 1.8, 0.60, 0.0, 4.0),
    20: Level(6.0, 5.5, 0.22, 0.120, 30.0, 1.6, 0.55, 0.0, 2.5),
    40: Level(3.0, 2.8, 0.09, 0.060, 26.0, 1.3, 0.50, 0.2, 1.2),
    60: Level(1.8, 1.4, 0.04, 0.030, 21.0, 1.1, 0.35, 0.5, 0.6),
    80: Level(1.0, 0.6, 0.01, 0.015, 16.0, 0.9, 0.25, 0.9, 0.3),
    100: Level(0.6, 0.3, 0.004, 0.008, 12.0, 0.6, 0.20, 0.95, 0.15),
}


@cache
def level_of(strength: int) -> Level:
    """A bot's traits. Between two marks, each step multiplies one by a factor, or adds to one from 0."""
    if strength in _MARKS:
        return _MARKS[strength]
    below, above = max(at for at in _MARKS if at < strength), min(at for at in _MARKS if at > strength)
    part = (strength - below) / (above - below)
    traits = zip(_MARKS[below], _MARKS[above], strict=True)
    return Level(*(low * (high / low) ** part if low else high * part for low, high in traits))


def band_of(strength: int) -> Band:
    """The band nearest to a strength. Halfway between two, it is the higher."""
    return min(reversed(BANDS), key=lambda band: abs(BANDS[band] - strength))
