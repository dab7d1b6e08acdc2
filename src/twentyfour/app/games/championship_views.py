"""What the organiser, an entrant or an onlooker is shown of a championship. It names no profile."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from twentyfour.app.live.director import Director
from twentyfour.championship.draw import not_waited_for
from twentyfour.championship.record import ENTRANTS, Sitting, Status
from twentyfour.championship.stages import next_round, takes_latecomers
from twentyfour.championship.summary import Placing, RoundName, round_name
from twentyfour.tables.absence import is_deserted

# The bottom of the standings is for the organiser alone.
LEADERS = 16

Power = Literal["enter", "withdraw", "start", "pause", "close", "remove", "admit", "delete"]


class Competitor(Struct, frozen=True):
    id: int
    name: str
    twin: int
    face: str


class Contestant(Competitor, frozen=True):
    status: Status
    here: bool
    # May have another table to come.
    contending: bool
    # None until the first round starts, and for someone who never took part.
    placing: Placing | None


class RoundTable(Struct, frozen=True):
    """One that is still playing."""

    code: str
    number: int
    players: list[Competitor]
    hand: int
    hands: int
    # None of its players is there.
    empty: bool


class Bulletin(Struct, frozen=True):
    code: str
    title: str
    # When it was opened, or its latest round began, in seconds since 1970.
    date: float
    phase: Literal["entry", "playing", "between", "over"]
    paused: bool
    # How many rounds have begun; the latest; and the one to come, when that is known.
    rounds: int
    round: RoundName | None
    next: RoundName | None
    entrants: int
    fewest: int
    # The best first. The organiser is sent everyone, also those with no place; others, the leaders.
    standings: list[Contestant]
    tables: list[RoundTable]
    # The code of the one table that all eyes are on, if there is one.
    live: str | None
    you: Contestant | None
    # The code of the table where the reader should be now.
    seat: str | None
    organiser: bool
    # It has pupils, and the reader has not been admitted: there are no names, and no tables to watch.
    outsider: bool
    can: list[Power]
    # For the organiser: who is due in the next round, and is not here.
    absent: list[Competitor]
    # Who is level, if a play-off is to come.
    tied: list[Competitor]


def powers(director: Director, profile: int) -> list[Power]:
    record, summary = director.record, director.summary
    entrant, playing = director.entrant_of.get(profile), bool(record.unfinished())
    organiser, open_to_all = profile == director.organiser, takes_latecomers(record) and not summary.over
    if organiser:
        enough = bool(record.rounds) or len(summary.contenders) >= ENTRANTS[0]
        allowed: dict[Power, bool] = {
            "start": summary.plan is not None and enough,
            "pause": playing,
            "close": playing,
            "remove": not summary.over,
            "admit": open_to_all,
            "delete": True,
        }
    else:
        allowed = {
            "enter": open_to_all and (entrant is None or record.entrants[entrant].status == "withdrawn"),
            "withdraw": entrant in summary.contenders,
        }
    return [power for power, granted in allowed.items() if granted]


def bulletin(director: Director, profile: int) -> Bulletin:
    news = _in_full(director, profile)
    admitted = news.organiser or (news.you and news.you.status not in ("asking", "removed"))
    if admitted or not director.record.private:
        return news
    # A twin's number would tell that a pupil has the name.
    you = news.you and replace(news.you, twin=1)
    return replace(news, outsider=True, you=you, standings=[], tables=[], live=None, tied=[])


def _in_full(director: Director, profile: int) -> Bulletin:
    record, summary, missing = director.record, director.summary, director.missing()
    entrant, organiser = director.entrant_of.get(profile), profile == director.organiser
    last, unfinished = record.rounds[-1] if record.rounds else None, record.unfinished()

    def contestant(at: int) -> Contestant:
        known, status = _competitor(director, at), record.entrants[at].status
        placing = summary.placings.get(at) if last else None
        here, contending = at not in missing, at in summary.contenders
        return Contestant(at, known.name, known.twin, known.face, status, here, contending, placing)

    placed = list(summary.placings) if last else []
    shown = [at for at in placed[:LEADERS] if record.entrants[at].status != "removed"]
    plan, absent = summary.plan, []
    if organiser:
        shown = [*placed, *sorted(set(director.people).difference(placed))]
        if plan:
            absent = [_competitor(director, at) for at in plan.entrants if at in missing]
            plan = next_round(record, summary.standings, not_waited_for(record, summary.standings, missing))
    seats = [one.code for one in unfinished if entrant in one.entrants and entrant in summary.contenders]
    return Bulletin(
        code=director.code,
        title=record.title,
        date=record.date,
        phase="entry" if not last else "playing" if unfinished else "over" if summary.over else "between",
        paused=record.paused and bool(unfinished),
        rounds=len(record.rounds),
        round=round_name(last.stage, last.playoff, len(record.rounds)) if last else None,
        next=round_name(plan.stage, plan.playoff, len(record.rounds) + 1) if plan else None,
        entrants=len(summary.placings),
        fewest=ENTRANTS[0],
        standings=list(map(contestant, shown)),
        tables=[
            _table(director, number, sitting)
            for number, sitting in enumerate(last.sittings if last else (), 1)
            if not sitting.outcome
        ],
        live=unfinished[0].code if last and unfinished and len(last.sittings) == 1 else None,
        you=None if entrant is None else contestant(entrant),
        seat=seats[0] if seats else None,
        organiser=organiser,
        outsider=False,
        can=powers(director, profile),
        absent=absent,
        tied=[_competitor(director, at) for at in plan.entrants] if plan and plan.playoff else [],
    )


def _competitor(director: Director, entrant: int) -> Competitor:
    person = director.people.get(entrant)
    return Competitor(entrant, *person[1:]) if person else Competitor(entrant, "", 1, "")


def _table(director: Director, number: int, sitting: Sitting) -> RoundTable:
    table, entrants = director.hall.tables.get(sitting.code), director.record.entrants
    return RoundTable(
        code=sitting.code,
        number=number,
        players=[_competitor(director, at) for at in sitting.entrants if entrants[at].status == "in"],
        hand=table.match.state.layout_number if table and table.match else 0,
        hands=len(sitting.hands),
        empty=table is None or is_deserted(table.roster, table.attendance),
    )
