"""The formats, one module each."""

from twentyfour.rules.actions import Refusal
from twentyfour.rules.format import Format
from twentyfour.rules.formats import bluff, classroom, duel, hunt, party, trio
from twentyfour.rules.options import Rules

_ALL = (duel.FORMAT, trio.FORMAT, bluff.FORMAT, party.FORMAT, classroom.FORMAT, hunt.FORMAT)
FORMATS = {form.name: form for form in _ALL}


def format_of(rules: Rules, players: int) -> Format:
    """The format in which so many play by these rules. Teams race, in a lesson too."""
    if rules.teams and rules.format not in ("auto", "party", "class"):
        raise Refusal("refusal.bad_option", detail="teams")
    return party.FORMAT if rules.teams else format_for(rules.format, players)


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
