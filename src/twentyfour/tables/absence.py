"""What a table does about the people who are missing."""

from twentyfour.tables.attendance import Attendance
from twentyfour.tables.match import Conditions, Match
from twentyfour.tables.roster import Member, Roster


def acting_host(roster: Roster, attendance: Attendance) -> int | None:
    """The host or, while they are away, the first player who is here. Nobody stands in for a teacher."""
    if roster.host is None or roster.is_lesson() or not attendance.away(roster.host):
        return roster.host
    players = [member.screen for member in roster.seated() or roster.players() if not member.gone]
    return min(filter(attendance.here, players), default=roster.host)


def is_deserted(roster: Roster, attendance: Attendance) -> bool:
    """Whether nobody is there. Onlookers do not set a director's game going."""
    return not (any(map(attendance.here, roster.seats)) if roster.director else attendance.screens)


def waiting_for(roster: Roster, attendance: Attendance, match: Match | None) -> list[int]:
    """The members without whom the game does not go on."""
    if match is None or match.over:
        return []
    if roster.director and is_deserted(roster, attendance):
        return list(roster.seats)

    def is_awaited(at: int, screen: int) -> bool:
        if match.traits.waits_for_absent or screen in attendance.expected:
            return True
        # Nobody pays for an answer that a lost connection cut short.
        return at == match.state.answering and not attendance.away(screen)

    return [
        member.id
        for at, member in enumerate(roster.seated())
        if not attendance.here(member.screen) and member.plays_in_person and is_awaited(at, member.screen)
    ]


def conditions(roster: Roster, attendance: Attendance, match: Match, awaited: list[int]) -> Conditions:
    seated, deserted = dict(enumerate(roster.seated())), is_deserted(roster, attendance)

    def is_away(at: int, member: Member) -> bool:
        # An empty table stands as it was left.
        if match.traits.waits_for_absent or deserted:
            return match.state.seats[at].away
        return not (member.bot or match.state.rules.teams) and attendance.away(member.screen)

    gone = {at for at, member in seated.items() if member.gone and not match.traits.waits_for_absent}
    away = gone | {at for at, member in seated.items() if is_away(at, member)}
    paced = roster.dealer is not None and not attendance.away(roster.dealer)
    return Conditions(
        # Only the dealer can score for teams.
        held=roster.paused or deserted or bool(awaited) or bool(match.state.rules.teams and not paced),
        paced=paced,
        away=away,
        gone=gone,
        bots={
            at: member.bot_strength
            for at, member in seated.items()
            if (member.bot or member.stand_in) and at not in away
        },
    )


def last_present(roster: Roster, match: Match | None) -> set[int]:
    """Everyone but those whom the game was already going on without."""
    people = {person.id for person in roster.people()}
    if match and not match.over:
        people -= {member for member, seat in zip(roster.seats, match.state.seats, strict=True) if seat.away}
    return people
