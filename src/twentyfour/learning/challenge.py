"""A challenge as the text of a link: a version digit, its content in MessagePack and base 64, and a checksum.

It needs no store, so any copy of the game reads it. The checksum finds damage; it does not stop forgery.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import suppress
from typing import TypeVar
from zlib import crc32

import msgspec

from twentyfour.learning.match import Turn
from twentyfour.learning.sprint import Laps, Pauses, Run, Seed, has_courts
from twentyfour.locales import InputError

T = TypeVar("T")

# Version 1 is a sprint's run, version 2 a run with court cards, and version 3 a turn of a match.
VERSION = "3"
# It ends in a letter or digit, which no chat takes for punctuation.
_CHALLENGE = re.compile(r"([1-9])([A-Za-z0-9_-]{1,2000})([0-9a-f]{8})")


def write_challenge(run: Run) -> str:
    return _write("2" if has_courts(run.seed) else "1", (run.seed, run.laps, run.pauses))


def write_turn(turn: Turn) -> str:
    return _write("3", turn)


def read_challenge(text: str) -> Run:
    """The sprint's run in a link. Raises InputError."""
    run = _read(text, "12", tuple[Seed, Laps, Pauses])
    try:
        return Run(*run)
    except InputError:
        raise InputError("sprint.damaged") from None


def read_turn(text: str) -> Turn:
    """The match's turn in a link. Raises InputError."""
    return _read(text, "3", Turn)


def _write(version: str, content: object) -> str:
    text = version + urlsafe_b64encode(msgspec.msgpack.encode(content)).decode().rstrip("=")
    return text + _checksum(text)


def _read(text: str, versions: str, shape: type[T]) -> T:
    parts = _CHALLENGE.fullmatch(text.strip().rstrip(".,!?)。"))
    if parts and parts[3] == _checksum(parts[1] + parts[2]):
        if parts[1] > VERSION:
            raise InputError("sprint.newer")
        if parts[1] in versions:
            with suppress(ValueError, RecursionError, msgspec.DecodeError):
                return msgspec.msgpack.decode(urlsafe_b64decode(parts[2] + "=="), type=shape)
    raise InputError("sprint.damaged")


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"
