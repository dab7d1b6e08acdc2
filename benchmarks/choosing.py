"""How long choosing hands, a worksheet or a learner's page holds the server: python -m benchmarks.choosing

Times are CPU time, from cold. Sliced work is given as its longest slice, beside the whole of it.
The status is 1 if anything holds the server for longer than it may.
"""

import sys
from collections.abc import Callable
from datetime import date
from functools import partial
from random import Random
from time import process_time

from benchmarks.practice import HANDS, practised, solver_caches
from twentyfour.arithmetic.puzzle import STANDARD_PUZZLE, Puzzle
from twentyfour.hands.choice import MOST_HANDS, HandChoice, count_hands, draw_hands, rating_hands
from twentyfour.learning.daily import daily_five
from twentyfour.learning.dealing import dealing
from twentyfour.server import collector
from twentyfour.slices import Sliced, finish
from twentyfour.teaching.worksheet import as_html, make_worksheet, making_worksheet

LONGEST_MS = 50
# The last two are the slowest: they take negative steps, and zero times anything is zero.
PUZZLES = (STANDARD_PUZZLE, Puzzle(10, 3, "+-"), Puzzle(1, 4, "-*/"), Puzzle(0))

random = Random(1)
caches = solver_caches()


def cold() -> None:
    for cache in caches:
        cache.cache_clear()


def ms(work: Callable[[], object]) -> float:
    began = process_time()
    work()
    return 1000 * (process_time() - began)


def slices(work: Sliced[object]) -> list[float]:
    times, began = [], process_time()
    for _ in work:
        times.append(1000 * (process_time() - began))
        began = process_time()
    return [*times, 1000 * (process_time() - began)]


def main() -> None:
    collector.tame()
    longest = []

    def report(name: str, *times: float) -> None:
        longest.append(max(times))
        whole = f"  of {sum(times):6.0f} ms, {max(times) / sum(times):.1%}" if len(times) > 1 else ""
        print(f"{name:34}{max(times):6.1f} ms{whole}")
        cold()

    for puzzle in PUZZLES:
        choice = HandChoice(highest=13, count=MOST_HANDS, solvable_only=False, seed=10**4299, puzzle=puzzle)
        print(puzzle)
        report("  rating every hand", *slices(rating_hands(choice)))
        report("  then counting", ms(partial(count_hands, choice)))
        report("  then drawing, with a vast seed", ms(partial(draw_hands, choice, random)))
        report("  making a worksheet", *slices(making_worksheet(choice, random)))
        report("  then writing it out", ms(partial(as_html, make_worksheet(choice, random), "uk")))
    results = [practised(at, random.choice(HANDS), "gave_up") for at in range(130)]
    report("the daily five", ms(partial(daily_five, date(2027, 1, 1))))
    deals = []
    for at in range(100):
        cold()
        deals.append(ms(partial(finish, dealing(1, results[at : at + 30], 13, random, STANDARD_PUZZLE))))
    report("the slowest of 100 practice deals", max(deals))
    sys.exit(max(longest) > LONGEST_MS)


if __name__ == "__main__":
    main()
