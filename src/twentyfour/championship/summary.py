"""How a championship stands: the one list of places, worked out once after each change."""

from collections import defaultdict
from typing import Literal, NamedTuple, get_args

from msgspec import Struct

from twentyfour.championship.record import Championship, Stage
from twentyfour.championship.scores import Scaling, marks_of, scalings, scores_of
from twentyfour.championship.stages import NextRound, going_on, next_round
from twentyfour.championship.standings import Standings, standings

RoundName = Literal["first", "second", "semi", "final", "playoff"]
Remark = Literal["invited", "asking", "late", "no_show", "withdrawn", "removed"]
Medal = Literal["gold", "silver", "bronze"]
MEDALS: dict[int, Medal] = dict(enumerate(get_args(Medal), 1))


class RoundScore(Struct, frozen=True):
    # Counting all the rounds, from 1.
    number: int
    round: RoundName
    stage: Stage
    points: int
    # What the table showed, and why the points are not that.
    at_table: int
    scaled: list[Scaling]


class Placing(Struct, frozen=True):
    # From 1. With no champion, nobody is first.
    place: int
    # The furthest that they have got.
    stage: Stage
    # The score of each round that is open to all, or None where they had no table that has finished.
    heats: list[int | None]
    total: int
    semi: int | None
    final: int | None
    playoffs: list[int]
    scores: list[RoundScore]
    # What the standings show: the last stage that they have finished, its points, and its play-offs'.
    scored_in: Stage
    points: int
    scaled: bool
    tie_breaks: list[int]
    # What their certificate is for, once it is over.
    award: Medal | Stage | None


class ChampionshipSummary(NamedTuple):
    standings: Standings
    # Of the whole field, by entrant, the best first. The place is 0 before a hand is played, and if removed.
    placings: dict[int, Placing]
    # If everyone is there. None while tables are playing, and once it is over.
    plan: NextRound | None
    over: bool
    # Those who may have another table to come.
    contenders: set[int]
    # Known as soon as no play-off can change it.
    champion: int | None


def summary(championship: Championship) -> ChampionshipSummary:
    table, playing = standings(championship), bool(championship.unfinished())
    plan = None if playing else next_round(championship, table)
    over = not playing and plan is None
    contenders = set() if over else _contenders(championship, table, plan) & set(championship.having("in"))
    removed = championship.having("removed")
    placed = [at for at in table.order if at not in removed and any(mark.present for mark in table.marks[at])]
    finals = [marks_of(one.sittings[0]) for one in championship.rounds_of("final")]
    places, first = {at: place for place, at in enumerate(placed, 1)}, None
    if over or any(finals):
        # Whoever has left, or missed a final that was played, cannot win, and keeps any other place.
        rivals = [at for marks in finals for at in marks if marks[at].present] or placed
        first = next((at for at in placed if at in rivals and championship.entrants[at].status == "in"), None)
        places = {} if first is None else {first: 1}
        places |= {at: place for place, at in enumerate((at for at in placed if at != first), 2)}
    scores = _scores(championship)
    placings = {
        at: _placing(championship, table, at, places.get(at, 0), scores[at], over=over)
        for at in dict.fromkeys([*places, *table.order])
    }
    champion = None if first in contenders else first
    return ChampionshipSummary(table, placings, plan, over, contenders, champion)


def takes_latecomers(championship: Championship, stands: ChampionshipSummary) -> bool:
    """Whether someone can still enter. The second round is the last that is open to all."""
    return len(championship.rounds) < 2 and not stands.over


def remark_on(championship: Championship, stands: ChampionshipSummary, entrant: int) -> Remark | None:
    status = championship.entrants[entrant].status
    if status == "in":
        return "no_show" if stands.over and not stands.placings[entrant].place else None
    if status in ("asking", "invited") and not takes_latecomers(championship, stands):
        # Someone who left, and asked in vain to come back, has still left.
        return "withdrawn" if entrant in stands.placings else "late" if status == "asking" else "no_show"
    return status


def round_name(stage: Stage, playoff: bool, number: int) -> RoundName:
    """What a round is called. `number` counts all the rounds, from 1."""
    if playoff:
        return "playoff"
    return stage if stage != "heats" else "first" if number == 1 else "second"


def _contenders(championship: Championship, table: Standings, plan: NextRound | None) -> set[int]:
    if plan:
        return {*plan.entrants, *going_on(championship, table, plan)}
    last = championship.rounds[-1]
    if not last.playoff:
        return set(table.merits[last.stage])
    # Those who are still playing off, those who are level again, and those who wait above them.
    playing = NextRound(last.stage, True, [sitting.entrants for sitting in championship.unfinished()])
    again = next_round(championship, table)
    return {*playing.entrants, *(again.entrants if again else ()), *going_on(championship, table, playing)}


def _scores(championship: Championship) -> dict[int, list[RoundScore]]:
    found = defaultdict(list)
    for number, one in enumerate(championship.rounds, 1):
        name = round_name(one.stage, one.playoff, number)
        for sitting in (sitting for sitting in one.sittings if sitting.hands):
            # Other rounds are decided within a table, where points need no scaling.
            scaled = scores_of(sitting) if name in ("first", "second") else {}
            for at, mark in marks_of(sitting).items():
                points = scaled.get(at, mark.points)
                why = scalings(sitting, at) if points != mark.points else []
                found[at].append(RoundScore(number, name, one.stage, points, mark.points, why))
    return found


def _placing(
    championship: Championship, table: Standings, at: int, place: int, scores: list[RoundScore], *, over: bool
) -> Placing:
    stage: Stage = (
        "final" if at in table.merits["final"] else "semi" if at in table.merits["semi"] else "heats"
    )
    by_round = {one.round: one.points for one in scores}
    heats = [by_round.get("first"), by_round.get("second")][: len(championship.rounds_of("heats"))]
    scored_in = scores[-1].stage if scores else "heats"
    shown = [one for one in scores if one.stage == scored_in]
    return Placing(
        place=place,
        stage=stage,
        heats=heats,
        total=sum(filter(None, heats)),
        semi=by_round.get("semi"),
        final=by_round.get("final"),
        playoffs=[one.points for one in scores if one.round == "playoff"],
        scores=scores,
        scored_in=scored_in,
        points=sum(one.points for one in shown if one.round != "playoff"),
        scaled=any(one.scaled for one in shown),
        tie_breaks=[one.points for one in shown if one.round == "playoff"],
        award=MEDALS.get(place, stage) if over and place else None,
    )
