"""Lines of text, measured in a terminal's cells. No string here is ever read as markup."""

import re
from collections.abc import Iterable, Sequence
from itertools import zip_longest
from typing import Literal

from rich.cells import cell_len
from rich.text import Text

WIDTH, HEIGHT = 80, 24
LONG_WORD = 8
GOOD, BAD, NOTICE = "bold green", "bold red", "bold yellow"

# What a terminal would obey, or that would break or reverse a line.
_CONTROLS = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
# A line may break after any Chinese character, with its closing marks, and otherwise at a space.
_WORD = re.compile(r"[“（]?[\u4e00-\u9fff][，。：；！？、”）]* *|[^ \u4e00-\u9fff]+ *")


def plain(text: str, style: str = "") -> Text:
    return Text.assemble((_CONTROLS.sub(" ", text), style))


def fit(text: Text | str, width: int, align: Literal["left", "center", "right"] = "left") -> Text:
    """The text, cut or padded to exactly this width."""
    line = plain(text) if isinstance(text, str) else text.copy()
    line.truncate(width, overflow="ellipsis")
    line.align(align, width)
    return line


def centred(text: str, style: str = "") -> Text:
    return fit(plain(text, style), WIDTH, "center")


def backed(line: Text, style: str) -> Text:
    """The line's own styles, over a background."""
    line = line.copy()
    line.stylize_before(style)
    return line


def pack(pieces: Iterable[Text], width: int) -> list[Text]:
    """Fill lines with pieces, breaking none."""
    lines: list[Text] = []
    for piece in pieces:
        if not lines or lines[-1].cell_len + cell_len(piece.plain.rstrip(" ")) > width:
            lines.append(Text())
        lines[-1].append_text(piece)
    for line in lines:
        line.rstrip()
    return lines


def paragraph(text: str, style: str = "") -> list[Text]:
    """The text in centred lines of about one length, so that no word is left by itself."""
    words = [plain(word, style) for word in _WORD.findall(text)]
    lines = pack(words, WIDTH - 4)
    if len(lines) > 1:
        evened = pack(words, min(WIDTH - 4, cell_len(text) // len(lines) + LONG_WORD))
        lines = evened if len(evened) == len(lines) else lines
    return [fit(line, WIDTH, "center") for line in lines]


def run_on(sentences: Iterable[str]) -> str:
    """The sentences joined by spaces. A Chinese stop brings its own."""
    return re.sub("(?<=[。！？]) ", "", " ".join(sentences))


def rows(lines: Sequence[Text], count: int) -> list[Text]:
    """The lines, cut or padded to exactly this many."""
    return [*lines, *[Text()] * count][:count]


def side_by_side(left: Sequence[Text], right: Sequence[Text], left_width: int) -> list[Text]:
    return [fit(one, left_width) + other for one, other in zip_longest(left, right, fillvalue=Text())]


def title_bar(*parts: str, corner: str = "") -> Text:
    left = plain(" " + "  │  ".join(filter(None, parts)), "bold")
    return backed(fit(left, WIDTH - cell_len(corner) - 1) + plain(f"{corner} "), "reverse")
