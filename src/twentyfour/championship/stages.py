"""Which round comes next, and who is in it."""

from collections.abc import Container
from typing import NamedTuple

from twentyfour.championship.record import Championship, Stage
from twentyfour.championship.standings import ABSENT, Merit, Standings

FINALISTS = 4
PODIUM = 3
# The semi-finals have so many seats, from a field of so many. A smaller one skips them.
SEMI_FINALISTS = {16: 32, 8: 12}
# One table holds a smaller field, and a second round would only repeat the first.
FEWEST_FOR_TWO_ROUNDS = 6
# In each stage. A tie that outlasts them goes by earlier results, so that a championship always ends.
MOST_PLAYOFFS = 3
MOST_AT_A_PLAYOFF = 100


class NextRound(NamedTuple):
    stage: Stage
    playoff: bool
    # The best first. In a play-off each group is a table; otherwise there is one, which is yet to be seated.
    groups: list[list[int]]

    @property
    def entrants(self) -> list[int]:
        return [entrant for group in self.groups for entrant in group]

    @property
    def is_for_podium(self) -> bool:
        return self.playoff and self.stage == "final"


def next_round(
    championship: Championship,
    table: Standings,
    passed_over: Container[int] = (),
    *,
    playing_off: bool = True,
) -> NextRound | None:
    """The round after the last finished one. None if the championship is over, whoever is passed over."""
    still_in = [at for at in table.order if championship.entrants[at].status == "in"]
    field = [at for at in still_in if at not in passed_over]
    field = field if len(field) > 1 else still_in
    if not championship.rounds:
        return NextRound("heats", False, [field])
    if len(field) < 2:
        return None
    if len(championship.rounds) == 1 and len(table.order) >= FEWEST_FOR_TWO_ROUNDS and len(field) > FINALISTS:
        return NextRound("heats", False, [field])

    stage = championship.rounds[-1].stage
    cuts = _cuts(championship, stage, still_in if stage == "final" else field, len(table.order))
    may_play_off = playing_off and len(championship.rounds_of(stage, playoff=True)) < MOST_PLAYOFFS
    if may_play_off and (ties := _ties(cuts, table.merits[stage])):
        return NextRound(stage, True, ties)
    if stage == "final":
        return None
    through = [at for group, seats in cuts for at in group[:seats]]
    if len(through) > FINALISTS:
        return NextRound("semi", False, [through])
    # A semi-final may have nobody left to send.
    through += [at for at in field if at not in through]
    return NextRound("final", False, [through[:FINALISTS]])


def going_on(
    championship: Championship, table: Standings, coming: NextRound, passed_over: Container[int] = ()
) -> list[int]:
    """Those with a seat in the next round that is no play-off. Before one, they wait above the tie."""
    if not coming.playoff:
        return coming.entrants
    after = next_round(championship, table, passed_over, playing_off=False)
    return [at for at in after.entrants if at not in coming.entrants] if after else []


def _cuts(
    championship: Championship, stage: Stage, field: list[int], entrants: int
) -> list[tuple[list[int], int]]:
    """The lines that matter: a ranked group, and how many of it are above the line."""
    if stage == "heats":
        sizes = (
            seats for seats, least in SEMI_FINALISTS.items() if entrants >= least and len(field) >= seats
        )
        return [(field, next(sizes, FINALISTS))]
    sittings = championship.rounds_of(stage)[0].sittings
    groups = [[at for at in field if at in sitting.entrants] for sitting in sittings]
    if stage == "semi":
        return [(group, FINALISTS // len(groups)) for group in groups]
    return [(groups[0], place) for place in range(1, PODIUM + 1)]


def _ties(cuts: list[tuple[list[int], int]], merits: dict[int, Merit]) -> list[list[int]]:
    """Those who are level across a line. People who did not turn up are not called to play again."""
    ties = []
    for group, seats in cuts:
        if len(group) > seats and (level := merits[group[seats]]) == merits[group[seats - 1]]:
            tied = [at for at in group if merits[at] == level]
            if level[-1] != ABSENT and len(tied) <= MOST_AT_A_PLAYOFF and tied not in ties:
                ties.append(tied)
    return ties
