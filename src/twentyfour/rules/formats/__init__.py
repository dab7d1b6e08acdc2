"""The formats, one module each."""

from importlib import import_module
from pkgutil import iter_modules

from twentyfour.rules.actions import Refusal
from twentyfour.rules.turn import Format

_FOUND: list[Format] = [import_module(f"{__name__}.{found.name}").FORMAT for found in iter_modules(__path__)]

# Pile formats by their number of players, then the dealer's.
FORMATS = {form.name: form for form in sorted(_FOUND, key=lambda form: (form.kind, form.players.start))}


def format_for(name: str, players: int) -> Format:
    """The named format or, for "auto", the one for this many players."""
    if name == "auto":
        for form in FORMATS.values():
            if players in form.default_for:
                return form
        raise Refusal("refusal.too_few" if players < 2 else "refusal.table_full")
    if name not in FORMATS:
        raise Refusal("refusal.unknown_format", name=name[:40], known=list(FORMATS))
    allowed = FORMATS[name].players
    if players in allowed:
        return FORMATS[name]
    if len(allowed) == 1:
        raise Refusal("refusal.needs_exactly", count=allowed.start)
    raise Refusal("refusal.needs_between", fewest=allowed.start, most=allowed[-1])
