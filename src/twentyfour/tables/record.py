"""A finished game as a file: what is downloaded, and what `twentyfour replay` reads."""

from typing import Literal

import msgspec
from msgspec import Struct

from twentyfour.locales import InputError, Phrase
from twentyfour.rules.actions import Refusal
from twentyfour.rules.log import Entry, replay
from twentyfour.rules.setup import Setup
from twentyfour.tables.options import BotLevel

VERSION = 1


class Named(Struct, frozen=True):
    name: str = ""
    bot: BotLevel | None = None
    twin: int = 1


class _Label(Struct, frozen=True):
    file: Literal["twentyfour game"]
    version: int


class Record(_Label, frozen=True):
    setup: Setup
    # By seat.
    players: list[Named]
    entries: list[Entry]
    winners: tuple[int, ...]


def read_record(text: str) -> Record:
    """Raises InputError if it is not a game's file."""
    try:
        version = msgspec.json.decode(text, type=_Label).version
        if version > VERSION:
            raise InputError("replay.newer", theirs=version, ours=VERSION)
        return msgspec.json.decode(text, type=Record)
    except (msgspec.DecodeError, RecursionError) as error:
        raise InputError("replay.not_a_game", detail=str(error)) from None


def faults(record: Record) -> list[Phrase]:
    """Nothing if the rules allow every entry and the game ends as the record says; otherwise, why not."""
    number = 0
    try:
        for state, _ in replay(record.setup, record.entries):  # noqa: B007
            number += 1
    except Refusal as refusal:
        return [Phrase("replay.illegal", {"number": number}), refusal.phrase] if number else [refusal.phrase]
    if state.phase != "over":
        return [Phrase("replay.unfinished")]
    if state.winners != record.winners or len(state.seats) != len(record.players):
        return [Phrase("replay.other_result")]
    return []
