"""Carrying out a person's request. Each check comes before any change, so a refusal changes nothing."""

from twentyfour.locales import InputError
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.tables import wire
from twentyfour.tables.powers import powers
from twentyfour.tables.race import Sender
from twentyfour.tables.roster import MOST_MEMBERS, Member, Roster
from twentyfour.tables.starting import check_options, leave_game, start_game
from twentyfour.tables.table import Table

PLAYERS_AT_A_SCREEN = 4


def handle(table: Table, member_id: int, request: wire.AnyMove | wire.Command, now: float) -> None:
    member, sender, match = table.roster.members[member_id], Sender(member_id, request.id), table.match
    if match and any(press.sender == sender for press in match.race.presses):
        return
    try:
        if request.id in member.receipts:
            table.answers.append((sender, None))
        elif isinstance(request, wire.Move):
            table.move(sender, request, now)
        else:
            _command(table, member, request, now)
            table.answers.append((sender, None))
            member.note_receipt(request.id)
            table.roster_changed = True
            table.direct(now)
    except InputError as error:
        table.answers.append((sender, error))


def _command(table: Table, member: Member, command: wire.Command, now: float) -> None:
    roster = table.roster
    allowed = powers(table, member, table.host(), bool(table.waiting_for()), table.seats_of(member.id))
    if isinstance(command, wire.Rename | wire.Remove):
        _change_member(table, member, command, "remove" in allowed, now)
        return
    if command.__struct_config__.tag not in allowed:
        raise Refusal("refusal.not_allowed")
    match command:
        case wire.Configure():
            check_options(command.options)
            roster.options = command.options
        case wire.AddBot():
            _require_seat(roster)
            roster.add(bot=command.level)
        case wire.AddGuest():
            _require_seat(roster)
            if len(_at_screen(roster, member.id)) >= PLAYERS_AT_A_SCREEN:
                raise Refusal("refusal.screen_full")
            roster.add(command.name, guest_of=member.id)
        case wire.Watch():
            if member.watching and not command.on:
                _require_seat(roster)
            member.watching = command.on
        case wire.Deal():
            roster.wish = member.id if command.on else None
        case wire.Slow():
            roster.slow = None if command.member is None else roster.find(command.member).id
        case wire.Lock():
            roster.locked = command.on
        case wire.HideRanking():
            roster.ranking_hidden = command.on
        case wire.Start():
            start_game(table)
        case wire.Lobby():
            leave_game(table)
        case _:
            _steer_game(table, member, command, now)


def _steer_game(table: Table, member: Member, command: wire.Command, now: float) -> None:
    roster, match = table.roster, table.match
    assert match
    match command:
        case wire.Pause():
            roster.paused = command.on
        case wire.MoveOn():
            if command.race != match.state.race or match.race.presses:
                raise Refusal("refusal.stale")
            match.apply(do.MoveOn(), now)
            roster.paused = False
        case wire.Stop():
            match.apply(do.Stop(), now)
            roster.paused = False
        case wire.HandToBot():
            if command.member not in table.waiting_for():
                raise Refusal("refusal.not_now")
            roster.members[command.member].stand_in = True
        case wire.TakeBack():
            for seated in _at_screen(roster, member.id):
                seated.stand_in = False


def _change_member(
    table: Table, member: Member, command: wire.Rename | wire.Remove, hosting: bool, now: float
) -> None:
    roster = table.roster
    target = roster.find(command.member)
    own = target.screen == member.id
    # Whoever stands in for the host cannot remove the host.
    if not own and not (hosting and isinstance(command, wire.Remove) and target.id != roster.host):
        raise Refusal("refusal.not_allowed")
    if isinstance(command, wire.Rename):
        roster.rename(target, command.name)
        return
    if target.key and not own:
        roster.barred = [*roster.barred, target.key][-MOST_MEMBERS:]
    for screen in list(table.presence.screens.get(target.id, ())):
        table.dismiss(screen, Refusal("refusal.left" if own else "refusal.removed"), now)
    for leaving in {target.id, *(guest.id for guest in _at_screen(roster, target.id))}:
        _unseat(table, roster.members[leaving])


def _unseat(table: Table, member: Member) -> None:
    roster = table.roster
    member.key, member.gone = "", True
    member.stand_in = table.match is not None and table.match.kind == "piles"
    if member.id not in roster.seats:
        del roster.members[member.id]
    for role in ("wish", "dealer", "slow"):
        if getattr(roster, role) == member.id:
            setattr(roster, role, None)
    people = [person.id for person in roster.people()]
    if roster.host == member.id:
        roster.host = next(iter([at for at in people if table.presence.here(at)] or people), None)
    # Or nobody could ever come in again.
    roster.locked = roster.locked and bool(people)


def _at_screen(roster: Roster, member_id: int) -> list[Member]:
    return [member for member in roster.members.values() if member.screen == member_id and not member.gone]


def _require_seat(roster: Roster) -> None:
    if roster.free_seats() <= 0:
        raise Refusal("refusal.table_full")
