"""Tables to and from the store. Reading rows is quick; replaying them is not, and needs no store."""

from collections import defaultdict
from sqlite3 import Connection
from typing import NamedTuple

from msgspec import Struct, json

from twentyfour.rules.formats import FORMATS
from twentyfour.rules.log import Entry, last_state
from twentyfour.rules.setup import Setup
from twentyfour.rules.state import State
from twentyfour.store import logs
from twentyfour.tables.record import VERSION, Named, Record
from twentyfour.tables.roster import RECEIPTS_KEPT, Roster, key_of
from twentyfour.tables.table import Table

_read_entry = json.Decoder(Entry).decode


class Head(Struct, frozen=True):
    """What is kept of a game beside its log, since the roster moves on."""

    setup: Setup
    players: list[Named]
    # The member at whose screen each seat was played.
    screens: list[int]
    teacher: int | None


class Replayed(NamedTuple):
    head: Head
    entries: list[Entry]
    state: State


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
            players = [Named(member.name, member.bot, member.twin) for member in roster.seated()]
            head = Head(match.setup, players, [member.screen for member in roster.seated()], roster.teacher)
            logs.save_game(db, table.code, roster.game_number, json.encode(head).decode())
    if match and match.entries:
        rows = [
            logs.Row(number, json.encode(entry).decode(), *(sender or (None, None)))
            for number, (entry, sender) in enumerate(match.entries, match.logged)
        ]
        logs.append(db, table.code, roster.game_number, rows)
        match.logged, match.entries = match.logged + len(rows), []


def load_roster(db: Connection, code: str) -> Roster | None:
    stored = logs.load_table(db, code)
    return None if stored is None else json.decode(stored, type=Roster)


def replay(game: logs.Game, known: State | None = None) -> Replayed:
    """`known` is the last state, if the table still has it."""
    head, entries = json.decode(game.head, type=Head), [_read_entry(row.entry) for row in game.rows]
    return Replayed(head, entries, known or last_state(head.setup, entries))


def restore_receipts(roster: Roster, rows: list[logs.Row]) -> None:
    """A move is stored without the roster. Its receipt joins the stored ones, and must push none out."""
    moves: defaultdict[int | None, list[str]] = defaultdict(list)
    for row in rows:
        if row.request:
            moves[row.member].append(row.request)
    for member in roster.members.values():
        member.receipts += [move for move in moves[member.id][-RECEIPTS_KEPT:] if move not in member.receipts]


def finished(game: Replayed, roster: Roster, token: str) -> Finished:
    head, asker = game.head, roster.person(key_of(token))
    record = Record("twentyfour game", VERSION, head.setup, head.players, game.entries, game.state.winners)
    seats = [at for at, screen in enumerate(head.screens) if asker and screen == asker.id]
    return Finished(record, seats, asker is not None and asker.id == head.teacher, roster.ranking_hidden)
