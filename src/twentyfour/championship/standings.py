"""The order of the field: by the stage that they reached, and then by how they did in it."""

from collections import defaultdict
from math import inf
from typing import NamedTuple, get_args

from twentyfour.championship.record import Championship, SeatScore, Stage
from twentyfour.championship.scores import marks_of, scores_of

# A stage's score, and then the points of each of its play-offs. Those with equal merits are tied.
Merit = tuple[float, ...]
ABSENT = -inf


class Standings(NamedTuple):
    # The best first.
    order: list[int]
    # For each stage, of those who reached it.
    merits: dict[Stage, dict[int, Merit]]
    # Each entrant's finished tables, in order.
    marks: dict[int, list[SeatScore]]


def standings(championship: Championship) -> Standings:
    merits = {stage: _merits(championship, stage) for stage in get_args(Stage)}
    marks: defaultdict[int, list[SeatScore]] = defaultdict(list)
    for sitting in championship.sittings():
        for entrant, mark in marks_of(sitting).items():
            marks[entrant].append(mark)

    def rank(at: int) -> tuple[object, ...]:
        entrant, won = championship.entrants[at], sum(mark.won for mark in marks[at])
        quickness = -sum(mark.ms for mark in marks[at]) / won if won else ABSENT
        return (
            entrant.status != "removed",
            merits["final"].get(at, ()),
            # Of two finalists who are level, one who has left gives up the play-off.
            at in merits["final"] and entrant.status == "in",
            *(merits[stage].get(at, ()) for stage in ("semi", "heats")),
            quickness,
            entrant.lot,
        )

    return Standings(sorted(merits["heats"], key=rank, reverse=True), merits, marks)


def _merits(championship: Championship, stage: Stage) -> dict[int, Merit]:
    totals: dict[int, float] = {}
    if stage == "heats":
        # A latecomer's first table may be the final.
        ever_seated = (at for sitting in championship.sittings() for at in sitting.entrants)
        totals = dict.fromkeys([*championship.having("in"), *ever_seated], ABSENT)
    for one in championship.rounds_of(stage):
        for sitting in one.sittings:
            marks, scores = marks_of(sitting), scores_of(sitting)
            for at in sitting.entrants:
                totals.setdefault(at, ABSENT)
                if at in marks and marks[at].present:
                    # Later stages are decided within a table, where points need no adjusting.
                    totals[at] = max(totals[at], 0) + scores[at] if stage == "heats" else marks[at].points
    merits: dict[int, Merit] = {at: (total,) for at, total in totals.items()}
    for one in championship.rounds_of(stage, playoff=True):
        marks = {at: mark for sitting in one.sittings for at, mark in marks_of(sitting).items()}
        points = {at: mark.points for at, mark in marks.items() if mark.present}
        seated = {at for sitting in one.sittings for at in sitting.entrants}
        # Those who were not called to it stay level with one another, and may have a play-off yet.
        merits = {
            at: (*merit, points.get(at, ABSENT)) if at in seated else merit for at, merit in merits.items()
        }
    return merits
