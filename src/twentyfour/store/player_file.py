"""A player as a file, in JSON Lines: a label, a line for each record, and an end. It holds no secret."""

import codecs
from collections.abc import Iterator
from json import detect_encoding
from sqlite3 import Connection
from typing import Literal

import msgspec
from msgspec import Struct, field, json

from twentyfour.learning.sprint import KeptRun
from twentyfour.learning.work import Work
from twentyfour.locales import InputError
from twentyfour.people.profile import FACES, Profile
from twentyfour.slices import Sliced
from twentyfour.store import kept_classes, kept_games, kept_work, sprints
from twentyfour.store.kept_games import KeptGame
from twentyfour.tables import names

VERSION = 2
PIECE_BYTES = 2**19
# A hand on which 100 pupils each made 40 tries is about a third of this.
LONGEST_LINE = 2 * 2**20
# And of this. Lists and objects are what takes time to read, and a line is read in one turn of the loop.
MOST_NESTED = 36_000


class Label(Struct, frozen=True):
    file: Literal["twentyfour player"]
    version: int
    name: str = ""
    face: str = ""


class Line(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A line after the label, with one of these. A file may be anyone's work, so types bound each field."""

    work: Work | None = None
    sprint: KeptRun | None = None
    game: KeptGame | None = None
    school: kept_classes.Kept | None = field(default=None, name="class")
    end: bool = False
    # What file 1 has in place of `work`.
    practice: kept_work.PracticeResult | None = None


class FileWriter:
    """Gives the file in pieces, so that one of any size needs little memory."""

    held = 0

    def __init__(self, db: Connection, profile: Profile) -> None:
        self.taken, self._lines = 0, _lines(db, profile)

    def writing(self) -> Sliced[bytes]:
        """The next piece. After the last it is empty."""
        piece = bytearray()
        for line in self._lines:
            if line is not None:
                piece += json.encode(line) + b"\n"
            if len(piece) >= PIECE_BYTES:
                break
            yield
        self.taken += len(piece)
        return bytes(piece)


def _lines(db: Connection, profile: Profile) -> Iterator[object]:
    yield Label("twentyfour player", VERSION, profile.name, profile.face)
    yield from (Line(work=one) for one in kept_work.every(db, profile.id))
    yield from (Line(sprint=one) for one in sprints.every(db, profile.id))
    # None lets others have a turn in the middle of a long game.
    yield from (one and Line(game=one) for one in kept_games.every(db, profile.id))
    yield from (Line(school=one) for one in kept_classes.every(db, profile.id))
    yield Line(end=True)


class FileReader:
    """Takes a file in pieces of any size, as an editor may have saved it again. Raises InputError."""

    def __init__(self) -> None:
        self.label: Label | None = None
        self.taken = self.records = 0
        self._decoder: codecs.IncrementalDecoder | None = None
        self._rest, self._line, self._ended = "", 0, False
        # Of each game so far, by its origin: how many seats and hands it has.
        self._seats, self._hands = dict[str, int](), dict[str, int]()
        self.school = kept_classes.Checker()

    @property
    def held(self) -> int:
        return len(self._rest)

    def read_label(self, start: bytes) -> Label:
        for line in self._lines(start, last=False):
            return _label(line)
        raise InputError("people.not_a_player")

    def reading(self, piece: bytes, *, last: bool) -> Sliced[list[Line]]:
        """The records that this piece completes, checked so that adding them cannot fail."""
        records = []
        for line in self._lines(piece, last=last):
            # A second label comes of two files joined together.
            if self.label is None or self._ended:
                self.label, self._ended, self._hands = _label(line), False, {}
            else:
                records += yield from self._reading_line(line)
            yield
        self.records += len(records)
        return records

    def check_whole(self) -> None:
        if not self._ended:
            raise InputError("people.cut_short" if self.label else "people.not_a_player")

    def _lines(self, piece: bytes, *, last: bool) -> Iterator[str]:
        self._decoder = self._decoder or codecs.getincrementaldecoder(detect_encoding(piece))()
        self.taken += len(piece)
        try:
            text = self._decoder.decode(piece).replace("\r\n", "\n").replace("\r", "\n")
        except UnicodeError:
            raise InputError("people.not_text") from None
        first, *others = text.split("\n")
        *lines, self._rest = self._rest + first, *others
        if max(self.held, *map(len, lines[:1]), 0) > LONGEST_LINE:
            raise InputError("people.bad_line", line=self._line + 1)
        # Whatever else is left without its line's end has been cut off.
        if last and self._rest.rstrip().endswith("}") and '"end"' in self._rest[:20]:
            lines.append(self._rest)
        for line in lines:
            self._line += 1
            if line := line.strip(" \t\ufeff"):
                yield line

    def _reading_line(self, text: str) -> Sliced[list[Line]]:
        try:
            if text.count("[") + text.count("{") > MOST_NESTED:
                raise ValueError("too long")
            line = json.decode(text, type=Line)
            yield
            self._ended = line.end
            return [] if line.end else [(yield from self._checking(line))]
        except (ValueError, LookupError, RecursionError, InputError):
            raise InputError("people.bad_line", line=self._line) from None

    def _checking(self, line: Line) -> Sliced[Line]:
        if done := line.work or (line.practice and line.practice.as_work()):
            return Line(work=kept_work.checked(done))
        if line.school:
            return Line(school=(yield from self.school.checking(line.school, self._seats)))
        if game := line.game:
            first = self._hands.get(game.origin, 0) + 1
            if [hand.number for hand in game.hands] != list(range(first, first + len(game.hands))):
                raise ValueError("number")
            self._hands[game.origin] = first + len(game.hands) - 1
            if self._seats.setdefault(game.origin, len(game.result.head.players)) != len(
                game.result.head.players
            ):
                raise ValueError("players")
            return Line(game=(yield from kept_games.checking(game)))
        if not line.sprint:
            raise ValueError("empty")
        return line


def _label(line: str) -> Label:
    try:
        label = json.decode(line, type=Label)
    except (msgspec.DecodeError, RecursionError):
        raise InputError("people.not_a_player") from None
    if label.version > VERSION:
        raise InputError("people.newer_file")
    return Label(
        label.file, label.version, names.clean(label.name[:200]), label.face if label.face in FACES else ""
    )
