"""The slowest answers and files that fuzzing has found."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from twentyfour.notation.referee import LONGEST_ANSWER

CASES = Path(__file__).with_name("slow_inputs.json")
LARGEST_UPLOAD = 192 * 1024


class Case(NamedTuple):
    """A text of any size: the second and fourth pieces are repeated to fill it."""

    start: str = ""
    first: str = ""
    middle: str = ""
    second: str = ""
    end: str = ""

    def grown(self, size: int, measure: Callable[[str], int] = len) -> str:
        room = size - measure(self.start + self.middle + self.end)
        times = room // max(measure(self.first + self.second), 1)
        return self.start + self.first * times + self.middle + self.second * times + self.end

    def answer(self, size: int = LONGEST_ANSWER) -> str:
        return self.grown(size)

    def file(self, size: int = LARGEST_UPLOAD) -> bytes:
        return _bytes(self.grown(size, lambda text: len(_bytes(text))))


def _bytes(text: str) -> bytes:
    return text.encode("utf-8", "surrogateescape")


def known_cases(parser: str) -> list[Case]:
    return [Case(*pieces) for pieces in json.loads(CASES.read_text(encoding="utf-8"))[parser]]
