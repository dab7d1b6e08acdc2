"""Championships whose tables are decided by lot, which is far quicker than playing them."""

from twentyfour.championship.draw import drawing
from twentyfour.championship.plan import planning
from twentyfour.championship.record import Championship, Entrant, SeatScore, TableScore
from twentyfour.championship.summary import summary
from twentyfour.slices import finish


def entered(size, random):
    """Entrant 0 is the strongest, and so on down."""
    return Championship([Entrant(random.random(), 100 - at // 2) for at in range(size)])


def start_round(championship, random, missing=()):
    plan = finish(planning(championship, summary(championship), set(missing)))
    if plan.round:
        championship.rounds.append(finish(drawing(championship, plan, random)))
    return plan.round and championship.rounds[-1]


def settle(sitting, wins, absent=()):
    """`wins` is by entrant."""
    hands = len(sitting.hands)
    marks = [
        SeatScore() if at in absent else SeatScore(24 * wins[at], wins[at], 5000 * wins[at], hands, True)
        for at in sitting.entrants
    ]
    sitting.outcome = TableScore(hands, marks)


def settle_by_lot(sitting, random, absent=()):
    there = [at for at in sitting.entrants if at not in absent]
    takers = random.choices(there, k=len(sitting.hands)) if there else []
    settle(sitting, {at: takers.count(at) for at in sitting.entrants}, absent)
