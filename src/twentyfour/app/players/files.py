"""Saves a player as a file, and opens one."""

from collections import Counter
from time import perf_counter
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from twentyfour.app.core.context import App, Caller, File
from twentyfour.app.core.identity import own_profile, refuse_pupil
from twentyfour.app.core.operations import operation
from twentyfour.app.core.turns import SLICE_SECONDS
from twentyfour.app.players.erasing import until_done
from twentyfour.rules.actions import Refusal
from twentyfour.store import classes, imports, player_file, profiles
from twentyfour.store.player_file import FileReader, FileWriter, Label

# Of all the files that are on their way: how many, their unfinished lines, and the pause that ends one.
TRANSFERS_AT_ONCE = 200
MOST_HELD = 16 * player_file.LONGEST_LINE
IDLE_SECONDS = 300


class Transfer(NamedTuple):
    """A player's file that is on its way in or out; who asked for its last piece, and when."""

    file: FileReader | FileWriter
    address: str
    at: float


class Piece(Struct, frozen=True, forbid_unknown_fields=True):
    """Bytes of a file, in base64, from `start`. A file of any size is sent as pieces, in order."""

    content: bytes
    start: Annotated[int, Meta(ge=0)] = 0
    last: bool = True


class Imported(Struct, frozen=True):
    """Counts of the whole file's records, which come with its last piece."""

    added: int = 0
    known: int = 0


@operation("GET", "/api/profile/file", long=True)
async def export_profile(app: App, caller: Caller, start: str = "0") -> File:
    """The piece of the player's file that begins at this byte. Ask for each in turn, until one is empty."""
    profile = own_profile(app, caller)
    with app.store.reading() as db:
        writer = FileWriter(db, profile) if start == "0" else _take_up(app, profile.id)
        if not isinstance(writer, FileWriter) or str(writer.taken) != start:
            raise Refusal("people.interrupted")
        piece = await app.turns.finish(writer.writing())
    if piece:
        _put_by(app, caller, profile.id, writer)
    return File(piece, "application/jsonl")


@operation("POST", "/api/profile/file/label")
async def read_profile_label(_app: App, _caller: Caller, body: Piece) -> Label:
    """Whose file this is, from its first piece."""
    return FileReader().read_label(body.content)


@operation("POST", "/api/profile/file", long=True)
async def import_profile(app: App, caller: Caller, body: Piece) -> Imported:
    """Adds all of a file once its last piece has come, or else nothing. Nothing is added twice."""
    refuse_pupil(caller)
    profile, reader = own_profile(app, caller), None
    async with app.importing:
        begun = _take_up(app, profile.id)
        try:
            if body.start == 0:
                await _finish(app, profile.id)
                begun = FileReader()
            reader = await _stage(app, profile.id, begun, body)
        finally:
            if reader is None:
                await _finish(app, profile.id)
                app.store.scrub()
        # It is kept also when it is whole, for the last piece comes again if the key is asked for.
        _put_by(app, caller, profile.id, reader)
    if not body.last:
        return Imported()
    with app.store.reading() as db:
        new_classes = reader.school.classes - {one.key for one in classes.of_teacher(db, profile.id)}
    if new_classes:
        await app.let_open(caller)
    async with app.importing:
        if _take_up(app, profile.id) is not reader:
            raise Refusal("people.interrupted")
        try:
            with app.store.writing() as db:
                added = imports.accept(db, profile.id)
                if reader.label and not (profile.name or profile.face):
                    profiles.describe(db, profile.id, reader.label.name, reader.label.face)
        finally:
            rest = await _finish(app, profile.id)
    return Imported(added + rest, reader.records - added - rest)


async def finish_imports(app: App) -> None:
    """Adds the rest of any file that a restart has interrupted, and drops those that were abandoned."""
    async with app.importing:
        with app.store.reading() as db:
            waiting = {*imports.accepted(db), *imports.unaccepted(db)}
        _drop_idle(app)
        for profile in waiting - app.transfers.keys():
            await _finish(app, profile)


async def drop_transfer(app: App, profile: int) -> None:
    """Drop a half-arrived file. Call it before erasing a teacher's pupils: it has their names too."""
    async with app.importing:
        _take_up(app, profile)
        await _finish(app, profile)


async def _stage(app: App, profile: int, reader: FileReader | FileWriter | None, piece: Piece) -> FileReader:
    if not isinstance(reader, FileReader) or reader.taken not in (
        piece.start,
        piece.start + len(piece.content),
    ):
        raise Refusal("people.interrupted")
    # A piece that is sent again is not read again.
    if reader.taken == piece.start:
        lines = await app.turns.finish(reader.reading(piece.content, last=piece.last))
        with app.store.writing() as db:
            imports.stage(db, profile, lines)
    if piece.last:
        reader.check_whole()
    return reader


async def _finish(app: App, profile: int) -> int:
    """Adds a player's waiting records if their file was accepted, or drops them. Says how many were new."""
    await until_done(app.hall, lambda db: imports.discard_some(db, profile))
    added = 0
    new: bool | None = False
    # The file has been paid for as it came, and must not be refused half way.
    with app.shares.paying(""):
        while new is not None:
            await app.turns.wait()
            with app.store.writing() as db:
                until = perf_counter() + SLICE_SECONDS
                while perf_counter() < until and (new := imports.add_next(db, profile)) is not None:
                    added += new
    return added


def _take_up(app: App, profile: int) -> FileReader | FileWriter | None:
    """Take a player's file out of those on their way. There is one at a time, and its pieces are in order."""
    _drop_idle(app)
    return app.transfers.pop(profile).file if profile in app.transfers else None


def _put_by(app: App, caller: Caller, profile: int, file: FileReader | FileWriter) -> None:
    """Keep a file for its next piece. With too many, the address with the most loses its oldest."""
    transfers = app.transfers
    transfers.pop(profile, None)
    transfers[profile] = Transfer(file, caller.address, app.hall.clock.time())
    while len(transfers) > TRANSFERS_AT_ONCE or sum(one.file.held for one in transfers.values()) > MOST_HELD:
        [(busiest, _)] = Counter(one.address for one in transfers.values()).most_common(1)
        del transfers[next(whose for whose, one in transfers.items() if one.address == busiest)]


def _drop_idle(app: App) -> None:
    since = app.hall.clock.time() - IDLE_SECONDS
    app.transfers = {whose: one for whose, one in app.transfers.items() if one.at > since}
