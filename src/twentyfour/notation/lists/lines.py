"""The lines of a file in whatever form it was saved, one at a time, with None wherever a pause will do."""

import codecs
import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from importlib import import_module
from itertools import chain
from typing import IO, NamedTuple

from twentyfour.locales import InputError
from twentyfour.notation.lists.header import KNOWN_NAMES
from twentyfour.slices import Sliced

LONGEST_LINE = 100_000
# In bytes, unpacked. A sheet of every hand in the deck takes a tenth of it.
LARGEST_WORKBOOK = 5_000_000

_LINES_THAT_SHOW_THE_ENCODING = 1000
_ZIP = b"PK\x03\x04"
_WORKBOOK_READER = "twentyfour.notation.lists.workbook"
_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
}
# Old Office files, PDF, PNG, JPEG, gzip.
_NOT_TEXT = (b"\xd0\xcf\x11\xe0", b"%PDF", b"\x89PNG", b"\xff\xd8\xff", b"\x1f\x8b")
# What Excel's plain "CSV" is in the West, in Ukraine and in China, then on an old Mac and as "MS-DOS CSV".
LEGACY = ("cp1252", "cp1251", "gb18030", "mac-roman", "mac-cyrillic", "cp866")


class Line(NamedTuple):
    number: int
    text: str
    starts_sheet: bool = False


class Lookahead:
    """Lines that can be looked at before they are taken. They seem to end where a new sheet starts."""

    def __init__(self, lines: Iterator[Line | None]) -> None:
        self._lines = lines
        self._ahead: list[Line] = []
        self._next_sheet: list[Line] = []
        self.has_sheets = False

    def peek(self, index: int) -> Sliced[str | None]:
        yield
        if index >= len(self._ahead) and not self._next_sheet:
            for line in self._lines:
                if line is None:
                    yield
                    continue
                (self._next_sheet if line.starts_sheet and self.has_sheets else self._ahead).append(line)
                self.has_sheets |= line.starts_sheet
                if self._next_sheet or index < len(self._ahead):
                    break
        return self._ahead[index].text if index < len(self._ahead) else None

    def take(self) -> Line:
        """The next line, which has been looked at."""
        return self._ahead.pop(0)

    def turn_the_sheet(self) -> None:
        self._ahead, self._next_sheet = self._next_sheet, []


def read_lines(stream: IO[bytes], legacy: Sequence[str] = LEGACY) -> Iterator[Line | None]:
    """A line over LONGEST_LINE is cut short, though still to more than that. Raises InputError."""
    # read1 does not wait for a pipe to fill. Small blocks keep the position near the row, for a progress bar.
    blocks = iter(partial(getattr(stream, "read1", stream.read), 1024), b"")
    head = b""
    while len(head) < len(_ZIP) and (block := next(blocks, b"")):
        head += block
    return _workbook_lines(head, blocks) if head.startswith(_ZIP) else _text_lines(head, blocks, legacy)


def workbook_too_large() -> InputError:
    return InputError("files.large_workbook", megabytes=LARGEST_WORKBOOK // 1_000_000)


def _workbook_lines(head: bytes, blocks: Iterator[bytes]) -> Iterator[Line | None]:
    content = bytearray(head)
    for block in blocks:
        content += block
        if len(content) > LARGEST_WORKBOOK:
            raise workbook_too_large()
        yield None
    yield from _importing(_WORKBOOK_READER)
    from twentyfour.notation.lists.workbook import read_workbook

    yield from read_workbook(bytes(content))


def _importing(module: str) -> Sliced[None]:
    """openpyxl is slow to load. Loading runs Python code, so a thread takes turns with this one."""
    from threading import Thread

    if not hasattr(sys.modules.get(module), "read_workbook"):
        loading = Thread(target=import_module, args=(module,))
        with suppress(RuntimeError):  # Python in a browser has no threads.
            loading.start()
        while loading.is_alive():
            loading.join(0.001)
            yield


def _text_lines(head: bytes, blocks: Iterator[bytes], legacy: Sequence[str]) -> Iterator[Line | None]:
    """A line that is not Unicode is read in the encoding that makes it least strange."""
    encodings, guesses, number = list(legacy), 0, 0
    for line in _split(_decoded(head, blocks)):
        if line is None:
            yield None
            continue
        if not line.isascii() and re.search("[\udc80-\udcff]", line):
            raw = line.encode("utf-8", "surrogateescape")
            if (guesses := guesses + 1) <= _LINES_THAT_SHOW_THE_ENCODING:
                yield from _put_likeliest_first(encodings, raw)
            line = raw.decode(encodings[0], "replace")
        number += 1
        # Files joined end to end have a BOM in the middle, and DOS ended one with Ctrl-Z.
        yield Line(number, line.strip("\ufeff\x1a"))


def _put_likeliest_first(encodings: list[str], raw: bytes) -> Sliced[None]:
    # Long stretches of ASCII are the same in every encoding.
    sample = re.sub(rb"([ -~]{8})[ -~]+([ -~]{8})", rb"\1\2", raw[:1000])[:120]
    strangeness = {}
    for name in encodings:
        strangeness[name] = _strangeness(sample.decode(name, "replace"))
        yield
        if not strangeness[name]:
            break
    # A tie goes to the encoding of the lines before.
    encodings.insert(0, encodings.pop(encodings.index(min(strangeness, key=strangeness.__getitem__))))


def _strangeness(line: str) -> int:
    """How many of the characters beyond ASCII are no part of a heading, a card or an answer."""
    from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
    from twentyfour.notation.answers.characters import as_typed, respell
    from twentyfour.notation.answers.tokens import tokenize

    tokens = tokenize(respell(as_typed(re.sub(KNOWN_NAMES, " ", line))), STANDARD_PUZZLE.target)
    strange = [token.text for token in tokens if token.kind in ("word", "other", "forbidden")]
    # A Chinese character counts twice, as it takes two bytes.
    return sum(1 + (char >= "\u3000") for text in strange for char in text if char > "~" or char == "^")


def _decoded(head: bytes, blocks: Iterator[bytes]) -> Iterator[str]:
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


def _split(blocks: Iterator[str]) -> Iterator[str | None]:
    rest, after_return = "", False
    for block in filter(None, blocks):
        *lines, last = re.split(r"\r\n?|\n", block.removeprefix("\n") if after_return else block)
        after_return = block.endswith("\r")
        for line in lines:
            yield rest + line
            rest = ""
        if len(rest) <= LONGEST_LINE + 1:
            rest += last
        yield None
    if rest:
        yield rest
