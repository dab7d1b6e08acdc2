"""Solves, as a server starts, the hands that its first visitors would otherwise wait for."""

from twentyfour.hands.choice import HandChoice, rating_hands
from twentyfour.learning.course import TOPICS, finding_hands
from twentyfour.slices import Sliced


def warming_caches() -> Sliced[None]:
    yield from rating_hands(HandChoice(highest=13))
    for topic in TOPICS:
        yield from finding_hands(topic)
