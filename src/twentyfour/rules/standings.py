"""Who leads, in any format: most points, and then fewest cards. Nothing else ranks players."""

from msgspec import Struct

from twentyfour.rules.state import State, holding


class Standing(Struct, frozen=True):
    seat: int
    # Cards held in a pile game, and otherwise points.
    score: int
    # From 1. Players who are level share one.
    place: int
    # Has beaten someone, in a game played to its end.
    won: bool


def leaders(state: State) -> list[int]:
    return [standing.seat for standing in standings(state, piles=False) if standing.place == 1]


def is_decided(state: State, *, piles: bool) -> bool:
    """Whether a quick game has had its layouts, and is not tied."""
    most = state.rules.most_layouts(piles=piles)
    return most is not None and state.layout_number >= most and len(leaders(state)) <= 1


def standings(state: State, *, piles: bool) -> list[Standing]:
    """The seats' standings, the best first, without those who have left."""
    ranked = [((-seat.points, holding(seat)), at) for at, seat in enumerate(state.seats) if not seat.gone]
    ranked.sort()
    contest = len(ranked) > 1 and not state.stopped
    found: list[Standing] = []
    ahead = None
    for merit, at in ranked:
        if merit != ahead:
            ahead, place = merit, len(found) + 1
        score = merit[1] if piles else -merit[0]
        found.append(Standing(at, score, place, contest and at in state.winners and (piles or score > 0)))
    return found
