"""A run as the text of a link: a version digit, the run in MessagePack and base 64, and a checksum.

It needs no store, so any copy of the game reads it. The checksum finds damage; it does not stop forgery.
"""

import re
from base64 import urlsafe_b64decode, urlsafe_b64encode
from zlib import crc32

import msgspec

from twentyfour.learning.sprint import Laps, Pauses, Run, Seed, has_courts
from twentyfour.locales import InputError

# Version 2 has court cards. Any other run is written as version 1, which older copies read too.
VERSION = "2"
# It ends in a letter or digit, which no chat takes for punctuation.
_CHALLENGE = re.compile(r"([1-9])([A-Za-z0-9_-]{1,2000})([0-9a-f]{8})")


def write_challenge(run: Run) -> str:
    packed = msgspec.msgpack.encode((run.seed, run.laps, run.pauses))
    text = (VERSION if has_courts(run.seed) else "1") + urlsafe_b64encode(packed).decode().rstrip("=")
    return text + _checksum(text)


def read_challenge(text: str) -> Run:
    """Raises InputError."""
    parts = _CHALLENGE.fullmatch(text.strip().rstrip(".,!?)。"))
    if not parts or parts[3] != _checksum(parts[1] + parts[2]):
        raise InputError("sprint.damaged")
    if parts[1] > VERSION:
        raise InputError("sprint.newer")
    try:
        return Run(
            *msgspec.msgpack.decode(urlsafe_b64decode(parts[2] + "=="), type=tuple[Seed, Laps, Pauses])
        )
    except (ValueError, msgspec.DecodeError):
        raise InputError("sprint.damaged") from None


def _checksum(text: str) -> str:
    return f"{crc32(text.encode()):08x}"
