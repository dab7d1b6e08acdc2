"""A lesson with one tablet for each team: who is in which team, and which team a tablet is.

A team is a member with no profile, so nothing that it does is any player's own.
"""

from msgspec.structs import replace

from twentyfour.rules.actions import Refusal
from twentyfour.tables.attendance import Attendance
from twentyfour.tables.record import Teammate
from twentyfour.tables.roster import Member, Roster


def split(roster: Roster, count: int) -> None:
    """Makes so many teams, and deals out the pupils who are present: there and back, strongest first."""
    roster.options = replace(roster.options, tablets=count)
    for team in roster.teams()[count:]:
        roster.drop(team)
    for number in range(len(roster.teams()), count):
        roster.add_team(number + 1)
    there_and_back = [*range(1, count + 1), *range(count, 0, -1)]
    present = [one.id for one in roster.teammates if one.team]
    teams = {pupil: there_and_back[at % (2 * count)] for at, pupil in enumerate(present)}
    roster.teammates = tuple(replace(one, team=teams.get(one.id, 0)) for one in roster.teammates)


def move_pupil(roster: Roster, pupil: int, team: int) -> None:
    if team > len(roster.teams()) or pupil not in (one.id for one in roster.teammates):
        raise Refusal("refusal.no_member")
    roster.teammates = tuple(replace(one, team=team) if one.id == pupil else one for one in roster.teammates)


def seat_tablet(roster: Roster, attendance: Attendance, key: str, profile: int | None) -> Member:
    """The team that a tablet had, or else one that lacks a tablet. A pupil's card opens only her own."""
    teams, own = roster.teams(), [one.team for one in roster.teammates if one.profile == profile]
    if known := next((team for team in teams if team.key == key), None):
        return known
    if roster.locked or key in roster.barred:
        raise Refusal("refusal.locked" if roster.locked else "refusal.removed")
    free = [team for team in teams if not attendance.here(team.id) and (team.team in own or not own)]
    if not free:
        raise Refusal("refusal.no_team")
    team = min(free, key=lambda one: bool(one.key))
    team.key, team.trusted = key, bool(own)
    return team


def holder(roster: Roster, member: Member, hand: int) -> Teammate | None:
    """The pupil whose turn it is to hold a team's tablet. They go by name, which tells nobody's level."""
    pupils = sorted((one for one in roster.teammates if one.team == member.team), key=_by_name)
    return pupils[max(hand - 1, 0) % len(pupils)].told() if member.trusted and pupils else None


def _by_name(pupil: Teammate) -> tuple[str, int]:
    return pupil.name.casefold(), pupil.twin
