"""twentyfour simulate: games of bots, played without waiting."""

import json
from collections import Counter
from collections.abc import Sequence
from functools import partial
from random import Random

import click

from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import BANDS, STRONGEST, WEAKEST, band_of
from twentyfour.bots.simulation import simulate
from twentyfour.cli import championship
from twentyfour.cli.console import language, tr
from twentyfour.locales import InputError
from twentyfour.locales.names import display_name, narrate
from twentyfour.people.odds import odds_for
from twentyfour.people.odds_in_words import describe
from twentyfour.rules.formats import FORMATS, format_for
from twentyfour.rules.odds import Odds
from twentyfour.rules.options import PRESETS, Preset, Rules
from twentyfour.rules.state import State, holding


@click.command(help="simulate.help")
@click.option("--bots", required=True, metavar="BOT,BOT…", help="simulate.bots_option")
@click.option("--games", type=click.IntRange(min=1), default=1, metavar="N", help="simulate.games_option")
@click.option("--seed", type=int, metavar="N", help="simulate.seed_option")
@click.option(
    "--format",
    "name",
    type=click.Choice(["auto", *FORMATS, championship.NAME]),
    default="auto",
    help="simulate.format_option",
)
@click.option("--preset", type=click.Choice(list(PRESETS)), help="simulate.preset_option")
@click.option("--even", is_flag=True, help="simulate.even_option")
@click.option("--json", "as_json", is_flag=True, help="cli.json_option")
def command(
    bots: str, games: int, seed: int | None, name: str, preset: Preset | None, even: bool, as_json: bool
) -> None:
    strengths = [_strength(bot.strip().lower()) for bot in bots.split(",")]
    if name == "auto" and len(strengths) == 1:
        raise InputError("simulate.one_bot")
    if name == championship.NAME:
        if even:
            raise InputError("simulate.even_championship")
        if preset:
            raise InputError("simulate.preset_championship")
        play = partial(championship.play, strengths)
    else:
        rules = Rules(format=format_for(name, len(strengths)).name, preset=preset)
        odds = odds_for(strengths, rules) if even else None
        if odds and not as_json:
            names = [tr("simulate.seat", seat=seat) for seat in range(len(strengths))]
            print(*(narrate(language(), line, names) for line in describe(odds)), sep="\n")
        play = partial(_play, rules, odds, strengths)
    # As text, because Random would take -1 for 1.
    random = Random(None if seed is None else str(seed))
    wins: Counter[int] = Counter()
    for number in range(1, games + 1):
        winners, fields, line = play(number, random)
        wins.update(winners)
        print(json.dumps(fields) if as_json else line)
    if not as_json:
        for seat, strength in enumerate(strengths):
            bot, share = display_name(language(), "", band_of(strength)), round(100 * wins[seat] / games)
            print(tr("simulate.wins", seat=seat, bot=bot, strength=strength, count=wins[seat], share=share))


def _play(
    rules: Rules, odds: Odds | None, strengths: Sequence[int], number: int, random: Random
) -> tuple[Sequence[int], object, str]:
    state = simulate(rules, [Bot(strength, random) for strength in strengths], random, odds).state
    return state.winners, _fields(state), _line(number, state)


def _strength(bot: str) -> int:
    known = {str(strength): strength for strength in range(WEAKEST, STRONGEST + 1)} | {**BANDS}
    if bot.lstrip("0") not in known:
        raise InputError("simulate.unknown_bot", name=bot[:40], known=list(BANDS))
    return known[bot.lstrip("0")]


def _fields(state: State) -> dict[str, object]:
    return {
        "format": state.rules.format,
        "layouts": state.layout_number,
        "winners": state.winners,
        "cards": [holding(seat) for seat in state.seats],
        "points": [seat.points for seat in state.seats],
    }


def _line(number: int, state: State) -> str:
    score = "cards" if FORMATS[state.rules.format].traits.piles else "points"
    return tr(
        "simulate.game",
        number=number,
        name=tr(f"formats.{state.rules.format}_name"),
        count=state.layout_number,
        winners=state.winners,
        score=tr(f"simulate.{score}", each=_fields(state)[score]),
    )
