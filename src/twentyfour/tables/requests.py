"""A person's request: a move goes to the game, a command to commands.py, and each counts once."""

from twentyfour.locales import InputError
from twentyfour.rules import actions as do
from twentyfour.rules.actions import Refusal
from twentyfour.tables import commands, wire
from twentyfour.tables.race import Sender
from twentyfour.tables.table import Table


def handle(table: Table, member_id: int, request: wire.AnyMove | wire.Command, now: float) -> None:
    member, sender = table.roster.members[member_id], Sender(member_id, request.id)
    if request.id in member.receipts:
        table.reply(sender, None)
        return
    try:
        if isinstance(request, wire.Move):
            _move(table, sender, request, now)
            return
        commands.carry_out(table, member, request, now)
    except InputError as refusal:
        table.reply(sender, refusal)
        return
    table.reply(sender, None)
    table.roster_changed = True
    table.direct(now)


def _move(table: Table, sender: Sender, move: wire.AnyMove, now: float) -> None:
    """The game replies to a move that it takes."""
    if table.match is None:
        raise Refusal("refusal.not_now")
    if any(press.sender == sender for press in table.match.race.presses):
        # Sent again while its race is open.
        return
    seat = _seat(table, sender.member, move.seat)
    if table.roster.paused:
        raise Refusal("refusal.paused")
    if move.race != table.match.state.race:
        raise Refusal("refusal.stale")
    reported = move.ms / 1000 if isinstance(move, wire.Slap) else 0
    table.match.move(_action(move, seat), now, sender, reported)


def _seat(table: Table, screen: int, named: int | None) -> int:
    seated = enumerate(table.roster.seated())
    seats = [at for at, member in seated if member.screen == screen and member.plays_in_person]
    if named is None and len(seats) == 1:
        return seats[0]
    if named is None or named not in seats:
        raise Refusal("refusal.no_seat")
    return named


def _action(move: wire.AnyMove, seat: int) -> do.PlayerAction:
    match move:
        case wire.Slap():
            return do.Slap(seat)
        case wire.NoSolution():
            return do.NoSolution(seat)
        case wire.Steps():
            return do.Steps(seat, move.taps)
        case wire.Answer():
            return do.Answer(seat, move.text)
        case wire.GiveUp():
            return do.GiveUp(seat)
        case wire.Choose():
            return do.Choose(seat, move.choice)
