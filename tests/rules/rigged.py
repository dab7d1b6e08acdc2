"""Games with the cards stacked, for testing one rule at a time."""

from random import Random

import pytest

from twentyfour.arithmetic.solver import solve
from twentyfour.cards import rank
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.clocks import clocks
from twentyfour.rules.log import play
from twentyfour.rules.options import Rules
from twentyfour.rules.state import Seat, State, hand, holding


def cards(ranks):
    return tuple(f"{number}S" for number in ranks)


def ranks(cards):
    return [rank(card) for card in cards]


class Rigged:
    """Piles are lists of ranks, the top card first. The first layout is dealt at once."""

    def __init__(self, format, *piles, middle=(), stock=(), players=0, seed=0, **rules):
        seats = [Seat(pile=cards(pile)) for pile in piles] or [Seat() for _ in range(players)]
        self.state = State(Rules(format=format, **rules), seats, middle=cards(middle), stock=cards(stock))
        self.random = Random(seed)
        self.deal()

    def do(self, *actions):
        for action in actions:
            self.state, self.events, self.entry = play(self.state, action, self.random)
        return self

    def refuses(self, action):
        with pytest.raises(Refusal) as caught:
            self.do(action)
        return caught.value.reason

    def deal(self):
        return self.do(do.Timeout("result"))

    def answer(self, seat):
        return self.do(do.Answer(seat, solve(self.hand)[0]))

    def right(self, seat):
        return self.do(do.Slap(seat)).answer(seat)

    def wrong(self, seat):
        return self.do(do.Slap(seat), do.Answer(seat, "1+1"))

    def everyone_passes(self):
        return self.do(*(do.NoSolution(at) for at, seat in enumerate(self.state.seats) if not seat.out))

    def pile(self, seat):
        return ranks(self.state.seats[seat].pile)

    @property
    def hand(self):
        return hand(self.state)

    @property
    def counts(self):
        return [holding(seat) for seat in self.state.seats]

    @property
    def points(self):
        return [seat.points for seat in self.state.seats]

    @property
    def story(self):
        return [phrase.key.partition(".")[2] for phrase in self.state.outcome.story]

    @property
    def running(self):
        return {clock.kind: clock.seconds for clock, on in clocks(self.state).items() if on}
