"""What sets the four bots apart. docs/bots.md says how the numbers were chosen."""

from typing import NamedTuple


class Level(NamedTuple):
    # Seconds to take in the cards, then thinking time as a multiple of a practised player's.
    glance: float
    pace: float
    # The chances, on an ordinary layout, of never seeing the answer, and of believing a wrong one first.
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


LEVELS = {
    #             glance pace stuck slip patience step nerve guile guesswork
    "novice": Level(6.0, 5.5, 0.22, 0.120, 30.0, 1.6, 0.55, 0.0, 2.5),
    "casual": Level(3.0, 2.8, 0.09, 0.060, 26.0, 1.3, 0.50, 0.2, 1.2),
    "strong": Level(1.8, 1.4, 0.04, 0.030, 21.0, 1.1, 0.35, 0.5, 0.6),
    "expert": Level(1.0, 0.6, 0.01, 0.015, 16.0, 0.9, 0.25, 0.9, 0.3),
}
