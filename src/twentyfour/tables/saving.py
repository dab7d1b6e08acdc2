"""Tables to and from the store."""

from random import Random
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct, json

from twentyfour.rules.actions import Refusal
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import Entry, last_state
from twentyfour.rules.setup import Setup
from twentyfour.store import logs
from twentyfour.tables.match import Match
from twentyfour.tables.record import VERSION, Named, Record
from twentyfour.tables.roster import Roster, key_of
from twentyfour.tables.table import Table

_read_entry = json.Decoder(Entry).decode


class Head(Struct, frozen=True):
    """What is kept of a game beside its log, since the roster moves on."""

    setup: Setup
    players: list[Named]
    # The member at whose screen each seat was played.
    screens: list[int]
    teacher: int | None


class Finished(NamedTuple):
    """A finished game, and what the person who asks for it was in that game."""

    record: Record
    seats: list[int]
    teacher: bool
    ranking_hidden: bool

    @property
    def private(self) -> bool:
        """Whether players' attempts were hidden from each other."""
        return FORMATS[self.record.setup.rules.format].kind == "work"


def unsaved(table: Table) -> bool:
    return table.roster_changed or bool(table.match and table.match.entries)


def save(db: Connection, table: Table, now: float) -> None:
    roster, match = table.roster, table.match
    if table.roster_changed:
        table.roster_changed = False
        logs.save_table(db, table.code, json.encode(roster).decode(), now)
        if match:
            seated = [roster.members[member] for member in roster.seats]
            players = [Named(member.name, member.bot, member.twin) for member in seated]
            head = Head(match.setup, players, [member.screen for member in seated], roster.teacher)
            logs.save_game(db, table.code, roster.game_number, json.encode(head).decode())
    if match and match.entries:
        rows = [
            logs.Row(number, json.encode(entry).decode(), *(sender or (None, None)))
            for number, (entry, sender) in enumerate(match.entries, match.logged)
        ]
        logs.append(db, table.code, roster.game_number, rows)
        _note_receipts(roster, rows)
        match.logged, match.entries = match.logged + len(rows), []


def load(db: Connection, code: str, random: Random, allowance: float) -> Table | None:
    stored = logs.load_table(db, code)
    if stored is None:
        return None
    table = Table(code, json.decode(stored, type=Roster), random, allowance)
    if table.roster.seats:
        head, rows, entries = _game(db, code, table.roster.game_number)
        table.match = Match(head.setup, last_state(head.setup, entries), len(rows), random, allowance)
        _note_receipts(table.roster, rows)
    return table


def finished(db: Connection, table: Table, number: int, token: str) -> Finished:
    if not 1 <= number <= table.roster.game_number - table.playing:
        raise Refusal("refusal.no_game")
    head, _, entries = _game(db, table.code, number)
    key = key_of(token)
    asker = next((person.id for person in table.roster.people() if person.key == key), 0)
    winners = last_state(head.setup, entries).winners
    record = Record("twentyfour game", VERSION, head.setup, head.players, entries, winners)
    seats = [at for at, screen in enumerate(head.screens) if screen == asker]
    return Finished(record, seats, asker == head.teacher, table.roster.ranking_hidden)


def _game(db: Connection, code: str, number: int) -> tuple[Head, list[logs.Row], list[Entry]]:
    stored = logs.load_game(db, code, number)
    if stored is None or (stored[1] and stored[1][-1].number != len(stored[1]) - 1):
        raise Refusal("refusal.table_broken")
    return json.decode(stored[0], type=Head), stored[1], [_read_entry(row.entry) for row in stored[1]]


def _note_receipts(roster: Roster, rows: list[logs.Row]) -> None:
    for row in rows:
        if (
            row.member in roster.members
            and row.request
            and row.request not in roster.members[row.member].receipts
        ):
            roster.members[row.member].note_receipt(row.request)
