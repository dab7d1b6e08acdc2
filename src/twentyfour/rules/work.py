"""What class and hunt share: everyone works on the layout at once, in private."""

from collections import Counter

from twentyfour.arithmetic.expression import write
from twentyfour.arithmetic.solver import answers
from twentyfour.rules import stock
from twentyfour.rules.state import Found, Seat, hand
from twentyfour.rules.turn import Turn, announce_answers, reveal


def earned(seat: Seat) -> int:
    """The points that the open layout has brought so far."""
    return stock.POINTS * sum(attempt.correct for attempt in seat.tried)


def close(turn: Turn) -> None:
    """Points are given only now, so that a score does not betray a mistake, or that an answer exists."""
    state = turn.state
    finders: Counter[int | None] = Counter()
    right = 0
    for seat in state.seats:
        found = [attempt.index for attempt in seat.tried if attempt.correct]
        seat.points += earned(seat)
        finders.update(found)
        right += bool(found)
    announce_answers(
        turn, [Found(write(answer), finders[at]) for at, answer in enumerate(answers(hand(state)))]
    )
    turn.tell("got_it_right", count=right, total=len(state.seats))
    reveal(turn)
    stock.set_aside(turn)
