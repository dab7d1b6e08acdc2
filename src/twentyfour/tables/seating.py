"""Coming to a table, leaving it, and coming back."""

from collections.abc import Container

from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.tables.attendance import Attendance
from twentyfour.tables.match import Match
from twentyfour.tables.roster import MOST_MEMBERS, Member, Roster


def admit(roster: Roster, here: Container[int], key: str, name: str, *, plays: bool) -> Member:
    """Add a newcomer. Raises Refusal, and changes nothing, if they may not come in."""
    if roster.locked:
        raise Refusal("refusal.locked")
    if len(roster.members) >= MOST_MEMBERS:
        for watcher in _absent_watchers(roster, here):
            roster.drop(watcher)
    member = roster.add(name, key=key)
    member.watching = not plays
    if roster.host is None and not roster.director:
        roster.host = member.id
    if roster.options.tablets:
        roster.volunteer = roster.host
    return member


def take_back(roster: Roster, member: Member, *, watching: bool) -> None:
    """Gives someone who had left their own seat again. Raises Refusal if the table is locked."""
    if roster.locked:
        raise Refusal("refusal.locked")
    member.gone, member.watching, member.guest_of = False, watching, None
    roster.host = roster.host or member.id


def has_free_seat(roster: Roster, match: Match | None) -> bool:
    if roster.director:
        return False
    if match is None or match.over:
        return roster.free_seats() > 0
    if match.state.rules.teams:
        return False
    when = match.traits.seats_latecomers
    room = len(roster.seats) + 1 in FORMATS[match.state.rules.format].players
    return room and (when == "always" or (when == "if_a_person_deals" and roster.dealer is not None))


def remove(roster: Roster, attendance: Attendance, target: Member, *, bots_play_on: bool) -> None:
    """Remove a member, with any guests. A teacher only gives up the seat: the lesson stays theirs."""
    if target.team:
        # It is the tablet that goes.
        target.key, target.trusted = "", False
        return
    for member in roster.at_screen(target.id) if target.key else [target]:
        member.stand_in = bots_play_on
        if member.id == roster.host and roster.is_lesson():
            member.watching = True
        else:
            roster.drop(member)
    people = sorted(roster.people(), key=lambda person: (person.watching, not attendance.here(person.id)))
    if roster.host is None and people and not roster.director:
        roster.host = people[0].id
    # Or nobody could ever come in again.
    roster.locked = roster.locked and bool(people)


def _absent_watchers(roster: Roster, here: Container[int]) -> list[Member]:
    """Those whom the table can forget, to make room."""
    needed = {roster.host, roster.volunteer, roster.dealer, roster.host_at_start, *roster.seats}
    needed.update(member.guest_of for member in roster.members.values())
    watchers = (member for member in roster.members.values() if member.watching)
    return [member for member in watchers if member.id not in needed and member.id not in here]
