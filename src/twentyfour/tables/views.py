"""The parts of an update: what everyone at a table sees, and what one member does."""

from msgspec.structs import replace

from twentyfour.locales import Phrase
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.standings import standings
from twentyfour.rules.state import holding
from twentyfour.rules.view import View, own, view
from twentyfour.tables import teams, wire
from twentyfour.tables.briefing import Briefing, briefing, what_decided
from twentyfour.tables.close_games import even_view, next_players, odds_between
from twentyfour.tables.lobby import left_out, line_up, next_puzzle, rules_in_force
from twentyfour.tables.match import Match
from twentyfour.tables.powers import Powers
from twentyfour.tables.roster import BAR_ID_LENGTH, Member, Roster


def table_view(code: str, powers: Powers) -> wire.TableView:
    roster, match = powers.roster, powers.match
    coming, next_format, problem = roster, None, None
    if match is None or match.over:
        coming = line_up(roster, powers.attendance)
        try:
            next_format = coming.next_format().name
        except Refusal as refusal:
            problem = refusal.phrase
    seated = {member.screen for member in roster.seated() if member.plays_in_person}
    return wire.TableView(
        code=code,
        # A teacher's hands and seed are the hands to come.
        options=replace(roster.options, hands=None),
        members=[_member_view(powers, member) for member in roster.members.values()],
        host=powers.host,
        dealer=roster.dealer if match else roster.volunteer,
        slow=roster.slow,
        locked=roster.locked,
        format=next_format,
        problem=problem,
        game_number=roster.game_number,
        seats=roster.seats,
        paused=roster.paused,
        ranking_hidden=roster.ranking_hidden,
        waiting_for=powers.waiting_for,
        lesson=powers.lesson,
        for_class=bool(roster.class_id),
        directed=bool(roster.director),
        stopped_by=match.head.stopped_by if match else None,
        even=even_view(coming, match),
        puzzle=next_puzzle(coming),
        reactions=roster.reactions,
        briefing=_briefing(coming, match, next_format),
        decided=_decided(match) if match and match.over and not match.head.ranking_hidden else None,
        line_up=[one.id for one in coming.rivals(FORMATS[next_format])] if match and next_format else [],
        by_bots=[at for at, player in enumerate(match.head.players) if player.by_bot] if match else [],
        company=len(seated.union(powers.attendance.screens)) > 1,
    )


def _briefing(roster: Roster, match: Match | None, next_format: str | None) -> Briefing | None:
    if match and not next_format:
        return briefing(match.state.rules, match.state.odds)
    if (form := FORMATS.get(next_format or roster.options.format)) is None:
        return None
    coming = next_players(roster)
    return briefing(rules_in_force(roster.options, form), coming and odds_between(roster, *coming))


def _decided(match: Match) -> Phrase | None:
    state, piles = match.state, match.traits.piles
    cards = [holding(seat) for seat in state.seats]
    return what_decided(standings(state, piles=piles), cards, state.layout_number, piles=piles)


def _member_view(powers: Powers, member: Member) -> wire.MemberView:
    return wire.MemberView(
        id=member.id,
        name=member.name,
        twin=member.twin,
        bot=member.bot,
        guest_of=member.guest_of,
        watching=member.watching,
        away=not (
            member.bot
            or (member.team and powers.roster.options.teams)
            or powers.attendance.here(member.screen)
        ),
        stand_in=member.stand_in,
        gone=member.gone,
        strength=member.bot_strength if member.bot else None,
        teacher=powers.roster.is_teacher(member),
        face=member.face,
        deleted=member.deleted,
        team=member.team,
        age=member.age,
    )


def game_view(roster: Roster, match: Match | None) -> View | None:
    if match is None:
        return None
    seen = view(
        match.shown, face_down=match.face_down, ranking=match.traits.piles or not roster.ranking_hidden
    )
    return replace(seen, race=roster.races_before + seen.race)


def clock_views(match: Match | None, now: float) -> list[wire.ClockView]:
    readings = match.timekeeper.readings if match else {}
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


def you_view(powers: Powers, member: int) -> wire.You:
    roster, match, seats = powers.roster, powers.match, []
    if match:
        for at in powers.seats[member]:
            seat = own(match.state, at, face_down=match.face_down or at not in powers.in_person)
            # In private work the call could only be wrong, and giving up is the pass.
            if match.traits.private and match.state.rules.solvable_only:
                seat = replace(seat, can=tuple(move for move in seat.can if move != "no_solution"))
            # A person who deals is the only judge.
            seats.append(replace(seat, can=()) if match.conditions.paced and "verdict" in seat.can else seat)
    you = wire.You(member, powers.of(member), seats)
    if roster.teammates and member == roster.host:
        you = replace(you, teammates=[one.told() for one in roster.teammates])
    elif roster.teammates and match:
        you = replace(you, holder=teams.holder(roster, roster.members[member], match.state.layout_number))
    if member != powers.host or (match and not roster.barred):
        return you
    barred = [wire.Barred(key[:BAR_ID_LENGTH], roster.barred_names.get(key, "")) for key in roster.barred]
    return replace(you, barred=barred, left_out=[] if match else left_out(roster.options))
