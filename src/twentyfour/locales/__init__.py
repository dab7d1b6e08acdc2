"""Every text that a person reads, in English, Ukrainian and Simplified Chinese.

A language's catalogue is a folder with one JSON file for each area: the key "story.takes" is "takes"
in story.json. A text is a string, or an object of plural forms that the `count` parameter picks from.
`{name}` inserts a parameter, `{name:math}` writes ASCII arithmetic in the language's school signs,
and `{name:list}` joins a list. web/lib/texts.js reads the same files in the same way.
"""

import json
import os
import re
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

LANGUAGES = ("en", "uk", "zh")

_PLACEHOLDER = re.compile(r"\{(\w+)(?::(math|list))?\}")


class Phrase(NamedTuple):
    """A text not yet put into a language, so that everyone at a table can read it in their own."""

    key: str
    params: Mapping[str, Any] = {}


@cache
def area(lang: str, name: str) -> dict[str, Any]:
    # Not pathlib: importing it would add a tenth to the command line's start-up.
    path = os.path.join(os.path.dirname(__file__), lang, f"{name}.json")  # noqa: PTH118, PTH120
    with open(path, encoding="utf-8") as file:  # noqa: PTH123
        texts: dict[str, Any] = json.load(file)
    return texts


def plural_form(lang: str, count: int) -> str:
    count = abs(count)
    if lang == "en":
        return "one" if count == 1 else "other"
    if lang == "zh":
        return "other"
    if 11 <= count % 100 <= 14:
        return "many"
    return {1: "one", 2: "few", 3: "few", 4: "few"}.get(count % 10, "many")


def text(lang: str, key: str, /, **params: Any) -> str:
    area_name, _, name = key.partition(".")
    template = area(lang, area_name)[name]
    if isinstance(template, dict):
        template = template[plural_form(lang, params["count"])]

    def fill(placeholder: re.Match[str]) -> str:
        param, style = params[placeholder[1]], placeholder[2]
        if style == "math":
            return school_signs(lang, param)
        return listed(lang, param) if style == "list" else str(param)

    return _PLACEHOLDER.sub(fill, template)


def say(lang: str, phrase: Phrase, *, you: bool = False) -> str:
    """A phrase in a language. With `you` it addresses the reader, where the catalogue has a "_you" form."""
    area_name, _, name = phrase.key.partition(".")
    personal = you and f"{name}_you" in area(lang, area_name)
    return text(lang, f"{phrase.key}_you" if personal else phrase.key, **phrase.params)


def school_signs(lang: str, arithmetic: str) -> str:
    signs = area(lang, "common")
    return arithmetic.replace("*", signs["times"]).replace("/", signs["divide"]).replace("-", "−")


def listed(lang: str, items: Sequence[object]) -> str:
    words, joins = [str(item) for item in items], area(lang, "common")
    if len(words) < 2:
        return "".join(words)
    return f"{joins['list_comma'].join(words[:-1])}{joins['list_and']}{words[-1]}"


def rank_letter(lang: str, rank: int) -> str:
    letter: str = area(lang, "common").get(f"rank_{rank}", str(rank))
    return letter


class InputError(ValueError):
    """Input that cannot be used. `phrase` names the cause; `str()` gives it in English."""

    def __init__(self, key: str, /, **params: Any) -> None:
        super().__init__(key)
        self.phrase = Phrase(key, params)
        self.reason = key.partition(".")[2]

    def __str__(self) -> str:
        return say("en", self.phrase)
