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
    # The chance of following a slap with a bluff, and how much of a challenge is guesswork.
    nerve: float
    guesswork: float


LEVELS = {
    "novice": Level(6.0, 5.5, stuck=0.22, slip=0.12, patience=30, step=1.6, nerve=0.5, guesswork=2.5),
    "casual": Level(3.0, 2.8, stuck=0.09, slip=0.06, patience=26, step=1.3, nerve=0.4, guesswork=1.2),
    "strong": Level(1.8, 1.4, stuck=0.04, slip=0.03, patience=21, step=1.1, nerve=0.3, guesswork=0.6),
    "expert": Level(1.0, 0.6, stuck=0.01, slip=0.015, patience=16, step=0.9, nerve=0.25, guesswork=0.3),
}
