"""The odds of an even game, which everyone can see. people/odds.py chooses them."""

from collections.abc import Callable, Sequence
from math import inf
from typing import Annotated, Literal

from msgspec import Meta, Struct

from twentyfour.arithmetic.difficulty import difficulty
from twentyfour.cards import Card, Deck, value

Cards = tuple[Card, ...]
# Hands as they come, easier ones, or the easiest.
Ease = Literal[0, 1, 2]

MOST_PLAYERS = 4
LONGEST_WAIT = 20
# The difficulty of the hardest hand at each ease.
HARDEST = (1.0, 0.5, 0.15)
# So many hands are looked at for one that is easy enough. Failing that, the easiest of them is played.
TRIES = 150


class Terms(Struct, frozen=True, forbid_unknown_fields=True):
    """One seat's part of the odds. They are stored, so their fields stay."""

    # Seconds of each hand before it may slap or say "no solution": the others' head start.
    wait: Annotated[int, Meta(ge=0, le=LONGEST_WAIT)] = 0
    # Its pile at the start, where there are piles.
    cards: int = 0
    # Seconds added to its clock for an answer.
    extra: Annotated[int, Meta(ge=0, le=60)] = 0


class Odds(Struct, frozen=True, forbid_unknown_fields=True):
    seats: tuple[Terms, ...]
    ease: Ease = 0

    def terms(self, at: int) -> Terms:
        """A seat's part of the odds. A latecomer has nobody's advantage."""
        return self.seats[at] if at < len(self.seats) else Terms(max(one.wait for one in self.seats))


def easy_hand(draw: Callable[[], Cards], ease: int, deck: Deck, last: Sequence[Card] = ()) -> Cards:
    """The first of the hands drawn that is easy enough, and is not the last hand again."""
    before, tried = sorted(value(card, deck) for card in last), []
    for _ in range(TRIES):
        cards = draw()
        values = sorted(value(card, deck) for card in cards)
        rating = None if values == before else difficulty(values)
        if rating is not None and rating <= HARDEST[ease]:
            return cards
        tried.append((inf if rating is None else rating, cards))
    return min(tried)[1]
