"""Keys go by their place on the keyboard, so that they work under a Cyrillic layout too."""

from collections.abc import Callable
from typing import NamedTuple
from unicodedata import normalize

from textual.events import Key

# The Ukrainian layout, and the one Russian letter that differs from it on these keys.
_LATIN = str.maketrans("йцукенгшщзфівапролдячсмитьы", "qwertyuiopasdfghjklzxcvbnms")


class Command(NamedTuple):
    """A key that does something now. With no label it is left out of the list at the foot."""

    key: str
    label: str
    run: Callable[[], object]


def no_solution(label: str, run: Callable[[], object]) -> list[Command]:
    """The keys for "no solution": O, as on the page, and N."""
    return [Command("o", label, run), Command("n", "", run)]


def pressed(event: Key, *, typing: bool) -> str:
    """The command key that was meant. While typing, a letter is text, and counts only with Ctrl."""
    if event.is_printable and event.character:
        # Input methods give full-width letters, digits and spaces.
        character = normalize("NFKC", event.character).lower().translate(_LATIN)
        return "" if typing else {" ": "space"}.get(character, character)
    key = event.key.lower().translate(_LATIN)
    if key in ("ctrl+c", "ctrl+q"):
        return "quit"
    return key.removeprefix("ctrl+") if len(key) == len("ctrl+n") else key


def cap(key: str, *, typing: bool, space: str) -> str:
    """How a key is shown."""
    names = {"space": space, "enter": "Enter", "escape": "Esc", "up": "↑↓", "left": "←→"}
    return names.get(key) or ("^" if typing else "") + key.upper()
