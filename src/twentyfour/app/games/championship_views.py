"""What the organiser, an entrant or an onlooker is shown of a championship. It names no profile."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import asdict, replace

from twentyfour.app.live.director import Director
from twentyfour.championship.plan import Plan
from twentyfour.championship.record import ENTRANTS, Sitting, Status
from twentyfour.championship.summary import (
    Placing,
    Remark,
    RoundName,
    remark_on,
    round_name,
    takes_latecomers,
)
from twentyfour.tables.absence import is_deserted
from twentyfour.tables.names import outline

# The bottom of the standings is for the organiser alone.
LEADERS = 16

Power = Literal["enter", "return", "withdraw", "start", "pause", "close", "remove", "admit", "delete"]
# What an entrant is told of how they stand.
OwnState = Remark | Literal["wait", "in_semi", "in_final", "in_playoff", "out", "won", "done"]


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
    # None until a table that they played at has finished, and for someone who was removed.
    placing: Placing | None
    remark: Remark | Literal["away"] | None
    # What the plan for the semi-finals, the final or a play-off has for them.
    prospect: Literal["goes_on", "plays_off"] | None
    # The wall shows them.
    leading: bool


class RoundTable(Struct, frozen=True):
    """A table of the round that is still playing."""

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
    # For the organiser: who is not here, and may lose a seat if the next round starts.
    absent: list[Competitor]
    # Who is level, if a play-off is to come.
    tied: list[Competitor]
    # The last place that anyone has.
    places: int
    champion: Competitor | None
    # Also for an onlooker, once it is too late to enter.
    state: OwnState | None
    # For the organiser: those who have never had a seat, the latest first. Any may be a new device.
    newcomers: list[Competitor]
    # Of them, those with the name of an entrant who is missing: that entrant, and the newcomer.
    returning: list[tuple[Competitor, Competitor]]


def powers(director: Director, profile: int) -> list[Power]:
    record, summary = director.record, director.summary
    entrant, playing = director.entrant_of.get(profile), bool(record.unfinished())
    organiser, open_to_all = profile == director.organiser, takes_latecomers(record, summary)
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
            # To ask for a place that was entered on another device.
            "return": not open_to_all and entrant is None,
            "withdraw": director.expects(entrant),
        }
    return [power for power, granted in allowed.items() if granted]


def bulletin(director: Director, plan: Plan, profile: int) -> Bulletin:
    news = _in_full(director, plan, profile)
    admitted = news.organiser or (news.you and news.you.status not in ("asking", "removed"))
    if admitted or not director.record.private:
        return news
    # A twin's number would tell that a pupil has the name.
    you = news.you and replace(news.you, twin=1)
    return replace(news, outsider=True, you=you, standings=[], tables=[], live=None, tied=[], champion=None)


def _in_full(director: Director, plan: Plan, profile: int) -> Bulletin:
    record, summary, coming = director.record, director.summary, plan.round
    entrant, organiser = director.entrant_of.get(profile), profile == director.organiser
    last, unfinished = record.rounds[-1] if record.rounds else None, record.unfinished()
    tied = coming.entrants if coming and coming.playoff else []
    chosen = plan.contenders if coming and (coming.playoff or coming.stage != "heats") else set()
    field = list(summary.placings) if last else []
    leaders = [at for rank, at in enumerate(field) if rank < LEADERS or at in chosen]

    def contestant(at: int) -> Contestant:
        placing, here = summary.placings.get(at), at not in plan.missing
        placing = placing if placing and placing.place else None
        away = not here and (at in summary.contenders or at in plan.contenders)
        return Contestant(
            **asdict(_competitor(director, at)),
            status=record.entrants[at].status,
            here=here,
            contending=at in plan.contenders,
            placing=placing,
            remark=remark_on(record, summary, at) or ("away" if away else None),
            prospect="plays_off" if at in tied else "goes_on" if at in chosen else None,
            leading=at in chosen or (at in leaders and placing is not None),
        )

    shown = [at for at in leaders if record.entrants[at].status != "removed"]
    if organiser:
        shown = [*field, *sorted(set(director.people).difference(field))]
    you = None if entrant is None else contestant(entrant)
    seats = [one.code for one in unfinished if entrant in one.entrants and entrant in summary.contenders]
    state = None if organiser else _own_state(director, plan, you)
    new = [_competitor(director, at) for at in newcomers(director)] if organiser else []
    # A champion stays with the good news, and whoever waits on the organiser with what to do.
    stays = state == "won" or (you is not None and you.status == "asking")
    has_live = last and unfinished and len(last.sittings) == 1 and not stays
    return Bulletin(
        code=director.code,
        title=record.title,
        date=record.date,
        phase="entry" if not last else "playing" if unfinished else "over" if summary.over else "between",
        paused=record.paused and bool(unfinished),
        rounds=len(record.rounds),
        round=round_name(last.stage, last.playoff, len(record.rounds)) if last else None,
        next=round_name(coming.stage, coming.playoff, len(record.rounds) + 1) if coming else None,
        entrants=len(summary.placings),
        fewest=ENTRANTS[0],
        standings=list(map(contestant, shown)),
        tables=[
            _table(director, number, sitting)
            for number, sitting in enumerate(last.sittings if last else (), 1)
            if not sitting.outcome
        ],
        live=unfinished[0].code if has_live else None,
        you=you,
        seat=seats[0] if seats else None,
        organiser=organiser,
        outsider=False,
        can=powers(director, profile),
        absent=[_competitor(director, at) for at in plan.absent if organiser],
        tied=[_competitor(director, at) for at in tied],
        places=max((one.place for one in summary.placings.values()), default=0),
        champion=None if summary.champion is None else _competitor(director, summary.champion),
        state=state,
        newcomers=new,
        returning=_returning(director, plan, new),
    )


def newcomers(director: Director) -> list[int]:
    seated = {at for sitting in director.record.sittings() for at in sitting.entrants}
    waiting = director.record.having("in", "asking")
    return [at for at in reversed(waiting) if at not in seated and at in director.people]


def _returning(director: Director, plan: Plan, new: list[Competitor]) -> list[tuple[Competitor, Competitor]]:
    placed = director.summary.placings if new else {}
    gone = [_competitor(director, at) for at in plan.missing if at in placed and at in director.people]
    by_name = {outline(one.name): one for one in gone}
    pairs = ((by_name.get(outline(one.name)), one) for one in new if one.id not in plan.missing)
    return [(before, now) for before, now in pairs if before and before.id < now.id]


def _own_state(director: Director, plan: Plan, you: Contestant | None) -> OwnState | None:
    record, summary = director.record, director.summary
    if you is None:
        return None if summary.over or takes_latecomers(record, summary) else "late"
    if you.remark and you.remark != "away":
        return "late" if you.status == "invited" and not summary.over else you.remark
    if you.id == summary.champion:
        return "won"
    if you.prospect == "plays_off":
        return "in_playoff"
    if you.prospect and plan.round and not plan.round.playoff:
        return "in_semi" if plan.round.stage == "semi" else "in_final"
    return "done" if summary.over else "wait" if you.contending else "out"


def _competitor(director: Director, entrant: int) -> Competitor:
    person = director.person(entrant)
    return Competitor(entrant, person.name, person.twin, person.face)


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
