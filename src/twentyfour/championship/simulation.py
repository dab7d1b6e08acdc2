"""A championship of bots, played without waiting."""

from collections.abc import Sequence
from random import Random

from twentyfour.bots.bot import Bot
from twentyfour.bots.simulation import moments_of
from twentyfour.championship.dealing import setup_of
from twentyfour.championship.draw import drawing
from twentyfour.championship.plan import planning
from twentyfour.championship.record import ENTRANTS, Championship, Entrant, Sitting, TableScore
from twentyfour.championship.scores import outcome_of
from twentyfour.championship.summary import summary
from twentyfour.locales import InputError
from twentyfour.rules.history import History
from twentyfour.slices import finish


def simulate(strengths: Sequence[int], random: Random) -> Championship:
    if len(strengths) not in ENTRANTS:
        raise InputError("simulate.entrants", fewest=ENTRANTS[0], most=ENTRANTS[-1], given=len(strengths))
    championship = Championship([Entrant(random.random(), strength) for strength in strengths])
    while (plan := finish(planning(championship, summary(championship), set()))).round:
        championship.rounds.append(drawn := finish(drawing(championship, plan, random)))
        for sitting in drawn.sittings:
            bots = [Bot(strengths[at], random) for at in sitting.entrants]
            sitting.outcome = play(championship, sitting, bots, random)
    return championship


def play(championship: Championship, sitting: Sitting, bots: Sequence[Bot], random: Random) -> TableScore:
    history = History()
    for moment in moments_of(setup_of(championship, sitting), bots, random):
        history.note(moment.state, moment.action, moment.events)
    return outcome_of(len(bots), history.take())
