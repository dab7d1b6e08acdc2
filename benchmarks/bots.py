"""Experiments with the bots: python -m benchmarks.bots [GAMES]. Seeded, so the figures are the same anywhere.

With TWENTYFOUR_REFERENCE_DATA set, it also compares the bots' times with people's.
"""

import csv
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import inf, log
from pathlib import Path
from random import Random
from statistics import correlation, mean, median
from time import process_time

from twentyfour.bots.bot import Bot
from twentyfour.bots.levels import LEVELS, Level
from twentyfour.bots.simulation import moments, simulate
from twentyfour.bots.thinking import think
from twentyfour.rules.options import Rules
from twentyfour.rules.view import Own, View, own, view

Maker = Callable[[Random], Bot]

TABLES = {
    "duel": (Rules(format="duel"), 2),
    "trio": (Rules(format="trio"), 3),
    "bluff": (Rules(format="bluff"), 4),
    "party": (Rules(format="party"), 5),
    "strict party": (Rules(format="party", strict=True), 5),
    "class": (Rules(format="class"), 3),
    "hunt": (Rules(format="hunt"), 3),
}

# Only the first is measured. The others are guesses: the same player, so many times slower.
PEOPLE = {"keen player": 1.0, "adult": 2.5, "child": 5.0}


class Hasty(Bot):
    """Slaps as soon as it sees the cards, and thinks on while the answer's clock runs.

    Once wrong on a layout it slaps only with an answer: a second blind slap would flatter the honest.
    """

    def _slap_time(self, view: View, own: Own, now: float) -> float:
        return super()._slap_time(view, own, now) if own.tried else now


class Person(Bot):
    """Thinks for a multiple of the time that the difficulty model gives, with a casual bot's lapses."""

    def __init__(self, slowness: float, random: Random) -> None:
        super().__init__("casual", random)
        self._level = self._level._replace(glance=0, pace=slowness)


def win_share(table: str, player: Maker, rivals: str, games: int, seats: Sequence[int] = ()) -> float:
    """The share of games won among bots of one level, taking the seats in turn. A shared win is split."""
    rules, size = TABLES[table]
    seats, won = seats or range(size), 0.0
    random = Random(f"{table} {rivals} {list(seats)}")
    for game in range(games):
        seat = seats[game % len(seats)]
        bots = [player(random) if at == seat else Bot(rivals, random) for at in range(size)]
        winners = simulate(rules, bots, random).state.winners
        won += (seat in winners) / len(winners)
    return won / games


def seconds_to_solve(level: Level, cards: Sequence[int], random: Random) -> float:
    """As people were timed: until the right answer has been entered."""
    ideas = think(level._replace(slip=0), cards, random)
    return ideas[0].seconds + 3 * level.step if ideas else inf


def _against_human_times(folder: Path) -> None:
    with (folder / "human-times.tsv").open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    people, random = [float(row["seconds"]) for row in rows], Random(0)
    hands = [[int(card) for card in row["hand"].split()] for row in rows]
    print(f"\nSeconds to solve {len(rows)} hands, entry included. People: median {median(people):.1f}")
    for name, level in LEVELS.items():
        tries = [[seconds_to_solve(level, cards, random) for _ in range(15)] for cards in hands]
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
    played = list(moments(rules, [Bot("casual", random) for _ in range(size)], random))
    whole = process_time() - began
    seen, bot = [(view(at.state), own(at.state, 0), at.now) for at in played], Bot("casual", random)
    began = process_time()
    for arguments in seen:
        bot.plan(*arguments)
    planning = process_time() - began
    print(f"\nOne plan: {1e6 * planning / len(seen):.0f} µs, {planning / whole:.0%} of a simulated action")


def main(games: int) -> None:
    print(f"Share of {games} games won by one bot among the level below, seat by seat")
    for table, (_, size) in TABLES.items():
        for weaker, stronger in pairwise(LEVELS):
            shares = [win_share(table, partial(Bot, stronger), weaker, games, [at]) for at in range(size)]
            print(f"  {table:13}{stronger:7} even {1 / size:4.0%} |", *(f"{share:4.0%}" for share in shares))
    print(f"\nShare of {games} games won by a bot that slaps first, among honest equals:", ", ".join(LEVELS))
    for table, (_, size) in TABLES.items():
        shares = [win_share(table, partial(Hasty, level), level, games) for level in LEVELS]
        print(f"  {table:13}even {1 / size:4.0%} |", *(f"{share:4.0%}" for share in shares))
    print(f"\nShare of {games} duels won by a modelled person against", ", ".join(LEVELS))
    for person, slowness in PEOPLE.items():
        shares = [win_share("duel", partial(Person, slowness), level, games) for level in LEVELS]
        print(f"  {person:13}× {slowness} |", *(f"{share:4.0%}" for share in shares))
    if folder := os.environ.get("TWENTYFOUR_REFERENCE_DATA"):
        _against_human_times(Path(folder))
    _cost()


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100)
