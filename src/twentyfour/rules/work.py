"""What class and hunt share: everyone works on the layout at once, in private."""

from collections import Counter

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import answers
from twentyfour.rules import stock
from twentyfour.rules.format import Traits
from twentyfour.rules.state import Found, Seat, hand, takes_part
from twentyfour.rules.turn import Turn, announce_answers, reveal

TRAITS = Traits(private=True, seats_latecomers="always", house_rules=("solvable_only", "whole_numbers"))


def earned(seat: Seat) -> int:
    """The points that the open layout has brought so far."""
    return stock.POINTS * sum(attempt.correct for attempt in seat.tried)


def close(turn: Turn) -> None:
    """Close the hand, and only now give points, so that a score betrays no mistake or answer."""
    state = turn.state
    finders: Counter[int | None] = Counter()
    right = 0
    seats = list(filter(takes_part, state.seats))
    for seat in seats:
        found = [attempt.index for attempt in seat.tried if attempt.correct]
        seat.points += earned(seat)
        finders.update(found)
        right += bool(found)
    every = answers(hand(state), state.puzzle)
    announce_answers(turn, [Found(write(answer), finders[at]) for at, answer in enumerate(every)])
    turn.tell("got_it_right", count=right, total=len(seats))
    reveal(turn)
    stock.set_aside(turn)
