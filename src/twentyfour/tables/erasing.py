"""Taking a deleted pupil out of what other people keep."""

from collections.abc import Container

from msgspec.structs import replace

from twentyfour.rules.history import Final, Played
from twentyfour.tables.record import Head, Named
from twentyfour.tables.roster import Roster


def erase_member(roster: Roster, profile: int) -> None:
    for member in roster.members.values():
        if member.profile == profile:
            member.profile, member.face, member.strength = None, "", None
            roster.rename(member, "")
    # Nothing says whose these are.
    roster.barred_names = {}


def head_without(head: Head, profile: int) -> Head:
    seats = [seat for seat, whose in enumerate(head.profiles) if whose == profile]
    ids = {head.players[seat].id for seat in seats}
    if head.host_profile == profile and head.host is not None:
        ids.add(head.host)
    players = [Named(id=one.id) if seat in seats else one for seat, one in enumerate(head.players)]
    stopped_by = head.stopped_by
    return replace(
        head,
        players=players,
        profiles=[None if whose == profile else whose for whose in head.profiles],
        stopped_by=Named(id=stopped_by.id) if stopped_by and stopped_by.id in ids else stopped_by,
    )


def final_without(final: Final, seats: Container[int]) -> Final:
    return replace(
        final,
        standings=[standing for standing in final.standings if standing.seat not in seats],
        winners=tuple(seat for seat in final.winners if seat not in seats),
        points=[0 if seat in seats else points for seat, points in enumerate(final.points)],
    )


def hand_without(played: Played, seats: Container[int]) -> Played:
    """As if they had been absent."""
    return replace(
        played,
        story=[line for line in played.story if line.params.get("player") not in seats],
        attempts=[attempt for attempt in played.attempts if attempt.seat not in seats],
        slaps=[slap for slap in played.slaps if slap[0] not in seats],
        points=[0 if seat in seats else points for seat, points in enumerate(played.points)],
        took_part=[there and seat not in seats for seat, there in enumerate(played.took_part)],
    )
