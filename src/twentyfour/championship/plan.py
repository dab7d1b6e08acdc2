"""The plan for the next round, given who is missing. Every screen shows it, and the draw follows it."""

from collections import Counter
from collections.abc import Set
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from twentyfour.championship.record import Championship
from twentyfour.championship.scores import marks_of
from twentyfour.championship.seating import seating
from twentyfour.championship.stages import NextRound, going_on, next_round
from twentyfour.championship.summary import ChampionshipSummary
from twentyfour.slices import Sliced

# What it costs to seat two together who are both missing, or have met; or for a second free pass.
BOTH_MISSING, HAVE_MET, FREE_PASS = 2, 5, 50


class Plan(NamedTuple):
    missing: Set[int]
    # None while tables are playing, and once it is over.
    round: NextRound | None
    # Those who have a table to come, or may have.
    contenders: Set[int]
    # The missing whose seats are at stake if the round starts now.
    absent: list[int]


def planning(championship: Championship, stands: ChampionshipSummary, missing: Set[int]) -> Sliced[Plan]:
    """Plan the next round. The `missing` keep their seats if that can do no harm."""
    if stands.plan is None:
        return Plan(missing, None, stands.contenders, [])
    table, lucky = stands.standings, had_free_pass(championship)
    # Those who had gone by the end of their last table, and those who are only reserves.
    passed_over = {
        at for at in missing if at not in stands.contenders or not all(m.stayed for m in table.marks[at][-1:])
    }
    while True:
        coming = next_round(championship, table, passed_over)
        assert coming is not None
        at_risk = lucky.intersection(coming.entrants) and missing & set(coming.entrants)
        groups = (yield from tables_for(championship, coming, missing)) if at_risk else []
        spoilers = {at for group in groups for at in spoilers_of(group, missing, lucky)}
        if spoilers <= passed_over:
            break
        passed_over |= spoilers
    if coming.is_for_podium:
        # No reserve can take a finalist's seat, so the others play without them, if two are left.
        left = [[at for at in group if at not in spoilers] for group in coming.groups]
        groups = [few if len(few) > 1 else group for few, group in zip(left, coming.groups, strict=True)]
        coming = coming._replace(groups=groups)
    contenders = {*coming.entrants, *going_on(championship, table, coming, passed_over)}
    at_stake = {*coming.entrants, *(stands.contenders - contenders)}
    return Plan(missing, coming, contenders, [at for at in table.order if at in missing and at in at_stake])


def tables_for(championship: Championship, coming: NextRound, missing: Set[int]) -> Sliced[list[list[int]]]:
    """Who sits with whom. The entrants' lots decide it, so the plan and the draw get the same tables."""
    if coming.playoff:
        return coming.groups
    seeds, absent = coming.entrants, missing & set(coming.entrants)
    if not championship.rounds:
        seeds.sort(key=lambda at: -(championship.entrants[at].strength or 0))
    costs = Counter(dict.fromkeys(permutations(absent, 2), BOTH_MISSING))
    for one, other in product(absent, had_free_pass(championship)):
        costs[one, other] = costs[other, one] = FREE_PASS
    if coming.stage == "heats":
        seeds.sort(key=missing.__contains__)
        for sitting in championship.sittings():
            costs.update(dict.fromkeys(permutations(sitting.entrants, 2), HAVE_MET))
    yield
    return (yield from seating(seeds, costs, Random(championship.entrants[seeds[0]].lot)))


def spoilers_of(group: list[int], missing: Set[int], lucky: Set[int]) -> set[int]:
    """Those whose absence would be a second free pass for another, who may be missing too and yet come."""
    favoured = sorted((at for at in group if at in lucky), key=missing.__contains__)[:1]
    return {at for at in group if favoured and at in missing and at not in favoured}


def had_free_pass(championship: Championship) -> set[int]:
    """Those who have played at a table where a rival never came."""
    tables = map(marks_of, championship.sittings())
    short = (marks for marks in tables if not all(mark.present for mark in marks.values()))
    return {at for marks in short for at, mark in marks.items() if mark.present}
