"""Saves a player as a file, and opens one."""

from collections import deque
from time import perf_counter
from typing import Annotated, TypeVar

from msgspec import Meta, Struct

from twentyfour.app.core.context import App, Caller, File, Transfer
from twentyfour.app.core.identity import own_profile, refuse_pupil
from twentyfour.app.core.operations import operation
from twentyfour.app.core.turns import SLICE_SECONDS
from twentyfour.rules.actions import Refusal
from twentyfour.store import profile_file, profiles
from twentyfour.store.profile_file import FileReader, FileWriter, Label, Record

# Of all the files that are on their way: how many, their unfinished lines, and the pause that ends one.
TRANSFERS_AT_ONCE = 200
MOST_HELD = 16 * profile_file.LONGEST_LINE
IDLE_SECONDS = 60

Moving = TypeVar("Moving", FileReader, FileWriter)


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    """Bytes of a file, in base64, from `start`. A file of any size is sent as pieces, in order."""

    content: bytes
    start: Annotated[int, Meta(ge=0)] = 0
    last: bool = True


class Imported(Struct, frozen=True):
    """Counts of this piece's records."""

    added: int
    known: int


@operation("GET", "/api/profile/file")
async def export_profile(app: App, caller: Caller, start: str = "0") -> File:
    """The piece of its file that begins at this byte. Ask for each in turn, until one is empty."""
    profile = own_profile(app, caller)
    with app.store.reading() as db:
        writer = _take_up(app, profile.id, start, FileWriter(db, profile))
        piece = await app.turns.finish(writer.writing())
    if piece:
        app.transfers[profile.id] = Transfer(writer, app.hall.clock.time())
    return File(piece, "application/jsonl")


@operation("POST", "/api/profile/file/label")
async def read_profile_label(_app: App, _caller: Caller, body: Piece) -> Label:
    """Whose file this is, from its first piece."""
    return FileReader().reading_label(body.content)


@operation("POST", "/api/profile/file")
async def import_profile(app: App, caller: Caller, body: Piece) -> Imported:
    """It only ever adds, and nothing twice. So after any failure the file can simply be sent again."""
    refuse_pupil(app, caller)
    profile = own_profile(app, caller)
    reader = _take_up(app, profile.id, str(body.start), FileReader())
    records = deque(await app.turns.finish(reader.reading(body.content, last=body.last)))
    if reader.label and not (profile.name or profile.face):
        with app.store.writing() as db:
            profiles.describe(db, profile.id, reader.label.name, reader.label.face)
    count, added = len(records), 0
    while records:
        await app.turns.wait()
        added += _add_some(app, profile.id, records)
    if body.last:
        reader.check_whole()
    else:
        app.transfers[profile.id] = Transfer(reader, app.hall.clock.time())
    return Imported(added, count - added)


def _take_up(app: App, profile: int, start: str, fresh: Moving) -> Moving:
    """A profile has one file on its way at a time, and each piece must follow the last."""
    since = app.hall.clock.time() - IDLE_SECONDS
    app.transfers = {whose: one for whose, one in app.transfers.items() if one.at > since}
    begun = app.transfers.pop(profile).file if profile in app.transfers else None
    others = app.transfers.values()
    if len(others) < TRANSFERS_AT_ONCE and sum(one.file.held for one in others) <= MOST_HELD:
        if start == "0":
            return fresh
        if isinstance(begun, type(fresh)) and str(begun.taken) == start:
            return begun
    raise Refusal("people.interrupted")


def _add_some(app: App, profile: int, records: deque[Record]) -> int:
    added, until = 0, perf_counter() + SLICE_SECONDS
    with app.store.writing() as db:
        if not profiles.load(db, profile):
            raise Refusal("people.interrupted")
        while records:
            added += records.popleft().add(db, profile)
            if perf_counter() > until:
                break
    return added
