"""What party, class and hunt share: a dealer lays four cards at a time, and most points wins."""

from twentyfour.rules.state import State
from twentyfour.rules.turn import Turn, finish, leaders, open_race, show_result

POINTS = 24


def lay(turn: Turn) -> None:
    state = turn.state
    if not state.stock:
        finish(turn, most_points(state))
        return
    state.middle, state.stock = state.stock[:4], state.stock[4:]
    open_race(turn)


def lay_for_work(turn: Turn) -> None:
    lay(turn)
    if turn.state.phase == "race":
        turn.state.phase = "work"


def set_aside(turn: Turn) -> None:
    state = turn.state
    state.aside, state.middle = state.aside + state.middle, ()
    turn.moved("layout", "aside", 4)
    show_result(turn)


def most_points(state: State) -> list[int]:
    """A tie goes to whoever took fewer cards."""
    return leaders([(seat.points, -len(seat.pile)) for seat in state.seats])
