"""Tables to and from the store."""

from collections import defaultdict, deque
from sqlite3 import Connection

from msgspec import json
from msgspec.structs import replace

from twentyfour.rules.history import final
from twentyfour.rules.log import Entry, redo
from twentyfour.slices import Sliced
from twentyfour.store import lessons, logs, player_games, results
from twentyfour.store.database import Store
from twentyfour.tables.erasing import final_without, hand_without
from twentyfour.tables.match import GameSoFar
from twentyfour.tables.record import GameResult
from twentyfour.tables.roster import RECEIPTS_KEPT, Roster
from twentyfour.tables.table import Unsaved

_read_entry = json.Decoder(Entry).decode


def save(db: Connection, code: str, unsaved: Unsaved, date: float) -> int:
    """Store what a table has changed, and return how many rows that wrote."""
    game, before = unsaved.number, db.total_changes
    roster, head, hands, result = unsaved.roster, unsaved.head, unsaved.hands, unsaved.result
    if roster:
        logs.save_table(db, code, roster, date)
    if head:
        logs.save_head(db, code, game, head)
    if unsaved.entries:
        logs.append(db, code, game, unsaved.entries)
    if unsaved.left_out:
        hands = tuple(hand_without(hand, unsaved.left_out) for hand in hands)
        result = result and replace(result, final=final_without(result.final, unsaved.left_out))
    if hands:
        results.save_hands(db, code, game, hands)
    if result:
        results.save(db, code, game, result)
        player_games.add_for_all(db, code, game, result.head)
    if head and roster and roster.is_taught_now() and not result:
        lessons.note_open(db, code, head.host_profile, date)
    if head and unsaved.ended:
        lessons.count_hands(db, code, game, head, unsaved.ended)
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
    """The result of a game that is over, from its log if none is stored."""
    with store.reading() as db:
        if not (result := results.load(db, code, game)):
            head, state, *_ = yield from replaying(store, code, game)
            result = GameResult(head, final(state))
    return result
