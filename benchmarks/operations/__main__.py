"""Times every operation and command in CPU time. The status is 1 if one has no case, or misses its target."""

import asyncio
import shutil
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from unittest.mock import patch

from benchmarks.operations import processes
from tests.app.year.cases import FLAT, SCENES, Visitor, leaving, without_case
from tests.app.year.school import Size, build, opened
from twentyfour.app.api import OPERATIONS
from twentyfour.app.live.warming import warming_caches
from twentyfour.slices import finish
from twentyfour.store import classwork

ROUNDS = 6
MOST_SECONDS, MOST_SHARE = 0.05, 1 / 20
# For ten times the history. An index gets deeper, and less of it is in memory.
FLAT_GROWTH, PLAIN_GROWTH = 1.5, 15
# Less than this cannot be told from chance. tests/app/test_costs.py counts SQLite's steps instead.
NOISE_SECONDS = 0.0005


@contextmanager
def _copy(built: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=built.parent) as scratch:
        yield shutil.copytree(built, Path(scratch) / "data")


async def time_operations(stores: dict[Size, Path], *, whole: bool) -> list[str]:
    with ExitStack() as stack:
        # Ten years of assignments are more than a class may have.
        stack.enter_context(patch.object(classwork, "MOST_ASSIGNMENTS", sys.maxsize))
        visitors = [
            Visitor(stack.enter_context(opened(stack.enter_context(_copy(built)))), size, process_time)
            for size, built in stores.items()
        ]
        finish(warming_caches())
        # The stores take turns, so that a change in the machine's speed touches both.
        for number in range(ROUNDS):
            for scene in SCENES + [leaving] * (whole and number == ROUNDS - 1):
                for visitor in visitors:
                    visitor.round = number
                    await scene(visitor)
    small, large = (visitor.dearest() for visitor in visitors)
    missed = [f"{name} has no case" for name in without_case(visitors[0]) if whole]
    print(f"{'operation':24}{'first ms':>10}{'ms':>10}{'x10 ms':>10}{'growth':>8}")
    for name in sorted(small, key=lambda name: (OPERATIONS[name].long, name not in FLAT, -small[name])):
        first = max(costs[0] for (called, _), costs in visitors[0].costs.items() if called == name)
        growth, kind = large[name] / small[name], "long" if OPERATIONS[name].long else "flat" * (name in FLAT)
        times = "".join(f"{1000 * seconds:10.1f}" for seconds in (first, small[name], large[name]))
        print(f"{name:24}{times}{growth:8.1f}  {kind}")
        slow = kind != "long" and small[name] > MOST_SECONDS
        most = small[name] * (FLAT_GROWTH if kind == "flat" else PLAIN_GROWTH) + NOISE_SECONDS
        missed += [name] * (slow or large[name] > most)
    return missed


async def time_processes(stores: dict[Size, Path]) -> list[str]:
    found = []
    for size, built in stores.items():
        with _copy(built) as data:
            found.append(await processes.measure(data, size))
    (small, share), (large, large_share) = found
    print(f"{'command':34}{'ms':>10}{'x10 ms':>10}{'growth':>8}")
    for name, cost in small.items():
        print(f"{name:34}{1000 * cost:10.0f}{1000 * large[name]:10.0f}{large[name] / cost:8.1f}")
    print(f"{'waiting pupils, share of a core':34}{share:10.1%}{large_share:10.1%}{large_share / share:8.1f}")
    missed = [name for name in small if large[name] > PLAIN_GROWTH * small[name]]
    return missed + ["waiting pupils"] * (share > MOST_SHARE)


async def main(scratch: Path) -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--stores", type=Path, default=scratch, help="a folder that keeps them between runs")
    parser.add_argument("--weeks", type=int, default=40, help="in the smaller store")
    parser.add_argument("--only", choices=["short", "operations", "commands"], help="short: no files")
    asked = parser.parse_args()
    stores = {Size(weeks): asked.stores / f"{weeks}-weeks" for weeks in (asked.weeks, 10 * asked.weeks)}
    for size, folder in stores.items():
        if not folder.exists():
            await build(scratch / "building", size)
            folder.parent.mkdir(parents=True, exist_ok=True)
            shutil.move(scratch / "building", folder)
        print(f"{size.weeks} weeks: {sum(file.stat().st_size for file in folder.iterdir()) / 1e6:.0f} MB")
    missed = [] if asked.only == "commands" else await time_operations(stores, whole=asked.only != "short")
    missed += await time_processes(stores) if asked.only in (None, "commands") else []
    print("Missed:", ", ".join(missed) or "none")
    return bool(missed)


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        sys.exit(asyncio.run(main(Path(temporary))))
