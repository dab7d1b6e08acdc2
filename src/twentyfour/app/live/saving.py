"""Tables to and from the store."""

from collections import defaultdict, deque
from sqlite3 import Connection

from msgspec import json

from twentyfour.rules.history import final
from twentyfour.rules.log import Entry, redo
from twentyfour.slices import Sliced
from twentyfour.store import logs, player_games, results
from twentyfour.store.database import Store
from twentyfour.tables.match import GameSoFar
from twentyfour.tables.record import GameResult
from twentyfour.tables.roster import RECEIPTS_KEPT, Roster
from twentyfour.tables.table import Unsaved

_read_entry = json.Decoder(Entry).decode


def save(db: Connection, code: str, unsaved: Unsaved, date: float) -> int:
    """Returns how many rows it wrote."""
    game, before = unsaved.number, db.total_changes
    if unsaved.roster:
        logs.save_table(db, code, unsaved.roster, date)
        logs.note_sittings(db, code, unsaved.roster)
    if unsaved.head:
        logs.save_head(db, code, game, unsaved.head)
    if unsaved.entries:
        logs.append(db, code, game, unsaved.entries)
    if unsaved.hands:
        results.save_hands(db, code, game, unsaved.hands)
    if unsaved.result:
        results.save(db, code, game, unsaved.result)
        player_games.file_result(db, code, game, unsaved.result.head)
    return db.total_changes - before


def replaying(store: Store, code: str, game: int, roster: Roster | None = None) -> Sliced[GameSoFar]:
    """A game from its log. One from a version 1 store gets its hands and its result on the way.

    A move is stored without the roster, so its receipt is given back to the roster here.
    """
    moves: defaultdict[int | None, deque[str]] = defaultdict(lambda: deque(maxlen=RECEIPTS_KEPT))
    with store.reading() as db:
        head, state, history, logged = GameSoFar.at_start(logs.load_head(db, code, game))
        stored_hands = results.count_hands(db, code, game)
        for row in logs.rows(db, code, game):
            entry, logged = _read_entry(row.entry), logged + 1
            history.note(state, entry.action, redo(state, entry))
            if row.request:
                moves[row.member].append(row.request)
            if hands := [hand for hand in history.take() if hand.number > stored_hands]:
                with store.writing():
                    results.save_hands(db, code, game, hands)
            yield
        if state.phase == "over" and not results.load(db, code, game):
            with store.writing():
                results.save(db, code, game, GameResult(head, final(state)))
    for member in roster.members.values() if roster else ():
        member.receipts += [move for move in moves[member.id] if move not in member.receipts]
    return GameSoFar(head, state, history, logged)


def reading_result(store: Store, code: str, game: int) -> Sliced[GameResult]:
    """Of a game that is over."""
    with store.reading() as db:
        if not (result := results.load(db, code, game)):
            head, state, *_ = yield from replaying(store, code, game)
            result = GameResult(head, final(state))
    return result
