"""Commands: what people decide about their table. Each check comes first, so a refusal changes nothing."""

from msgspec.structs import replace

from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.tables import door, wire
from twentyfour.tables.match import Match
from twentyfour.tables.options import Options
from twentyfour.tables.powers import Powers
from twentyfour.tables.roster import Member, Roster
from twentyfour.tables.starting import check_options, leave_game, start_game
from twentyfour.tables.table import Table

PLAYERS_AT_A_SCREEN = 4


def carry_out(table: Table, member: Member, command: wire.Command, now: float) -> None:
    if not _is_allowed(table, member, command):
        raise Refusal("refusal.not_allowed")
    roster = table.roster
    match command:
        case wire.Rename():
            roster.rename(roster.find(command.member), command.name)
        case wire.Remove():
            door.remove(table, roster.find(command.member), member, now)
        case wire.Configure():
            _configure(roster, member, command.options)
        case wire.AddBot():
            _require_seat(roster)
            roster.add(bot=command.level)
        case wire.AddGuest():
            _require_seat(roster)
            if len(roster.at_screen(member.id)) >= PLAYERS_AT_A_SCREEN:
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
            assert table.match
            _steer_game(table, table.match, member, command, now)


def _steer_game(table: Table, match: Match, member: Member, command: wire.Command, now: float) -> None:
    roster = table.roster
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
            for seated in roster.at_screen(member.id):
                seated.stand_in = False


def _is_allowed(table: Table, member: Member, command: wire.Command) -> bool:
    granted = command.__struct_config__.tag in Powers(table).of(member.id)
    if not isinstance(command, wire.Rename | wire.Remove):
        return granted
    target = table.roster.find(command.member)
    if target.screen == member.id:
        return True
    # Whoever stands in for the host cannot remove the host.
    return granted and isinstance(command, wire.Remove) and target.id != table.roster.host


def _configure(roster: Roster, member: Member, options: Options) -> None:
    # Only the host is shown the chosen hands, so whoever stands in leaves them as they are.
    if member.id != roster.host:
        if options.hands:
            raise Refusal("refusal.not_allowed")
        options = replace(options, hands=roster.options.hands)
    check_options(options)
    roster.options = options


def _require_seat(roster: Roster) -> None:
    if roster.free_seats() <= 0:
        raise Refusal("refusal.table_full")
