"""Choosing a bot, and reading an even game's odds."""

from twentyfour.bots.levels import STRONGEST, WEAKEST, Strength, band_of
from twentyfour.tables import wire
from twentyfour.terminal.choices import turned
from twentyfour.terminal.reader import Reader

# None is a match for the player.
Rival = Strength | None

_STEPS = [None, WEAKEST, *range(5, STRONGEST + 1, 5)]


def next_rival(rival: Rival, step: int) -> Rival:
    return turned(_STEPS, rival if rival in _STEPS else None, step)


def rival_name(read: Reader, rival: Rival) -> str:
    return f"{read(f'story.bot_{band_of(rival)}')} {rival}" if rival else read("story.bot_match")


def rival_about(read: Reader, rival: Rival) -> str:
    return read(f"story.bot_about_{band_of(rival)}" if rival else "story.bot_match_about")


def odds(read: Reader, update: wire.Update) -> list[str]:
    """Who needs less help than before, and then the odds. Or, after a lopsided game, the offer of them."""
    even = update.table.even
    if even is None:
        return []
    if even.offered and "even" in update.you.can:
        return [read("even.offer")]
    members = {member.id: member for member in update.table.members}
    names = [read.name(members[player]) for player in even.players]
    mine = [at for at, player in enumerate(even.players) if player == update.you.member]
    return [read.say(phrase, names, mine) for phrase in (*even.shrunk, *even.odds)]
