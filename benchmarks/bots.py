"""Experiments with the bots: python -m benchmarks.bots [GAMES] [PART...]

The parts are levels, steps, worthy, even and guests. They are seeded, so the figures are the same anywhere.
With TWENTYFOUR_REFERENCE_DATA set, `levels` also compares the bots' times with people's.
"""

import csv
import os
import sys
from collections.abc import Sequence
from functools import partial
from itertools import combinations_with_replacement, pairwise, product
from math import inf, log
from pathlib import Path
from random import Random
from statistics import correlation, mean, median
from time import process_time

from tests.bots.experiments import (
    TABLES,
    Hasty,
    Maker,
    Person,
    career,
    even_games,
    evening,
    win_share,
)
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE
from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import BANDS, Level, level_of
from twentyfour.bots.simulation import moments
from twentyfour.bots.thinking import think
from twentyfour.rules.view import own, view

# Only the first is measured. The others are guesses: the same player, so many times slower.
PEOPLE = {"keen player": 1.0, "adult": 2.5, "child": 5.0}


def seconds_to_solve(level: Level, cards: Sequence[int], random: Random) -> float:
    """As people were timed: until the right answer has been entered."""
    ideas = think(level._replace(slip=0), cards, STANDARD_PUZZLE, random)
    return ideas[0].seconds + 3 * level.step if ideas else inf


def _against_human_times(folder: Path) -> None:
    with (folder / "human-times.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    people, random = [float(row["seconds"]) for row in rows], Random(0)
    hands = [[int(card) for card in row["hand"].split()] for row in rows]
    print(f"\nSeconds to solve {len(rows)} hands, entry included. People: median {median(people):.1f}")
    for name, strength in BANDS.items():
        tries = [[seconds_to_solve(level_of(strength), cards, random) for _ in range(15)] for cards in hands]
        times = [min(median(each), 600) for each in tries]
        ratio = median(bot / person for bot, person in zip(times, people, strict=True))
        agreement = correlation([log(time) for time in times], [log(time) for time in people])
        in_time = mean(time < 60 for each in tries for time in each)
        print(
            f"  {name:8} median {median(times):5.1f}  {ratio:.2f} × people  "
            f"correlation of logs {agreement:.2f}  solved in 60 s {in_time:.0%}"
        )


def _cost() -> None:
    random, (rules, size) = Random(0), TABLES["duel"]
    began = process_time()
    played = list(moments(rules, [Bot(40, random) for _ in range(size)], random))
    whole = process_time() - began
    seen, bot = [(view(at.state), own(at.state, 0), at.now) for at in played], Bot(40, random)
    began = process_time()
    for arguments in seen:
        bot.plan(*arguments)
    planning = process_time() - began
    print(f"\nOne plan: {1e6 * planning / len(seen):.0f} µs, {planning / whole:.0%} of a simulated action")


def _levels(games: int) -> None:
    print(f"Share of {games} games won by one bot among the level below, seat by seat")
    for table, (_, size) in TABLES.items():
        for weaker, stronger in pairwise(BANDS.values()):
            shares = [win_share(table, partial(Bot, stronger), weaker, games, [at]) for at in range(size)]
            print(f"  {table:13}{stronger:7} even {1 / size:4.0%} |", *(f"{share:4.0%}" for share in shares))
    print(f"\nShare of {games} games won by a bot that slaps first, among honest equals:", ", ".join(BANDS))
    for table, (_, size) in TABLES.items():
        shares = [win_share(table, partial(Hasty, level), level, games) for level in BANDS.values()]
        print(f"  {table:13}even {1 / size:4.0%} |", *(f"{share:4.0%}" for share in shares))
    print(f"\nShare of {games} duels won by a modelled person against", ", ".join(BANDS))
    for person, slowness in PEOPLE.items():
        shares = [win_share("duel", partial(Person, slowness), level, games) for level in BANDS.values()]
        print(f"  {person:13}× {slowness} |", *(f"{share:4.0%}" for share in shares))
    if folder := os.environ.get("TWENTYFOUR_REFERENCE_DATA"):
        _against_human_times(Path(folder))
    _cost()


def _steps(games: int) -> None:
    print(f"\nShare of {games} duels won by a bot against the one a step below")
    for strength in (2, 11, 21, 31, 41, 51, 61, 71, 81, 91, 100):
        print(f"  {strength:3} {win_share('duel', partial(Bot, strength), strength - 1, games):4.0%}")


def _worthy(games: int) -> None:
    print(f"\nShare of {games} games, each a player's fourth to eighth, won against the bot picked for them")
    players: dict[str, Maker] = {f"bot {at}": partial(Bot, at) for at in (1, 10, 25, 40, 55, 70, 85, 100)}
    players |= {name: partial(Person, slowness) for name, slowness in PEOPLE.items()}
    for name, player in players.items():
        random = Random(name)
        played = [game for _ in range(games // 5) for game in list(career(player, 8, random))[3:]]
        picks, wins = zip(*played, strict=True)
        print(f"  {name:12} {mean(wins):4.0%}  median pick {median(picks):.0f}")


def _even(games: int) -> None:
    print(f"\nShare of {games} even games won by each bot, and the median number of hands")
    duels = [
        *combinations_with_replacement(BANDS.values(), 2),
        (20, 24),
        (20, 30),
        (30, 80),
        (40, 48),
        (70, 80),
    ]
    tables = [("duel", pair) for pair in duels] + [
        (table, strengths)
        for strengths in ((20, 80, 80), (20, 50, 80), (20, 20, 80, 80), (20, 40, 60, 80))
        for table in ("trio" if len(strengths) == 3 else "bluff", "party")
    ]
    for table, strengths in tables:
        shares, hands = even_games(table, strengths, games)
        print(f"  {table:6}{strengths!s:17}", *(f"{share:4.0%}" for share in shares), f"| {hands:.0f}")
    print("\nShare of even duels won, at the same odds, by a bot that plays otherwise than usual")
    for strengths, seat in product(((20, 80), (40, 60)), (0, 1)):
        usual = strengths[seat]
        ways: dict[str, Maker] = {
            "8 below": partial(Bot, usual - 8),
            "8 above": partial(Bot, usual + 8),
            "hasty": partial(Hasty, usual),
        }
        shares = [even_games("duel", strengths, games, {seat: way})[0][seat] for way in ways.values()]
        print(
            f"  {usual} in {strengths}:",
            *(f" {way} {share:.0%}" for way, share in zip(ways, shares, strict=True)),
        )


def _guests(games: int) -> None:
    print(f"\nShare won by the weaker of two unknown guests, in each game of {games // 4} evenings")
    child, adult, keen = (partial(Person, PEOPLE[name]) for name in ("child", "adult", "keen player"))
    pairs = {"child, adult": (child, adult), "child, keen": (child, keen), "said so": (child, adult)}
    for name, pair in (pairs | {"bots 20, 80": (partial(Bot, 20), partial(Bot, 80))}).items():
        random = Random(name)
        wins = zip(
            *(list(evening(pair, 6, random, child=name == "said so")) for _ in range(games // 4)), strict=True
        )
        print(f"  {name:13}", *(f"{mean(game):4.0%}" for game in wins))


PARTS = {"levels": _levels, "steps": _steps, "worthy": _worthy, "even": _even, "guests": _guests}

if __name__ == "__main__":
    for part in sys.argv[2:] or PARTS:
        PARTS[part](int(sys.argv[1]) if sys.argv[1:] else 100)
