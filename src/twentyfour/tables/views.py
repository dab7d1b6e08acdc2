"""The parts of an update: what everyone at a table sees, and what one member does."""

from msgspec.structs import replace

from twentyfour.rules.actions import Refusal
from twentyfour.rules.view import View, own, view
from twentyfour.tables import wire
from twentyfour.tables.powers import Powers
from twentyfour.tables.roster import Member
from twentyfour.tables.table import Table


def table_view(table: Table, powers: Powers) -> wire.TableView:
    roster = table.roster
    next_format, problem = None, None
    if not table.playing:
        try:
            next_format = roster.next_format().name
        except Refusal as refusal:
            problem = refusal.phrase
    return wire.TableView(
        code=table.code,
        # A teacher's hands and seed are the layouts to come.
        options=replace(roster.options, hands=None),
        members=[_member_view(table, member) for member in roster.members.values()],
        host=powers.host,
        dealer=roster.dealer if table.match else roster.wish,
        slow=roster.slow,
        locked=roster.locked,
        format=next_format,
        problem=problem,
        game_number=roster.game_number,
        seats=roster.seats,
        paused=roster.paused,
        ranking_hidden=roster.ranking_hidden,
        waiting_for=powers.waiting_for,
    )


def _member_view(table: Table, member: Member) -> wire.MemberView:
    return wire.MemberView(
        id=member.id,
        name=member.name,
        twin=member.twin,
        bot=member.bot,
        guest_of=member.guest_of,
        watching=member.watching,
        away=not (member.bot or table.presence.here(member.screen)),
        stand_in=member.stand_in,
        gone=member.gone,
    )


def game_view(table: Table) -> View | None:
    match = table.match
    if match is None:
        return None
    ranking = match.kind == "piles" or not table.roster.ranking_hidden
    return view(match.state, face_down=match.face_down, ranking=ranking)


def clock_views(table: Table, now: float) -> list[wire.ClockView]:
    readings = table.match.timekeeper.readings if table.match else {}
    return [
        wire.ClockView(
            kind=clock.kind,
            seat=clock.seat,
            total_ms=clock.seconds * 1000,
            left_ms=max(0, round(reading.left(now) * 1000)),
            running=reading.since is not None,
        )
        for clock, reading in readings.items()
    ]


def you_view(table: Table, powers: Powers, member: int) -> wire.You:
    roster, match, seats = table.roster, table.match, []
    if match:
        for at in powers.seats[member]:
            may_act = roster.members[roster.seats[at]].plays_in_person and not match.face_down
            seats.append(own(match.state, at, face_down=not may_act))
    return wire.You(member, powers.of(member), seats)
