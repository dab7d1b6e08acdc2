"""twentyfour replay: checks a game's file against the rules, and tells its story."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path

import click

from twentyfour.cards import rank
from twentyfour.cli.console import complain, language, printable, tr
from twentyfour.locales import InputError, rank_letter, say
from twentyfour.locales.names import narrate
from twentyfour.rules.format import Traits
from twentyfour.rules.formats import FORMATS
from twentyfour.rules.history import Played, final, history
from twentyfour.tables.record import Record, faults, read_record

MOST_MEGABYTES = 50


@click.command(help="replay.help")
@click.argument("path", metavar="FILE")
def command(path: str) -> None:
    record = read_record(_read(path))
    if found := faults(record):
        complain(" ".join(say(language(), phrase) for phrase in found))
        sys.exit(1)
    for line in _tell(record):
        print(printable(line))


def _read(path: str) -> str:
    with sys.stdin.buffer if path == "-" else Path(path).open("rb") as file:
        content = file.read(MOST_MEGABYTES * 2**20 + 1)
    if len(content) > MOST_MEGABYTES * 2**20:
        raise InputError("replay.too_large", mb=MOST_MEGABYTES)
    try:
        # An editor may have saved it again, with a BOM or as UTF-16.
        return content.decode(json.detect_encoding(content))
    except UnicodeError as error:
        raise InputError("replay.not_a_game", detail=str(error)) from None


def _tell(record: Record) -> Iterator[str]:
    form = FORMATS[record.setup.rules.format]
    names = [player.shown(language()) for player in record.players]
    yield tr("replay.heading", format=tr(f"formats.{form.name}_name"), players=names)
    layouts, state = history(record.setup, record.entries)
    for played in layouts:
        cards = " ".join(rank_letter(language(), rank(face.card)) for face in played.cards)
        yield ""
        yield tr("replay.layout", number=played.number, cards=cards)
        yield from (f"  {line}" for line in _tell_layout(played, names, form.traits))
    yield ""
    ended = final(state)
    if ended.stopped:
        yield tr("story.stopped")
    elif winners := [names[standing.seat] for standing in ended.standings if standing.won]:
        yield tr("replay.winners", names=winners)
    yield tr("replay.checked", count=len(record.entries))


def _tell_layout(played: Played, names: list[str], traits: Traits) -> Iterator[str]:
    if traits.private:
        for attempt in sorted(played.attempts, key=lambda attempt: attempt.seat):
            why = narrate(language(), attempt.why, names)
            key = "replay.answered" if attempt.text else "replay.said"
            yield tr(key, player=names[attempt.seat], answer=attempt.text, why=why)
    for phrase in played.story:
        yield narrate(language(), phrase, names)
    counts = played.cards_held if traits.piles else played.points
    standings = " · ".join(f"{name} {count}" for name, count in zip(names, counts, strict=False))
    yield tr("replay.cards" if traits.piles else "replay.points", standings=standings)
