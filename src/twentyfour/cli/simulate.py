"""twentyfour simulate: games of bots, played without waiting."""

import json
from collections import Counter
from random import Random

import click

from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import LEVELS
from twentyfour.bots.simulation import simulate
from twentyfour.cli.console import language, tr
from twentyfour.locales import InputError
from twentyfour.locales.names import display_name
from twentyfour.rules.formats import FORMATS, format_for
from twentyfour.rules.options import Rules
from twentyfour.rules.state import State, holding


@click.command(help="simulate.help")
@click.option("--bots", required=True, metavar="BOT,BOT…", help="simulate.bots_option")
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="N", help="simulate.games_option")
@click.option("--seed", type=int, metavar="N", help="simulate.seed_option")
@click.option(
    "--format", "name", type=click.Choice(["auto", *FORMATS]), default="auto", help="simulate.format_option"
)
@click.option("--json", "as_json", is_flag=True, help="cli.json_option")
def command(bots: str, games: int, seed: int | None, name: str, as_json: bool) -> None:
    levels = [level.strip().lower() for level in bots.split(",")]
    for level in levels:
        if level not in LEVELS:
            raise InputError("simulate.unknown_bot", name=level[:40], known=list(LEVELS))
    if name == "auto" and len(levels) == 1:
        raise InputError("simulate.one_bot")
    rules = Rules(format=format_for(name, len(levels)).name)
    # As text, because Random would take -1 for 1.
    random = Random(None if seed is None else str(seed))
    wins: Counter[int] = Counter()
    for number in range(1, games + 1):
        state = simulate(rules, [Bot(level, random) for level in levels], random).state
        wins.update(state.winners)
        print(json.dumps(_fields(state)) if as_json else _line(number, state))
    if not as_json:
        for seat, level in enumerate(levels):
            bot, share = display_name(language(), "", level), round(100 * wins[seat] / games)
            print(tr("simulate.wins", seat=seat, bot=bot, count=wins[seat], share=share))


def _fields(state: State) -> dict[str, object]:
    return {
        "format": state.rules.format,
        "layouts": state.layout_number,
        "winners": state.winners,
        "cards": [holding(seat) for seat in state.seats],
        "points": [seat.points for seat in state.seats],
    }


def _line(number: int, state: State) -> str:
    score = "cards" if FORMATS[state.rules.format].kind == "piles" else "points"
    return tr(
        "simulate.game",
        number=number,
        name=tr(f"formats.{state.rules.format}_name"),
        count=state.layout_number,
        winners=state.winners,
        score=tr(f"simulate.{score}", each=_fields(state)[score]),
    )
