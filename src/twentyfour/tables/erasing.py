"""Taking a deleted pupil out of what other people keep."""

from collections.abc import Callable, Container, Iterable
from itertools import chain, count, repeat

from msgspec.structs import replace

from twentyfour.rules.history import Final, Played
from twentyfour.tables.record import Head, Named, Teammate
from twentyfour.tables.roster import Roster

# It takes a profile and a name, or a name's number, and gives the other. None stands for a deleted pupil.
Change = Callable[[int | None, str], str | None]


def erase_member(roster: Roster, profile: int) -> None:
    for member in roster.members.values():
        if member.profile == profile:
            member.profile, member.face, member.strength, member.deleted = None, "", None, True
            roster.rename(member, "")
    roster.teammates = tuple(one for one in roster.teammates if one.profile != profile)
    for key in [key for key, whose in roster.barred_profiles.items() if whose == profile]:
        roster.barred_names[key] = ""


def with_names(head: Head, change: Change) -> Head:
    """The head with each name changed."""
    numbers = count(1)

    def changed(one: Named, profile: int | None) -> Named:
        name = None if one.deleted else "" if one.bot or one.team else change(profile, one.name)
        return Named(id=one.id, twin=next(numbers), deleted=True) if name is None else replace(one, name=name)

    players = list(map(changed, head.players, chain(head.profiles, repeat(None))))
    stopped_by = head.stopped_by and changed(head.stopped_by, head.stopper_profile)
    return replace(head, players=players, stopped_by=stopped_by, teammates=renamed(head.teammates, change))


def renamed(pupils: Iterable[Teammate], change: Change) -> tuple[Teammate, ...]:
    """The pupils with their names changed. A deleted one is in no team."""
    return tuple(replace(one, name=name) for one in pupils if (name := change(one.profile, one.name)))


def final_without(final: Final, seats: Container[int]) -> Final:
    return replace(
        final,
        standings=[standing for standing in final.standings if standing.seat not in seats],
        winners=tuple(seat for seat in final.winners if seat not in seats),
        points=[0 if seat in seats else points for seat, points in enumerate(final.points)],
    )


def hand_without(played: Played, seats: Container[int]) -> Played:
    """A hand as if these seats had been absent."""
    return replace(
        played,
        story=[line for line in played.story if line.params.get("player") not in seats],
        attempts=[attempt for attempt in played.attempts if attempt.seat not in seats],
        slaps=[slap for slap in played.slaps if slap[0] not in seats],
        points=[0 if seat in seats else points for seat, points in enumerate(played.points)],
        took_part=[there and seat not in seats for seat, there in enumerate(played.took_part)],
    )
