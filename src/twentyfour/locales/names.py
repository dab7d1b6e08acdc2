"""Players' names, as a reader of each language sees them."""

from collections.abc import Collection, Sequence

from twentyfour.locales import Phrase, say, text

# A player with no name goes by a colour, as in a board game.
COLOURS = 6


def display_name(
    lang: str,
    name: str,
    bot: str | None = None,
    twin: int = 1,
    *,
    teacher: bool = False,
    deleted: bool = False,
    team: int = 0,
) -> str:
    if team:
        return text(lang, f"story.team_{team}")
    if deleted:
        return text(lang, "common.twin", name=text(lang, "story.deleted"), number=twin)
    if teacher and not name:
        return text(lang, "story.teacher")
    if name or bot:
        shown, alone = name or text(lang, f"story.bot_{bot}"), twin == 1
    else:
        shown, alone = text(lang, f"story.nameless_{(twin - 1) % COLOURS + 1}"), twin <= COLOURS
    return shown if alone else text(lang, "common.twin", name=shown, number=twin)


def narrate(lang: str, phrase: Phrase, names: Sequence[str], own_seats: Collection[int] = ()) -> str:
    """Say a phrase whose `player` is a seat: by name or, to that player alone at a screen, as "you"."""
    seat = phrase.params.get("player")
    if seat is None:
        return say(lang, phrase)
    return say(
        lang, Phrase(phrase.key, {**phrase.params, "player": names[seat]}), you=list(own_seats) == [seat]
    )
