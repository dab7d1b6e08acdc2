"""Coming to a table, and leaving it for good."""

from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.tables import wire
from twentyfour.tables.presence import SCREENS_EACH, Screen
from twentyfour.tables.roster import MOST_MEMBERS, Member, key_of
from twentyfour.tables.table import Table


def turned_away(table: Table, hello: wire.Hello) -> Refusal | None:
    """Why this person may not come in, if there is a reason."""
    roster, key = table.roster, key_of(hello.token)
    if roster.person(key):
        return None
    if key in roster.barred:
        return Refusal("refusal.removed")
    if roster.locked:
        return Refusal("refusal.locked")
    if len(roster.members) >= MOST_MEMBERS and not _absent_watchers(table):
        return Refusal("refusal.table_full")
    return None


def arrive(table: Table, screen: Screen, hello: wire.Hello, now: float) -> None:
    key = key_of(hello.token)
    screen.member = (table.roster.person(key) or _admit(table, key, hello, now)).id
    if not table.presence.screens:
        table.presence.expect(_last_present(table), now)
    table.presence.arrive(screen)
    screens = table.presence.screens[screen.member]
    if len(screens) > SCREENS_EACH:
        table.dismiss(screens[0], Refusal("refusal.replaced"), now)
    table.direct(now)


def remove(table: Table, target: Member, asker: Member, now: float) -> None:
    """A person's guests go too. One who is removed by another may not come back."""
    roster, willing = table.roster, target.screen == asker.id
    if target.key and not willing:
        roster.barred = [*roster.barred, target.key][-MOST_MEMBERS:]
    for screen in list(table.presence.screens.get(target.id, ())):
        table.dismiss(screen, Refusal("refusal.left" if willing else "refusal.removed"), now)
    for member in roster.at_screen(target.id) if target.key else [target]:
        member.stand_in = table.match is not None and table.match.kind == "piles"
        roster.drop(member)
    people = [person.id for person in roster.people()]
    if roster.host is None and people:
        roster.host = table.presence.preferring_here(people)[0]
    # Or nobody could ever come in again.
    roster.locked = roster.locked and bool(people)


def _admit(table: Table, key: str, hello: wire.Hello, now: float) -> Member:
    roster = table.roster
    if len(roster.members) >= MOST_MEMBERS:
        for watcher in _absent_watchers(table):
            roster.drop(watcher)
    plays = not hello.watch and _has_free_seat(table)
    member = roster.add(hello.name, key=key)
    member.watching = not plays
    if plays and table.match and table.playing:
        table.match.apply(do.Join(), now)
        roster.seats.append(member.id)
    if roster.host is None:
        roster.host = member.id
    table.roster_changed = True
    return member


def _has_free_seat(table: Table) -> bool:
    """A game in play seats a latecomer only where there is no race, or a person deals."""
    roster, match = table.roster, table.match
    if match is None or match.over:
        return roster.free_seats() > 0
    room = len(roster.seats) + 1 in FORMATS[match.setup.rules.format].players
    return room and (match.kind == "work" or roster.dealer is not None)


def _absent_watchers(table: Table) -> list[Member]:
    """Those whom the table can forget, to make room."""
    roster = table.roster
    needed = {roster.host, roster.wish, roster.dealer, roster.teacher, *roster.seats, *table.presence.screens}
    needed.update(member.guest_of for member in roster.members.values())
    return [member for member in roster.members.values() if member.watching and member.id not in needed]


def _last_present(table: Table) -> set[int]:
    """Everyone but those whom the game was already going on without."""
    people = {person.id for person in table.roster.people()}
    if table.match and table.playing:
        seats = zip(table.roster.seats, table.match.state.seats, strict=True)
        people -= {member for member, seat in seats if seat.away}
    return people
