"""The lines of a file in whatever encoding it was saved, one at a time."""

import codecs
import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain
from typing import IO

from twentyfour.locales import InputError

LONGEST_LINE = 100_000

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Spreadsheets and archives, old Office files, PDF, PNG, JPEG, gzip.
_NOT_TEXT = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
# What Excel's plain "CSV" is in the West, in Ukraine and in China, then on an old Mac and as "MS-DOS CSV".
_LEGACY = ("cp1252", "cp1251", "gb18030", "mac-roman", "mac-cyrillic", "cp866")


def read_lines(stream: IO[bytes], strangeness: Callable[[str], int]) -> Iterator[str]:
    """A line that is not Unicode is read in the encoding that makes it least strange.

    A line over LONGEST_LINE is cut short, though still to more than that.
    """
    encodings = list(_LEGACY)
    for line in _split(_decoded(stream)):
        if not line.isascii() and re.search("[\udc80-\udcff]", line):
            raw = line.encode("utf-8", "surrogateescape")
            best = min(encodings, key=lambda name: strangeness(raw[:1000].decode(name, "replace")))
            # A tie goes to the encoding of the lines before.
            encodings.insert(0, encodings.pop(encodings.index(best)))
            line = raw.decode(best, "replace")
        # Files joined end to end have a BOM in the middle, and DOS ended one with Ctrl-Z.
        yield line.strip("\ufeff\x1a")


def _decoded(stream: IO[bytes]) -> Iterator[str]:
    # read1 does not wait for a pipe to fill. Small blocks keep the position near the row, for a progress bar.
    blocks = iter(partial(getattr(stream, "read1", stream.read), 1024), b"")
    head = b""
    while len(head) < 4 and (block := next(blocks, b"")):
        head += block
    encoding = _encoding(head)
    decoder = codecs.getincrementaldecoder(encoding)("surrogateescape" if encoding == "utf-8" else "replace")
    for block in chain([head], blocks):
        yield decoder.decode(block)
    yield decoder.decode(b"", final=True)


def _encoding(head: bytes) -> str:
    for mark, encoding in _MARKS.items():
        if head.startswith(mark):
            return encoding
    # Without a BOM, UTF-16 shows by the zero byte in every digit and space.
    sample = head[:1024]
    even, odd = sample[::2].count(0), sample[1::2].count(0)
    # A stray zero byte in a short file that plainly holds a hand spoils one row only.
    binary = even + odd > len(sample) / 16 and not re.search(rb"(?:\d[ ,;\t]+){2}\d", sample)
    if head.startswith(_NOT_TEXT) or (binary and min(even, odd) * 4 > max(even, odd)):
        raise InputError("files.not_text")
    return "utf-8" if not binary else "utf-16-le" if odd > even else "utf-16-be"


def _split(blocks: Iterator[str]) -> Iterator[str]:
    rest, after_return = "", False
    for block in filter(None, blocks):
        *lines, rest = re.split(r"\r\n?|\n", rest + (block.removeprefix("\n") if after_return else block))
        after_return = block.endswith("\r")
        rest = rest[: LONGEST_LINE + 2]
        yield from lines
    if rest:
        yield rest
